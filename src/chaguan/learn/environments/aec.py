"""One game as a PettingZoo environment, in which seats act in turn."""

from typing import Any

import numpy as np

from chaguan.core import rng
from chaguan.core.errors import ChaguanError, quoted
from chaguan.core.extras import needing
from chaguan.core.game import SEATS, Game
from chaguan.core.registry import game_spec, new_game
from chaguan.learn.environments.rendering import RENDER_MODES, checked_render_mode, rendered
from chaguan.learn.environments.stepping import Codes, EnvironmentSpec, following_seed
from chaguan.learn.errors import EnvFault

with needing("rl"):
    from gymnasium import spaces
    from pettingzoo import AECEnv

_AGENTS = tuple(f"seat_{seat}" for seat in range(SEATS))


class Env(AECEnv[str, dict[str, Codes], int]):
    """An episode is one hand, and its only rewards are the scores at the end.

    Seats that may claim the same tile are asked in turn, and none sees the others' answers.
    """

    def __init__(self, name: str, *, rules: object = None, render_mode: str | None = None) -> None:
        self._name = name
        spec = game_spec(name).environment
        self.rules = game_spec(name).rules.parse(rules)
        self.actions = spec.actions
        self.layout = spec.layout
        self.render_mode = checked_render_mode(render_mode)
        self.metadata = {
            "name": f"{name}_v{spec.version}",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = list(_AGENTS)
        self.agent_selection = _AGENTS[0]
        self.action_spaces = {agent: self._new_action_space() for agent in _AGENTS}
        self.observation_spaces = {agent: self._new_observation_space() for agent in _AGENTS}
        self.state_space = spaces.Box(0, spec.highest, (SEATS * spec.size,), np.int8)
        self._next_seed: int | None = None
        self._game: Game[Any] | None = None

    @property
    def _spec(self) -> EnvironmentSpec:
        """It is not kept, so that a pickled environment holds no kernel."""
        return game_spec(self._name).environment

    @property
    def game(self) -> Game[Any]:
        """The hand in play, for its views and its record."""
        if self._game is None:
            raise ChaguanError(EnvFault.NOT_RESET)
        return self._game

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal the seed's hand, or the next one; or start from ``options["deal"]``."""
        generator = rng.generator(self._next_seed if seed is None else seed)
        deal = (options or {}).get("deal")
        hand_seed = int(generator[0]) if deal is None else None
        self._game = new_game(self._name, hand_seed, deal=deal, rules=self.rules)
        self._next_seed = int(following_seed(generator[0], generator))
        self.agents = list(_AGENTS)
        self.rewards = dict.fromkeys(_AGENTS, 0)
        self._cumulative_rewards = dict.fromkeys(_AGENTS, 0)
        self.terminations = dict.fromkeys(_AGENTS, False)
        self.truncations = dict.fromkeys(_AGENTS, False)
        self.infos = {agent: {} for agent in _AGENTS}
        self.agent_selection = _AGENTS[self._game.waiting[0]]

    def observe(self, agent: str) -> dict[str, Codes]:
        if agent not in _AGENTS:
            choices = ", ".join(_AGENTS)
            raise ChaguanError(EnvFault.UNKNOWN_AGENT, name=quoted(agent), choices=choices)
        return self._spec.seen_by(self.game.memory, _AGENTS.index(agent))

    def state(self) -> Codes:
        """The four seats' observations, end to end. It shows every hand, so it is for a critic."""
        return np.concatenate([self.observe(agent)["observation"] for agent in _AGENTS])

    def step(self, action: int) -> None:
        """Act for the selected agent. An illegal action raises, and changes nothing."""
        game = self.game
        if not game.waiting:
            self._was_dead_step(action)
            return
        game.play(game.waiting[0], self._spec.action_of(action))
        if game.waiting:
            self.agent_selection = _AGENTS[game.waiting[0]]
        else:
            self.rewards = dict(zip(_AGENTS, game.scores or (), strict=True))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(_AGENTS, True)
            self.agent_selection = _AGENTS[0]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table as the selected agent sees it: printed in human mode, and else returned."""
        return rendered(self.game.view(_AGENTS.index(self.agent_selection)), self.render_mode)

    def close(self) -> None:
        self._game = None

    def _new_action_space(self) -> spaces.Space[Any]:
        return spaces.Discrete(len(self.actions))

    def _new_observation_space(self) -> spaces.Space[Any]:
        features = spaces.Box(0, self._spec.highest, (self.layout.itemsize,), np.int8)
        mask = spaces.Box(0, 1, (len(self.actions),), np.int8)
        return spaces.Dict({"observation": features, "action_mask": mask})
