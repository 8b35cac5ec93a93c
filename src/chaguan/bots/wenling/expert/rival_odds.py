"""The predictions about three rivals, summed into what one seat can expect of each tile."""

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.wenling.expert.rival_features import RIVALS
from chaguan.bots.wenling.expert.rival_network import NEAR_STEPS, PREDICTION
from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, kernel
from chaguan.wenling.shapes.tables import Counts
from chaguan.wenling.tiles import ALL_KINDS, KINDS, includes

ODDS = np.dtype(
    [
        ("draws", np.float32, ALL_KINDS),  # that the seat's next draw is of this kind
        ("copies", np.float32, ALL_KINDS),  # the same, scaled to sum to the unseen tiles
        ("throws", np.float32, (RIVALS, KINDS)),  # that it is this rival's next discard
        ("wins", np.float32, (RIVALS, KINDS)),  # these four follow if it is on offer to this rival
        ("stake", np.float32, (RIVALS, KINDS)),
        ("chows", np.float32, (RIVALS, KINDS)),
        ("pungs", np.float32, (RIVALS, KINDS)),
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
def likely_offers(kinds: int, odds: Struct) -> float:
    """How many of the rivals' next discards will be of these kinds."""
    offers = 0.0
    for tile in range(KINDS):
        if includes(kinds, tile):
            offers += of_all_rivals(odds["throws"], tile)
    return offers


@kernel
def offered(tile: int, first_rival: int, turns_to_draw: float, odds: Struct) -> float:
    """The chance that this rival or a later one discards the tile before the seat next draws."""
    chance = 0.0
    for rival in range(max(first_rival, SEATS - int(turns_to_draw)), RIVALS):
        chance += odds["throws"][rival, tile]
    return chance


@kernel
def of_all_rivals(chances: NDArray[np.float32], tile: int) -> float:
    return float(chances[0, tile] + chances[1, tile] + chances[2, tile])


@kernel
def _add_rival(table: Struct, unseen: Counts, predicted: Struct, rival: int, odds: Struct) -> None:
    odds["threat"][rival] = 0
    for most in range(NEAR_STEPS):
        odds["within_steps"][rival, most] = predicted["seat"]["within_steps"][most]
    for tile in range(ALL_KINDS):
        if includes(table["wild_kinds"], tile):
            odds["draws"][tile] -= unseen[tile] * predicted["seat"]["holds_wild"]
    for tile in range(KINDS):
        chance = predicted["tiles"][tile]
        natural = not includes(table["wild_kinds"] | table["bonus_kinds"], tile)
        odds["draws"][tile] -= natural * unseen[tile] * chance["holds"]
        odds["threat"][rival] += natural * unseen[tile] * chance["stake"]
        odds["throws"][rival, tile] = natural * (unseen[tile] > 0) * chance["throws"]
        odds["wins"][rival, tile] = natural * chance["wins"]
        odds["stake"][rival, tile] = natural * chance["stake"]
        odds["chows"][rival, tile] = natural * chance["chows"]
        odds["pungs"][rival, tile] = natural * (unseen[tile] > 1) * chance["pungs"]
