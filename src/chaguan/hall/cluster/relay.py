"""Links over the bus, between a socket on one node and a table on another."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel, Field, TypeAdapter

from chaguan.hall.attendance import Attendance
from chaguan.hall.cluster.bus import ATTENDANCE, Bus, Letter, Subject, node_at
from chaguan.hall.keys import new_key
from chaguan.hall.protocol.frames import RECONNECT
from chaguan.hall.table.state import Person
from chaguan.hall.table.viewer import Connection, Line, Order, Purpose, Viewer

_ORDERS: TypeAdapter[Order] = TypeAdapter(Annotated[Order, Field(discriminator="type")])


class _Opening(BaseModel):
    table: str
    person: Person
    purpose: Purpose


@dataclass(slots=True)
class _Link:
    """One end: a `Connection` on the socket's node, and a `Line` on the table's."""

    id: str
    peer: str
    bus: Bus
    links: dict[str, "_Link"]
    socket: Line | None = None
    table: Connection | None = None

    def tell(self, order: Order) -> None:
        self.post("order", order.model_dump_json())

    def hang_up(self) -> None:
        self.post("hang_up")
        self.links.pop(self.id, None)

    def send(self, text: str) -> None:
        self.post("frame", text)

    def close(self, code: int) -> None:
        self.post("close", str(code))
        self.links.pop(self.id, None)

    def post(self, subject: Subject, text: str = "") -> None:
        if self.id in self.links:
            self.bus.post(self.peer, Letter(subject, self.id, text))

    def cut(self, code: int = RECONNECT) -> None:
        """The other end is gone."""
        self.links.pop(self.id, None)
        if self.socket:
            self.socket.close(code)
        if self.table:
            self.table.hang_up()


class Relay:
    def __init__(
        self, bus: Bus, attendance: Attendance, connect_here: Callable[[str, Viewer], Connection]
    ) -> None:
        self._bus = bus
        self._attendance = attendance
        self._connect_here = connect_here
        self._links: dict[str, _Link] = {}

    def connect(self, address: str, table: str, viewer: Viewer) -> Connection:
        link = self._add(new_key(), address)
        link.socket = viewer.line
        opening = _Opening(table=table, person=viewer.person, purpose=viewer.purpose)
        link.post("open", opening.model_dump_json())
        return link

    def receive(self, sender: str, letter: Letter) -> None:
        link = self._links.get(letter.link)
        if letter.subject in ATTENDANCE:
            self._attendance.receive(sender, letter)
        elif letter.subject == "open":
            opening, link = (
                _Opening.model_validate_json(letter.text),
                self._add(letter.link, sender),
            )
            viewer = Viewer(opening.person, opening.purpose, link)
            link.table = self._connect_here(opening.table, viewer)
        elif link is None:
            return
        elif letter.subject == "order" and link.table:
            link.table.tell(_ORDERS.validate_json(letter.text))
        elif letter.subject == "frame" and link.socket:
            link.socket.send(letter.text)
        else:
            link.cut(int(letter.text or RECONNECT))

    def start_afresh(self) -> None:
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
