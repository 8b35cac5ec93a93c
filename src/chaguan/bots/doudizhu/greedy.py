"""The plain baseline: whatever leaves the fewest turns to go out."""

from chaguan.bots.doudizhu.heuristic.cost import PLAIN, TURNS, counted
from chaguan.bots.doudizhu.heuristic.levels import Normal
from chaguan.bots.doudizhu.heuristic.rivals import opposes
from chaguan.bots.doudizhu.heuristic.split import Scratch, new_scratch, split
from chaguan.core.game import Memory
from chaguan.core.jit import Struct, kernel
from chaguan.doudizhu.cards import OVER_THREE
from chaguan.doudizhu.engine.blanking import memory_of, numbered
from chaguan.doudizhu.engine.driver import state_in
from chaguan.doudizhu.engine.legal import Actions
from chaguan.doudizhu.plays import CARDS, HEIGHT, NO_PLAY, PASS, RANK_MASK
from chaguan.doudizhu.view import DoudizhuView

_WORTH_A_BOMB = 8  # an opponent's cards


class Greedy(Normal):
    """Plays low before high, keeps bombs for the end, and lets a fellow farmer's play stand.

    It bids as `Normal` does.
    """

    def _decide(self, view: DoudizhuView) -> str:
        if view.phase != "play":
            return super()._decide(view)
        actions = numbered(view.legal_actions)
        return view.legal_actions[_choose(memory_of(view), actions, new_scratch())]


@kernel
def greedy_choice(state: Struct, actions: Actions, scratch: Scratch) -> int:
    """The place of the chosen action among the legal ones."""
    hand, following = state["hands"][state["turn"]], state["to_beat"] != NO_PLAY
    yields = following and not opposes(state, state["leader"])
    urgent = following and state["sizes"][state["leader"]] <= _WORTH_A_BOMB
    choice, best = 0, (2, 0, 0, 0)
    for place, action in enumerate(actions):
        if action == PASS:
            key = (0, _turns(hand, scratch) + 1 + 2 * urgent, 1, 0)
        elif CARDS[action] == hand:
            return place
        elif yields:
            continue
        else:
            turns = _turns(hand - CARDS[action], scratch)
            spends_bomb = hand & RANK_MASK[action] & OVER_THREE != 0
            too_soon = spends_bomb and not urgent and turns > 1
            key = (int(too_soon), turns, 0, HEIGHT[action] + 20 * spends_bomb)
        if key < best:
            choice, best = place, key
    return choice


@kernel
def _turns(cards: int, scratch: Scratch) -> int:
    return counted(split(cards, PLAIN, scratch)[0], TURNS)


@kernel
def _choose(memory: Memory, actions: Actions, scratch: Scratch) -> int:
    return greedy_choice(state_in(memory), actions, scratch)
