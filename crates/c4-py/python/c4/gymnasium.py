"""Gymnasium environments in which an agent plays a level. They need the extra "gymnasium".

Importing this registers "c4/ConnectFour-v0", for gymnasium.make and gymnasium.make_vec. Both take
the opponent, and the player, seconds, dtype, cols, rows and connect of c4.Environment.

An observation is the agent's planes, and info["action_mask"] has 1 for each legal column. The reward
is 1 for a win and -1 for a loss, and playing in a full column loses.
"""

from typing import Any, TypeAlias

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ._native import Environment

__all__ = ["Env", "VectorEnv"]

_Planes: TypeAlias = NDArray[Any]
_Flags: TypeAlias = NDArray[np.bool_]
_Info: TypeAlias = dict[str, Any]


class VectorEnv(gymnasium.vector.VectorEnv[_Planes, NDArray[np.integer], NDArray[Any]]):
    """num_envs games. One that has ended begins again at the next step, which ignores its action."""

    def __init__(
        self, num_envs: int, opponent: str = "easy", render_mode: str | None = None, **options: Any
    ) -> None:
        if render_mode not in (None, *Env.metadata["render_modes"]):
            raise ValueError(f'the only render_mode is "ansi", not {render_mode!r}')
        self.metadata = {**Env.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}
        self.num_envs, self.render_mode = num_envs, render_mode
        self._games = Environment(num_envs, opponent, auto_reset=False, **options)
        planes, self._mask = self._games.reset()
        self._done = np.zeros(num_envs, bool)
        self.single_observation_space = gymnasium.spaces.Box(
            0, 1, planes.shape[1:], planes.dtype.type
        )
        self.single_action_space = gymnasium.spaces.Discrete(planes.shape[-1])
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | None = None, options: _Info | None = None
    ) -> tuple[_Planes, _Info]:
        """Begins every game again, or those of options["reset_mask"]."""
        super().reset(seed=seed)
        where = (options or {}).get("reset_mask", np.ones(self.num_envs, bool))
        planes, self._mask = self._games.reset(where, seed=seed)
        self._done = self._done & ~where
        return planes, self._info()

    def step(
        self, actions: NDArray[np.integer]
    ) -> tuple[_Planes, NDArray[np.float32], _Flags, _Flags, _Info]:
        planes, self._mask, rewards, done = self._games.step(actions)
        if self._done.any():
            planes, self._mask = self._games.reset(self._done)
        self._done = done & ~self._done
        return planes, rewards, self._done.copy(), np.zeros(self.num_envs, bool), self._info()

    def render(self) -> Any:
        """A picture of each board, in text."""
        return tuple(map(str, self._games.positions())) if self.render_mode else None

    def _info(self) -> _Info:
        return {
            "action_mask": self._mask.astype(np.int8),
            "_action_mask": np.ones(self.num_envs, bool),
        }


class Env(gymnasium.Env[_Planes, np.integer | int]):
    """One game."""

    metadata = {"render_modes": ["ansi"], "render_fps": 2}  # noqa: RUF012

    def __init__(
        self, opponent: str = "easy", render_mode: str | None = None, **options: Any
    ) -> None:
        self._vector = VectorEnv(1, opponent, render_mode, **options)
        self.observation_space = self._vector.single_observation_space
        self.action_space = self._vector.single_action_space
        self.render_mode = render_mode

    def reset(
        self, *, seed: int | None = None, options: _Info | None = None
    ) -> tuple[_Planes, _Info]:
        super().reset(seed=seed)
        planes, info = self._vector.reset(seed=seed)
        return planes[0], {"action_mask": info["action_mask"][0]}

    def step(self, action: np.integer | int) -> tuple[_Planes, float, bool, bool, _Info]:
        planes, rewards, done, _, info = self._vector.step(np.array([action]))
        return (
            planes[0],
            float(rewards[0]),
            bool(done[0]),
            False,
            {"action_mask": info["action_mask"][0]},
        )

    def action_masks(self) -> _Flags:
        """Which columns are legal, under the name that sb3-contrib's MaskablePPO calls."""
        return np.array(self._vector._mask[0])

    def render(self) -> Any:
        """A picture of the board, in text."""
        return self._vector.render()[0] if self.render_mode else None


gymnasium.register(
    "c4/ConnectFour-v0", f"{__name__}:Env", vector_entry_point=f"{__name__}:VectorEnv"
)
