"""Where to look for each Wenling reason: a source of positions, and an aim within each.

An aim gives the moves that might have been played, and those that might have been better.
"""

from collections import Counter
from functools import lru_cache

import chaguan
from chaguan.bots import roster
from tests.bots.review.wenling_checkers import EAST, GREEN, NAMES, WHITE
from tests.wenling.arranging import arrange


def turns(chance, rules):
    for game, view in _unfinished_hand(chance, rules):
        if not view.offer:
            yield game, view


def claims(chance, rules):
    """At each turn, every claim that any discard would allow."""
    for game, view in turns(chance, rules):
        for discard in _moves(view, "discard"):
            branch = game.copy()
            branch.play(view.seat, discard)
            for seat in branch.waiting:
                if "pass" in branch.legal_actions(seat):
                    yield branch, branch.view(seat)


def _unfinished_hand(chance, rules):
    """Players who begin nearly ready, mostly keep their tiles, and refuse to win."""
    indicator = chance.randrange(len(NAMES))
    pool = Counter(dict.fromkeys([*range(WHITE), *[GREEN, GREEN + 1] * (indicator < EAST)], 4))
    pool[indicator] -= 1
    hands = [_nearly_ready(chance, pool, 16 + (seat == 0)) for seat in range(4)]
    game = chaguan.new_game(
        "wenling", deal=arrange(*hands, indicator=NAMES[indicator], chance=chance), rules=rules
    )
    while game.waiting:
        view = game.view(chance.choice(game.waiting))
        yield game, view
        actions = [action for action in view.legal_actions if action != "win"] or ["win"]
        idle = {"pass", f"discard {view.seats[view.seat].drawn}"}.intersection(actions)
        game.play(view.seat, chance.choice([*idle] if idle and chance.random() < 0.85 else actions))


def _nearly_ready(chance, pool, size):
    suit = chance.randrange(3) * 9
    kinds = [*range(suit, suit + 9), *range(EAST, GREEN + 2)] * chance.choice([0, 9]) + [*range(34)]
    hand = Counter()
    while hand.total() < size:
        low = chance.choice(kinds)
        chows = [[low, low + 1, low + 2]] * 5 * (low < EAST and low % 9 < 7)
        others = [[low] * 2] * (1 + 3 * (not hand)) + [[low] * 3] * 4 + [[low] * 4]
        group = Counter(chance.choice(chows + others)[: size - hand.total()])
        if group <= +pool:
            hand += group
            pool.subtract(group)
    return "".join(NAMES[tile] for tile in hand.elements())


def _moves(view, *verbs):
    return [action for action in view.legal_actions if action.startswith(verbs)]


def _discards_of(view, wanted):
    """The discards whose tile is wanted, by its name and by how many of it the seat has."""
    own = view.seats[view.seat]
    tiles = [*own.hand, own.drawn, *(t for m in own.melds if m.kind == "pung" for t in m.tiles)]
    return [move for move in _moves(view, "discard") if wanted(move[-2:], tiles.count(move[-2:]))]


@lru_cache(1)
def _ranked(view):
    """The discards at each distance from ready, the narrowest first."""
    ranked = {}
    for each in sorted(roster("wenling").aids(view, None).discards, key=lambda d: d.useful):
        ranked.setdefault(each.shanten, []).append(f"discard {each.tile}")
    return [ranked.get(steps, []) for steps in range(9)]


def _any_two(view):
    return view.legal_actions, view.legal_actions


def _throwing(wanted):
    return lambda view: (_discards_of(view, wanted), _discards_of(view, lambda _, held: held == 1))


def _few_wilds(view):
    """With more, trying every meaning of each for every wait is slow."""
    own = view.seats[view.seat]
    return sum(tile in view.wilds for tile in (*own.hand, own.drawn)) < 2


def _two_waits(view):
    return _few_wilds(view) and (_ranked(view)[0], _ranked(view)[0])


def _step_back(view):
    nearest, next_nearest, *_ = [*filter(None, _ranked(view)), [], []]
    return nearest[:1], next_nearest[-1:]


def _flush(view):
    suits = Counter(tile[-1] for tile in view.seats[view.seat].hand if tile[-1] in "mps")
    main = max("mps", key=suits.__getitem__)
    strays = _discards_of(view, lambda tile, _: tile[-1] not in (main, "z"))
    return suits.total() - suits[main] <= 4 and (_moves(view, "discard"), strays)


def _valued(view):
    return f"{view.seats[view.seat].wind + 1}z", "6z", "7z"


def _lone(view):
    return _discards_of(view, lambda _, held: held == 1)


SAMPLED_LESS = {
    "major_given_up": lambda view: (_lone(view), _lone(view)),
    "outer_tiles": lambda view: (_lone(view), _lone(view)),
    "safer_tile_spent": lambda view: 16 <= view.live < 28 and (_lone(view), _lone(view)),
    "links": lambda view: (_lone(view), _lone(view)),
}
"""These come after all others, which makes each dear to reach."""

AIMS = {
    turns: {
        "steps": _any_two,
        "useful": _any_two,
        "liable": lambda view: view.late and _any_two(view),
        "ready_lost": lambda view: (view.legal_actions, _ranked(view)[0]),
        "wait_value": _two_waits,
        "step_back": _step_back,
        "flush_given_up": _flush,
        "pair_broken": _throwing(lambda _, held: held in (2, 3)),
        "kong_given_up": _throwing(lambda _, held: held == 4),
        "tai_given_up": lambda view: _throwing(lambda tile, _: tile in _valued(view))(view),
        "kong_missed": lambda view: (view.legal_actions, _moves(view, "kong")),
        **SAMPLED_LESS,
    },
    claims: {
        "win_refused": lambda view: (view.legal_actions, ["win"]),
        "win_too_small": lambda view: _few_wilds(view) and (["win"], ["pass"]),
        "idle_claim": lambda view: (_moves(view, "chow", "pung"), ["pass"]),
        "cheap_chow": lambda view: (_moves(view, "chow"), ["pass"]),
        "cheap_pung": lambda view: (_moves(view, "pung"), ["pass"]),
        "pung_missed": lambda view: (view.legal_actions, _moves(view, "pung")),
        "tai_missed": lambda view: (["pass"], [f"pung {tile}" for tile in _valued(view)]),
    },
}
