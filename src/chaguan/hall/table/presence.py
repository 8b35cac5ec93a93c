"""Who is connected to a table, and since when the others have been missed."""

from collections import Counter
from collections.abc import Iterator

from chaguan.hall.table.state import Person


class Presence:
    def __init__(self) -> None:
        self._connections: Counter[str] = Counter()
        self._missed_since: dict[str, float] = {}

    def __contains__(self, person: Person) -> bool:
        return person.id in self._connections

    def __iter__(self) -> Iterator[str]:
        return iter(self._connections)

    def arrive(self, person: Person) -> None:
        self._connections[person.id] += 1
        self._missed_since.pop(person.id, None)

    def depart(self, person: Person) -> None:
        self._connections -= Counter([person.id])

    def missed_since(self, person: Person, now: float) -> float:
        """When this absent person was first looked for."""
        return self._missed_since.setdefault(person.id, now)

    def forgive(self) -> None:
        """Time in which the table stood still counts against nobody."""
        self._missed_since.clear()
