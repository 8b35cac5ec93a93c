"""Where to look for each Dou Dizhu reason: a source of positions, and an aim within each.

An aim gives the moves that might have been played, and those that might have been better.
"""

from collections import Counter

import chaguan
from chaguan.doudizhu.game import Doudizhu
from tests.bots.review.doudizhu_checkers import BOMBS, NEARLY_OUT, cards_of


def bids(chance, rules):
    game = chaguan.new_game("doudizhu", chance.getrandbits(32), rules=rules)
    while game.waiting and (view := game.view(game.waiting[0])).phase == "bidding":
        yield game, view
        game.play(view.seat, chance.choice([*view.legal_actions, *["pass"] * 6]))


def declarations(chance, rules):
    game = _with_sets(chance, rules)
    for call in "bid 3", chance.choice(["pass", "tanda"]):
        game.play(game.waiting[0], call)
        yield game, game.view(game.waiting[0])


def plays(chance, rules):
    """Players who hoard their bombs and put off going out, so that such choices come often."""
    game = chaguan.new_game("doudizhu", chance.getrandbits(32), rules=rules)
    if chance.random() < 0.1:
        game = _with_sets(chance, rules)
    while game.waiting:
        view = game.view(game.waiting[0])
        actions = [action for action in view.legal_actions if action != "baodao collect"]
        if view.phase == "play":
            # Splitting a long hand in every way is slow.
            if len(view.hand) <= 14 or chance.random() < 0.01:
                yield game, view
            if chance.random() < 0.85:
                kept = {*_touching_bombs(view), *_going_out(view)}
                actions = [action for action in actions if action not in kept] or actions
        game.play(view.seat, max(chance.choices(actions, k=2), key=len))


def _with_sets(chance, rules):
    """报到 is rare, so the first speaker is dealt a set or two for it."""
    sets = chance.sample(["BBRR", *(rank * chance.choice([7, 8]) for rank in "39JA2")], 2)
    planted = "".join(sets[: chance.randint(1, 2)])
    rest = [*(Counter(card[0] for card in Doudizhu.deck) - Counter(planted)).elements()]
    cards = planted + "".join(chance.sample(rest, len(rest)))
    hands, seat = [cards[start : start + 25] for start in range(0, 100, 25)], 0
    marked = {"seat": seat, "card": chance.choice(hands[seat])}
    deal = {"hands": hands, "kitty": cards[100:], "marked": marked}
    return chaguan.new_game("doudizhu", deal=deal, rules=rules)


def _going_out(view):
    return [action for action in view.legal_actions if len(action) - 5 == len(view.hand)]


def _touching_bombs(view):
    ranks = {rank for rank, held in Counter(card[0] for card in view.hand).items() if held >= 4}
    return [action for action in view.legal_actions if not ranks.isdisjoint(action[5:])]


def _bombs(view):
    return [action for action in _touching_bombs(view) if cards_of(action) in BOMBS]


def _singles(view):
    return [action for action in view.legal_actions if len(action) == len("play 3")]


def _short_leader(view):
    return view.to_beat and view.seats[view.to_beat.seat].cards_left <= NEARLY_OUT


def _any_two(view):
    return view.legal_actions, view.legal_actions


def _last_bomb(view):
    return view.seats[view.seat].bombs_left == 1 and (_bombs(view), view.legal_actions)


def _feeding(view):
    near = any(seat.cards_left <= 2 for seat in view.seats)
    return near and (view.legal_actions[:2], view.legal_actions[-2:])


def _leads(view):
    return view.to_beat is None and _any_two(view)


def _passing(view):
    return ["pass"], view.legal_actions


def _finishing_on(view, least=1):
    """The plays that are as long as somebody's hand."""
    sizes = {seat.cards_left for seat in view.seats if seat.cards_left >= least}
    return [action for action in view.legal_actions if len(cards_of(action)) in sizes]


def _of_kinds(view, *kinds):
    return [play.action for play in view.legal_plays if play.kind in kinds]


def _runs(view):
    runs = _of_kinds(view, "straight")
    return runs[:1], runs[-1:]


def _with_a_bomb(view):
    return _bombs(view) and _any_two(view)


_LATER_BIDS = dict.fromkeys(["few_top_cards", "many_top_cards", "bombs_wasted"], _any_two)
_LATER_PLAYS = {
    "weak_bomb": lambda view: (_bombs(view), _bombs(view)),
    "same_size": lambda view: (_finishing_on(view, least=5), _singles(view)),
    "feeds_partner": lambda view: (
        view.to_beat is None and (view.legal_actions, _finishing_on(view))
    ),
    "last_to_answer": _passing,
    "short_run": _runs,
    "turns_besides_bombs": _with_a_bomb,
    "no_turn_saved": lambda view: (view.legal_actions, ["pass"]),
    "run_broken": lambda view: _of_kinds(view, "straight", "pair_run") and _any_two(view),
    "set_broken": _any_two,
    "small_singles": _any_two,
    "sheds_more": _leads,
    "free_play": _passing,
    "high_cards_spent": _any_two,
    "unbeatable": lambda view: (view.legal_actions, _singles(view)[-1:]),
    "lead_back": _leads,
    "low_cards_first": _leads,
    "pair_attached": lambda view: (_of_kinds(view, "triple_pair"), _of_kinds(view, "triple")),
    "no_answer_left": lambda view: len(view.hand) <= 6 and _any_two(view),
}
SAMPLED_LESS = {*_LATER_BIDS, *_LATER_PLAYS}
"""These come after others, which makes each dear to reach."""

AIMS = {
    bids: {"bid_too_high": _any_two, "bid_too_low": _any_two, **_LATER_BIDS},
    declarations: {
        "sure_points": lambda view: (["pass", "baodao play"], ["baodao collect"]),
        "stakes_too_high": lambda view: (["tanda", "baodao play"], ["pass"]),
        "stakes_too_low": lambda view: (["pass"], ["tanda", "baodao play"]),
    },
    plays: {
        "could_go_out": lambda view: (view.legal_actions, _going_out(view)),
        "bomb_broken": lambda view: (_touching_bombs(view), view.legal_actions),
        "bomb_spent": lambda view: (_bombs(view), view.legal_actions),
        "last_bomb_spent": _last_bomb,
        "bomb_held_back": lambda view: _short_leader(view) and (view.legal_actions, _bombs(view)),
        "lets_through": lambda view: _short_leader(view) and (["pass"], view.legal_actions),
        "over_partner": lambda view: (view.legal_actions, ["pass"]),
        "feeds_opponent": _feeding,
        "turns": _any_two,
        "lower_will_do": _any_two,
        "easily_beaten": lambda view: (_singles(view), _singles(view)),
        **_LATER_PLAYS,
    },
}
