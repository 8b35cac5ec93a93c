"""How right the Wenling expert's prices are among `normal`, by playing on from two of its plans.

Both plans meet the same hidden tiles. What each leads to is read twice: at the seat's next choice,
by the best price there, and at the end of the hand, which assumes nothing but is far noisier.
"""

import argparse
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.networks.weights import Weights
from chaguan.bots.wenling.expert.house_rules import USUAL_LIMIT
from chaguan.bots.wenling.expert.weights import DESIGN, SHIPPED
from chaguan.core import rng
from chaguan.learn.training.wenling.dealing import RICH_ONCE_IN, deal_hands
from chaguan.learn.training.wenling.error import join, measure_errors
from chaguan.learn.training.wenling.hands import Hands, Networks
from chaguan.learn.training.wenling.stepping import Manner
from chaguan.learn.training.wenling.trials import LEARNER
from chaguan.wenling.engine.actions import ACTIONS

VERBS = np.array([action.split()[0] for action in ACTIONS])
HANDS_A_BATCH = 2_000
DISCARDS_SHARE = 0.1
FINISHED_SHARES = {"discard": 0.5, "chow": 0.3, "pung": 0.4, "kong": 1.0, "win": 1.0}
PLAYING = Manner(trials=1, poor_share=1.0, hindsight=False)
FORKING = Manner(trials=2, temperature=0.0, poor_share=1.0, even=True, hindsight=False)

Figures = defaultdict[str, list[float]]


def contested(verbs: NDArray[Any], prices: NDArray[Any]) -> list[tuple[str, int, int]]:
    """Each kind of action at a choice, its best plan, and the best plan of any other kind.

    Among discards alone, those are the best two. A win counts only where it is refused.
    """
    order = np.argsort(-prices)
    if (verbs == "discard").all():
        return [("discard", *order[:2])] if len(order) > 1 else []
    kinds = set(verbs) - {"discard", "pass", "win" if verbs[order[0]] == "win" else ""}
    return [
        (kind, order[verbs[order] == kind][0], order[verbs[order] != kind][0])
        for kind in sorted(kinds)
        if (verbs != kind).any() and (kind == "win" or "win" not in verbs)
    ]


def split(hands: Hands, prices: NDArray[Any]) -> list[NDArray[Any]]:
    counts = hands.trials["scratch"]["plans"][:, 0] * hands.choosing
    return np.split(prices, counts.cumsum()[:-1])


def finish(networks: Networks, starts: NDArray[Any], generator: rng.Generator) -> NDArray[Any]:
    hands = Hands(networks, starts, PLAYING, generator)
    while hands.trials["running"].any():
        hands.branch(hands.reach())
    return scores_of(hands)


def scores_of(hands: Hands) -> NDArray[Any]:
    """At the usual limit, as the prices are."""
    states = hands.trials["state"][:, 0]
    return np.asarray(
        states["scores"][:, LEARNER] * USUAL_LIMIT / states["table"]["rules"]["limit"]
    )


def measure_prices(weights: Weights, seed: list[int], asked: list[str], figures: Figures) -> None:
    draws = np.random.default_rng(seed)
    networks, generator = Networks(weights), rng.generator(int(draws.integers(2**63)))
    starts = np.delete(deal_hands(HANDS_A_BATCH, draws, generator), np.s_[::RICH_ONCE_IN])
    starts["styles"] = 0
    hands, choices, duels = Hands(networks, starts, PLAYING, generator), [], []
    refused, openings = set(), None
    while hands.trials["running"].any():
        prices = hands.reach()
        by_hand = split(hands, prices)
        openings = openings or {hand: own.max() for hand, own in enumerate(by_hand) if len(own)}
        for hand, (trial, own) in enumerate(zip(hands.trials[:, 0], by_hand, strict=True)):
            for duel in contested(VERBS[trial["scratch"]["actions"][: len(own)]], own):
                if duel[0] == "win":  # only a hand's first, and the expert refuses no limit
                    if hand in refused or own[duel[1]] >= 3 * USUAL_LIMIT:
                        continue
                    refused.add(hand)
                share = DISCARDS_SHARE if duel[0] == "discard" else 1
                if duel[0] in asked and draws.random() < share:
                    choices.append(trial.copy())
                    duels.append(duel)
        hands.branch(prices)
    scores = scores_of(hands)
    figures["a hand's first price, less its score"] += [
        price - scores[hand] for hand, price in openings.items()
    ]

    forks = Hands(networks, np.array(choices), FORKING, generator)
    prices, priced = forks.reach(), np.empty(len(duels))
    for number, own in enumerate(split(forks, prices)):
        _, plan, other = duels[number]
        priced[number] = own[plan] - own[other]
        own[plan], own[other] = 2e4, 1e4  # so that these two are tried
    forks.branch(prices)
    kinds = np.array([kind for kind, _, _ in duels])
    picked = draws.random(len(kinds)) < [FINISHED_SHARES[kind] for kind in kinds]
    ends = [finish(networks, forks.trials[picked, side], generator) for side in (0, 1)]
    forks.reach()
    at_next = forks.samples["targets"][:, 0] - forks.samples["targets"][:, 1]
    for kind in asked:
        made = (ends[0] - ends[1])[kinds[picked] == kind]
        missed = priced[picked & (kinds == kind)] - made
        if kind == "win":
            figures["a refused win gains"] += [*-made]
            figures["refusing a win: overpriced, at the end"] += [*-missed]
        else:
            figures[f"{kind}: overpriced, at the end"] += [*missed]
            figures[f"{kind}: overpriced, at the next choice"] += [
                *(priced - at_next)[kinds == kind]
            ]


def show(name: str, values: Any, digits: int = 1) -> None:
    margin = 1.96 * np.std(values) / len(values) ** 0.5
    print(f"{name:42} {np.mean(values):+7.{digits}f} ± {margin:.{digits}f} on {len(values):,}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batches", type=int, default=40, help=f"of {HANDS_A_BATCH} deals")
    parser.add_argument("--noise-batches", type=int, default=8, help="of 256 deals")
    parser.add_argument("--kinds", nargs="+", choices=FINISHED_SHARES, default=[*FINISHED_SHARES])
    parser.add_argument("--seed", type=int, default=1_000_000)
    parser.add_argument("--weights", type=Path, default=SHIPPED)
    options = parser.parse_args()
    weights, figures = DESIGN.load(options.weights), Figures(list)
    for batch in range(options.batches):
        measure_prices(weights, [options.seed, batch], options.kinds, figures)
    for name, values in sorted(figures.items()):
        show(name, values)
    if seeds := [[options.seed, batch, 1] for batch in range(options.noise_batches)]:
        terms, squares = join([measure_errors(weights, 256, seed) for seed in seeds])
        show("squared error over squared noise", squares / np.exp(terms @ weights["error"]), 2)


if __name__ == "__main__":
    main()
