"""A table whose time passes only when the test says so. People go by number, from 0 to 5."""

import json
import time

from chaguan.hall.cluster.bus import LocalBus
from chaguan.hall.presence.service import HallPresence, Visit
from chaguan.hall.table.logic import seating
from chaguan.hall.table.logic.game_services import GameServices
from chaguan.hall.table.logic.table import Table
from chaguan.hall.table.messages import commands
from chaguan.hall.table.messages.internal import PassSeat
from chaguan.hall.table.messages.options import Options
from chaguan.hall.table.models import MAX_MATCH_HANDS, Person, Seat, TableState
from chaguan.hall.table.rows import StoredTable
from chaguan.hall.table.service.absentees import Absentees
from chaguan.hall.table.service.audience import Audience
from chaguan.hall.table.service.viewer import Viewer

TIMING = GameServices.timing


class _Frames(list):
    closed = False

    def send(self, text):
        self.append(json.loads(text))

    def close(self, code):
        self.closed = True


class SimulatedTable:
    """It starts with its first `people` seated and ready, and bots in the other seats."""

    def __init__(self, game, deal, *, kind="room", people=4, absent=(), script=(), **options):
        self._game_services = GameServices()
        self._game_services.deal = lambda *_: deal
        began = time.time()
        self._game_services.wall_time = lambda: began + self._now
        self._script = list(script)
        self.people = [Person(id=name, name=name) for name in "abcdef"]
        seats = [Seat(person=person, ready=True) for person in self.people[:people]]
        state = TableState(
            kind=kind,
            options=seating.checked(Options(game=game, **options)),
            owner=None if kind == "quick" else "a",
            seats=seats + [None] * (4 - people),
        )
        seating.fill(state, "normal")
        self._state, self._moves, self._results = state.model_dump_json(), [], []
        self._choosers = []
        self._hall, self._pages = HallPresence(LocalBus()), {}
        self._now, self.frames, self.ledger = 1.0, {}, {}
        self.closed, self.bytes_written = False, 0
        self._load()
        for who in sorted(set(range(people)) - set(absent)):
            self.connect(who)
        self.wait(TIMING.contribution)

    @property
    def state(self):
        return self.table.state

    @property
    def phase(self):
        return self.state.phase

    @property
    def actions(self):
        return list(self.table.play.hand.game.actions)

    @property
    def connected(self):
        return [who for who in self._viewers if not self.frames[who].closed]

    def decision(self, who):
        return self.latest(who, "hand")["decision"]

    def clock(self, who):
        return self.latest(who, "hand")["clock"]

    def room(self, who):
        return self.latest(who, "room")["room"]

    def latest(self, who, kind):
        return next((frame for frame in reversed(self.frames[who]) if frame["type"] == kind), None)

    def seats(self, who, field):
        return [each and each[field] for each in self.room(who)["seats"]]

    def autopilots(self, who):
        return self.seats(who, "autopilot")

    def is_called(self, who):
        return self._hall.calls(self.people[who].id) == (self.state.id,)

    def connect(self, who):
        viewer = Viewer(self.people[who], "play", _Frames())
        self._audience.admit(viewer, self.table)
        self._viewers[who], self.frames[who] = viewer, viewer.socket
        self._step(dirty=True)

    def disconnect(self, who):
        """Close every page."""
        if who in self._pages:
            self._pages.pop(who).end()
        if who in self._viewers:
            self._audience.drop(self._viewers.pop(who))
            self.table.dirty = True
        self._step()

    def reload(self, who):
        self.disconnect(who)
        self.wait(1)
        self.connect(who)

    def browse(self, who):
        """Go to another page of the hall."""
        self.disconnect(who)
        self._pages[who] = Visit(self._hall, self.people[who].id, _Frames())
        self._step()

    def sign_in(self, who, account):
        self.tell(who, PassSeat(to=account))
        self.disconnect(who)
        self.people[who] = account

    def restart(self, *extra_moves):
        """Only what was committed survives, and nobody is connected."""
        self._absentees.forget()
        self._moves += extra_moves
        self._load()
        self._step()

    def tell(self, who, command):
        self.table.execute(self.people[who], command, self._now)
        self._step()

    def act(self, who, action):
        self.tell(who, commands.Act(decision=self.decision(who), action=action))

    def wait(self, seconds):
        """The table is woken only at the times that it asks for."""
        until = self._now + seconds
        while self._due <= until and not self.closed:
            self._now = self._due
            self._step()
        self._now = until

    def _load(self):
        self._audience, self._viewers = Audience(self._hall), {}
        stored = StoredTable(
            self._state, self._moves, self._results[-MAX_MATCH_HANDS:], self._choosers
        )
        self.table = Table(stored, self._audience.presence, self._game_services)
        self._absentees = Absentees(self.state.id, self._hall, lambda: None)

    def _step(self, dirty=False):
        table = self.table
        table.dirty |= self._absentees.have_moved() or dirty
        self._due = table.advance(self._now)
        self._commit(table.take_change())
        dirty = table.dirty
        self._audience.publish(table, self._now)
        self._absentees.follow(table, dirty)
        for bot_move in table.play.new_bot_moves() if table.play else ():
            scripted = self._script and self._script.pop(0)
            bot_move.action = scripted or self.choose(bot_move)
            self._due = self._now

    def choose(self, bot_move):
        return self._game_services.choose(bot_move.view, bot_move.level, 1)

    def _commit(self, change):
        self.closed |= change.closed
        if change.snapshot:
            self._state = change.snapshot.state
            self.bytes_written += len(self._state)
        if change.dealt:
            self._moves, self._choosers = [], []
        if change.new_match:
            self._results = []
        self._moves += [(move["seat"], move["action"]) for move in change.moves]
        self._choosers += [(m["number"], m["chooser"]) for m in change.moves if m["chooser"]]
        if change.result:
            self._results.append(change.result)
        if change.settlement:
            self.ledger[change.settlement.hand_id] = change.settlement
