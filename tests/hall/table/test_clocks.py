"""Clocks, time banks and the autopilot, at a table whose time the test moves."""

import pytest

from chaguan.core.errors import ChaguanError
from chaguan.hall.table.messages import commands
from tests.hall.scenes import cards, tiles
from tests.hall.table.simulated import TIMING, SimulatedTable
from tests.wenling.arranging import arrange

CLOCK = 20
FIRST_CLOCK = CLOCK + TIMING.allowance


def test_time_over_the_clock_comes_out_of_the_seats_own_bank():
    table = SimulatedTable("doudizhu", cards(baodao=False), clock=CLOCK)
    table.wait(FIRST_CLOCK + 12)
    table.act(0, "bid 3")
    assert table.clock(1) == {"seat": 0, "seconds": CLOCK, "remaining": CLOCK, "bank": 18}
    table.act(0, "pass")
    table.act(0, "play 4")
    assert table.clock(1)["bank"] == TIMING.bank


def test_a_timeout_hands_the_seat_to_an_autopilot_that_does_not_bid_and_one_tap_takes_it_back():
    table = SimulatedTable("doudizhu", cards(baodao=True), clock=CLOCK)
    table.wait(FIRST_CLOCK + TIMING.bank - 1)
    assert table.actions == []
    stale = table.decision(0)
    table.wait(2)
    assert table.actions == [(0, "pass")]
    assert table.autopilots(1) == [True, False, False, False]
    with pytest.raises(ChaguanError, match="already been made"):
        table.tell(0, commands.Act(decision=stale, action="bid 3"))
    table.tell(0, commands.SetAutopilot(on=False))
    assert table.autopilots(1) == [False] * 4


def test_a_timer_does_not_answer_a_decision_that_was_made_in_time():
    table = SimulatedTable("doudizhu", cards(baodao=False), clock=CLOCK)
    table.wait(FIRST_CLOCK + TIMING.bank - 1)
    table.act(0, "bid 3")
    table.wait(CLOCK - 1)
    assert table.actions == [(0, "bid 3")]


def test_a_room_without_a_clock_waits_for_ever():
    table = SimulatedTable("doudizhu", cards(baodao=False))
    table.wait(100_000)
    assert (table.actions, table.clock(0)) == ([], None)


def test_a_short_disconnect_costs_nothing_and_a_lasting_one_brings_the_autopilot():
    table = SimulatedTable("doudizhu", cards(baodao=False))
    table.disconnect(0)
    table.wait(TIMING.absence - 1)
    table.connect(0)
    table.disconnect(0)
    table.wait(TIMING.absence - 1)
    assert table.actions == []
    table.wait(2)
    assert table.actions == [(0, "pass")]


@pytest.mark.parametrize("stop", ["pause", "everyone away"])
def test_no_time_passes_while_the_table_stands_still(stop):
    table = SimulatedTable("doudizhu", cards(baodao=False), clock=CLOCK)
    table.disconnect(0)
    if stop == "pause":
        table.tell(1, commands.Pause(paused=True))
        table.wait(10_000)
        table.tell(1, commands.Pause(paused=False))
    else:
        for seat in 1, 2, 3:
            table.disconnect(seat)
        table.wait(10_000)
        table.connect(1)
    table.wait(TIMING.absence - 1)
    assert table.actions == []


def test_the_autopilot_always_takes_a_win():
    table = SimulatedTable("wenling", arrange("5m", "", "", "123m46m111z222z333z44z"), clock=CLOCK)
    table.act(0, "discard 5m")
    table.wait(CLOCK + 1)
    assert table.actions[1] == (3, "win")


def test_a_claim_that_times_out_spends_no_bank_and_shows_no_autopilot():
    table = SimulatedTable("wenling", tiles(claimer=2), clock=CLOCK)
    table.act(0, "discard 5m")
    assert (
        table.clock(2)
        == table.clock(3)
        == {"seat": None, "seconds": 20, "remaining": 20, "bank": 0}
    )
    table.wait(CLOCK + 1)
    assert table.actions[1][0] == 2
    assert table.autopilots(3) == [False] * 4
    assert table.clock(3)["bank"] == TIMING.bank


def test_a_switch_to_the_autopilot_shows_to_others_only_when_the_claims_have_closed():
    table = SimulatedTable("wenling", tiles(claimer=2))
    table.act(0, "discard 5m")
    heard = len(table.frames[3])
    table.tell(1, commands.SetAutopilot(on=True))
    assert table.frames[1][-1]["autopilot"]
    assert len(table.frames[3]) == heard
    table.act(2, "pung 5m")
    assert table.autopilots(3) == [False, True, False, False]


def test_declining_baodao_does_not_restart_the_clock():
    table = SimulatedTable("doudizhu", cards(baodao=True), clock=CLOCK)
    table.act(0, "bid 3")
    table.act(0, "pass")
    table.wait(7)
    table.act(0, "pass")
    table.disconnect(1)
    table.connect(1)
    assert table.clock(1)["remaining"] == CLOCK - 7


@pytest.mark.parametrize("baodao", [True, False])
def test_a_bot_that_declines_baodao_leads_after_one_pause_as_any_other_does(baodao):
    table = SimulatedTable("doudizhu", cards(baodao), script=["pass"] * baodao)
    table.act(0, "bid 3")
    table.act(0, "pass")
    table.tell(0, commands.SetAutopilot(on=True))
    table.wait(TIMING.bot_pause * 0.69)
    assert len(table.actions) == 2
    table.wait(TIMING.bot_pause * 0.62)
    assert table.actions[-1][1].startswith("play")


def test_with_a_clock_one_player_cannot_hold_up_the_next_hand():
    table = SimulatedTable("doudizhu", cards(baodao=True), clock=CLOCK)
    for action in "bid 3", "pass", "baodao collect":
        table.act(0, action)
    table.wait(1000)
    assert table.phase == "between", "nobody has asked to go on"
    table.tell(1, commands.Ready())
    table.wait(TIMING.bill + TIMING.contribution + 1)
    assert table.phase == "playing"


def test_one_who_asks_for_a_quick_match_and_vanishes_is_replaced():
    table = SimulatedTable("doudizhu", cards(baodao=False), kind="quick", absent=[2])
    table.wait(TIMING.quick_match + TIMING.contribution)
    assert table.phase == "playing"
    assert [seat["bot"] for seat in table.room(0)["seats"]] == [False, False, True, False]
