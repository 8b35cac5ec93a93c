"""Improving the network from a batch of its own hands, by proximal policy optimisation."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from chaguan.bots.doudizhu.expert.layout import OTHERS
from chaguan.bots.doudizhu.expert.network import (
    CALL_WORTH,
    GAIN,
    HOLDERS,
    PREFERENCE,
    VALUE,
    Layers,
    forward,
    network_layers,
)
from chaguan.doudizhu.cards import RANK_COUNT
from chaguan.learn.training.backend import TorchBackend
from chaguan.learn.training.doudizhu.critic import critic_layers, critic_values
from chaguan.learn.training.doudizhu.returns import returns
from chaguan.learn.training.doudizhu.self_play import Experience

_RATE_BY_WIDTH = 0.011  # the learning rate is this over the root of the width
_WARM_UP = 100  # steps
_FIRST_ENTROPY, _LAST_ENTROPY = 0.05, 0.006
_CLIP = 0.2
_ADVANTAGE_SCALE = 4.0  # brings advantages to about unit spread
_LOSS_WEIGHTS = {"policy": 1, "value": 1, "gain": 4, "calls": 1, "holders": 2, "critic": 1}


class Minibatch(NamedTuple):
    """Some decisions, drawn at random from an experience."""

    indices: Tensor  # of the decisions, in the experience
    situations: Tensor
    secrets: Tensor
    options: Tensor
    owners: Tensor  # each option's decision
    chosen: Tensor  # each decision's option


class Learner:
    def __init__(self, width: int, blocks: int, seed: int, device: str) -> None:
        self._network = _initial_weights(network_layers(width, blocks), seed, device)
        self._critic = _initial_weights(critic_layers(width, blocks + 1), seed, device)
        self._ops = TorchBackend(self._network | self._critic, mixed_precision=True)
        self._optimiser = torch.optim.AdamW(
            self._ops.weights.values(), betas=(0.9, 0.99), weight_decay=0.02, fused=True
        )
        self._rate, self._steps = _RATE_BY_WIDTH / width**0.5, 0

    def weights(self) -> dict[str, Tensor]:
        """A copy of the network's, without the critic's."""
        return {name: weight.detach().clone() for name, weight in self._network.items()}

    def state(self) -> dict[str, Any]:
        weights = {name: weight.detach() for name, weight in self._ops.weights.items()}
        return {"weights": weights, "optimiser": self._optimiser.state_dict(), "steps": self._steps}

    def restore(self, state: dict[str, Any]) -> None:
        for name, weight in self._ops.weights.items():
            weight.detach().copy_(state["weights"][name])
        self._optimiser.load_state_dict(state["optimiser"])
        self._steps = state["steps"]

    def learn(self, experience: Experience, batch_size: int, progress: float) -> dict[str, float]:
        """One pass over the experience. Returns the mean of each loss."""
        batches = list(self._minibatches(experience, batch_size))
        targets = self._targets(experience, batches)
        entropy_bonus = _FIRST_ENTROPY * (_LAST_ENTROPY / _FIRST_ENTROPY) ** progress
        history = []
        for batch in batches:
            losses = self._losses(batch, *targets[:, batch.indices])
            total = sum(factor * losses[name] for name, factor in _LOSS_WEIGHTS.items())
            self._step(total - entropy_bonus * losses["entropy"], progress)
            history.append(torch.stack(list(losses.values())).detach())
        return dict(zip(losses, torch.stack(history).mean(0).tolist(), strict=True))

    def _step(self, loss: Tensor, progress: float) -> None:
        self._steps += 1
        rate = self._rate * min(self._steps / _WARM_UP, 1.0, 1.4 * (1.01 - progress))
        self._optimiser.param_groups[0]["lr"] = rate
        self._optimiser.zero_grad()
        torch.autograd.backward(loss)
        for part in self._network, self._critic:
            torch.nn.utils.clip_grad_norm_(part.values(), 1.0)
        self._optimiser.step()

    def _column(self, experience: Experience, name: str) -> Tensor:
        return torch.from_numpy(experience.decisions[name].copy()).to(self._ops.device)

    def _minibatches(self, experience: Experience, size: int) -> Iterator[Minibatch]:
        device, count = self._ops.device, len(experience.decisions)
        situations, secrets, options = (torch.as_tensor(r, device=device) for r in experience.rows)
        counts, choices = self._column(experience, "options"), self._column(experience, "choice")
        firsts = counts.cumsum(0) - counts
        shuffled = torch.from_numpy(np.random.default_rng(self._steps).permutation(count))
        for indices in shuffled.to(device).tensor_split(max(round(count / size), 1)):
            owners = torch.repeat_interleave(counts[indices])
            starts = counts[indices].cumsum(0) - counts[indices]
            rows = torch.arange(len(owners), device=device) + (firsts[indices] - starts)[owners]
            chosen = starts + choices[indices]
            yield Minibatch(
                indices, situations[indices], secrets[indices], options[rows], owners, chosen
            )

    @torch.no_grad()
    def _targets(self, experience: Experience, batches: list[Minibatch]) -> Tensor:
        """The rows that `_losses` takes after a minibatch, with a column for each decision."""
        values, old_log_probs = torch.empty(2, len(experience.decisions), device=self._ops.device)
        for batch in batches:
            values[batch.indices] = critic_values(self._ops, batch.situations, batch.secrets)
            _, by_option = forward(self._ops, batch.situations, batch.options, batch.owners)
            old_log_probs[batch.indices] = _log_probs(by_option, batch)[batch.chosen]
        found = returns(experience.states, experience.decisions, values.clamp(-1, 1).cpu().numpy())
        results = torch.from_numpy(found).to(values.device)
        in_play = self._column(experience, "side") != 0
        # The hands were played by weights that are a few rounds old.
        behaviour = self._column(experience, "chance").clamp(min=1e-9)
        importance = (old_log_probs.exp() / behaviour).clamp(max=2)
        weight = importance.float() * (in_play & (self._column(experience, "explored") == 0))
        return torch.stack(
            [in_play.float(), results, results - values.clamp(-1, 1), old_log_probs, weight]
        )

    def _losses(
        self, batch: Minibatch,
        in_play: Tensor, result: Tensor, advantage: Tensor, old_log_prob: Tensor, weight: Tensor,
    ) -> dict[str, Tensor]:  # fmt: skip
        by_situation, by_option = forward(self._ops, batch.situations, batch.options, batch.owners)
        log_probs = _log_probs(by_option, batch)
        chosen = by_option.index_select(0, batch.chosen)
        ratio = (log_probs.index_select(0, batch.chosen) - old_log_prob).clamp(max=1).exp()
        clipped = torch.minimum(ratio * advantage, ratio.clamp(1 - _CLIP, 1 + _CLIP) * advantage)
        entropies = -log_probs.exp() * log_probs * in_play[batch.owners]
        held = batch.secrets[:, : OTHERS * RANK_COUNT].reshape(-1, OTHERS, RANK_COUNT)
        holders = by_situation[:, HOLDERS].reshape(held.shape).log_softmax(1)
        values = critic_values(self._ops, batch.situations, batch.secrets)
        return {
            "policy": -_ADVANTAGE_SCALE * (weight * clipped).mean(),
            "entropy": entropies.sum() / len(result),
            "value": (in_play * (by_situation[:, VALUE] - result).square()).mean(),
            "gain": (in_play * (chosen[:, GAIN] - advantage).square()).mean(),
            "calls": ((1 - in_play) * (chosen[:, CALL_WORTH] - result).square()).mean(),
            "holders": -(held * holders).mean(),
            "critic": (in_play * (values - result).square()).mean(),
        }


def _initial_weights(layers: Layers, seed: int, device: str) -> dict[str, Tensor]:
    """The last layer of a block or a head starts small, so that each begins as almost nothing."""
    generator = torch.Generator().manual_seed(seed)
    weights = {}
    for layer, (inputs, outputs) in layers.items():
        spread = (0.1 if layer.endswith(".out") else 1.4) / inputs**0.5
        weights[f"{layer}.weight"] = spread * torch.randn(outputs, inputs, generator=generator)
        weights[f"{layer}.bias"] = torch.zeros(outputs)
    return {name: weight.to(device).requires_grad_() for name, weight in weights.items()}


def _log_probs(by_option: Tensor, batch: Minibatch) -> Tensor:
    """The log-softmax of preferences, within each decision."""
    logits, owners = by_option[:, PREFERENCE], batch.owners
    blank = logits.new_zeros(len(batch.indices))
    highest = blank.scatter_reduce(0, owners, logits.detach(), "amax", include_self=False)
    logits = logits - highest[owners]
    return logits - blank.index_add(0, owners, logits.exp()).log().index_select(0, owners)
