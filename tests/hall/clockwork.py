"""A table of four people whose time passes only when the test says so."""

import json

from chaguan.hall.house import House
from chaguan.hall.protocol import commands
from chaguan.hall.protocol.common import Options
from chaguan.hall.store.tables import StoredTable
from chaguan.hall.table.audience import Audience
from chaguan.hall.table.state import Person, Seat, TableState
from chaguan.hall.table.table import Table
from chaguan.hall.table.viewer import Viewer

TIMING = House.timing


class _Frames(list):
    def send(self, text):
        self.append(json.loads(text))


class Clockwork:
    def __init__(self, game, deal, *, kind="room", absent=(), script=(), **options):
        self._house = House()
        self._house.deal = lambda *_: deal
        self._script = list(script)
        self._people = [Person(id=name, name=name) for name in "abcd"]
        seats = [Seat(person=person, ready=True) for person in self._people]
        state = TableState(kind=kind, options=Options(game=game, **options), owner="a", seats=seats)
        self._audience = Audience()
        stored = StoredTable(state.model_dump_json(), [])
        self._table = Table(stored, self._audience.presence, self._house)
        self._now, self._viewers, self.frames = 1.0, {}, {}
        for seat in sorted({0, 1, 2, 3} - set(absent)):
            self.connect(seat)
        self.wait(TIMING.contribution)

    @property
    def phase(self):
        return self._table.state.phase

    @property
    def actions(self):
        return list(self._table.play.hand.game.actions)

    def decision(self, seat):
        return self._latest(seat, "hand")["decision"]

    def clock(self, seat):
        return self._latest(seat, "hand")["clock"]

    def room(self, seat):
        return self._latest(seat, "room")["room"]

    def autopilots(self, seat):
        return [each["autopilot"] for each in self.room(seat)["seats"]]

    def connect(self, seat):
        self.frames[seat] = _Frames()
        self._viewers[seat] = Viewer(self._people[seat], "play", self.frames[seat])
        self._audience.admit(self._viewers[seat], self._table)
        self._table.stirred = True
        self._step()

    def disconnect(self, seat):
        self._audience.drop(self._viewers[seat])
        self._table.stirred = True
        self._step()

    def tell(self, seat, command):
        self._table.obey(self._people[seat], command, self._now)
        self._step()

    def act(self, seat, action):
        self.tell(seat, commands.Act(decision=self.decision(seat), action=action))

    def wait(self, seconds):
        """The table is woken only at the times that it asks for."""
        until = self._now + seconds
        while self._due <= until:
            self._now = self._due
            self._step()
        self._now = until

    def _step(self):
        table = self._table
        self._due = table.advance(self._now)
        table.take_change()
        self._audience.publish(table, self._now)
        for thought in table.play.new_thoughts() if table.play else ():
            scripted = self._script and self._script.pop(0)
            thought.action = scripted or self._house.choose(thought.view, thought.level, 1)
            self._due = self._now

    def _latest(self, seat, kind):
        return next(frame for frame in reversed(self.frames[seat]) if frame["type"] == kind)
