"""Other engines at uniformly random play, the deal included. Only players' decisions count."""

import random

import pyspiel
import riichienv
import rlcard
from timing import Work


def open_spiel_in_cpp() -> Work:
    game = pyspiel.load_game("dou_dizhu")
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]
    seeds = range(200)

    def decisions(seed: int) -> int:
        pyspiel.evaluate_bots(state := game.new_initial_state(), bots, seed)
        return sum(step.player >= 0 for step in state.full_history())

    # Counting takes longer than playing, so it is done once, outside the timing.
    mean = sum(map(decisions, range(5_000))) / 5_000

    def work() -> int:
        for seed in seeds:
            pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)
        return round(mean * len(seeds))

    return work


def open_spiel_from_python() -> Work:
    game, choice = pyspiel.load_game("dou_dizhu"), random.Random(0).choice

    def work() -> int:
        state, decisions = game.new_initial_state(), 0
        while state.is_chance_node():
            state.apply_action(choice(state.legal_actions()))
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
            decisions += 1
        return decisions

    return work


def open_spiel_with_observations() -> Work:
    game, choice = pyspiel.load_game("dou_dizhu"), random.Random(0).choice

    def work() -> int:
        state, decisions = game.new_initial_state(), 0
        while state.is_chance_node():
            state.apply_action(choice(state.legal_actions()))
        while not state.is_terminal():
            state.observation_tensor()
            state.apply_action(choice(state.legal_actions()))
            decisions += 1
        return decisions

    return work


def riichienv_from_python() -> Work:
    env, choice = riichienv.RiichiEnv(skip_mjai_logging=True, seed=0), random.Random(0).choice

    def work() -> int:
        asked, decisions = env.reset(), 0
        while not env.done():
            decisions += len(asked)
            asked = env.step({seat: choice(seen.legal_actions()) for seat, seen in asked.items()})
        return decisions

    return work


def rlcard_with_observations(name: str) -> Work:
    env, choice = rlcard.make(name, config={"seed": 0}), random.Random(0).choice

    def work() -> int:
        (state, _), decisions = env.reset(), 0
        while not env.is_over():
            state, _ = env.step(choice(list(state["legal_actions"])))
            decisions += 1
        return decisions

    return work


def riichienv_shanten() -> Work:
    sample = random.Random(0).sample
    hands = [sorted(sample(range(136), 14)) for _ in range(20_000)]
    shanten = riichienv.calculate_shanten

    def work() -> int:
        for hand in hands:
            shanten(hand)
        return len(hands)

    return work
