import json

import pytest
from typer.testing import CliRunner

import chaguan
from chaguan.bots.arena import Contest, Estimate, RoundRobin
from chaguan.cli import app
from chaguan.core.registry import NAMES


@pytest.mark.parametrize("game", NAMES)
def test_a_player_is_rated_above_chance_and_its_twin_alike(game):
    bots = {"chance": "random", "one": "normal", "twin": chaguan.new_bot(game).choose}
    one, twin, chance = RoundRobin(game, bots).run(40).table
    assert (one.name, twin.name, chance.name) == ("one", "twin", "chance")
    assert one.points == twin.points
    assert one.gains["twin"] == Estimate(0, 0, 0)
    assert one.points.low > 0 > chance.points.high
    assert one.win_rate.low > chance.win_rate.high
    assert one.points.mean + twin.points.mean + chance.points.mean == pytest.approx(0)


def test_the_ratings_of_two_differ_by_their_contest():
    best, worst = RoundRobin("doudizhu", ["easy", "normal"], seed=3).run(30).table
    verdict = Contest("doudizhu", best.name, worst.name, seed=3).run(30)
    assert best.gains == {worst.name: verdict.points}
    assert best.points.low - worst.points.high == pytest.approx(verdict.points.low)
    assert (best.win_rate, worst.win_rate) == (verdict.win_rate, verdict.opponent_win_rate)


@pytest.mark.parametrize(
    ("bots", "message"),
    [
        (["normal"], "2 to 32 bots"),
        ("normal", "2 to 32 bots"),
        (["easy", "normal", "easy"], "easy is entered twice"),
        (["easy", "normal", "master"], "no bot 'master'"),
        (["easy", 3], "3 is not a bot"),
    ],
)
def test_a_field_that_cannot_play_is_refused_before_any_deal(bots, message):
    with pytest.raises(chaguan.ChaguanError, match=message):
        RoundRobin("wenling", bots).run(2, on_progress=pytest.fail)


def test_the_command_rates_three_bots():
    command = "arena doudizhu random normal easy --deals 30 --workers 1"
    expected = RoundRobin("doudizhu", ["random", "normal", "easy"]).run(30)
    assert CliRunner().invoke(app, command).stdout.endswith(f"\n{expected}\n")
    table = json.loads(CliRunner().invoke(app, f"{command} --json").stdout)["table"]
    assert [row["points"] for row in table] == [vars(row.points) for row in expected.table]
