"""Which moves the ledger holds to be a person's own."""

import pytest

from chaguan.hall.table.messages import commands
from chaguan.hall.table.models import Person
from tests.hall.scenes import cards
from tests.hall.table.simulated import TIMING, SimulatedTable


def finish(table):
    """Seat 0 is the landlord, and now collects. The ledger's own moves, by seat."""
    table.act(0, "baodao collect")
    [settlement] = table.ledger.values()
    return settlement.own_moves


@pytest.mark.parametrize("restarts", [False, True])
def test_a_hinted_move_is_not_ones_own_and_a_restart_forgets_neither_kind(restarts):
    table = SimulatedTable("doudizhu", cards(baodao=True))
    table.act(0, "bid 1")
    table.tell(1, commands.Act(decision=table.decision(1), action="pass", hinted=True))
    table.act(2, "pass")
    if restarts:
        table.restart()
        for who in range(4):
            table.connect(who)
    table.act(3, "pass")
    assert finish(table) == ((1, 5), (), (3,), (4,))


def test_moves_of_the_autopilot_the_clock_and_a_bot_are_nobodys_own():
    table = SimulatedTable("doudizhu", cards(baodao=True), people=3, clock=20, script=["pass"] * 3)
    table.tell(1, commands.SetAutopilot(on=True))
    table.act(0, "bid 1")
    table.wait(20 + TIMING.bank + 5 * TIMING.bot_pause)
    assert table.actions[1:] == [(1, "pass"), (2, "pass"), (3, "pass")]
    assert finish(table) == ((1, 5), (), (), ())


def test_a_program_in_a_seat_has_no_own_moves():
    table = SimulatedTable("doudizhu", cards(baodao=True))
    table.people[0] = Person(id="a", name="a", bot=True)
    table.act(0, "bid 3")
    table.act(0, "pass")
    assert finish(table)[0] == ()


def test_whoever_takes_a_seat_over_answers_only_for_the_later_moves():
    table = SimulatedTable("doudizhu", cards(baodao=True))
    table.act(0, "bid 3")
    table.act(0, "pass")
    table.sign_in(0, Person(id="account", name="a"))
    table.connect(0)
    assert finish(table)[0] == (3,)
