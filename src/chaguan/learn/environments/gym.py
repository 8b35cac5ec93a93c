"""One learner among three bots, as a Gymnasium environment."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.loading import AnyBot, load_bot
from chaguan.core import rng
from chaguan.core.errors import ChaguanError, Fault, IllegalAction
from chaguan.core.extras import needing
from chaguan.core.game import Game
from chaguan.core.registry import game_spec
from chaguan.learn.environments.rendering import RENDER_MODES, checked_render_mode, rendered
from chaguan.learn.environments.solo import LEARNER, Solo, load_opponent
from chaguan.learn.environments.stepping import Codes, EnvironmentSpec
from chaguan.learn.errors import EnvFault

with needing("rl"):
    import gymnasium
    from gymnasium.envs.registration import EnvSpec


class GymEnv(gymnasium.Env[Codes, Any]):
    """An episode is one hand, and its only reward is the learner's score at the end."""

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        name: str,
        opponents: AnyBot = "normal",
        rules: object = None,
        *,
        strict: bool = False,
        render_mode: str | None = None,
    ) -> None:
        self._name, self._opponents, self._strict = name, opponents, strict
        parts = game_spec(name).environment
        self.rules = game_spec(name).rules.parse(rules)
        self.actions, self.layout = parts.actions, parts.layout
        self.render_mode = checked_render_mode(render_mode)
        self.observation_space = gymnasium.spaces.Box(0, parts.highest, (parts.size,), np.int8)
        self.action_space = gymnasium.spaces.Discrete(len(self.actions))
        settings = {"name": name, "opponents": opponents, "rules": rules, "strict": strict}
        self.spec = EnvSpec(
            f"chaguan/{name}-v{parts.version}", f"{__name__}:GymEnv", kwargs=settings
        )
        load_bot(name, opponents, 0)  # a wrong name fails here, and not at the first reset
        self._solo: Solo | None = None

    @property
    def _parts(self) -> EnvironmentSpec:
        """It is not kept, so that a pickled environment holds no kernel."""
        return game_spec(self._name).environment

    @property
    def game(self) -> Game[Any]:
        """The hand in play, for its views and its record."""
        return self._require_reset().game

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Codes, dict[str, Any]]:
        """Deal the seed's hand, or the next one; or start from ``options["deal"]``."""
        super().reset(seed=seed)
        if (solo := self._solo) is None or seed is not None:
            seed = int(rng.generator(seed)[0])
            opponent = load_opponent(self._name, self._opponents, seed)
            solo = Solo(self._name, self.rules, opponent, seed)
        solo.deal((options or {}).get("deal"))
        self._solo = solo
        return self._look()

    def step(self, action: Any) -> tuple[Codes, float, bool, bool, dict[str, Any]]:
        """A masked action gives way to a random legal one, unless the environment is strict.

        Gymnasium's tools sample with no mask, so raising cannot be the default.
        """
        solo, chosen = self._require_reset(), self._parts.action_of(action)
        if not (legal := solo.game.legal_actions(LEARNER)):
            raise IllegalAction(Fault.HAND_OVER)
        replaced = chosen not in legal and not self._strict
        solo.play(legal[int(self.np_random.integers(len(legal)))] if replaced else chosen)
        observation, info = self._look()
        scores = solo.game.scores
        reward = float(scores[LEARNER]) if scores else 0.0
        return observation, reward, scores is not None, False, info | {"illegal_action": replaced}

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal action."""
        return self._parts.seen_by(self.game.memory, LEARNER)["action_mask"].astype(np.bool_)

    def render(self) -> Any:
        return rendered(self.game.view(LEARNER), self.render_mode) if self.render_mode else None

    def _look(self) -> tuple[Codes, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        seen = self._parts.seen_by(self.game.memory, LEARNER)
        return seen["observation"], {"action_mask": seen["action_mask"]}

    def _require_reset(self) -> Solo:
        if self._solo is None:
            raise ChaguanError(EnvFault.NOT_RESET)
        return self._solo
