"""Deals and positions that a test can state in a line."""

from collections import Counter

import chaguan
from chaguan.doudizhu.cards import DECK, RANKS


def deal(*hands, kitty="", marked=None):
    """A deal with these cards in seats 0, 1 and so on; the rest are spread as thinly as can be.

    Seat 0 speaks first, and unless told otherwise the marked card is its first.
    """
    piles = [list(hand) for hand in [*hands, "", "", "", ""][:4]] + [list(kitty)]
    spare = Counter(card[0] for card in DECK) - Counter("".join(hands) + kitty)
    for rank in spare.elements():
        open_piles = [
            p for p, size in zip(piles, [25, 25, 25, 25, 8], strict=True) if len(p) < size
        ]
        min(open_piles, key=lambda pile: pile.count(rank)).append(rank)
    texts = ["".join(pile) for pile in piles]
    card = marked or texts[0][0]
    return {"hands": texts[:4], "kitty": texts[4], "marked": {"seat": 0, "card": card}}


def after(script, dealt, **rules):
    """The game after these comma-separated actions, each by the seat whose turn it is."""
    game = chaguan.new_game("doudizhu", deal=dealt, rules=rules)
    return go_on(game, script)


def go_on(game, script):
    for action in filter(None, script.split(", ")):
        game.play(game.waiting[0], action)
    return game


def ranks(cards):
    return "".join(sorted((card[0] for card in cards), key=RANKS.index))


def with_hidden_cards_swapped(game, seat, chance):
    """The game as it would be if two hands that this seat cannot see had traded an unplayed card.

    Ranks held six times or more stay put, as they decide whether 报到 comes up.
    """
    record, public = game.record(), game.view(None)
    hands = record["deal"]["hands"]
    hidden = [s for s in range(4) if s != seat and public.seats[s].open_hand is None]
    first, second = chance.sample(hidden, 2)
    kitty = record["deal"]["kitty"]
    crowded = {r for hand in hands for r in hand + kitty if (hand + kitty).count(r) >= 6}
    fixed = {*crowded, "B", "R", public.marked.card[0]}
    given, taken = (
        sorted(set(ranks(game.view(s).hand)) & set(hands[s]) - fixed) for s in (first, second)
    )
    if given and taken:
        a, b = chance.choice(given), chance.choice(taken)
        hands[first], hands[second] = hands[first].replace(a, b, 1), hands[second].replace(b, a, 1)
    return chaguan.replay(record)


# Seat 0 holds seven 9s and the four jokers: two 报到 sets.
TWO_SETS = deal("39999999BBRR4567TJQK4567T", kitty="3JQKA2A2")
# As the landlord, seat 0 can go out in one play, a plane of eleven triples.
ONE_PLAY = deal("333444555666777888999TTTJ", kitty="JJQQQKKK")


def facts_of(view):
    """What a scorer would be told of this finished hand."""
    if view.landlord is None:
        return {"result": "void"}
    moves = {move.kind: move for move in view.history}
    baodao = moves.get("baodao_play") or moves.get("baodao_collect")
    bombs = [move for move in view.history if move.kind in ("bomb", "four_jokers")]
    return {
        "result": view.bill.outcome,
        "landlord": view.landlord,
        "bid": max(1, *(seat.bid or 0 for seat in view.seats)),
        "mingwang": view.marked.card in "BR",
        "touliao": view.seats[view.marked.seat].bid == 3,
        "tanda": "tanda" in moves,
        "baodao": baodao.action.split()[1] if baodao else "none",
        "sets": len({card[0] for card in baodao.cards} - {"B"}) if baodao else 0,
        "big_bombs": sum(len(bomb.cards) >= 6 or bomb.kind == "four_jokers" for bomb in bombs),
    }
