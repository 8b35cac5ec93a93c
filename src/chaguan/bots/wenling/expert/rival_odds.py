"""The predictions about three rivals, summed into what one seat can expect of each tile."""

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.wenling.expert.rival_features import RIVALS
from chaguan.bots.wenling.expert.rival_network import NEAR_STEPS, PREDICTION
from chaguan.core.jit import Struct, kernel
from chaguan.wenling.shapes.tables import Counts
from chaguan.wenling.tiles import ALL_KINDS, KINDS, includes

ODDS = np.dtype(
    [
        ("draws", np.float32, ALL_KINDS),  # that the seat's next draw is of this kind
        ("copies", np.float32, ALL_KINDS),  # the same, scaled to sum to the unseen tiles
        ("throws", np.float32, (RIVALS, KINDS)),  # that it is this rival's next discard
        ("wins", np.float32, KINDS),  # these four follow if the seat gives it up
        ("stake", np.float32, KINDS),
        ("chows", np.float32, KINDS),
        ("pungs", np.float32, KINDS),
        ("within_steps", np.float32, (RIVALS, NEAR_STEPS)),
        ("threat", np.float32, RIVALS),  # its stakes on the unseen tiles
    ]
)

Predictions = NDArray[np.float32]
"""A `PREDICTION` for each rival, as rows of numbers."""


@kernel
def sum_odds(table: Struct, unseen: Counts, predictions: Predictions, odds: Struct) -> None:
    draws = odds["draws"]
    for tile in range(ALL_KINDS):
        draws[tile] = unseen[tile]
    for tile in range(KINDS):
        odds["wins"][tile] = odds["stake"][tile] = odds["chows"][tile] = odds["pungs"][tile] = 0
    for rival in range(RIVALS):
        _add_rival(table, unseen, predictions[rival].view(PREDICTION)[0], rival, odds)

    hidden, in_wall = 0, 1e-6
    for tile in range(ALL_KINDS):
        draws[tile] = max(draws[tile], 0)
        hidden, in_wall = hidden + unseen[tile], in_wall + draws[tile]
    for tile in range(ALL_KINDS):
        draws[tile] /= in_wall
        odds["copies"][tile] = draws[tile] * hidden


@kernel
def likely_copies(kinds: int, odds: Struct) -> float:
    """The unseen copies of these kinds, counting for more where the rivals seem to lack them."""
    copies = 0.0
    for tile in range(ALL_KINDS):
        copies += (kinds >> tile & 1) * odds["copies"][tile]
    return copies


@kernel
def _add_rival(table: Struct, unseen: Counts, predicted: Struct, rival: int, odds: Struct) -> None:
    odds["threat"][rival] = 0
    for most in range(NEAR_STEPS):
        odds["within_steps"][rival, most] = predicted["seat"]["within_steps"][most]
    for tile in range(ALL_KINDS):
        if includes(table["wild_kinds"], tile):
            odds["draws"][tile] -= unseen[tile] * predicted["seat"]["holds_wild"]
    for tile in range(KINDS):
        odds["throws"][rival, tile] = 0
        if not includes(table["wild_kinds"] | table["bonus_kinds"], tile):
            chance = predicted["tiles"][tile]
            odds["draws"][tile] -= unseen[tile] * chance["holds"]
            odds["throws"][rival, tile] = chance["throws"] * (unseen[tile] > 0)
            odds["threat"][rival] += unseen[tile] * chance["stake"]
            odds["wins"][tile] += chance["wins"]
            odds["stake"][tile] += chance["stake"]
            odds["chows"][tile] += chance["chows"] * (rival == 0)
            odds["pungs"][tile] += chance["pungs"]
