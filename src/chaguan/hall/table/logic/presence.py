"""Where a table's people are: at it, on another page of the hall, or missed since some time."""

from collections import Counter
from collections.abc import Container, Iterator

from chaguan.hall.table.models import Person


class TablePresence:
    """A person is `in` this while connected to the table itself."""

    def __init__(self, hall: Container[str]) -> None:
        self._hall = hall
        self._connections: Counter[str] = Counter()
        self._missed_since: dict[str, float] = {}
        self.gone: set[str] = set()
        """The users who have been missed for so long that the table goes on without them."""

    def __contains__(self, person: Person) -> bool:
        return person.id in self._connections

    def __iter__(self) -> Iterator[str]:
        return iter(self._connections)

    def is_elsewhere(self, person: Person) -> bool:
        return person not in self and person.id in self._hall

    def arrive(self, person: Person) -> None:
        self._connections[person.id] += 1
        self.mark_seen(person)

    def depart(self, person: Person) -> None:
        self._connections -= Counter([person.id])

    def mark_seen(self, person: Person) -> None:
        self._missed_since.pop(person.id, None)
        self.gone.discard(person.id)

    def missed_since(self, person: Person, now: float) -> float:
        """When this absent person was first looked for."""
        return self._missed_since.setdefault(person.id, now)

    def restart_timers(self) -> None:
        """Time in which the table stood still counts against nobody."""
        self._missed_since.clear()
