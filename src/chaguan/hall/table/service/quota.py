"""A limit on how many of the hall's tables one address may hold."""

from collections import defaultdict

from chaguan.core.errors import ChaguanError
from chaguan.hall.common.errors import Refusal


class TableQuota:
    """Which address opened each running table. None may hold more than it leaves for others."""

    def __init__(self) -> None:
        self._openers: dict[str, str] = {}
        self._tables: defaultdict[str, set[str]] = defaultdict(set)

    def take(self, table: str, address: str, free: int) -> None:
        if len(self._tables.get(address, ())) >= free:
            raise ChaguanError(Refusal.ADDRESS_FULL)
        self._tables[self._openers.setdefault(table, address)].add(table)

    def release(self, table: str) -> None:
        if address := self._openers.pop(table, None):
            self._tables[address].remove(table)
            if not self._tables[address]:
                del self._tables[address]
