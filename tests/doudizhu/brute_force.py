"""The rules for plays and scores, written again in the plainest way, to check the engine."""

import itertools
import math
from collections import Counter
from fractions import Fraction

ORDER = "3456789TJQKA2BR"


def run_start(ranks):
    """Where these distinct ranks start on the ladder, if they are a run."""
    for ladder, offset in ("23456789TJQKA", 1), ("A23456789TJQK", 0):
        if all(rank in ladder for rank in ranks):
            places = sorted(ladder.index(rank) for rank in ranks)
            if places[-1] - places[0] == len(places) - 1:
                return places[0] + offset
    return None


def reading(cards):
    """The kind and height of some cards, or None if they are no play."""
    counts = Counter(cards)
    if counts == Counter("BBRR"):
        return "bomb", (9, 0)
    if len(counts) == 1:
        height = ORDER.index(cards[0])
        return ("bomb", (len(cards), height)) if len(cards) >= 4 else ("alike", height)
    held = {copies: [r for r in counts if counts[r] == copies] for copies in set(counts.values())}
    if len(held) == 1:
        copies = counts[cards[0]]
        if len(counts) >= {1: 5, 2: 3, 3: 2}.get(copies, 99) and run_start(counts) is not None:
            return f"run of {copies}", run_start(counts)
    if set(held) == {2, 3} and len(held[2]) == len(held[3]):
        if len(held[3]) == 1:
            return "triple with pair", ORDER.index(held[3][0])
        if run_start(held[2]) is not None and run_start(held[3]) is not None:
            return "plane with wings", run_start(held[3])
    return None


def beats(cards, other):
    (kind, height), (other_kind, other_height) = reading(cards), reading(other)
    if kind != other_kind:
        return kind == "bomb"
    return height > other_height and (kind == "bomb" or len(cards) == len(other))


def plays_within(hand):
    """Every play among all the subsets of a small hand."""
    counts = Counter(hand)
    for taken in itertools.product(*(range(count + 1) for count in counts.values())):
        cards = "".join(rank * copies for rank, copies in zip(counts, taken, strict=True))
        if cards and reading(cards):
            yield "".join(sorted(cards, key=ORDER.index))


def farmers_payment(rules, *, won, bid, mingwang, touliao, tanda, baodao, sets, big_bombs):
    """What each farmer pays the landlord."""
    doubled = 2 ** (mingwang + tanda + big_bombs * rules.big_bombs_double)
    forgiven = baodao == "play" and not won and rules.baodao_loss_free
    played = 0 if forgiven else doubled if won else -doubled
    if rules.baodao_bonus:
        bids = {"none": played, "play": sets + played, "collect": sets}[baodao]
    else:
        bids = played * {"none": 1, "play": 2, "collect": sets}[baodao]
    if touliao and (won or rules.touliao_on_loss):
        bids *= Fraction(rules.touliao_factor)
    most = rules.limit or math.inf
    return max(-most, min(bid * bids, most))
