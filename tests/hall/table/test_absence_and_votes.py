"""A match belongs to its people, wherever in the hall they are. The test moves the time."""

import json

import pytest

from chaguan.core.errors import ChaguanError
from chaguan.hall.table.messages import commands
from chaguan.hall.table.models import MAX_MATCH_HANDS, Person
from tests.hall.scenes import cards, tiles
from tests.hall.table.simulated import TIMING, SimulatedTable

LONG = 1000


def room(**options):
    return SimulatedTable("doudizhu", cards(baodao=True), **options)


def collect(table):
    """Seat 0 wins 12 by 报到, and each of the others loses 4."""
    for action in "bid 3", "pass", "baodao collect":
        table.act(0, action)


def go_on(table, *people):
    for who in people:
        table.tell(who, commands.Ready())
    table.wait(TIMING.contribution)


def standings(table, who):
    entrants = table.room(who)["entrants"]
    return [(each["level"] or each["name"], each["hands"], each["total"]) for each in entrants]


def test_a_finished_match_keeps_its_players_and_a_passer_by_has_no_part_in_it():
    table = room(hands=1)
    collect(table)
    final = standings(table, 1)
    table.tell(0, commands.Leave())
    table.people[1] = Person(id="b", name="renamed")
    table.reload(1)
    table.connect(4)
    assert standings(table, 1) == standings(table, 4) == final
    assert final == [("a", 1, 12), ("b", 1, -4), ("c", 1, -4), ("d", 1, -4)]
    stranger = table.latest(4, "room")
    assert (stranger["seat"], stranger["entrants"], table.seats(4, "total")[0]) == (0, [], 0)
    assert table.latest(4, "hand")["view"]["seat"] is None
    assert table.latest(1, "room")["entrants"] == [1]


def test_standings_list_everyone_who_played_with_their_own_hands():
    table = room()
    collect(table)
    table.tell(1, commands.Leave())
    go_on(table, 0, 2, 3)
    table.connect(4)
    table.tell(4, commands.Sit())
    collect(table)
    assert standings(table, 4) == [
        ("a", 2, 24),
        ("b", 1, -4),
        ("c", 2, -8),
        ("d", 2, -8),
        ("normal", 1, -4),
    ]
    assert [each["players"] for each in table.room(4)["results"]] == [[0, 1, 2, 3], [0, 4, 2, 3]]


@pytest.mark.parametrize("answer", ["no", "none"])
def test_a_reload_is_no_vote_and_the_proposer_sees_a_no(answer):
    table = room(people=2)
    collect(table)
    table.tell(0, commands.Vote())
    if answer == "no":
        table.tell(1, commands.Vote(end=False))
    table.reload(1)
    assert table.phase == "between"
    assert table.seats(0, "votes_to_go_on")[1] == (answer == "no")
    table.disconnect(1)
    table.wait(LONG)
    assert table.phase == ("between" if answer == "no" else "finished")


def test_a_new_proposal_is_not_answered_by_an_old_no():
    table = room(people=2)
    for who, end in (0, True), (1, False), (0, False), (0, True):
        table.tell(who, commands.Vote(end=end))
    assert not any(table.seats(0, "votes_to_go_on"))


def test_someone_on_another_page_is_waited_for_and_told_so():
    table = room(people=2)
    collect(table)
    table.browse(1)
    assert not table.is_called(1)
    go_on(table, 0)
    table.wait(LONG)
    assert (table.phase, table.autopilots(0)[1]) == ("between", False)
    assert table.is_called(1)
    assert table.seats(0, "elsewhere")[1]
    table.connect(1)
    assert not table.is_called(1)


def test_someone_who_closes_the_other_page_too_is_not_waited_for():
    table = room(people=2)
    collect(table)
    table.browse(1)
    go_on(table, 0)
    table.disconnect(1)
    table.wait(TIMING.absence + TIMING.contribution)
    assert (table.phase, table.autopilots(0)[1]) == ("playing", True)


def test_an_owner_who_studies_a_replay_keeps_seat_room_and_standings():
    table = room(hands=1)
    collect(table)
    final = standings(table, 0)
    table.browse(0)
    go_on(table, 1, 2, 3)
    table.wait(LONG)
    assert table.is_called(0)
    assert table.seats(1, "owner")[0]
    table.connect(0)
    assert (table.latest(0, "room")["seat"], standings(table, 0)) == (0, final)
    go_on(table, 0)
    assert (table.phase, standings(table, 0)) == ("playing", [])


@pytest.mark.parametrize("way", ["disconnect", "browse"])
def test_a_public_room_whose_owner_has_gone_can_be_started_by_another(way):
    table = room(people=2, absent=[1], public=True)
    getattr(table, way)(0)
    table.connect(1)
    table.wait(TIMING.absence)
    assert table.seats(1, "owner")[:2] == [False, True]
    table.tell(1, commands.Remove(seat=0))
    table.tell(1, commands.AddBot())
    table.wait(TIMING.contribution)
    assert (table.phase, table.state.owner) == ("playing", "b")


def test_an_owner_who_stepped_out_has_the_room_back():
    table = room(people=2, absent=[0])
    table.wait(LONG)
    table.tell(1, commands.Ready(ready=False))
    with pytest.raises(ChaguanError):
        table.tell(1, commands.Remove(seat=0, ban=True))
    table.connect(0)
    assert table.seats(1, "owner")[:2] == [True, False]


def test_nobody_is_dealt_into_another_quick_match_without_asking():
    table = room(kind="quick", people=2, hands=1)
    collect(table)
    go_on(table, 0)
    table.wait(TIMING.bill)
    table.reload(1)
    assert standings(table, 1)[1] == ("b", 1, -4)
    table.wait(TIMING.quick_match + TIMING.contribution)
    assert (table.phase, table.seats(0, "bot")) == ("playing", [False, True, True, True])


def test_someone_who_was_gone_and_is_matched_to_the_same_table_has_time_to_connect():
    table = room(kind="quick", people=2, hands=1)
    collect(table)
    table.disconnect(1)
    table.wait(TIMING.absence)
    table.tell(0, commands.Ready())
    assert table.seats(0, "name")[1] is None
    table.tell(1, commands.Sit())
    table.wait(1)
    table.connect(1)
    assert table.latest(1, "room")["seat"] == 1


def test_a_replacement_is_promised_the_seat_that_is_being_given_up():
    table = room()
    table.tell(1, commands.Leave())
    table.connect(4)
    assert table.latest(4, "room")["promised"] == 1
    with pytest.raises(ChaguanError, match="taken"):
        table.tell(1, commands.SetAutopilot(on=False))
    collect(table)
    assert table.latest(4, "room")["seat"] == 1


@pytest.mark.parametrize("paused", [False, True])
def test_a_promise_comes_true_though_the_only_player_is_away(paused):
    table = room(people=1)
    table.tell(0, commands.Pause(paused=paused))
    table.disconnect(0)
    table.connect(4)
    table.tell(4, commands.Sit(seat=2))
    table.tell(4, commands.Pause(paused=False))
    table.wait(LONG)
    assert table.latest(4, "room")["seat"] == 2


def test_a_timed_out_turn_is_answered_though_the_seat_is_taken_back():
    table = room(kind="quick", clock=20)

    thinking = table.table.play.new_bot_moves
    table.table.play.new_bot_moves = lambda: ()  # the bot is slower than the tap
    table.wait(LONG)
    table.tell(0, commands.SetAutopilot(on=False))
    table.table.play.new_bot_moves = thinking
    table.tell(0, commands.SetAutopilot(on=False))
    table.wait(1)
    assert table.actions == [(0, "pass")]


def test_a_hand_that_someone_left_is_played_out():
    table = room()
    for who in 1, 2, 3:
        table.tell(who, commands.Leave())
    table.tell(0, commands.Vote())
    assert table.phase == "playing"
    collect(table)
    assert (table.phase, len(table.ledger)) == ("finished", 1)


def test_once_most_others_have_ended_a_persons_pauses_that_person_waits_for_the_next_hand():
    table = room()
    for who in 3, 3, 0, 0, 1:
        table.tell(3, commands.Pause(paused=True))
        table.tell(who, commands.Pause(paused=False))
    with pytest.raises(ChaguanError, match="next hand"):
        table.tell(3, commands.Pause(paused=True))
    collect(table)
    go_on(table, 0, 1, 2, 3)
    table.tell(3, commands.Pause(paused=True))


@pytest.mark.parametrize("people", [2, 4])
def test_the_only_other_person_who_is_there_can_stop_the_pauses(people):
    table = room(people=people)
    for who in range(2, people):
        table.disconnect(who)
    table.wait(TIMING.absence)
    table.tell(1, commands.Pause(paused=True))
    table.tell(0, commands.Pause(paused=False))
    with pytest.raises(ChaguanError, match="next hand"):
        table.tell(1, commands.Pause(paused=True))


def test_most_can_hand_an_idle_seat_to_the_autopilot():
    table = room()
    with pytest.raises(ChaguanError):
        table.tell(1, commands.Hurry())
    table.wait(TIMING.idle)
    assert [table.latest(who, "room")["may_hurry"] for who in range(4)] == [False, True, True, True]
    table.tell(1, commands.Hurry())
    table.reload(1)
    assert (table.actions, table.latest(1, "room")["may_hurry"]) == ([], False)
    table.tell(2, commands.Hurry())
    table.wait(1)
    assert (table.actions, table.autopilots(1)[0]) == ([(0, "pass")], True)
    assert not table.room(1)["overdue"]


def test_most_can_go_on_from_a_bill_and_from_a_claim_without_showing_who_was_asked():
    table = room(people=2)
    collect(table)
    go_on(table, 0)
    table.wait(TIMING.idle)
    table.tell(0, commands.Hurry())
    table.wait(TIMING.contribution)
    assert (table.phase, table.autopilots(0)[1]) == ("playing", True)

    table = SimulatedTable("wenling", tiles(claimer=2))
    table.act(0, "discard 5m")
    table.wait(TIMING.idle)
    for who in 0, 1:
        table.tell(who, commands.Hurry())
    table.wait(1)
    assert (table.actions[1][0], table.autopilots(0)) == (2, [False] * 4)


def test_a_stored_move_that_the_engine_refuses_voids_only_that_hand():
    table = room(people=1)
    collect(table)
    go_on(table, 0)
    table.restart((0, "play RRRRR"))
    table.connect(0)
    table.wait(TIMING.contribution)
    assert (table.room(0)["voided"], table.latest(0, "hand")["number"]) == (True, 2)
    collect(table)
    assert (table.room(0)["voided"], standings(table, 0)[0]) == (False, ("a", 2, 24))


def test_resuming_gives_back_the_time_that_was_left():
    table = room(clock=20)
    table.wait(TIMING.allowance + 20 + 12)
    table.tell(1, commands.Pause(paused=True))
    table.wait(LONG)
    table.tell(2, commands.Pause(paused=False))
    assert (table.clock(0)["remaining"], table.clock(0)["bank"]) == (0, TIMING.bank - 12)


def test_seat_room_vote_and_results_follow_a_guest_into_an_account():
    table = room(people=2)
    collect(table)
    table.tell(0, commands.Vote())
    table.sign_in(0, Person(id="z", name="Zhou"))
    table.connect(0)
    own = table.room(0)["seats"][0]
    assert (own["name"], own["owner"], own["votes_to_end"], own["total"]) == ("Zhou", 1, 1, 12)
    assert table.latest(0, "room")["entrants"] == [0]
    assert "a" not in table.state.named()


def test_a_guest_who_signs_in_to_an_account_at_the_same_table_keeps_one_seat():
    table = room()
    table.sign_in(1, table.people[0])
    table.connect(1)
    assert table.latest(1, "room")["seat"] == 0
    collect(table)
    [hand] = table.ledger.values()
    assert ([user for user, _ in hand.seats], hand.ranked) == (["a", "a", "c", "d"], False)
    assert table.seats(0, "level") == [None, "normal", None, None]


def test_hands_that_nobody_plays_cannot_be_dealt_at_any_speed():
    table = room(rules={"huangfan": True}, hands=None)
    for _ in range(30):
        if table.phase == "playing":
            for who in range(4):
                table.act(who, "pass")
        go_on(table, 0, 1, 2, 3)
    assert len(table.ledger) == 5 + (30 - 5) * TIMING.contribution // TIMING.redeal


def test_the_cost_of_a_hand_does_not_grow_with_the_match():
    table, costs = room(people=1, hands=None), []
    for _ in range(3 * MAX_MATCH_HANDS):
        heard, written = len(table.frames[0]), table.bytes_written
        collect(table)
        go_on(table, 0)
        costs.append((len(json.dumps(table.frames[0][heard:])), table.bytes_written - written))
    assert costs[-1][0] < 1.02 * costs[MAX_MATCH_HANDS][0]
    assert costs[-1][1] < 1.02 * costs[1][1]
    assert standings(table, 0)[0] == ("a", len(costs), 12 * len(costs))
