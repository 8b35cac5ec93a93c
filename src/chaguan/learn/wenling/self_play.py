"""One worker's task: play a batch of hands with the network, and return what they teach."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from chaguan import rng
from chaguan.bots.wenling.expert.layout import WIDTH, Rows
from chaguan.bots.wenling.expert.network import POINTS, evaluate
from chaguan.bots.wenling.greedy import Greedy
from chaguan.bots.wenling.levels import Normal
from chaguan.bots.wenling.plans import MOST_PLANS
from chaguan.game import SEATS
from chaguan.learn.wenling.learner import ramps_on
from chaguan.learn.wenling.tables import (
    DECISION,
    HAND,
    Player,
    advance,
    assign_targets,
    deal,
    decide,
)
from chaguan.wenling.house_rules import WenlingRules
from chaguan.wenling.table import set_rules

_COMPANY = {Player.EXPLORER: 0.6, Player.NORMAL: 0.25, Player.GREEDY: 0.15}
_EXAM = [Player.EXAMINEE, Player.NORMAL, Player.NORMAL, Player.NORMAL]
_EXAM_ONCE_IN = 8  # hands
_HOUSE_RULES_ONCE_IN = 5
_CHOICES = WenlingRules.choices()
_ALL_RULES = [
    WenlingRules.parse(dict(zip(_CHOICES, settings, strict=True)))
    for settings in product(*_CHOICES.values())
]


@dataclass(frozen=True)
class Lessons:
    features: Rows
    targets: NDArray[np.float32]  # in points
    exam_scores: NDArray[np.int64]  # of the network alone among three normal bots


def play_hands(weights: Mapping[str, NDArray[np.float16]], count: int, seed: list[int]) -> Lessons:
    chance = np.random.default_rng(seed)
    generator = rng.generator(int(chance.integers(2**63)))
    hands = _seat_players(count, chance)
    deal(hands, generator)

    price = _Pricer(weights)
    rows, log = np.empty((count * MOST_PLANS, WIDTH), np.uint8), []
    while filled := advance(hands, (Normal.style, Greedy.style), generator, rows):
        entries = np.empty(count, DECISION)
        log.append(entries[: decide(hands, rows, price(rows[:filled]), generator, entries)])

    decisions = np.concatenate([entries.view(np.uint8) for entries in log]).view(DECISION)
    scores = hands["state"]["scores"].copy()
    assign_targets(decisions, scores)
    kept, exam_scores = decisions["instructive"], scores[::_EXAM_ONCE_IN, 0]
    return Lessons(decisions["features"][kept], decisions["target"][kept], exam_scores)


def _seat_players(count: int, chance: np.random.Generator) -> NDArray[Any]:
    hands = np.zeros(count, HAND)
    hands["players"] = chance.choice(list(_COMPANY), (count, SEATS), p=list(_COMPANY.values()))
    hands["players"][::_EXAM_ONCE_IN] = _EXAM
    tables = hands["state"]["table"]
    set_rules(tables, WenlingRules())
    for number in range(count):
        if number % _EXAM_ONCE_IN and number % _HOUSE_RULES_ONCE_IN == 0:
            set_rules(tables[number], _ALL_RULES[chance.integers(len(_ALL_RULES))])
    return hands


class _Pricer:
    """The committee's mean, on this worker's GPU if it has one."""

    def __init__(self, weights: Mapping[str, NDArray[np.float16]]) -> None:
        torch.set_num_threads(1)  # each core has a worker of its own
        self._device = "cuda" if torch.cuda.is_available() else "cpu"
        self._precision = torch.float16 if self._device == "cuda" else torch.float32
        self._arrays = ramps_on(self._device, self._precision) | {
            name: torch.tensor(array).to(self._device, self._precision)
            for name, array in weights.items()
        }

    def __call__(self, rows: Rows) -> NDArray[np.float32]:
        features = torch.from_numpy(rows).to(self._device).to(self._precision)
        values = POINTS * evaluate(self._arrays, features).float().mean(0)
        return np.asarray(values.cpu(), np.float32)
