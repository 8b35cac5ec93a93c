import json
import os
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from multiprocessing import get_context

import numpy as np
import psutil
import pytest
from distributed import LocalCluster

from chaguan.bots.arena import Contest, Estimate, Format
from chaguan.bots.arena.entrants import load_entrant
from chaguan.bots.workers import Workers, start_workers
from chaguan.core.registry import NAMES, new_game
from tests.hall.harness import wait_for


def verdict(contest, deals=20):
    with start_workers(1) as workers:
        return contest.run(deals, workers)


@pytest.mark.parametrize(
    ("game", "pairing"), [("wenling", None), *(("doudizhu", pairing) for pairing in Format)]
)
def test_the_luck_of_the_deal_cancels_out_between_equal_bots(game, pairing):
    result = verdict(Contest(game, "greedy", "greedy", pairing))
    assert result.points == Estimate(0, 0, 0)
    assert result.win_rate == result.opponent_win_rate


@pytest.mark.parametrize("game", NAMES)
def test_a_player_beats_chance_beyond_doubt(game):
    result = verdict(Contest(game, "normal", "random"), deals=40)
    assert result.points.low > 0
    assert result.win_rate.low > result.opponent_win_rate.high


def test_swapping_the_names_mirrors_the_verdict():
    ahead, behind = (
        verdict(Contest("doudizhu", *names, bidder="greedy"))
        for names in [("normal", "greedy"), ("greedy", "normal")]
    )
    assert ahead.points.mean == -behind.points.mean != 0
    assert ahead.win_rate == behind.opponent_win_rate


@pytest.mark.parametrize(
    ("estimate", "expected"),
    [
        (Estimate.of(np.array([-10.0, 30.0] * 200)), (10, 8.03, 11.97)),
        (Estimate.of(np.array([1.0, 2.0, 3.0, 4.0, 5.0])), (3, 1.04, 4.96)),
        (Estimate.of_share(np.zeros(10)), (0, 0, 0.278)),
        (Estimate.of_share(np.array([1.0] * 8 + [0.0] * 2)), (0.8, 0.490, 0.943)),
    ],
)
def test_intervals_are_students_and_wilsons(estimate, expected):
    assert (estimate.mean, estimate.low, estimate.high) == pytest.approx(expected, abs=0.01)


def test_a_dask_cluster_that_loses_a_worker_gives_the_local_verdict():
    contest = Contest("doudizhu", "normal", "random", seed=5)
    addresses = {"dashboard_address": "127.0.0.1:0", "worker_dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", **addresses) as cluster:
        victims = [psutil.Process(next(iter(cluster.workers.values())).pid)]

        def kill_a_worker(_):
            while victims:
                victims.pop().kill()

        with start_workers(scheduler=cluster.scheduler_address) as workers:
            assert workers.count == 2
            assert contest.run(200, workers, kill_a_worker) == verdict(contest, 200)


class Last:
    def __init__(self, seed):
        self.seed = seed

    def choose(self, view):
        return view.legal_actions[-1]


last = Last(0)


def make_last():
    return last


def choose_last(view):
    return last.choose(view)


def fail(view):
    raise KeyError("lost")


@pytest.mark.parametrize("name", ["Last", "last", "make_last", "choose_last", "last.choose"])
def test_a_users_bot_may_be_a_class_an_object_a_factory_or_a_function(name):
    game = new_game("doudizhu", 1)
    (seat,) = game.waiting
    expected = game.legal_actions(seat)[-1]
    load_entrant("doudizhu", f"{__name__}:{name}", 0)(game, seat)
    assert game.actions == ((seat, expected),)


@pytest.mark.parametrize(
    ("contest", "message"),
    [
        (Contest("wenling", "master", "normal"), "no bot 'master'; choose from random, greedy, "),
        (Contest("wenling", "nowhere:Bot", "normal"), "cannot load nowhere:Bot"),
        (Contest("wenling", "math:pi", "normal"), "math:pi is not a bot"),
        (Contest("wenling", f"{__name__}:fail", "normal"), r"failed: KeyError: 'lost' .*py:\d+"),
        (Contest("wenling", "sys:exit", "normal"), "sys:exit failed: SystemExit"),
        (Contest("wenling", "builtins:id", "normal"), "builtins:id failed: IllegalAction"),
        (Contest("wenling", "easy", "normal", Format.SIDES), "its only format is seat"),
        (Contest("wenling", "easy", "normal", rules={"nao": "no"}), "nao cannot be 'no'"),
    ],
)
def test_a_contest_that_cannot_run_says_why(contest, message):
    with pytest.raises(ValueError, match=message):
        verdict(contest)


def test_a_worker_that_dies_is_told_of_in_a_line():
    with ProcessPoolExecutor(1, get_context("spawn"), os._exit, (1,)) as dying:
        contest = Contest("wenling", "easy", "normal")
        with pytest.raises(ValueError, match="ended abruptly while easy played normal"):
            contest.run(2, Workers(dying, 1))


def test_the_command_plays_a_bot_from_the_current_folder_on_local_processes(tmp_path):
    (tmp_path / "mine.py").write_text("def choose(view): return print(1) or view.legal_actions[-1]")
    command = "-Pm chaguan arena doudizhu mine:choose greedy --deals 30 --workers 2 --rule huangfan"
    output = subprocess.check_output([sys.executable, *command.split(), "--json"], cwd=tmp_path)
    expected = verdict(
        Contest("doudizhu", f"{__name__}:last", "greedy", rules={"huangfan": True}), 30
    )
    result = json.loads(output)
    assert (result["format"], result["deals"]) == ("sides", 30)
    assert result["points"] == vars(expected.points)


def test_workers_end_with_a_command_that_is_killed():
    def is_alive(process):
        with suppress(psutil.NoSuchProcess):
            return process.status() != psutil.STATUS_ZOMBIE
        return False

    arena = "arena", "wenling", "random", "random", "--deals=100000", "--workers=2"
    with psutil.Popen([sys.executable, "-m", "chaguan", *arena]) as command:
        # A worker that has started has a second thread.
        wait_for(lambda: sum(child.num_threads() > 1 for child in command.children()) == 2)
        children = command.children()
        command.kill()
    assert wait_for(lambda: not any(map(is_alive, children)))
