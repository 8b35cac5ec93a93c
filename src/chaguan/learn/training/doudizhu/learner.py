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
    forward,
    network_layers,
)
from chaguan.doudizhu.cards import RANK_COUNT
from chaguan.learn.training.doudizhu.critic import critic_layers, criticise
from chaguan.learn.training.doudizhu.model import TorchOperations, first_weights
from chaguan.learn.training.doudizhu.returns import returns
from chaguan.learn.training.doudizhu.self_play import Experience

_RATE_BY_WIDTH = 0.011  # the learning rate is this over the root of the width
_WARM_UP = 100  # steps
_FIRST_ENTROPY, _LAST_ENTROPY = 0.05, 0.006
_CLIP = 0.2
_ADVANTAGE_SCALE = 4.0  # brings advantages to about unit spread
_LOSS_WEIGHTS = {"policy": 1, "value": 1, "gain": 4, "calls": 1, "holders": 2, "critic": 1}


class Lesson(NamedTuple):
    """Some decisions, drawn at random from an experience."""

    drawn: Tensor  # which
    situations: Tensor
    secrets: Tensor
    options: Tensor
    owners: Tensor  # each option's decision
    chosen: Tensor  # each decision's option


class Learner:
    def __init__(self, width: int, blocks: int, seed: int, device: str) -> None:
        self._network, self._critic = (
            {name: w.to(device).requires_grad_() for name, w in first_weights(layers, seed).items()}
            for layers in (network_layers(width, blocks), critic_layers(width, blocks + 1))
        )
        self._ops = TorchOperations(self._network | self._critic)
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

    def learn(self, experience: Experience, lesson_size: int, progress: float) -> dict[str, float]:
        """One pass over the experience. Returns the mean of each loss."""
        lessons = list(self._lessons(experience, lesson_size))
        targets = self._targets(experience, lessons)
        entropy_bonus = _FIRST_ENTROPY * (_LAST_ENTROPY / _FIRST_ENTROPY) ** progress
        history = []
        for lesson in lessons:
            losses = self._losses(lesson, *targets[:, lesson.drawn])
            total = sum(weight * losses[name] for name, weight in _LOSS_WEIGHTS.items())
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

    def _lessons(self, experience: Experience, size: int) -> Iterator[Lesson]:
        device, count = self._ops.device, len(experience.decisions)
        situations, secrets, options = (torch.as_tensor(r, device=device) for r in experience.rows)
        counts, choices = self._column(experience, "options"), self._column(experience, "choice")
        firsts = counts.cumsum(0) - counts
        shuffled = torch.from_numpy(np.random.default_rng(self._steps).permutation(count))
        for drawn in shuffled.to(device).tensor_split(max(round(count / size), 1)):
            owners = torch.repeat_interleave(counts[drawn])
            starts = counts[drawn].cumsum(0) - counts[drawn]
            rows = torch.arange(len(owners), device=device) + (firsts[drawn] - starts)[owners]
            chosen = starts + choices[drawn]
            yield Lesson(drawn, situations[drawn], secrets[drawn], options[rows], owners, chosen)

    @torch.no_grad()
    def _targets(self, experience: Experience, lessons: list[Lesson]) -> Tensor:
        """The rows that `_losses` takes after a lesson, with a column for each decision."""
        values, anchors = torch.empty(2, len(experience.decisions), device=self._ops.device)
        for lesson in lessons:
            values[lesson.drawn] = criticise(self._ops, lesson.situations, lesson.secrets)
            _, verdicts = forward(self._ops, lesson.situations, lesson.options, lesson.owners)
            anchors[lesson.drawn] = _log_chances(verdicts, lesson)[lesson.chosen]
        found = returns(experience.states, experience.decisions, values.clamp(-1, 1).cpu().numpy())
        results = torch.from_numpy(found).to(values.device)
        in_play = self._column(experience, "side") != 0
        # The hands were played by weights that are a few rounds old.
        staleness = (anchors.exp() / self._column(experience, "chance").clamp(min=1e-9)).clamp(
            max=2
        )
        trust = staleness.float() * (in_play & (self._column(experience, "strayed") == 0))
        return torch.stack(
            [in_play.float(), results, results - values.clamp(-1, 1), anchors, trust]
        )

    def _losses(
        self, lesson: Lesson,
        in_play: Tensor, result: Tensor, advantage: Tensor, anchor: Tensor, trust: Tensor,
    ) -> dict[str, Tensor]:  # fmt: skip
        outlooks, verdicts = forward(self._ops, lesson.situations, lesson.options, lesson.owners)
        log_chances = _log_chances(verdicts, lesson)
        verdict = verdicts.index_select(0, lesson.chosen)
        ratio = (log_chances.index_select(0, lesson.chosen) - anchor).clamp(max=1).exp()
        clipped = torch.minimum(ratio * advantage, ratio.clamp(1 - _CLIP, 1 + _CLIP) * advantage)
        surprise = -log_chances.exp() * log_chances * in_play[lesson.owners]
        held = lesson.secrets[:, : OTHERS * RANK_COUNT].reshape(-1, OTHERS, RANK_COUNT)
        holders = outlooks[:, HOLDERS].reshape(held.shape).log_softmax(1)
        values = criticise(self._ops, lesson.situations, lesson.secrets)
        return {
            "policy": -_ADVANTAGE_SCALE * (trust * clipped).mean(),
            "entropy": surprise.sum() / len(result),
            "value": (in_play * (outlooks[:, VALUE] - result).square()).mean(),
            "gain": (in_play * (verdict[:, GAIN] - advantage).square()).mean(),
            "calls": ((1 - in_play) * (verdict[:, CALL_WORTH] - result).square()).mean(),
            "holders": -(held * holders).mean(),
            "critic": (in_play * (values - result).square()).mean(),
        }


def _log_chances(verdicts: Tensor, lesson: Lesson) -> Tensor:
    """The log-softmax of preferences, within each decision."""
    logits, owners = verdicts[:, PREFERENCE], lesson.owners
    blank = logits.new_zeros(len(lesson.drawn))
    highest = blank.scatter_reduce(0, owners, logits.detach(), "amax", include_self=False)
    logits = logits - highest[owners]
    return logits - blank.index_add(0, owners, logits.exp()).log().index_select(0, owners)
