"""A table's people who are not at it: hearing of them, and telling them when it waits."""

from collections.abc import Callable

from chaguan.hall.presence.service import HallPresence
from chaguan.hall.table.logic.table import Table


class Absentees:
    def __init__(self, table_id: str, hall: HallPresence, wake: Callable[[], None]) -> None:
        self._table_id = table_id
        self._hall = hall
        self._wake = wake
        self._in_hall: dict[str, bool] = {}
        self._called: set[str] = set()

    def have_moved(self) -> bool:
        """Whether any has come into the hall or left it, since this was last asked."""
        moved = [user for user, was in self._in_hall.items() if was != (user in self._hall)]
        for user in moved:
            self._in_hall[user] = not self._in_hall[user]
        return bool(moved)

    def follow(self, table: Table, reseated: bool) -> None:
        """A table with everyone at it, or that stands still, asks nothing of the hall."""
        if reseated:
            at_table = set(table.presence)
            goes_on = at_table or table.state.holds_its_players
            self._watch(table.state.members() - at_table if goes_on else frozenset())
        if self._in_hall or self._called:
            self._call({person.id for person in table.awaited()} & self._in_hall.keys())

    def forget(self) -> None:
        self._watch(frozenset())
        self._call(set())

    def _watch(self, users: frozenset[str]) -> None:
        for user in self._in_hall.keys() - users:
            self._hall.movements.remove(user, self._wake)
            del self._in_hall[user]
        for user in users - self._in_hall.keys():
            self._hall.movements.add(user, self._wake)
            self._in_hall[user] = user in self._hall

    def _call(self, users: set[str]) -> None:
        for user in self._called - users:
            self._hall.remove(user, self._table_id)
        for user in users - self._called:
            self._hall.add(user, self._table_id)
        self._called = users
