import pytest
from sqlalchemy import update

import chaguan
from chaguan.bots.review import review
from chaguan.hall.common.keys import new_key
from chaguan.hall.points import ledger
from chaguan.hall.progress import queries as progress
from chaguan.hall.puzzles import mistakes
from chaguan.hall.puzzles.selection import NEW_MISTAKES_A_DAY
from chaguan.hall.store.schema import losses
from tests.hall.puzzles.helpers import answer, next_id, overview
from tests.hall.scenes import refused
from tests.records import hall_record, play_on


@pytest.fixture(scope="module")
def blunder():
    """A hand at a stake of 2 in which the winner first let the win go, and that move's verdict."""
    for seed in range(100):
        record = hall_record("wenling", seed)
        seat, last = record["actions"][-1]
        game = chaguan.replay(record, upto=len(record["actions"]) - 1)
        if last == "win" and "pass" in game.legal_actions(seat) and record["scores"][seat] > 1000:
            game.play(seat, "pass")
            played = play_on(game).record()
            record |= played | {"scores": [2 * score for score in game.scores]}
            [move] = [each for each in review(record, seat) if each.habit == "refused_win"][:1]
            return {key: value for key, value in record.items() if key != "players"}, move
    raise AssertionError("no such hand")


def make(hall, user, blunder):
    """Returns the id of its puzzle."""
    record, move = blunder
    seats = [(None, "normal")] * 4
    seats[move.seat] = user.me["id"], None
    hand = ledger.Settlement(new_key(), new_key(), 1, record, tuple(seats), False)
    with hall.engine.begin() as connection:
        ledger.settle(connection, [hand])
        progress.save(connection, user.me["id"], "wenling", (hand.hand_id, move.seat), [move], 2)
    return f"{hand.hand_id}-{move.number}"


def test_an_own_mistake_is_asked_of_its_maker_alone_and_comes_back_even_if_solved(
    hall, visitor, blunder, clock
):
    maker, other, move = visitor(), visitor(), blunder[1]
    id = make(hall, maker, blunder)
    assert next_id(maker, due=True) == next_id(maker, habit="refused_win") == id
    asked = maker.get(f"/api/puzzles/{id}")
    assert (asked["kind"], asked["result"]) == ("mistake", None)
    assert [view["seat"] for view in asked["views"]] == [move.seat]
    assert next_id(other, due=True) is None
    for visitor_, name in (other, id), (maker, f"{id.partition('-')[0]}-999"):
        with refused("no_such_puzzle"):
            visitor_.get(f"/api/puzzles/{name}")

    result = answer(maker, id, "win")["result"]
    assert (result["grade"], result["habit"]) == ("best", "refused_win")
    assert result["candidates"][0]["expected"] == move.candidates[0].expected / 2
    assert next_id(maker, due=True) is None
    clock.now = result["due"]
    assert next_id(maker, due=True) == next_id(maker, habit="refused_win") == id


def test_a_mistake_keeps_its_answer_and_its_turn_under_another_expert(
    hall, visitor, blunder, clock, monkeypatch
):
    maker = visitor()
    id = make(hall, maker, blunder)
    first = answer(maker, id, "pass")["result"]
    with hall.engine.begin() as connection:
        connection.execute(update(losses).filter_by(hand_id=first["hand"]).values(judge="older"))
    monkeypatch.delattr(mistakes, "judge")
    clock.now = first["due"]
    assert next_id(maker, due=True) == id
    assert answer(maker, id, "win")["result"]["candidates"] == first["candidates"]


def test_only_a_few_new_mistakes_are_due_in_a_day(hall, visitor, blunder, clock):
    maker = visitor()
    for _ in range(NEW_MISTAKES_A_DAY + 1):
        make(hall, maker, blunder)
    for left in range(NEW_MISTAKES_A_DAY, 0, -1):
        assert overview(maker)["due"] == left
        answer(maker, next_id(maker, due=True), "win")
    assert overview(maker)["due"] == 0
    clock.pass_days(1)
    assert overview(maker)["due"] == 1
