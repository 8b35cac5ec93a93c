"""The kinds of fact that a Dou Dizhu review gives."""

from chaguan.bots.review.reasons import Wording


class Why(Wording):
    COULD_GO_OUT = "You could have played your last cards, and won on the spot."

    BOMB_BROKEN = "It breaks up a bomb of {cards} cards, which the better choice keeps whole."
    BOMB_SPENT = "It spends a bomb, which the better choice keeps for later."
    LAST_BOMB_SPENT = "It spends the last bomb that your bid allows you."
    BOMB_HELD_BACK = "This was the time to bomb an opponent, who was down to {cards} in hand."
    WEAK_BOMB = "Bombs that an opponent might hold above it: {played}, against {best}."

    FEEDS_OPPONENT = "An opponent was down to {cards} in hand, and might go out on this very play."
    SAME_SIZE = "An opponent held exactly {cards}, and might go out on a higher play of this kind."
    FEEDS_PARTNER = "A partner was down to {cards} in hand, and might go out on the better lead."
    OVER_PARTNER = "It beats your partner's play, which the better choice lets stand."
    LETS_THROUGH = "It leaves an opponent's play standing, with that seat down to {cards} in hand."
    LAST_TO_ANSWER = "No partner was left to answer, so a pass leaves the lead to the other side."

    SHORT_RUN = "It plays {played} cards of a run that could have taken {best}."
    TURNS = "Fewest turns to go out: {played} after this move, and {best} after the better one."
    TURNS_BESIDES_BOMBS = (
        "With your bombs kept whole, the other cards need {played} turns after this move, "
        "and {best} after the better one."
    )
    NO_TURN_SAVED = "It saves no turn: the hand needs as many after it as after a pass."
    RUN_BROKEN = "It spoils a run of {cards} cards, which the better choice keeps."
    SET_BROKEN = "It splits {cards} like cards, which the better choice keeps together."
    SMALL_SINGLES = (
        "Singles below an ace in the plan: {played} after this move, and {best} after the better."
    )
    SHEDS_MORE = "The better lead sheds {best} cards instead of {played}, and leaves no more turns."
    FREE_PLAY = "You could have shed {cards} here, and needed no more turns to go out."

    LOWER_WILL_DO = "A lower play keeps the high cards, and leaves no more turns to go out."
    HIGH_CARDS_SPENT = (
        "It spends {cards} of your aces, twos and jokers. The better choice plays nothing so high."
    )
    EASILY_BEATEN = (
        "Ranks with which an opponent might beat it, bombs aside: {played}, "
        "against {best} for the better play."
    )
    UNBEATABLE = "Only a bomb could have beaten the better play."
    LEAD_BACK = "The better lead keeps a higher play of its kind, to win the lead back."
    LOW_CARDS_FIRST = (
        "Cards below a ten seldom beat anything later. It leads {played}; the better lead, {best}."
    )
    PAIR_ATTACHED = "The same triples could go alone, and keep the pairs for another use."
    NO_ANSWER_LEFT = "It leaves you no {cards} of a rank to answer with; the better choice does."

    BID_TOO_HIGH = "Too weak for that bid: turns to go out {turns}, bombs {bombs}."
    BID_TOO_LOW = "Strong enough to bid more: turns to go out {turns}, bombs {bombs}."
    FEW_TOP_CARDS = "A landlord needs twos and jokers, and you held {cards}; the average is 2.8."
    MANY_TOP_CARDS = "You held {cards} twos and jokers to win the lead with; the average is 2.8."
    BOMBS_WASTED = "You held {bombs} bombs, and as a farmer after this call may play {allowed}."
    SURE_POINTS = "Collecting was a sure {points} points."
    STAKES_TOO_HIGH = "It raises the cost of a loss from {best} points to {played}."
    STAKES_TOO_LOW = "The better choice raises a win from {played} points to {best}."
