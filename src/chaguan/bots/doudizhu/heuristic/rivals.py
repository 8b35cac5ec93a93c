"""What the seat to act can tell of the other side. Nothing here looks at a hidden card."""

from chaguan.bots.doudizhu.heuristic.split import Scratch, club_split
from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, kernel
from chaguan.doudizhu.cards import holds, holds_bomb
from chaguan.doudizhu.engine.observation import unseen_by
from chaguan.doudizhu.plays import (
    BODY,
    CARDS,
    FIRST_BOMB,
    FOUR_JOKERS,
    GROUP_END,
    NEXT_HIGHER,
    PASS,
    SIZE,
)


@kernel
def opposes(state: Struct, other: int) -> bool:
    return bool((other == state["landlord"]) != (state["turn"] == state["landlord"]))


@kernel
def hostile_cards(state: Struct) -> int:
    """The cards that the other side may hold."""
    if state["tanda"] and opposes(state, state["landlord"]):
        return int(state["hands"][state["landlord"]])
    return unseen_by(state, state["turn"])


@kernel
def hostile_sizes(state: Struct) -> tuple[int, int, int]:
    """Of the other side's hands: the smallest, the largest, and the largest that may still bomb."""
    smallest, largest, armed = 99, 0, 0
    for other in range(SEATS):
        if opposes(state, other):
            size = state["sizes"][other]
            smallest, largest = min(smallest, size), max(largest, size)
            armed = max(armed, size if state["bombs_left"][other] > 0 else 0)
    return smallest, largest, armed


@kernel
def higher_plays(play: int, cards: int, most_cards: int) -> int:
    """At how many heights these cards beat the play in its own kind; for a bomb, in any size."""
    end = FOUR_JOKERS + 1 if play >= FIRST_BOMB else GROUP_END[play]
    higher, count = NEXT_HIGHER[play], 0
    while higher < end and SIZE[higher] <= most_cards:
        count += holds(cards, BODY[higher])
        higher = NEXT_HIGHER[higher]
    return count


@kernel
def rivals_of(state: Struct, play: int) -> int:
    """At how many heights the other side might beat the play in its own kind."""
    _, largest, armed = hostile_sizes(state)
    return higher_plays(play, hostile_cards(state), armed if play >= FIRST_BOMB else largest)


@kernel
def may_be_bombed(state: Struct) -> bool:
    return hostile_sizes(state)[2] >= 4 and holds_bomb(hostile_cards(state))


@kernel
def tally_after(state: Struct, action: int, scratch: Scratch) -> int:
    """The club player's tally of the hand that an action leaves. Any call leaves it as it is."""
    seat = state["turn"]
    hand, bombs = state["hands"][seat], state["bombs_left"][seat]
    if action < PASS:
        hand -= CARDS[action]
        bombs -= action >= FIRST_BOMB
    return club_split(hand, bombs, scratch)
