"""Every kind of reason is held to brute force, on thousands of positions of seeded hands."""

import random
from collections import Counter
from importlib import import_module
from itertools import permutations, product
from types import SimpleNamespace

import pytest

import chaguan
from chaguan.bots import roster
from chaguan.core.registry import NAMES, game_spec
from tests.playing import random_rules

LEAST_POSITIONS, LEAST_OF_A_KIND = 2000, 20


def hands(name, count, chance):
    """Each decision of hands under any house rules. Some go well, and some run to the last tile."""
    bot = chaguan.new_bot(name)
    for seed in range(count):
        rules = random_rules(name, chance)
        game, whims = chaguan.new_game(name, seed, rules=rules), chance.choice([0.05, 0.2, 0.5])
        while game.waiting:
            view = game.view(chance.choice(game.waiting))
            yield game, view
            careless = chance.random() < whims
            action = chance.choice(view.legal_actions) if careless else bot.choose(view)
            if action == "win" and seed % 2:
                action = chance.choice(view.legal_actions)
            game.play(view.seat, action)


def doudizhu_positions(chance):
    for game, view in hands("doudizhu", 110, chance):
        # Splitting a long hand in every way is slow.
        if len(view.hand) <= 16 or chance.random() < (0.3 if view.phase == "bidding" else 0.06):
            yield game, view
    for seed in range(1500):  # 报到 is rare, and so are its shown sets in play
        game = chaguan.new_game("doudizhu", seed, rules=random_rules("doudizhu", chance))
        game.play(landlord := game.waiting[0], "bid 3")
        if seed < 50:
            yield game, game.view(landlord)
        game.play(landlord, chance.choice(["pass", "tanda"]))
        if "baodao play" in game.legal_actions(landlord):
            yield game, game.view(landlord)
            game.play(landlord, "baodao play")
            while game.waiting and seed % 3 == 0:
                view = game.view(game.waiting[0])
                if len(view.hand) <= 16:
                    yield game, view
                game.play(view.seat, chance.choice(view.legal_actions))


def wenling_positions(chance):
    for game, view in hands("wenling", 130, chance):
        calls = not view.legal_actions[-1].startswith("discard")
        if calls or fourth_tiles(view) or chance.random() < 0.25:
            yield game, view


def fourth_tiles(view):
    own = view.seats[view.seat]
    return [meld.claimed for meld in own.melds if meld.kind == "pung" and meld.claimed in own.hand]


def doudizhu_pairs(view, chance):
    hint, actions = roster("doudizhu").aids(view, None).hints[0], view.legal_actions
    return [(hint, chance.choice(actions)), (actions[-1], chance.choice(actions))]


def wenling_pairs(view, chance):
    actions = view.legal_actions
    pairs = [(actions[-1], chance.choice(actions))]
    if discards := roster("wenling").aids(view, None).discards:
        ranked = [
            f"discard {d.tile}" for d in sorted(discards, key=lambda d: (d.shanten, d.useful))
        ]
        pairs += [(ranked[0], other) for other in (*ranked[1:2], chance.choice(ranked))]
        pairs += product([f"discard {tile}" for tile in fourth_tiles(view)], ranked[:3])
    return pairs


SAMPLES = {
    "doudizhu": (doudizhu_positions, doudizhu_pairs),
    "wenling": (wenling_positions, wenling_pairs),
}


def comparisons(view, pairs, chance):
    """Both ways round: every two moves if they are few, and else pairs likely to give a fact."""
    if len(view.legal_actions) <= 3:
        return permutations(view.legal_actions, 2)
    return sorted({way for pair in pairs(view, chance) for way in permutations(set(pair), 2)})


@pytest.mark.parametrize("name", NAMES)
def test_every_reason_is_true_and_speaks_for_the_better_move(name):
    module = import_module(f"tests.bots.review.{name}_checkers")
    kinds = [why.name.lower() for why in import_module(f"chaguan.bots.{name}.review.reasons").Why]
    checkers = {kind: getattr(module, kind) for kind in kinds}
    chance, checked, positions = random.Random(0), Counter(), 0
    sample, pairs = SAMPLES[name]
    for game, view in sample(chance):
        positions += len(view.legal_actions) > 1
        for played, best in comparisons(view, pairs, chance):
            case = SimpleNamespace(game=game, view=view, played=played, best=best, stake=3)
            for fact in game_spec(name).review.facts(view, played, best, case.stake):
                kind = fact.code.removeprefix("review.facts.")
                try:
                    checkers[kind](case, **fact.arguments)
                except AssertionError as error:
                    error.add_note(f"{view}\n{played} for {best}: {fact.message}")
                    raise
                checked[kind] += 1
    assert positions >= LEAST_POSITIONS
    assert {kind: checked[kind] for kind in kinds if checked[kind] < LEAST_OF_A_KIND} == {}
