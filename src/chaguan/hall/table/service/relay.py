"""Links over the bus, between a socket on one node and a table on another."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel, Field, TypeAdapter

from chaguan.hall.cluster.bus import PRESENCE, Bus, BusMessage, Subject, node_at
from chaguan.hall.common.keys import new_key
from chaguan.hall.common.sockets import RECONNECT, ClientSocket, Text
from chaguan.hall.presence.service import HallPresence
from chaguan.hall.table.messages.internal import TableCommand
from chaguan.hall.table.models import Person
from chaguan.hall.table.service.viewer import Connection, Purpose, Viewer

_COMMANDS: TypeAdapter[TableCommand] = TypeAdapter(
    Annotated[TableCommand, Field(discriminator="type")]
)


class _Opening(BaseModel):
    table: str
    person: Person
    purpose: Purpose
    follows_aids: bool = False


@dataclass(slots=True)
class _Link:
    """One end: a `Connection` on the socket's node, and a `ClientSocket` on the table's."""

    id: str
    peer: str
    bus: Bus
    links: dict[str, "_Link"]
    socket: ClientSocket | None = None
    table: Connection | None = None

    def submit(self, command: TableCommand) -> None:
        self.post("command", command.model_dump_json())

    def disconnect(self) -> None:
        self.post("disconnect")
        self.links.pop(self.id, None)

    def send(self, text: Text) -> None:
        self.post("frame", text if isinstance(text, str) else text.decode())

    def close(self, code: int) -> None:
        self.post("close", str(code))
        self.links.pop(self.id, None)

    def post(self, subject: Subject, text: str = "") -> None:
        if self.id in self.links:
            self.bus.post(self.peer, BusMessage(subject, self.id, text))

    def cut(self, code: int = RECONNECT) -> None:
        """The other end is gone."""
        self.links.pop(self.id, None)
        if self.socket:
            self.socket.close(code)
        if self.table:
            self.table.disconnect()


class Relay:
    def __init__(
        self, bus: Bus, presence: HallPresence, connect_here: Callable[[str, Viewer], Connection]
    ) -> None:
        self._bus = bus
        self._presence = presence
        self._connect_here = connect_here
        self._links: dict[str, _Link] = {}

    def connect(self, address: str, table: str, viewer: Viewer) -> Connection:
        link = self._add(new_key(), address)
        link.socket = viewer.socket
        opening = _Opening(
            table=table,
            person=viewer.person,
            purpose=viewer.purpose,
            follows_aids=viewer.follows_aids,
        )
        link.post("open", opening.model_dump_json())
        return link

    def receive(self, sender: str, message: BusMessage) -> None:
        link = self._links.get(message.link)
        if message.subject in PRESENCE:
            self._presence.receive(sender, message)
        elif message.subject == "open":
            opening, link = (
                _Opening.model_validate_json(message.text),
                self._add(message.link, sender),
            )
            viewer = Viewer(opening.person, opening.purpose, link, opening.follows_aids)
            link.table = self._connect_here(opening.table, viewer)
        elif link is None:
            return
        elif message.subject == "command" and link.table:
            link.table.submit(_COMMANDS.validate_json(message.text))
        elif message.subject == "frame" and link.socket:
            link.socket.send(message.text)
        else:
            link.cut(int(message.text or RECONNECT))

    def reset(self) -> None:
        for link in list(self._links.values()):
            link.cut()

    async def cut_dead_links(self) -> None:
        links = list(self._links.values())
        alive = set((await self._bus.addresses({node_at(link.peer) for link in links})).values())
        for link in links:
            if link.peer not in alive:
                link.cut()

    def _add(self, link_id: str, peer: str) -> _Link:
        self._links[link_id] = link = _Link(link_id, peer, self._bus, self._links)
        return link
