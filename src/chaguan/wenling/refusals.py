"""Why the rules refuse a deal or an action."""

from chaguan.core.errors import Reason


class Refusal(Reason, area="wenling_play"):
    WALL_SIZE = "the wall must have {expected} tiles, not {count}"
    WALL_COPIES = "the wall must have {expected} of {tile}, not {count}"

    NOT_A_RUN = "a chow is three tiles in a row in one suit"
    ONE_KIND = "name one tile, as in 'discard 5m'"
    FLOWER = "{tile} is a flower, which is never discarded or melded"

    MUST_WIN = "this hand has won, and has no other action"
    NOTHING_ON_OFFER = "there is no tile to claim or pass; it is your turn to discard"
    NOT_HELD = "you hold no {tile}"
    WILD = "{tile} is wild, and a wild is never discarded or melded"
    JUST_CHOWED = "after a chow of {tile}, that kind may not be discarded"
    ONLY_DISCARD = "after a chow or pung you can only discard"
    NOT_COMPLETE = "your tiles do not make five sets and a pair"
    NO_KONG = "a kong needs four {tile} in hand, or one to add to your pung"
    NO_REPLACEMENT = "a kong needs a live tile to draw"

    ALREADY_ANSWERED = "you have already answered this claim"
    CLAIM_OR_PASS = "{tile} is on offer: claim it or pass"
    OTHER_TILE = "only {tile} can be claimed now"
    ROB_ONLY = "a tile added to a pung can be claimed only to win"
    LAST_DISCARD = "with no live tile left, a discard can be claimed only to win"
    NOT_NEXT = "only the seat after the discarder may chow"
    LACKS_TILES = "you lack the tiles for that claim"
    NO_DISCARD_LEFT = "that claim would leave you no legal discard"
