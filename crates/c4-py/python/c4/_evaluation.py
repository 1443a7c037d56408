"""An agent against perfect play."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import SupportsIndex

import numpy as np

from ._native import Position, Solver, play_perfect, random_positions


@dataclass(frozen=True)
class Evaluation:
    """How close to perfect an agent plays."""

    best: float
    """The share of the positions in which no move was better than the agent's."""
    sound: float
    """The share in which its move kept the outcome: a win stayed a win, and a draw a draw."""
    wins: int
    """Games won against perfect. Each opening is played from both sides, so half is the most."""
    draws: int
    losses: int


def evaluate(
    agent: Callable[[Position], SupportsIndex],
    positions: Iterable[Position | str] | None = None,
    *,
    games: int = 20,
    seed: int = 0,
) -> Evaluation:
    """Scores an agent, which takes a Position and returns a column, against perfect play.

    Its move in each of the positions is compared with the solver's, and then it plays games against
    the level perfect. By default the positions are 20 quiet random ones at each ply from 4 to 36.
    """
    for name, number in (("games", games), ("seed", seed)):
        if number < 0:
            raise ValueError(f"{name} must not be negative, but is {number}")
    if isinstance(positions, str):
        raise TypeError("the positions are a list, not one text")
    if positions is None:
        lists = (
            random_positions(20, ply, seed=seed * 100 + ply, quiet=True) for ply in range(4, 37)
        )
        positions = [position for each in lists for position in each]
    asked = [_read(row, each) for row, each in enumerate(positions)]
    if not asked:
        raise ValueError("there are no positions to ask the agent about")

    def choose(position: Position) -> int:
        column = agent(position)
        try:
            return position.after(column).moves[-1]
        except (TypeError, ValueError) as error:
            raise ValueError(f"the agent chose {column!r} in {position!r}: {error}") from None

    scores = Solver().scores_by_column(asked)
    got = scores[np.arange(len(asked)), [choose(position) for position in asked]]
    best = scores.max(axis=1)
    return Evaluation(
        float(np.mean(got == best)),
        float(np.mean(np.sign(got) == np.sign(best))),
        *play_perfect(choose, asked[0], games, seed),
    )


def _read(row: int, given: object) -> Position:
    if isinstance(given, Position):
        return given
    if not isinstance(given, str):
        raise TypeError(f"row {row}: expected a Position or its text, not {type(given).__name__}")
    try:
        return Position(given)
    except ValueError as error:
        raise ValueError(f"row {row}: {error}") from None
