from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select, update

from chaguan.hall.common.keys import new_key
from chaguan.hall.common.limits import Limit
from chaguan.hall.puzzles import routes
from chaguan.hall.puzzles.queries import DAY
from chaguan.hall.store.schema import daily_answers, puzzle_answers
from tests.hall.puzzles.helpers import answer, miss, next_id, overview, shipped, solve
from tests.hall.scenes import refused
from tests.puzzles.samples import winning_moves, wrong_move


@pytest.mark.parametrize(("game", "kind"), [("wenling", "discard"), ("doudizhu", "bid")])
def test_only_the_seats_own_view_is_shown_and_the_answer_only_after_answering(visitor, game, kind):
    solver, other = visitor(), visitor()
    id = next_id(solver, game, kind=kind)
    puzzle, asked = shipped(id), solver.get(f"/api/puzzles/{id}")
    assert (asked["kind"], asked["result"], asked["changes"]) == (kind, None, [])
    assert [view["seat"] for view in asked["views"]] == [puzzle.seat]

    result = miss(solver, id)
    assert (result["grade"], result["played"]) == ("wrong", wrong_move(puzzle))
    assert result["candidates"][0]["action"] == puzzle.candidates[0].action
    assert solver.get(f"/api/puzzles/{id}") == asked | {"result": result}
    [why] = solver.get(f"/api/puzzles/{id}/explanation", action=result["played"])
    assert why["action"] == result["played"]
    assert other.get(f"/api/puzzles/{id}") == asked
    with refused("unanswered"):
        other.get(f"/api/puzzles/{id}/explanation", action=result["played"])


def test_of_answers_from_two_devices_one_stands_and_both_are_told_it(visitor):
    phone = visitor()
    laptop, id = visitor(cookies=phone.http.cookies), next_id(phone)
    with ThreadPoolExecutor() as pool:
        sent = [pool.submit(miss, phone, id), pool.submit(solve, laptop, id)]
    assert sent[0].result() == sent[1].result() == miss(phone, id) == solve(laptop, id)


def test_a_refused_answer_does_not_count(visitor):
    solver = visitor()
    id = next_id(solver, kind="discard")
    with refused("unknown_action"):
        answer(solver, id, "fold")
    with refused("over"):
        answer(solver, id, *[wrong_move(shipped(id))] * 2)
    with refused("no_such_puzzle"):
        answer(solver, "0" * 12, "pass")
    with refused("unknown_game"):
        next_id(solver, "chess")
    assert solve(solver, id)["grade"] == "best"


def test_what_takes_no_search_does_not_wait_behind_the_tables(hall, visitor, monkeypatch):
    solver = visitor()
    monkeypatch.setattr(hall.hall.bot_pool, "run_in_background", None)
    endgame, bid = (next_id(solver, "doudizhu", kind=kind) for kind in ("endgame", "bid"))
    assert solver.get(f"/api/puzzles/{endgame}")["result"] is None
    assert miss(solver, bid) == solver.get(f"/api/puzzles/{bid}")["result"]


def test_looking_for_puzzles_is_limited_as_answering_is(visitor, monkeypatch):
    monkeypatch.setattr(routes, "PUZZLES", Limit("puzzles", 2, 10))
    solver = visitor()
    overview(solver)
    next_id(solver)
    with refused("too_often"):
        overview(solver)


def test_an_endgame_counts_once_it_is_decided(visitor):
    solver = visitor()
    while (
        len(moves := winning_moves(shipped(id := next_id(solver, "doudizhu", kind="endgame")))) < 2
    ):
        solve(solver, id)
    begun = answer(solver, id, moves[0])
    assert [view["seat"] for view in begun["views"]] == [0, 1, 2, 3]
    assert begun["changes"]
    assert begun["result"] is None
    assert solver.get(f"/api/puzzles/{id}")["changes"] == []

    lost = miss(solver, id)
    assert (lost["grade"], lost["judged"]) == ("wrong", 0)
    assert lost["solution"][0] == begun["changes"][0]
    assert answer(solver, id, moves[0])["result"] == lost == solve(solver, id)


def test_a_missed_puzzle_comes_back_ever_later_and_sooner_after_another_miss(visitor, clock):
    solver = visitor()
    assert solve(solver, solved := next_id(solver))["due"] is None
    id, waits = next_id(solver), []
    assert id != solved
    for reply in miss, solve, solve, solve, miss:
        due = reply(solver, id)["due"]
        waits.append((due - clock.now) / DAY)
        clock.now = due - 1
        assert (overview(solver)["next_due_at"], next_id(solver, due=True)) == (due, None)
        clock.now = due
        assert (overview(solver)["due"], next_id(solver, due=True)) == (1, id)
        assert solver.get(f"/api/puzzles/{id}")["result"] is None
    assert 1 == waits[0] < waits[1] < waits[2] < waits[3] > waits[4]


def test_practice_keeps_to_a_habit_and_grows_harder(visitor):
    solver, levels = visitor(), []
    assert shipped(next_id(solver, habit="missed_pung")).habit == "missed_pung"
    assert next_id(solver, habit="refused_win")
    assert next_id(solver, kind="bid") is None
    for _ in range(7):
        solve(solver, id := next_id(solver))
        levels.append(shipped(id).difficulty)
    assert levels == [1, 1, 1, 2, 2, 2, 3]


def test_a_puzzle_that_has_left_the_bank_is_passed_over(hall, visitor, clock):
    solver = visitor()
    miss(solver, next_id(solver))
    with hall.engine.begin() as connection:
        own = update(puzzle_answers).filter_by(user_id=solver.me["id"])
        connection.execute(own.values(puzzle="0" * 12))
    clock.pass_days(2)
    assert (overview(solver)["due"], next_id(solver, due=True)) == (0, None)


def test_answers_follow_a_guest_who_signs_in_and_go_with_the_account(hall, visitor, clock):
    account, guest = visitor(), visitor()
    credentials = {"username": new_key()[:12], "password": "correct horse"}
    account.post("/api/me/register", **credentials)
    daily, missed = overview(guest)["daily"]["id"], next_id(guest)
    solve(account, daily)
    miss(guest, daily)
    miss(guest, missed)
    guest.post("/api/sign-in", **credentials)
    assert overview(guest)["daily"]["grade"] == "best"
    clock.pass_days(1)
    assert (overview(account)["due"], next_id(account, due=True)) == (1, missed)

    account.post("/api/me/delete", password=credentials["password"])
    with hall.engine.connect() as connection:
        for table in puzzle_answers, daily_answers:
            left = set(connection.scalars(select(table.c.user_id)))
            assert left.isdisjoint({account.me["id"], guest.me["id"]})
