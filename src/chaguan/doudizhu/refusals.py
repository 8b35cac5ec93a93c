"""The grounds on which Dou Dizhu refuses an action, a deal or a result."""

from chaguan.core.errors import Reason


class Refusal(Reason, area="doudizhu"):
    NOT_A_CARD = "{value} is not a card; the ranks are 3 to 9, T or 10, J, Q, K, A, 2, B and R"
    MISPLACED_SUIT = "the suit {suit} belongs to no card; write it after a rank, as in 3♥"
    TOO_MUCH_TEXT = "cards may take at most {limit} characters"

    HAND_SIZE = "seat {seat} must be dealt 25 cards, not {count}"
    KITTY_SIZE = "the kitty must have 8 cards, not {count}"
    COPIES = "the deal has {count} of {card}, but two decks have {limit}"
    MARKED_NOT_ONE = "the marked card must be one card, not {count}"
    MARKED_NOT_HELD = "seat {seat} was not dealt the marked card {card}"

    STILL_BIDDING = "the bidding is not over: bid or pass"
    BIDDING_OVER = "the bidding is over"
    BID_TOO_LOW = "a bid must be higher than {bid}"
    TANDA_FIRST = "first choose tanda (摊打) or pass"
    NO_TANDA = "tanda (摊打) is only for a first speaker who bid 3, on taking the kitty"
    BAODAO_FIRST = "first choose baodao play, baodao collect or pass"
    NO_BAODAO = "baodao (报到) is only for a landlord with a set, before the first lead"

    MUST_LEAD = "the seat that leads may not pass"
    NO_CARDS = "name the cards to play"
    NOT_HELD = "the hand has {held} of {card}, not {count}"
    NOT_A_PLAY = "{cards} is not a play"
    TRIPLE_WITH_SINGLE = "a triple may take a pair, but not a single card"
    FOUR_WITH_MORE = "a bomb takes no other cards with it"
    MIXED_JOKERS = "a big and a small joker are not a pair"
    SET_IS_LOCKED = "the cards of a shown set can be played only all together"
    ONE_BOMB_ONLY = "a farmer who passed or bid 1 may play only one bomb"
    TWO_BOMBS_ONLY = "a farmer who bid 2 may play only two bombs"
    WRONG_SHAPE = "only a bomb, or a higher play of the same kind and size, beats {to_beat}"
    NEEDS_BOMB = "only a bigger bomb beats {to_beat}"
    TOO_LOW = "{cards} does not beat {to_beat}"

    NOT_A_CHOICE = "{what} must be one of {choices}, not {value}"
    VOID_NEEDS_HUANGFAN = "a hand is void only under the house rule huangfan (荒番)"
    VOID_WITH_PLAY = "a void hand has no touliao, tanda, baodao or bombs"
    TOULIAO_NEEDS_THREE = "touliao (头撂) is a bid of 3, not {bid}"
    TANDA_NEEDS_TOULIAO = "tanda (摊打) comes only after touliao (头撂)"
    SETS_NEED_BAODAO = "sets count only with baodao (报到)"
    COLLECT_ENDS_HAND = "baodao collect (不打) wins at once, before any card is played"
    SETS_ARE_BIG_BOMBS = "a landlord who wins after showing {sets} sets played them as big bombs"
