from tests.hall.circles.helpers import new_circle, set_role
from tests.hall.puzzles.helpers import miss, overview, solve
from tests.hall.scenes import refused


def board(visitor, circle):
    [shown] = visitor.get(f"/api/circles/{circle['id']}/puzzles")
    return shown["daily"], [solver["name"] for solver in shown["solvers"]]


def test_a_circle_shares_one_puzzle_and_sees_who_solved_it_at_the_first_try(family, visitor):
    aunt, ben, chen, dee = family
    circle = new_circle(*family)
    daily, _ = board(aunt, circle)
    for member in chen, dee, aunt, visitor("A stranger"):
        solve(member, daily["id"])
    miss(ben, daily["id"])
    solve(ben, daily["id"])
    set_role(aunt, circle, dee, "removed")
    shown, solvers = board(ben, circle)
    assert (shown, sorted(solvers)) == (daily | {"grade": "wrong"}, ["Chen", "阿姨"])
    with refused("removed"):
        board(dee, circle)


def test_the_day_is_the_circles_and_ends_at_five(visitor, clock):
    member, loner = visitor("Ben"), visitor()
    circle = new_circle(member, time_zone="America/New_York")
    yesterday, today = board(member, circle)[0], overview(loner)["daily"]
    assert (yesterday["day"], today["day"]) == ("2030-02-28", "2030-03-01")
    assert overview(member, time_zone="Asia/Shanghai")["daily"] == yesterday
    assert overview(loner, time_zone="America/Chicago")["daily"] == yesterday
    with refused("time_zone"):
        overview(loner, time_zone="../etc")

    solve(member, yesterday["id"])
    clock.now += 6 * 3600 - 1
    assert board(member, circle) == (yesterday | {"grade": "best"}, ["Ben"])
    clock.now += 1
    assert board(member, circle) == (today, [])


def test_a_puzzle_that_was_met_before_is_asked_afresh_on_its_day_and_only_once(visitor, clock):
    solver = visitor()
    id = overview(solver)["daily"]["id"]
    clock.pass_days(-1.5)
    solve(solver, id)
    clock.pass_days(0.75)
    assert miss(solver, id)["grade"] == "wrong"
    clock.pass_days(1)
    assert solve(solver, id)["grade"] == "best"
    assert overview(solver)["daily"]["grade"] == "wrong"
