"""The plain baseline: whatever leaves the fewest turns to go out."""

from chaguan.bots.doudizhu.players import Normal
from chaguan.bots.doudizhu.position import numbered, position
from chaguan.bots.doudizhu.reading import opposes
from chaguan.bots.doudizhu.split import Scratch, new_scratch, split
from chaguan.bots.doudizhu.tally import PLAIN, TURNS, counted
from chaguan.doudizhu.cards import pack
from chaguan.doudizhu.driver import state_in
from chaguan.doudizhu.legal import Actions
from chaguan.doudizhu.plays import CARDS, FIRST_BOMB, HEIGHT, NO_PLAY, PASS
from chaguan.doudizhu.view import Cards, DoudizhuView
from chaguan.game import Memory
from chaguan.jit import Struct, kernel


class Greedy(Normal):
    """Plays low before high and bombs last, and lets a fellow farmer's play stand.

    It bids as `Normal` does.
    """

    def _decide(self, view: DoudizhuView) -> str:
        if view.phase != "play":
            return super()._decide(view)
        actions = numbered(view.legal_actions)
        return view.legal_actions[_choose(position(view), actions, new_scratch())]


def turns_to_go_out(cards: Cards | str) -> int:
    """How few plays these cards make, if nobody interferes and bombs are not limited."""
    return int(_turns(pack(cards), new_scratch()))


@kernel
def greedy_choice(state: Struct, actions: Actions, scratch: Scratch) -> int:
    """The place of the chosen action among the legal ones."""
    hand = state["hands"][state["turn"]]
    yields = state["to_beat"] != NO_PLAY and not opposes(state, state["leader"])
    choice, best = 0, (99, 0, 0)
    for place, action in enumerate(actions):
        if action == PASS:
            key = (_turns(hand, scratch), 2, 0)
        elif yields and CARDS[action] != hand:
            continue
        else:
            key = (_turns(hand - CARDS[action], scratch), int(action >= FIRST_BOMB), HEIGHT[action])
        if key < best:
            choice, best = place, key
    return choice


@kernel
def _turns(cards: int, scratch: Scratch) -> int:
    return counted(split(cards, PLAIN, scratch), TURNS)


@kernel
def _choose(memory: Memory, actions: Actions, scratch: Scratch) -> int:
    return greedy_choice(state_in(memory), actions, scratch)
