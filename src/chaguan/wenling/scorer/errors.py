"""Why a reported table cannot happen."""

from chaguan.core.errors import Reason


class Impossible(Reason, area="finished"):
    HAND_SIZE = "seat {seat} has {count} tiles in hand, and must have {expected}"
    WINNER_HAND_SIZE = (
        "seat {seat} has {count} tiles in hand beside the winning tile, and must have {expected}"
    )
    TOO_MANY_COPIES = (
        "seat {seat} has more copies of {tile} than exist, with the other seats' and the indicator"
    )
    BONUS_IN_HAND = "seat {seat} holds the bonus tile {tile}, which must be set aside"
    NOT_BONUS = "seat {seat} has set aside {tile}, which is no bonus tile in this hand"
    WILD_ASIDE = "seat {seat} has set aside the wild {tile}, which must stay in the hand"
    WILD_IN_MELD = "seat {seat} has the wild {tile} in a meld"
    WILD_CLAIMED = "seat {seat} has claimed the wild {tile}, which nobody may discard"
    NO_SHAPE = "seat {seat} has no winning shape of five sets and a pair"
    NO_TUITU = "seat {seat} has no tuitu, such as three wilds, flowers 1 to 4 or four of a dragon"
    UNCLAIMED_TUITU = "seat {seat} has a tuitu, so the hand must have ended with its win by tuitu"
    KONG_IS_TUITU = "seat {seat} has a concealed kong of {tile}, which is a tuitu at this table"
    TILE_MISSING = "seat {seat} wins by {how}, so the win needs a tile"
    TUITU_TILE = "seat {seat} wins by tuitu, which has no winning tile; put it in the hand"
    GIVER_MISSING = "seat {seat} wins by {how}, so the win must say which seat the tile is from"
    GIVER_UNWANTED = "seat {seat} wins by {how}, which takes no tile from another seat"
    OWN_TILE = "seat {seat} cannot win on a tile from itself"
    NO_KONG = "seat {seat} wins after a kong, but has no kong"
    NO_ROBBED_PUNG = "seat {seat} has no pung of {tile}, so there was no kong to rob"
    TIANHU_NOT_DEALER = "seat {seat} is not the dealer, so cannot win by tianhu"
    DIHU_DEALER = "seat {seat} is the dealer, so cannot win by dihu"
    DIHU_GIVER = "seat {seat} is not the dealer, so its discard is not the first and gives no dihu"
    DIHU_LATE = "seat {seat} wins by dihu on the first discard, which cannot be late"
    EARLY_MELD = "seat {seat} has a meld, so the win cannot be {how}"
    WINNER_TOTAL = "seat {seat} wins by {how}, which is worth at least {least}"
