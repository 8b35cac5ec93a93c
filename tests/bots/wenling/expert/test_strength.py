"""Three standard errors come by luck once in 700 tries."""

import numpy as np

import chaguan
from chaguan.core import rng
from tests.bots.wenling.expert.rollouts import gain_over_normal


def standard_errors_ahead(level, deals):
    bot = chaguan.new_bot("wenling", level)
    gains = [
        gain_over_normal(bot, chaguan.new_game("wenling", seed), 16, rng.generator(-seed - 1))
        for seed in range(deals)
    ]
    return np.mean(gains) / np.std(gains) * deals**0.5


def test_the_expert_beats_normal():
    assert standard_errors_ahead("expert", 1200) > 3


def test_the_same_measure_finds_easy_behind():
    assert standard_errors_ahead("easy", 50) < 0
