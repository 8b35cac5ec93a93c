"""The order and the amount of the bots' work."""

import asyncio
import threading

import pytest

from chaguan import new_game
from chaguan.bots import roster
from chaguan.core.registry import NAMES
from chaguan.hall.common import bot_pool as pools
from chaguan.hall.common.bot_pool import BotPool, Priority
from chaguan.hall.table.logic.game_services import GameServices
from chaguan.hall.table.logic.play import BotMove
from chaguan.hall.table.service.bot_tasks import BotTasks
from chaguan.hall.table.service.offered_bots import OfferedBots
from tests.hall.scenes import on_turn, play, start


@pytest.fixture
def bot_pool(monkeypatch):
    """With one thread, so that the order of jobs shows."""
    monkeypatch.setattr(pools, "usable_cores", lambda: 1)
    yield (made := BotPool())
    made.close()


async def pile_up(bot_pool, priorities):
    """Queue these behind a busy thread. Gives the efforts then, and the order that they ran in."""
    gate, order = threading.Event(), []
    jobs = [bot_pool.run(Priority.MOVE, gate.wait)]
    jobs += [bot_pool.run(priority, order.append, priority) for priority in priorities]
    done = asyncio.gather(*jobs, bot_pool.run_in_background(order.append, "spare"))
    await asyncio.sleep(0)
    efforts = [bot_pool.effort(priority) for priority in Priority]
    gate.set()
    await done
    return efforts, order


def test_a_flood_of_aids_neither_delays_a_move_nor_weakens_it(bot_pool):
    efforts, order = asyncio.run(pile_up(bot_pool, [Priority.AIDS] * 97 + [Priority.MOVE]))
    assert efforts == [1, 0.04]
    assert order == [Priority.MOVE, *[Priority.AIDS] * 97, "spare"]


def test_bots_think_less_under_a_backlog_of_moves(bot_pool):
    efforts, _ = asyncio.run(pile_up(bot_pool, [Priority.MOVE] * 98))
    assert (efforts, bot_pool.effort(Priority.MOVE)) == ([0.04, 0.04], 1)


def test_a_job_that_fails_says_so(bot_pool):
    with pytest.raises(ZeroDivisionError):
        asyncio.run(bot_pool.run(Priority.MOVE, divmod, 1, 0))


@pytest.mark.parametrize("name", NAMES)
def test_an_expert_with_no_time_is_still_the_expert(name):
    game_services, game, differences = GameServices(), new_game(name, seed=2), 0
    game_services.bots_seed = 0
    expert, normal = (
        roster(name).levels[level](game_services.bots_seed) for level in ("expert", "normal")
    )
    expert.effort *= 0.001
    while game.waiting:
        view = game.view(game.waiting[0])
        action = game_services.choose(view, "expert", 0.001)
        assert action == expert.choose(view)
        differences += action != normal.choose(view)
        game.play(view.seat, action)
    assert differences


def test_an_expert_waits_until_it_is_compiled_and_other_bots_do_not(bot_pool):
    class Obliging(GameServices):
        def choose(self, view, level, effort):
            return level

    class Play:
        def new_bot_moves(self):
            return moves

    async def think():
        game_services, inbox = Obliging(), asyncio.Queue()
        inbox.put = inbox.put_nowait
        BotTasks(game_services, bot_pool, OfferedBots((), None), inbox).start_bot_moves(Play())
        await inbox.get()
        assert [bot_move.action for bot_move in moves] == [None, "normal"]
        game_services.experts_are_ready = True
        await inbox.get()
        assert moves[0].action == "expert"

    moves = [BotMove(0, None, level) for level in ("expert", "normal")]
    asyncio.run(think())


def test_the_experts_aids_are_computed_once_a_view_whoever_asks(family, monkeypatch):
    computed, compute = [], GameServices.aids
    monkeypatch.setattr(
        GameServices, "aids", lambda own, view, _: computed.append(1) or compute(own, view, 0)
    )
    tabs = start(family, "wenling", advice=True)
    mover = on_turn(tabs)
    second = mover.visitor.open(mover.table)
    answers = [tab.ask("aids")["aids"] for tab in (mover, second) * 5]
    assert (answers, len(computed)) == ([answers[0]] * 10, 1)
    play(tabs, 1)
    assert (mover.ask("aids")["aids"]["hint"], len(computed)) == (None, 1)
    assert (on_turn(tabs).ask("aids")["aids"] != answers[0], len(computed)) == (True, 2)
