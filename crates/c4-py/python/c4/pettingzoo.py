"""A PettingZoo environment for two agents. It needs the extra "pettingzoo".

Its agents, observations and rewards are those of connect_four_v3, under any rules.
"""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]
from pettingzoo.utils import wrappers  # type: ignore[import-untyped]

from ._conversions import to_pettingzoo
from ._native import Position

__all__ = ["env"]


def env(*, cols: int = 7, rows: int = 6, connect: int = 4, render_mode: str | None = None) -> Any:
    """An AECEnv, in which playing in a full column loses. It renders as text: "ansi" or "human"."""
    if render_mode not in (None, *_Env.metadata["render_modes"]):
        raise ValueError(f'the render_mode is "ansi" or "human", not {render_mode!r}')
    game = _Env(Position(cols=cols, rows=rows, connect=connect), render_mode)
    return wrappers.OrderEnforcingWrapper(
        wrappers.AssertOutOfBoundsWrapper(wrappers.TerminateIllegalWrapper(game, illegal_reward=-1))
    )


class _Env(AECEnv):  # type: ignore[misc]
    metadata: dict[str, Any] = {  # noqa: RUF012
        "name": "c4_connect_four_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, empty: Position, render_mode: str | None) -> None:
        super().__init__()
        self._empty = self._position = empty
        self.render_mode = render_mode
        self.possible_agents = ["player_0", "player_1"]
        boxes = {name: array.shape for name, array in to_pettingzoo(empty).items()}
        self.observation_spaces = {
            agent: spaces.Dict(
                {name: spaces.Box(0, 1, shape, np.int8) for name, shape in boxes.items()}
            )
            for agent in self.possible_agents
        }
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(empty.cols) for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._position = self._empty
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        # The columns with room stay in the mask after the game, as they do in connect_four_v3.
        mask = (self._position.board()[0] == 0) & (agent == self.agent_selection)
        return to_pettingzoo(self._position, agent) | {"action_mask": mask.astype(np.int8)}

    def step(self, action: Any) -> None:
        mover = self.agent_selection
        if self.terminations[mover] or self.truncations[mover]:
            self._was_dead_step(action)
            return
        self._position = self._position.after(action)
        (self.agent_selection,) = (agent for agent in self.agents if agent != mover)
        reward = float(self._position.winner is not None)
        self.rewards = {mover: reward, self.agent_selection: 0 - reward}
        self.terminations = dict.fromkeys(self.agents, self._position.is_over)
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        picture = str(self._position)
        if self.render_mode == "human":
            print(picture)
        return picture if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""
