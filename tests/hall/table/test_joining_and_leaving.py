"""Whatever people do around a table, no result changes hands, and the table can go on."""

from collections import Counter
from contextlib import suppress

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from chaguan.core.errors import ChaguanError
from chaguan.hall.table.messages import commands
from chaguan.hall.table.models import Person
from tests.hall.scenes import cards
from tests.hall.table.simulated import TIMING, SimulatedTable

PEOPLE = range(6)
WINNING = "bid 3", "baodao collect", "pass"  # the first that is legal makes a hand three moves

anyone = st.sampled_from(PEOPLE)
seats = st.integers(0, 3)
any_command = st.one_of(
    st.builds(commands.Ready, id=st.none(), ready=st.booleans()),
    st.builds(commands.Vote, id=st.none(), end=st.booleans()),
    st.builds(commands.Pause, id=st.none(), paused=st.booleans()),
    st.builds(commands.SetAutopilot, id=st.none(), on=st.booleans()),
    st.builds(commands.Sit, id=st.none(), seat=st.none() | seats),
    st.builds(commands.Remove, id=st.none(), seat=seats, ban=st.booleans()),
    st.sampled_from([commands.Leave(), commands.AddBot(), commands.Hurry()]),
)
while_open = precondition(lambda self: not self.table.closed)


def short_way(view):
    return next(action for action in WINNING if action in view.legal_actions)


class Family(RuleBasedStateMachine):
    @initialize(
        kind=st.sampled_from(["room", "room", "quick"]),
        people=st.integers(1, 4),
        hands=st.sampled_from([1, 3, None]),
        clock=st.sampled_from([None, 20]),
        public=st.booleans(),
    )
    def open_table(self, kind, clock, **options):
        clock = 20 if kind == "quick" else clock
        self.table = SimulatedTable(
            "doudizhu", cards(baodao=True), kind=kind, clock=clock, **options
        )
        self.table.choose = lambda bot_move: short_way(bot_move.view)
        self.signed_in_as = {}

    @while_open
    @rule(who=anyone)
    def open_or_reload_the_table(self, who):
        seat = self.seat_of(who)
        self.table.disconnect(who)
        with suppress(ChaguanError):
            self.table.connect(who)
        assert seat is None or self.seat_of(who) == seat

    @while_open
    @rule(who=anyone, way=st.sampled_from(["disconnect", "browse"]))
    def go_away(self, who, way):
        def kept():
            return [seat and (seat.person, seat.vote) for seat in self.table.state.seats]

        before, hand = kept(), (self.table.phase, self.table.state.deals)
        owner = self.table.state.owner
        getattr(self.table, way)(who)
        assert self.table.state.owner == owner
        if hand == (self.table.phase, self.table.state.deals):
            assert kept() == before
        else:
            assert self.table.phase == "playing", "the deal was waiting for their randomness"

    @while_open
    @rule(who=anyone, command=any_command)
    def tell(self, who, command):
        before = self.table.state.model_dump_json()
        try:
            self.table.tell(who, command)
        except ChaguanError:
            assert self.table.state.model_dump_json() == before

    @while_open
    @rule(who=anyone, account=st.sampled_from("xy"))
    def sign_in(self, who, account):
        guest = self.table.people[who].id
        if guest not in "xy":
            self.signed_in_as[guest] = account
            self.table.sign_in(who, Person(id=account, name=account))

    @while_open
    @rule(seconds=st.sampled_from([1, TIMING.quick_match, TIMING.absence, 2 * TIMING.idle]))
    def wait(self, seconds):
        self.table.wait(seconds)

    @while_open
    @rule()
    def restart(self):
        self.table.restart()

    @while_open
    @rule()
    def play_on(self):
        for who in self.table.connected:
            self.do_what_the_page_asks(who)
        self.table.wait(TIMING.deal_pause + 2 * TIMING.bot_pause)

    @rule()
    def one_person_can_finish_a_hand_if_the_rest_close_their_pages(self):
        table = self.table
        last = next((who for who in PEOPLE if table.people[who].id in table.state.members()), None)
        if last is None or table.closed:
            return
        for who in PEOPLE:
            table.disconnect(who)
        table.connect(last)
        hands = len(table.ledger)
        for _ in range(20):
            self.do_what_the_page_asks(last)
            table.wait(TIMING.bill / 2)
            if len(table.ledger) > hands:
                return
        raise AssertionError(f"the table is stuck: {table.state!r}")

    @invariant()
    def results_are_of_those_whom_the_ledger_names(self):
        shares, hands, totals = self.table.state.tally.shares, Counter(), Counter()
        for result in self.table.table.results:
            entered = self.table.ledger[result.id]
            assert result.scores == entered.record["scores"]
            for place, (user, level), score in zip(
                result.players, entered.seats, result.scores, strict=True
            ):
                person = shares[place].person
                assert (person and person.id) == self.signed_in_as.get(user, user)
                assert shares[place].level == level
                hands[place] += 1
                totals[place] += score
        assert [(each.hands, each.total) for each in shares] == [
            (hands[place], totals[place]) for place in range(len(shares))
        ]

    @invariant()
    def nobody_is_shown_cards_that_were_not_theirs(self):
        table = self.table
        if table.phase == "playing" or not table.table.play or table.closed:
            return
        played = table.ledger[table.table.results[-1].id].seats
        for who in table.connected:
            hand = table.latest(who, "hand")
            if hand and hand["view"]["scores"] and hand["serial"] == table.state.deals:
                seat = hand["view"]["seat"]
                user = seat is not None and played[seat][0]
                assert seat is None or self.signed_in_as.get(user, user) == table.people[who].id

    @invariant()
    def every_seat_is_of_someone_who_can_come_back_to_it(self):
        state = self.table.state
        claims = [person.id for person, _ in state.staying()]
        claims += [seat.successor.id for seat in state.seats if seat and seat.successor]
        assert len(claims) == len(set(claims))
        assert state.named() <= {person.id for person in self.table.people}
        assert self.table.closed or claims or state.phase == "playing"
        assert not state.under_way or None not in state.seats
        if state.kind == "room" and state.staying():
            assert {state.owner, state.acting_owner} <= set(claims)

    def seat_of(self, who):
        return self.table.state.seat_of(self.table.people[who])

    def do_what_the_page_asks(self, who):
        table, state, seat = self.table, self.table.state, self.seat_of(who)
        wanted = [commands.Pause(paused=False), commands.Vote(end=False), commands.Ready()]
        if state.phase == "waiting":
            away = [n for n, each in enumerate(table.seats(who, "away")) if each]
            wanted += [*(commands.Remove(seat=number) for number in away), commands.AddBot()]
        if state.phase == "playing" and (decision := table.table.play.hand.decision(seat)):
            action = short_way(table.table.play.hand.view(seat))
            wanted.append(commands.Act(decision=decision, action=action))
        for command in wanted:
            with suppress(ChaguanError):
                table.tell(who, command)


TestFamily = Family.TestCase
TestFamily.settings = settings(
    max_examples=100, stateful_step_count=40, derandomize=True, deadline=None
)
