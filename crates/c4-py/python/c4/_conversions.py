"""Positions from and to Kaggle's ConnectX, PettingZoo and OpenSpiel.

All three count actions from 0 at the left, so a column needs no conversion.
"""

import sys
from collections.abc import Mapping
from contextlib import suppress
from functools import cache, partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._native import Position

_AGENTS = ("player_0", "player_1")
_KAGGLE_LIMITS = {
    "actTimeout": 2,
    "timeout": 2,
    "agentTimeout": 60,
    "episodeSteps": 1000,
    "runTimeout": 1200,
}


class Fields(dict[str, Any]):
    """A dictionary whose items are also attributes, as Kaggle's agents expect."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        return self[name]


def from_kaggle(
    observation: Mapping[str, Any], configuration: Mapping[str, Any] | None = None
) -> Position:
    """The position in the two arguments of a ConnectX agent. The size is 7x6 unless given."""
    rules = {"columns": 7, "rows": 6, "inarow": 4, **observation, **(configuration or {})}
    cols, rows = rules["columns"], rules["rows"]
    if "board" not in observation:
        raise ValueError('the observation has no "board"')
    cells = np.asarray(observation["board"])
    if cells.shape != (cols * rows,):
        raise ValueError(f"a {cols}x{rows} board is a list of {cols * rows}, not {cells.shape}")
    return Position.from_board(cells.reshape(rows, cols), connect=rules["inarow"])


def to_kaggle(position: Position) -> tuple[Fields, Fields]:
    """The observation and the configuration, to call a ConnectX agent with.

    The limits on time and steps are Kaggle's defaults. Nothing here enforces them.
    """
    board, mark = position.board().ravel().tolist(), position.ply % 2 + 1
    return (
        Fields(board=board, mark=mark, step=position.ply, remainingOverageTime=60),
        Fields(_KAGGLE_LIMITS, columns=position.cols, rows=position.rows, inarow=position.connect),
    )


def from_pettingzoo(
    observation: Mapping[str, ArrayLike] | ArrayLike, agent: str | None = None, *, connect: int = 4
) -> Position:
    """The position in an observation of connect_four_v3, or in its array of planes.

    Without agent, "player_0" or "player_1", the discs and the action mask tell whose it is. Bare
    planes that could be either's are taken for those of the side to move.
    """
    is_on_turn = True
    if isinstance(observation, Mapping):
        if "observation" not in observation:
            raise ValueError('the dictionary has no "observation"')
        is_on_turn = bool(np.any(observation.get("action_mask", True)))
        observation = observation["observation"]
    planes = np.asarray(observation)
    if planes.ndim != 3 or planes.shape[2] != 2:
        raise ValueError(f"the shape must be (rows, cols, 2), not {planes.shape}")
    own, other = planes[..., 0], planes[..., 1]
    read = partial(_from_planes, connect=connect)
    if agent is not None:
        return read(other, own) if _player(agent) else read(own, other)
    if own.sum() != other.sum():
        return read(other, own) if own.sum() < other.sum() else read(own, other)

    # The first player is next. A game that is over has no turns, but only one reading has a winner.
    first, second = (own, other) if is_on_turn else (other, own)
    try:
        position = read(first, second)
    except ValueError:
        with suppress(ValueError):
            return read(second, first)
        raise
    if position.is_over and position.winner is None:
        raise ValueError("a drawn board does not show who began: name the agent")
    return position


def to_pettingzoo(position: Position, agent: str | None = None) -> dict[str, NDArray[np.int8]]:
    """The observation of connect_four_v3 for agent, by default the side to move."""
    is_on_turn = agent is None or _player(agent) == position.ply % 2
    planes = position.planes() if is_on_turn else position.planes()[::-1]
    mask = np.zeros(position.cols, np.int8)
    mask[position.legal_moves()] = is_on_turn
    return {"observation": np.stack(list(planes), axis=2).astype(np.int8), "action_mask": mask}


def from_openspiel(state: Any) -> Position:
    """The position of a state of connect_four, with its moves if it began on the empty board."""
    game = state.get_game()
    if game.get_type().short_name != "connect_four":
        raise ValueError(f"the game is {game}, not connect_four")
    board = Position(state.to_json(), connect=game.get_parameters()["x_in_row"])
    if len(state.history()) != board.ply:
        return board
    return Position.from_moves(
        state.history(), cols=board.cols, rows=board.rows, connect=board.connect
    )


def to_openspiel(position: Position) -> Any:
    """A state of connect_four. This needs the package open_spiel."""
    import pyspiel  # type: ignore[import-not-found]

    rules = {"columns": position.cols, "rows": position.rows, "x_in_row": position.connect}
    game = pyspiel.load_game("connect_four", rules)
    if len(position.moves) != position.ply:
        fields = {
            "board": [[".xo"[cell] for cell in row] for row in position.board()[::-1]],
            "current_player": ("Terminal", "x", "o")[position.to_move or 0],
            "is_terminal": position.is_over,
            "winner": ("draw", "x", "o")[position.winner or 0] if position.is_over else "",
        }
        return game.new_initial_state(fields)
    state = game.new_initial_state()
    for column in position.moves:
        state.apply_action(column)
    return state


def from_openspiel_tensor(
    tensor: ArrayLike, *, observer: int | None = None, connect: int = 4
) -> Position:
    """The position in an observation tensor of shape (3, rows, cols), or a flat one of 7x6.

    For a game with egocentric_obs_tensor, give the observer: OpenSpiel's player 0 or 1. In
    OpenSpiel 1.6.3 and earlier every tensor is egocentric.
    """
    planes = np.asarray(tensor)
    if planes.shape == (3 * 6 * 7,):
        planes = planes.reshape(3, 6, 7)
    if planes.ndim != 3 or len(planes) != 3:
        raise ValueError(f"the shape must be (3, rows, cols), not {planes.shape}")
    first, second, empty = planes[_plane_order(observer), ::-1]
    if np.any(first + second + empty != 1):
        raise ValueError("each cell must be set in just one of the three planes")
    return _from_planes(first, second, connect)


def to_openspiel_tensor(position: Position, *, observer: int | None = None) -> NDArray[np.float32]:
    """The observation tensor, of shape (3, rows, cols); with an observer, the egocentric one."""
    board = position.board()[::-1]
    return np.array([board == 1, board == 2, board == 0], np.float32)[_plane_order(observer)]


def _plane_order(observer: int | None) -> list[int]:
    """Egocentric planes are opponent, self and empty."""
    if observer not in (None, 0, 1):
        raise ValueError(f"the observer must be 0 or 1, not {observer!r}")
    if observer is None and _is_always_egocentric(sys.modules.get("pyspiel")):
        raise ValueError("the tensors of this older OpenSpiel are egocentric: give the observer")
    return [1, 0, 2] if observer == 0 else [0, 1, 2]


@cache
def _is_always_egocentric(pyspiel: Any) -> bool:
    """Whether an OpenSpiel is in use that is too old to offer the choice."""
    if pyspiel is None:
        return False
    return "egocentric_obs_tensor" not in pyspiel.load_game("connect_four").get_parameters()


def _player(agent: str) -> int:
    if agent not in _AGENTS:
        raise ValueError(f"the agent must be one of {_AGENTS}, not {agent!r}")
    return _AGENTS.index(agent)


def _from_planes(first: NDArray[Any], second: NDArray[Any], connect: int = 4) -> Position:
    if not np.isin([first, second], (0, 1)).all() or np.logical_and(first, second).any():
        raise ValueError("the planes must hold only 0 and 1, and share no cell")
    return Position.from_board(first + 2 * second, connect=connect)
