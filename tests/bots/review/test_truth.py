"""Each kind of reason is held to brute force, on seeded positions that give it."""

import random
from collections import Counter
from functools import lru_cache, partial
from importlib import import_module
from itertools import islice, permutations
from types import SimpleNamespace

import pytest

import chaguan
from chaguan.bots.review import explain
from chaguan.bots.review.explanations import MOST_REASONS
from chaguan.core.registry import NAMES, game_spec
from tests.playing import random_rules

MOST_HANDS = 20_000  # from one source, after which a kind is taken to have died out


@lru_cache(1)
def position_in(view):
    return game_spec(view.game).review.position(view)


def reasons(game, view, played, best):
    """The kind of each reason that is given, with a function that checks it."""
    checkers = import_module(f"tests.bots.review.{game.name}_checkers")
    case = SimpleNamespace(game=game, view=view, played=played, best=best, stake=3)
    for fact in game_spec(game.name).review.facts(position_in(view), played, best, case.stake):
        kind = fact.code.removeprefix("review.facts.")
        yield kind, partial(getattr(checkers, kind), case, **fact.arguments)


def aimed_pair(view, aim, chance):
    """A legal move and a better one, if the aim has any here."""
    legal = set(view.legal_actions)
    played, better = aim(view) or ((), ())
    if better := [move for move in better if move in legal]:
        best = chance.choice(better)
        if played := [move for move in played if move in legal and move != best]:
            return chance.choice(played), best
    return None


def check_position(game, view, aims, chance):
    """Checks the reasons that are aimed at, each once at most, and says which came."""
    checked = set()
    for wanted, aim in aims.items():
        if wanted not in checked and (pair := aimed_pair(view, aim, chance)):
            for kind, check in islice(reasons(game, view, *pair), MOST_REASONS):
                if kind in aims.keys() - checked:
                    check()
                    checked.add(kind)
                if kind == wanted:
                    break
    return checked


@pytest.mark.parametrize("name", NAMES)
def test_each_kind_of_reason_is_true_and_speaks_for_the_better_move(name, pytestconfig):
    samples = import_module(f"tests.bots.review.{name}_samples")
    kinds = [why.name.lower() for why in import_module(f"chaguan.bots.{name}.review.wording").Why]
    usual = pytestconfig.getoption("reason_positions")
    wanted = {kind: usual // 10 if kind in samples.SAMPLED_LESS else usual for kind in kinds}
    chance, positions = random.Random(0), Counter()
    for source, aims in samples.AIMS.items():
        for _ in range(MOST_HANDS):
            short = {kind: aims[kind] for kind in aims if positions[kind] < wanted[kind]}
            if not short:
                break
            for game, view in source(chance, random_rules(name, chance)):
                positions.update(check_position(game, view, short, chance))
    assert {kind: positions[kind] for kind in kinds if positions[kind] < wanted[kind]} == {}


@pytest.mark.parametrize("name", NAMES)
def test_what_is_said_of_a_bots_move_and_any_other_is_true(name):
    chance, bot, kinds = random.Random(0), chaguan.new_bot(name), set()
    checkers = import_module(f"tests.bots.review.{name}_checkers")
    for seed in range(12):
        game = chaguan.new_game(name, seed, rules=random_rules(name, chance))
        while game.waiting:
            view = game.view(chance.choice(game.waiting))
            best, other = bot.choose(view), chance.choice(view.legal_actions)
            for pair in permutations({best, other}, 2):
                for kind, check in reasons(game, view, *pair):
                    check()
                    kinds.add(kind)
            if chance.random() < 0.3:
                [said] = explain(view, [other], best)
                checkers.outlook(view, other, said.outlook)
            game.play(view.seat, other if chance.random() < 0.2 else best)
    assert len(kinds) >= 10
