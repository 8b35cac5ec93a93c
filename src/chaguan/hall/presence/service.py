"""Who is in the hall, on any page and any node, and which tables are waiting for them.

Each node holds a copy of what every node knows, so a question costs one look in a dictionary.
Only changes travel, and whatever a dead node said goes with its lease.
"""

from collections import Counter

from pydantic import TypeAdapter

from chaguan.hall.cluster.bus import EVERYONE, Bus, BusMessage, node_at
from chaguan.hall.common.sockets import RECONNECT, ClientSocket
from chaguan.hall.presence.messages import Calls
from chaguan.hall.presence.watchers import Watchers

IN_HALL = ""

_Entry = tuple[str, str]
"""A user, with `IN_HALL` or the id of a table that waits for them."""
_ENTRIES = TypeAdapter(list[_Entry])


class HallPresence:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._own: Counter[_Entry] = Counter()
        self._by_sender: dict[str, set[_Entry]] = {}  # by the address that said so
        self._by_user: dict[str, dict[str, int]] = {}  # how many nodes say each thing
        self.movements = Watchers()  # by user: coming, going, and being waited for
        self.notices = Watchers()  # by the topic of `notify`
        self._sockets: dict[str, list[ClientSocket]] = {}  # to this node's pages
        self.listeners: dict[str, list[ClientSocket]] = {}  # those of them that asked for calls
        self._announced_at: str | None = None

    def __contains__(self, user: object) -> bool:
        return isinstance(user, str) and IN_HALL in self._by_user.get(user, ())

    def calls(self, user: str) -> tuple[str, ...]:
        return tuple(sorted(self._by_user.get(user, {}).keys() - {IN_HALL}))

    def enter(self, user: str, socket: ClientSocket) -> None:
        self._sockets.setdefault(user, []).append(socket)
        self.add(user, IN_HALL)

    def leave(self, user: str, socket: ClientSocket) -> None:
        _drop(self._sockets, user, socket)
        self.remove(user, IN_HALL)

    def recheck(self, user: str) -> None:
        """Have all of a user's pages connect again, which those that were signed out cannot."""
        self._close_sockets(user)
        self._broadcast(BusMessage("recheck", user))

    def add(self, user: str, what: str) -> None:
        self._own[user, what] += 1
        if self._own[user, what] == 1:
            self._count((user, what), 1)
            self._broadcast(BusMessage("add", user, what))

    def remove(self, user: str, what: str) -> None:
        self._own[user, what] -= 1
        if not self._own[user, what]:
            del self._own[user, what]
            self._count((user, what), -1)
            self._broadcast(BusMessage("remove", user, what))

    def notify(self, topic: str) -> None:
        """On every node, say that what is stored of this user, circle or contest has changed."""
        self.notices.call(topic)
        self._broadcast(BusMessage("notify", topic))

    def tell(self, user: str, frame: str) -> None:
        """Send a frame, once, to each of a user's pages that listens for calls."""
        self._tell_here(user, frame)
        self._broadcast(BusMessage("tell", user, frame))

    def receive(self, sender: str, message: BusMessage) -> None:
        """A node that is new to this one may not know of this one either."""
        if node_at(sender) == self._bus.node:
            return
        if sender not in self._by_sender:
            self._by_sender[sender] = set()
            self._announce()
        known, entry = self._by_sender[sender], (message.link, message.text)
        if message.subject == "sync":
            self._replace(sender, set(_ENTRIES.validate_json(message.text)))
        elif message.subject == "recheck":
            self._close_sockets(message.link)
        elif message.subject == "tell":
            self._tell_here(message.link, message.text)
        elif message.subject == "notify":
            self.notices.call(message.link)
        elif message.subject == "add" and entry not in known:
            known.add(entry)
            self._count(entry, 1)
        elif message.subject == "remove" and entry in known:
            known.remove(entry)
            self._count(entry, -1)

    async def sync_with_nodes(self) -> None:
        """Forget the nodes that have died, and introduce this one in each of its terms."""
        senders, own = list(self._by_sender), self._bus.node
        alive = await self._bus.addresses({own, *map(node_at, senders)})
        for sender in set(senders) - set(alive.values()):
            self._replace(sender, set())
            del self._by_sender[sender]
        if alive.get(own) != self._announced_at:
            self._announced_at = alive.get(own)
            self._announce()

    def _close_sockets(self, user: str) -> None:
        for socket in self._sockets.get(user, ()):
            socket.close(RECONNECT)

    def _tell_here(self, user: str, frame: str) -> None:
        for socket in self.listeners.get(user, ()):
            socket.send(frame)

    def _announce(self) -> None:
        self._broadcast(BusMessage("sync", "", _ENTRIES.dump_json(list(self._own)).decode()))

    def _broadcast(self, message: BusMessage) -> None:
        if self._bus.shared:
            self._bus.post(EVERYONE, message)

    def _replace(self, sender: str, entries: set[_Entry]) -> None:
        before, self._by_sender[sender] = self._by_sender[sender], entries
        for entry in entries - before:
            self._count(entry, 1)
        for entry in before - entries:
            self._count(entry, -1)
        self.notices.call_all()  # one from that node may have been lost

    def _count(self, entry: _Entry, change: int) -> None:
        user, what = entry
        counts = self._by_user.setdefault(user, {})
        counts[what] = counts.get(what, 0) + change
        if not counts[what]:
            del counts[what]
        if not counts:
            del self._by_user[user]
        self.movements.call(user)


def _drop(sockets: dict[str, list[ClientSocket]], user: str, socket: ClientSocket) -> None:
    if others := [each for each in sockets.pop(user) if each is not socket]:
        sockets[user] = others


class Visit:
    """One open page. Its person is in the hall until it ends."""

    __slots__ = ("_presence", "_sent", "_socket", "_user")

    def __init__(self, presence: HallPresence, user: str, socket: ClientSocket) -> None:
        self._presence = presence
        self._user = user
        self._socket = socket
        self._sent: tuple[str, ...] | None = None
        presence.enter(user, socket)

    def listen(self) -> None:
        """Send the calls now, and whenever they change."""
        if self._sent is None:
            self._presence.movements.add(self._user, self._send_calls)
            self._presence.listeners.setdefault(self._user, []).append(self._socket)
            self._send_calls()

    def end(self) -> None:
        if self._sent is not None:
            self._presence.movements.remove(self._user, self._send_calls)
            _drop(self._presence.listeners, self._user, self._socket)
        self._presence.leave(self._user, self._socket)

    def _send_calls(self) -> None:
        if (calls := self._presence.calls(self._user)) != self._sent:
            self._sent = calls
            self._socket.send(Calls(tables=calls).model_dump_json())
