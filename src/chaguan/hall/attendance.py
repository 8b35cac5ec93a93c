"""Who is in the hall, on any page and any node, and which tables are waiting for them.

Each node holds a copy of what every node knows, so a question costs one look in a dictionary.
Only changes travel, and whatever a dead node said goes with its lease.
"""

from collections import Counter
from collections.abc import Callable

from pydantic import TypeAdapter

from chaguan.hall.cluster.bus import EVERYONE, Bus, Letter, node_at
from chaguan.hall.protocol.frames import RECONNECT, Calls
from chaguan.hall.table.viewer import Line

IN_HALL = ""

_Fact = tuple[str, str]
"""A user, with `IN_HALL` or the id of a table that waits for them."""
_ROLLS = TypeAdapter(list[_Fact])


class Attendance:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._own: Counter[_Fact] = Counter()
        self._heard: dict[str, set[_Fact]] = {}  # by the address that said so
        self._by_user: dict[str, Counter[str]] = {}  # how many nodes say each thing
        self._watchers: dict[str, list[Callable[[], None]]] = {}
        self._lines: dict[str, list[Line]] = {}  # to this node's pages
        self._announced_at: str | None = None

    def __contains__(self, user: object) -> bool:
        return isinstance(user, str) and IN_HALL in self._by_user.get(user, ())

    def calls(self, user: str) -> tuple[str, ...]:
        return tuple(sorted(self._by_user.get(user, {}).keys() - {IN_HALL}))

    def enter(self, user: str, line: Line) -> None:
        self._lines.setdefault(user, []).append(line)
        self.add(user, IN_HALL)

    def leave(self, user: str, line: Line) -> None:
        others = [each for each in self._lines.pop(user) if each is not line]
        if others:
            self._lines[user] = others
        self.remove(user, IN_HALL)

    def recheck(self, user: str) -> None:
        """Have all of a user's pages connect again, which those that were signed out cannot."""
        self._close_lines(user)
        self._tell_all(Letter("recheck", user))

    def add(self, user: str, what: str) -> None:
        self._own[user, what] += 1
        if self._own[user, what] == 1:
            self._count((user, what), 1)
            self._tell_all(Letter("add", user, what))

    def remove(self, user: str, what: str) -> None:
        self._own[user, what] -= 1
        if not self._own[user, what]:
            del self._own[user, what]
            self._count((user, what), -1)
            self._tell_all(Letter("remove", user, what))

    def watch(self, user: str, changed: Callable[[], None]) -> None:
        self._watchers.setdefault(user, []).append(changed)

    def unwatch(self, user: str, changed: Callable[[], None]) -> None:
        self._watchers[user].remove(changed)
        if not self._watchers[user]:
            del self._watchers[user]

    def receive(self, sender: str, letter: Letter) -> None:
        """A node that is new to this one may not know of this one either."""
        if node_at(sender) == self._bus.node:
            return
        if sender not in self._heard:
            self._heard[sender] = set()
            self._announce()
        known, fact = self._heard[sender], (letter.link, letter.text)
        if letter.subject == "roll":
            self._replace(sender, set(_ROLLS.validate_json(letter.text)))
        elif letter.subject == "recheck":
            self._close_lines(letter.link)
        elif letter.subject == "add" and fact not in known:
            known.add(fact)
            self._count(fact, 1)
        elif letter.subject == "remove" and fact in known:
            known.remove(fact)
            self._count(fact, -1)

    async def keep_in_touch(self) -> None:
        """Forget the nodes that have died, and introduce this one in each of its terms."""
        senders, own = list(self._heard), self._bus.node
        alive = await self._bus.addresses({own, *map(node_at, senders)})
        for sender in set(senders) - set(alive.values()):
            self._replace(sender, set())
            del self._heard[sender]
        if alive.get(own) != self._announced_at:
            self._announced_at = alive.get(own)
            self._announce()

    def _close_lines(self, user: str) -> None:
        for line in self._lines.get(user, ()):
            line.close(RECONNECT)

    def _announce(self) -> None:
        self._tell_all(Letter("roll", "", _ROLLS.dump_json(list(self._own)).decode()))

    def _tell_all(self, letter: Letter) -> None:
        if self._bus.shared:
            self._bus.post(EVERYONE, letter)

    def _replace(self, sender: str, facts: set[_Fact]) -> None:
        before, self._heard[sender] = self._heard[sender], facts
        for fact in facts - before:
            self._count(fact, 1)
        for fact in before - facts:
            self._count(fact, -1)

    def _count(self, fact: _Fact, change: int) -> None:
        user, what = fact
        self._by_user[user] = self._by_user.get(user, Counter()) + Counter({what: change})
        if not self._by_user[user]:
            del self._by_user[user]
        for changed in self._watchers.get(user, ()):
            changed()


class Visit:
    """One open page. Its person is in the hall until it ends."""

    __slots__ = ("_attendance", "_line", "_told", "_user")

    def __init__(self, attendance: Attendance, user: str, line: Line) -> None:
        self._attendance = attendance
        self._user = user
        self._line = line
        self._told: tuple[str, ...] | None = None
        attendance.enter(user, line)

    def listen(self) -> None:
        """Send the calls now, and whenever they change."""
        if self._told is None:
            self._attendance.watch(self._user, self._tell)
            self._tell()

    def end(self) -> None:
        if self._told is not None:
            self._attendance.unwatch(self._user, self._tell)
        self._attendance.leave(self._user, self._line)

    def _tell(self) -> None:
        if (calls := self._attendance.calls(self._user)) != self._told:
            self._told = calls
            self._line.send(Calls(tables=calls).model_dump_json())
