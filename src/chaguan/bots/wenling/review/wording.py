"""The kinds of fact that a Wenling review gives."""

from chaguan.bots.review.reasons import Wording


class Why(Wording):
    WIN_REFUSED = "You could have won here, with a total of {total}."
    WIN_TOO_SMALL = "This win totals only {total}; the hand could still draw one of {best}."
    READY_LOST = "The better discard leaves you ready, with {tiles} unseen tiles to win on."
    STEPS = "Steps from ready: {played} after this move, and {best} after the better one."
    USEFUL = "Unseen tiles that help: {played} after this move, and {best} after the better one."
    WAIT_VALUE = (
        "A self-drawn win would average about {played}; after the better discard, about {best}."
    )
    TAI_GIVEN_UP = "A pung of this tile earns a tai. You held {held}, with {unseen} more unseen."
    KONG_GIVEN_UP = "It throws the fourth tile of your pung, and so gives up the kong."
    FLUSH_GIVEN_UP = (
        "Tiles in the way of a flush, which earns at least {tai} tai: {played} after this discard, "
        "and {best} after the better one."
    )
    LIABLE = (
        "With {live} live tiles, whoever gives the winning tile pays for all three. Wilds aside, "
        "the unseen tiles make a set with it in {played} ways; with the better discard, in {best}."
    )
    IDLE_CLAIM = "The claim brings you no nearer to ready, and costs you a draw."
    CHEAP_CHOW = "A chow earns no hu, and costs you a draw."
    CHEAP_PUNG = "This pung earns only {hu} hu and no tai, and costs you a draw."
    STEP_BACK = "A step back would leave {best} unseen tiles that help, instead of {played}."
    PAIR_BROKEN = "It breaks up {held} like tiles. A pung of them earns hu, whoever wins."
    MAJOR_GIVEN_UP = "A pung of this tile earns twice the hu of a pung of the better discard."
    LINKS = (
        "Wilds aside, unseen tiles that could join it in a set: {played}, "
        "against {best} for the better discard."
    )
    OUTER_TILES = (
        "Honours, 1s, 2s, 8s and 9s are thrown most readily. Such tiles that help: {played}, "
        "against {best} after the better discard."
    )
    SAFER_TILE_SPENT = (
        "The giver soon pays for all three, so the riskier tile goes first. Wilds aside, the unseen"
        " tiles make a set with this one in {played} ways; with the better discard, in {best}."
    )
    TAI_MISSED = "This pung earns a tai, whoever wins."
    PUNG_MISSED = "This pung earns {hu} hu, whoever wins."
    KONG_MISSED = "This kong earns {hu} hu, whoever wins, and draws a replacement."
