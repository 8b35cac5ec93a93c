"""How many tables this process runs, and how many of them one address may hold."""

import math
from collections import Counter

from chaguan.core.errors import ChaguanError
from chaguan.hall.common.errors import Refusal


class TableQuota:
    """A running table counts against the address that opened or woke it.

    Waking is never refused, so an address can come to hold more than half of the capacity. Those
    tables then take no room from anyone else.
    """

    def __init__(self, capacity: int) -> None:
        self._free = capacity
        self._half = math.ceil(capacity / 2)
        self._holders: dict[str, str] = {}
        self._held: Counter[str] = Counter()

    def require_room(self, address: str) -> None:
        """No address may open more tables than it leaves free."""
        if self._free <= 0:
            raise ChaguanError(Refusal.HALL_FULL)
        if self._held[address] >= self._free:
            raise ChaguanError(Refusal.ADDRESS_FULL)

    def hold(self, table: str, address: str) -> None:
        if table not in self._holders:
            self._holders[table] = address
            if self._held[address] < self._half:
                self._free -= 1
            self._held[address] += 1

    def release(self, table: str) -> None:
        if (address := self._holders.pop(table, None)) is not None:
            self._held[address] -= 1
            if self._held[address] < self._half:
                self._free += 1
            if not self._held[address]:
                del self._held[address]
