"""The features of a plan's own move: what the rivals may make of the tiles that it handles."""

from chaguan.bots.wenling.expert.layout import Luck
from chaguan.bots.wenling.expert.rival_features import RIVALS
from chaguan.bots.wenling.expert.rival_odds import of_all_rivals
from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, kernel
from chaguan.wenling.engine.actions import KONG, PASS, PUNG
from chaguan.wenling.engine.state import Phase
from chaguan.wenling.engine.table import How
from chaguan.wenling.scoring.tally import is_valued
from chaguan.wenling.tiles import EAST, NO_TILE


@kernel
def describe_move(
    state: Struct, seat: int, action: int, given: int, odds: Struct, out: Struct
) -> None:
    """``given`` is the plan's discard. The action is no win."""
    if action == PASS:
        robbing = state["how"] == How.ROBBED_KONG
        out["turns_to_draw"] = (seat - state["actor"]) % SEATS + int(robbing)
    elif action < KONG:
        out["turns_to_draw"] = SEATS
    elif state["phase"] == Phase.TURN and state["table"]["hands"][seat, action - KONG] == 1:
        given = action - KONG  # it can be robbed
    if state["phase"] == Phase.CLAIMS:
        _describe_offer(state, seat, action, odds, out)
    if given != NO_TILE:
        _describe_given(state["table"], seat, given, action < KONG, odds, out)


@kernel
def _describe_offer(state: Struct, seat: int, action: int, odds: Struct, out: Struct) -> None:
    """The others answer at the same time, and a stronger claim takes the tile."""
    luck, tile = out["luck"], state["offer"]
    if action != PASS:
        out["claims"][int(action >= PUNG) + int(action >= KONG)] = 1
    for rival in range(RIVALS):
        after_giver = (seat + 1 + rival - state["actor"]) % SEATS
        if after_giver:
            luck[Luck.OTHERS_WIN.value] += odds["wins"][rival, tile]
            luck[Luck.OTHERS_STAKE.value] += odds["stake"][rival, tile]
            if state["how"] != How.ROBBED_KONG:
                chows = odds["chows"][rival, tile] * (after_giver == 1 and action == PASS)
                luck[Luck.OTHERS_MELD.value] += odds["pungs"][rival, tile] + chows


@kernel
def _describe_given(
    table: Struct, seat: int, tile: int, discarded: bool, odds: Struct, out: Struct
) -> None:
    luck = out["luck"]
    out["given"] = 1 if tile >= EAST else 2
    luck[Luck.GIVES_WIN.value] = of_all_rivals(odds["wins"], tile)
    luck[Luck.GIVES_STAKE.value] = of_all_rivals(odds["stake"], tile)
    luck[Luck.GIVES_CHOW.value] = odds["chows"][0, tile] * discarded
    for rival in range(RIVALS):
        out["given_is_valued"][rival] = is_valued(table, (seat + 1 + rival) % SEATS, tile)
        luck[Luck.GIVES_NEXT_PUNG.value + rival] = odds["pungs"][rival, tile]
