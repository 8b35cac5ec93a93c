"""Learning from a batch of hands.

The critic learns by temporal differences, and then judges for two others: the policy learns by
proximal policy optimisation, and the caller from the critic's price for every call. The dealer
learns from where the cards really lay.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from chaguan.bots.doudizhu.expert.network import (
    BIG_BOMBS,
    GAIN,
    HOLDERS,
    LANDLORD_WINS,
    NORMAL_CALLED,
    PREFERENCE,
    VALUE,
    Floats,
    Layers,
    caller,
    critic,
    dealer,
    policy,
)
from chaguan.bots.doudizhu.expert.playouts import chance_of, expected_payments
from chaguan.bots.doudizhu.expert.stakes import DOUBLINGS, middle_and_swing
from chaguan.bots.doudizhu.expert.weights import all_layers
from chaguan.bots.networks.weights import Weights
from chaguan.core.game import SEATS
from chaguan.learn.training.backend import TorchBackend
from chaguan.learn.training.doudizhu.dealing import Trades, surprise
from chaguan.learn.training.doudizhu.opponents import BY_NETWORK
from chaguan.learn.training.doudizhu.optimiser import Optimiser
from chaguan.learn.training.doudizhu.returns import returns
from chaguan.learn.training.doudizhu.self_play import Calls, Experience

_RATES = {"critic": 3e-3, "caller": 3e-3, "dealer": 8e-3}
_CLIP = 0.2
_ADVANTAGE_SCALE = 4.0  # brings advantages to about unit spread
_GAIN_WEIGHT, _HOLDERS_WEIGHT, _BIG_BOMBS_WEIGHT, _COMPANY_WEIGHT = 4, 2, 0.1, 0.05


class Pace(NamedTuple):
    """The policy's learning rate, and its bonus for entropy at the start and at the end."""

    rate: float
    first_entropy: float
    last_entropy: float = 0.006


FROM_NOTHING, FROM_WEIGHTS = Pace(2e-3, 0.05), Pace(2e-4, 0.006)


class _Targets(NamedTuple):
    """For each move. Results run from -1 to 1 at the present stake, for the side that made it."""

    explored: Tensor
    result: Tensor
    advantage: Tensor
    chance: Tensor
    held: Tensor


class Learner:
    def __init__(self, size: tuple[int, int], pace: Pace, seed: int, device: str) -> None:
        weights = _initial_weights(all_layers(*size), seed, device)
        self._ops, self._pace = TorchBackend(weights, mixed_precision=True), pace
        rates = _RATES | {"policy": pace.rate}
        parts: dict[str, list[Tensor]] = {part: [] for part in rates}
        for name, weight in weights.items():
            parts.get(name.partition(".")[0], parts["policy"]).append(weight)
        self._optimisers = {part: Optimiser(parts[part], rate) for part, rate in rates.items()}

    def weights(self) -> Weights:
        return {
            name: each.detach().cpu().numpy().copy() for name, each in self._ops.weights.items()
        }

    def take_over(self, weights: Weights) -> None:
        for name, array in weights.items():
            self._ops.weights[name].detach().copy_(torch.as_tensor(array))

    def state(self) -> dict[str, Any]:
        weights = {name: weight.detach() for name, weight in self._ops.weights.items()}
        return {"weights": weights} | {
            part: each.state() for part, each in self._optimisers.items()
        }

    def restore(self, state: dict[str, Any]) -> None:
        self.take_over(state["weights"])
        for part, optimiser in self._optimisers.items():
            optimiser.restore(state[part])

    def learn(
        self, experience: Experience, size: int, progress: float, *, critic_only: bool = False
    ) -> dict[str, float]:
        """One pass over the experience, in minibatches of about this size. Returns the losses."""
        deals = self._tensor(experience.moves.deals)
        with torch.no_grad():
            outputs = torch.cat([critic(self._ops, part) for part in torch.split(deals, size)])
        judged = outputs.cpu().numpy()
        lessons = {
            "critic": self._critic_losses(experience, deals, judged, size),
            "caller": self._caller_losses(experience.calls, size // 8),
            "dealer": self._dealer_losses(experience.trades, size // 16),
            "policy": self._policy_losses(experience, judged, size, progress),
        }
        means = {}
        for part in ["critic"] if critic_only else lessons:
            history = []
            for loss in lessons[part]:
                self._optimisers[part].step(loss, progress)
                history.append(loss.detach())
            means[part] = float(torch.stack(history).mean())
        return means

    def _critic_losses(
        self, experience: Experience, deals: Tensor, judged: Floats, size: int
    ) -> Iterator[Tensor]:
        states, made = experience.states, experience.moves.decisions
        won = (states["winner"] == states["landlord"]).astype(np.float32)
        targets = self._tensor(returns(won, made, chance_of(judged[:, LANDLORD_WINS])))
        outcomes = self._tensor(won[made["table"]]).long()
        more = states["big_bombs"][made["table"]] - made["big_bombs"]
        big_bombs = self._tensor(np.minimum(more, DOUBLINGS - 1))
        for rows in self._optimisers["critic"].minibatches(~made["explored"], size):
            outputs = critic(self._ops, deals[rows])
            odds = outputs[:, BIG_BOMBS].reshape(-1, 2, DOUBLINGS)
            odds = odds[torch.arange(len(rows)), outcomes[rows]]
            wins = outputs[:, LANDLORD_WINS]
            loss = functional.binary_cross_entropy_with_logits(wins, targets[rows])
            yield loss + _BIG_BOMBS_WEIGHT * functional.cross_entropy(odds, big_bombs[rows])

    def _caller_losses(self, calls: Calls, size: int) -> Iterator[Tensor]:
        fitting = ~np.isnan(calls.worths[..., 0])  # a pass is always offered
        weak = self._tensor(fitting[:, 1] / np.maximum(fitting.sum(axis=1), 1)).float()
        situations, worths = self._tensor(calls.situations), self._tensor(calls.worths).flatten(1)
        for rows in self._optimisers["caller"].minibatches(fitting.sum(axis=1) > 0, size):
            outputs = caller(self._ops, situations[rows])
            errors = (outputs[:, :NORMAL_CALLED] - worths[rows])[~worths[rows].isnan()]
            guess = functional.binary_cross_entropy_with_logits(
                outputs[:, NORMAL_CALLED], weak[rows]
            )
            yield errors.square().mean() + _COMPANY_WEIGHT * guess

    def _dealer_losses(self, trades: Trades, size: int) -> Iterator[Tensor]:
        clues, *truths = map(self._tensor, trades)
        for rows in self._optimisers["dealer"].minibatches(np.ones(len(clues), bool), size):
            yield surprise(*dealer(self._ops, clues[rows]), *(each[rows] for each in truths))

    def _policy_losses(
        self, experience: Experience, judged: Floats, size: int, progress: float
    ) -> Iterator[Tensor]:
        moves, made, pace = experience.moves, experience.moves.decisions, self._pace
        targets = [self._tensor(each).float() for each in _targets(experience, judged)]
        situations, options = self._tensor(moves.situations), self._tensor(moves.options)
        counts, choices = self._tensor(made["options"]), self._tensor(made["choice"])
        firsts = counts.cumsum(0) - counts
        bonus = pace.first_entropy * (pace.last_entropy / pace.first_entropy) ** progress
        for rows in self._optimisers["policy"].minibatches(made["player"] == BY_NETWORK, size):
            owners = torch.repeat_interleave(counts[rows])
            starts = counts[rows].cumsum(0) - counts[rows]
            own = torch.arange(len(owners), device=rows.device) + (firsts[rows] - starts)[owners]
            outputs = policy(self._ops, situations[rows], options[own], owners)
            wanted = _Targets(*(column[rows] for column in targets))
            yield _policy_loss(*outputs, owners, starts + choices[rows], wanted, bonus)

    def _tensor(self, array: Any) -> Tensor:
        return torch.from_numpy(np.ascontiguousarray(array)).to(self._ops.device)


def _targets(experience: Experience, judged: Floats) -> tuple[NDArray[Any], ...]:
    """The columns of `_Targets`. They count points, so that a doubled stake counts double."""
    states, made = experience.states, experience.moves.decisions
    paid = states["scores"][np.arange(len(states)), states["landlord"]] / (SEATS - 1)
    values = expected_payments(judged, made["payments"])
    found = returns(paid.astype(np.float32), made, values)
    middle, swing = middle_and_swing(made["payments"])
    result, advantage = made["side"] * np.array([found - middle, found - values]) / swing
    return made["explored"], result, advantage, made["chance"], experience.moves.held


def _policy_loss(
    by_situation: Tensor, by_option: Tensor,
    owners: Tensor, chosen: Tensor, wanted: _Targets, entropy_bonus: float,
) -> Tensor:  # fmt: skip
    """`owners` has each option's move, and `chosen` each move's option."""
    by_policy, advantage = 1 - wanted.explored, wanted.advantage
    log_probs = _log_softmax(by_option[:, PREFERENCE], owners, len(chosen))
    ratio = (log_probs[chosen] - wanted.chance.clamp(min=1e-9).log()).clamp(max=1).exp()
    clipped = torch.minimum(ratio * advantage, ratio.clamp(1 - _CLIP, 1 + _CLIP) * advantage)
    holders = by_situation[:, HOLDERS].reshape(wanted.held.shape).log_softmax(1)
    return (
        -_ADVANTAGE_SCALE * (by_policy * clipped).mean()
        + entropy_bonus * (log_probs.exp() * log_probs).sum() / len(chosen)
        + (by_policy * (by_situation[:, VALUE] - wanted.result).square()).mean()
        + _GAIN_WEIGHT * (by_option[chosen, GAIN] - advantage).square().mean()
        - _HOLDERS_WEIGHT * (wanted.held * holders).mean()
    )


def _initial_weights(layers: Layers, seed: int, device: str) -> dict[str, Tensor]:
    """The last layer of a block or a head starts small, so that each begins as almost nothing."""
    generator = torch.Generator().manual_seed(seed)
    weights = {}
    for layer, (inputs, outputs) in layers.items():
        spread = (0.1 if layer.endswith(".out") else 1.4) / inputs**0.5
        weights[f"{layer}.weight"] = spread * torch.randn(outputs, inputs, generator=generator)
        weights[f"{layer}.bias"] = torch.zeros(outputs)
    return {name: weight.to(device).requires_grad_() for name, weight in weights.items()}


def _log_softmax(logits: Tensor, owners: Tensor, count: int) -> Tensor:
    """Within each decision."""
    blank = logits.new_zeros(count)
    highest = blank.scatter_reduce(0, owners, logits.detach(), "amax", include_self=False)
    logits = logits - highest[owners]
    return logits - blank.index_add(0, owners, logits.exp()).log().index_select(0, owners)
