"""Deals written as the hands that they give, and other ways to reach a position."""

import random
from collections import Counter

import chaguan
from chaguan.wenling.engine.state import state_in
from chaguan.wenling.notation.tiles import parse_tiles, tiles_in
from chaguan.wenling.tiles import EAST, NAMES, NUMBERS, RANKS, SUPPLY, WHITE

DICE, BREAK = [[2, 3], [1, 1]], 14  # seven stacks into the dealer's own wall
CLOCKWISE = (0, 3, 2, 1)


def arrange(*hands, indicator="9s", front="", back="", chance=None):
    """A deal in which seat 0 deals, and the wall's two ends begin with these tiles.

    Short hands are filled with scattered dots, bamboos and winds, so a test that plays with
    characters meets no claim that it did not arrange. The dealer's last tile is its drawn one.
    The rest of the wall is in order, unless `chance` shuffles it.
    """
    given = [parse_tiles(hand) for hand in (*hands, "", "", "", "")[:4]]
    front, back, indicator = parse_tiles(front), parse_tiles(back), NUMBERS[indicator]
    pool = Counter(tiles_in(SUPPLY))
    pool.subtract([indicator, *front, *back, *(tile for hand in given for tile in hand)])
    assert min(pool.values()) >= 0, "more copies than exist"

    for seat, hand in enumerate(given):
        while len(hand) < (17 if seat == 0 else 16):
            spare = [tile for tile in range(RANKS, WHITE) if pool[tile] and tile != indicator]
            tile = min(spare, key=lambda tile: (_company(hand, tile), -pool[tile]))
            pool[tile] -= 1
            hand.insert(0, tile)

    dealt = [tile for at in range(0, 16, 4) for s in CLOCKWISE for tile in given[s][at : at + 4]]
    # Wilds and bonus tiles come last from the front, so that they stay out of the way.
    rest = sorted(pool.elements(), key=lambda tile: (tile == indicator or tile >= WHITE, tile))
    ordinary = [rest.pop(0) for _ in range(len(back) % 2 + 2)]
    back += ordinary
    if chance:
        chance.shuffle(rest)
    stacks = [back[at : at + 2] for at in range(0, len(back), 2)]
    behind = [tile for stack in reversed(stacks) for tile in stack]
    wall = [*dealt, given[0][16], indicator, *front, *rest, *behind]
    wall = wall[-BREAK:] + wall[:-BREAK]
    return {"dealer": 0, "dice": DICE, "wall": "".join(NAMES[tile] for tile in wall)}


def position(*hands, moves="", rules=None, **wall):
    """A game from `arrange`, after moves written as ``"0 discard 1m; 1 pass"``."""
    game = chaguan.new_game("wenling", deal=arrange(*hands, **wall), rules=rules)
    for move in filter(None, moves.split("; ")):
        game.play(int(move[0]), move[2:])
    return game


def with_live(game, count):
    """The game as if its wall were down to so many live tiles."""
    state_in(game.memory)["live"] = count
    return game


def each_position(seed, rules=None, choose=None):
    """One hand's game before each decision and at its end. By default play is keen but random."""
    chance = random.Random(seed)
    game = chaguan.new_game("wenling", seed, rules=rules)
    while game.waiting:
        yield game
        seat = chance.choice(game.waiting)
        if choose:
            game.play(seat, choose(game.view(seat)))
        else:
            actions = game.legal_actions(seat)
            calls = [action for action in actions if action.startswith(("kong", "pung", "win"))]
            game.play(seat, chance.choice(calls or actions))
    yield game


def _company(hand, tile):
    """How much a tile would add to a hand's chances."""
    suit = [other for other in hand if other < EAST > tile and other // RANKS == tile // RANKS]
    return 3 * hand.count(tile) ** 2 + 2 * sum(0 < abs(other - tile) <= 2 for other in suit) ** 2
