"""The critic, which sees every hand. It is used only in training.

It judges each move by what the move changed, and so takes the luck of the unseen cards out of what
the network learns from.
"""

from chaguan.bots.doudizhu.expert.layout import (
    ONE,
    OTHERS,
    SITUATION,
    TALLY_WIDTH,
    Row,
    clear,
    layout,
    put_cards,
    put_tally,
)
from chaguan.bots.doudizhu.expert.network import (
    Layers,
    input_layer,
    output_layer,
    tower,
    tower_layers,
)
from chaguan.bots.doudizhu.heuristic.rivals import higher_plays
from chaguan.bots.doudizhu.heuristic.split import Scratch, club_split
from chaguan.bots.networks.backend import Array, Backend
from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, kernel
from chaguan.doudizhu.cards import RANK_COUNT, count_of
from chaguan.doudizhu.plays import NO_PLAY

SECRETS = layout(
    counts=(OTHERS, RANK_COUNT),  # first, as the network learns to guess these
    hands=(OTHERS, RANK_COUNT, 6),
    tallies=(OTHERS, TALLY_WIDTH),
    can_follow=(OTHERS,),
    players=(SEATS, 4),
)


def critic_layers(width: int, blocks: int) -> Layers:
    return {
        "critic.situation": (SITUATION.itemsize, width),
        "critic.secrets": (SECRETS.itemsize, width),
        **tower_layers("critic", width, blocks),
        "critic.out": (width, 1),
    }


def critic_values(ops: Backend[Array], situations: Array, secrets: Array) -> Array:
    """The result to expect for the side that is to act, from -1 to 1."""
    x = input_layer(ops, "critic.situation", situations)
    x = x + input_layer(ops, "critic.secrets", secrets)
    values: Array = output_layer(ops, "critic.out", tower(ops, "critic", x))[:, 0]
    return values


@kernel
def describe_secrets(state: Struct, lineup: Struct, row: Row, scratch: Scratch) -> None:
    clear(row)
    secrets = row.view(SECRETS)[0]
    for place in range(OTHERS):
        seat = (state["turn"] + 1 + place) % SEATS
        hand = state["hands"][seat]
        for rank in range(RANK_COUNT):
            secrets["counts"][place, rank] = count_of(hand, rank)
        put_cards(hand, secrets["hands"][place])
        put_tally(club_split(hand, state["bombs_left"][seat], scratch), secrets["tallies"][place])
        if state["to_beat"] != NO_PLAY:
            beats = higher_plays(state["to_beat"], hand, state["sizes"][seat]) > 0
            secrets["can_follow"][place] = ONE * beats
    for place in range(SEATS):
        role = (state["turn"] + place - state["landlord"]) % SEATS
        secrets["players"][place, lineup["players"][role]] = ONE
