"""Positions of every kind, with the score of each column, to examine an agent on."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import TypedDict

import numpy as np
from numpy.typing import NDArray

from ._native import FULL_COLUMN, Environment, Player, Position, Solver, random_positions

PHASES = ("opening", "middle", "ending")
KINDS = ("win", "block", "avoid", "quiet")

_OF_EACH_SORT = 60
"""The most positions of one kind in one phase."""


class Rules(TypedDict):
    cols: int
    rows: int
    connect: int


@dataclass(frozen=True)
class Question:
    position: Position
    phase: str
    kind: str
    scores: NDArray[np.int16]
    is_solved: bool
    """If not, a score only says whether the column wins at once, loses at once, or neither."""

    @property
    def offers_a_choice(self) -> bool:
        return len(set(self.scores[self.position.legal_moves()])) > 1


def rules_of(position: Position) -> Rules:
    return {"cols": position.cols, "rows": position.rows, "connect": position.connect}


def ask_about(positions: Sequence[Position], seconds: float | None) -> list[Question]:
    """A question for each position, but for those in which nothing is known of any column."""
    solver = Solver()
    questions = (_question(position, solver, seconds) for position in positions)
    return [each for each in questions if each.is_solved or each.offers_a_choice]


@lru_cache(maxsize=8)
def usual_questions(empty: Position, seed: int, seconds: float | None) -> list[Question]:
    """Questions of each kind in each phase. Training asks for the same ones again and again."""
    pool = list(dict.fromkeys(_candidates(empty, seed)))
    random.Random(seed).shuffle(pool)
    sorts = defaultdict(list)
    for position in pool:
        sorts[_phase(position), _kind(position)].append(position)
    chosen = [position for sort in sorts.values() for position in sort[:_OF_EACH_SORT]]
    return [question for question in ask_about(chosen, seconds) if question.offers_a_choice]


def _candidates(empty: Position, seed: int) -> Iterator[Position]:
    """Random positions all through the game, with and without oversights, and some from play."""
    rules, cells = rules_of(empty), empty.cols * empty.rows
    for quiet in (True, False):
        with suppress(ValueError):  # Random games may all end sooner.
            for ply in range(0, cells - 1, max(1, cells // 40) | 1):
                yield from random_positions(30, ply, seed=seed + ply, quiet=quiet, **rules)
    games, player = Environment(20, seed=seed, **rules), Player("easy", seed)
    for _ in range(cells):
        games.step(player.choices(games))
        yield from games.positions()


def _question(position: Position, solver: Solver, seconds: float | None) -> Question:
    try:
        found = solver.column_scores(position, seconds=seconds)
    except TimeoutError:
        scores, is_solved = _at_a_glance(position), False
    else:
        scores, is_solved = [FULL_COLUMN if score is None else score for score in found], True
    return Question(
        position, _phase(position), _kind(position), np.array(scores, np.int16), is_solved
    )


def _at_a_glance(position: Position) -> list[int]:
    scores = [FULL_COLUMN] * position.cols
    for column in position.legal_moves():
        after = position.after(column)
        scores[column] = 1 if after.winner else -1 if after.winning_moves() else 0
    return scores


def _phase(position: Position) -> str:
    return PHASES[len(PHASES) * position.ply // (position.cols * position.rows)]


def _kind(position: Position) -> str:
    if position.winning_moves():
        return "win"
    replies = {column: position.after(column).winning_moves() for column in position.legal_moves()}
    if any(win != column for column, wins in replies.items() for win in wins):
        return "block"
    return "avoid" if any(replies.values()) else "quiet"
