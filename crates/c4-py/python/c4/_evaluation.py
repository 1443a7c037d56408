"""How well an agent plays."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._exam import KINDS, PHASES, Question, ask_about, rules_of, usual_questions
from ._native import Player, Position, random_positions
from ._rating import RATINGS, Chooser, Record, play, rate

_Agent: TypeAlias = Callable[[Position], SupportsIndex]
_BatchedAgent: TypeAlias = Callable[[NDArray[np.float32], NDArray[np.bool_]], ArrayLike]

_USUAL_SECONDS = 0.02
"""The time for a position and for a move, under rules that have no opening book."""


class Marks(NamedTuple):
    """The shares of so many positions in which the agent's move was best, and sound."""

    positions: int
    best: float
    sound: float


@dataclass(frozen=True)
class Evaluation:
    """How well an agent plays. Print it to see it all."""

    best: float
    """The share of the positions in which no move was better than the agent's."""
    sound: float
    """The share in which its move kept the outcome: a win stayed a win, and a draw a draw."""
    phases: dict[str, Marks]
    """The same in the opening, middle and ending: each third of the board."""
    kinds: dict[str, Marks]
    """The same with a win in one, a threat to block, a column to avoid, or nothing: quiet."""
    unsolved: int
    """How many of the positions were not solved in time, and so were judged one move deep."""
    records: dict[str, Record]
    """The games against each level."""
    wins: int
    """Games won against perfect. Each opening is played from both sides, so half is the most."""
    draws: int
    losses: int
    rating: float
    """The Elo that the games show, where starter has 0, easy 680 and perfect 1640."""
    interval: tuple[float, float]
    """The 95% interval of the rating."""

    def __str__(self) -> str:
        lower, upper = self.interval
        lines = [f"Rating {self.rating:.0f} (95% interval: {lower:.0f} to {upper:.0f})"]
        for level, (wins, draws, losses) in self.records.items():
            lines.append(f"{level:<9}{wins:4} won{draws:4} drawn{losses:4} lost")
        for name, (count, best, sound) in (self.phases | self.kinds).items():
            lines.append(f"{name:<9}{best:4.0%} best{sound:5.0%} sound in {count} positions")
        if self.unsolved:
            lines.append(f"{self.unsolved} of the positions were judged only one move deep")
        return "\n".join(lines)


def evaluate(
    agent: _Agent | _BatchedAgent,
    positions: Iterable[Position | str] | None = None,
    *,
    batched: bool = False,
    games: int = 20,
    levels: Iterable[str] = tuple(RATINGS),
    seed: int = 0,
    seconds: float | None = None,
    cols: int | None = None,
    rows: int | None = None,
    connect: int | None = None,
) -> Evaluation:
    """Compares an agent's moves with the solver's, and rates it by games against each of the levels.

    The agent takes a Position and returns a column. If batched, it takes the planes and the mask of
    an Environment, and returns a column for each row. By default there are about 540 positions of
    every kind and phase, in each of which some moves are better than others.

    seconds is for solving each position, and for each move of expert and perfect. By default there
    is no limit under the standard rules, and otherwise it is 0.02.
    """
    for name, number in (("games", games), ("seed", seed)):
        if number < 0:
            raise ValueError(f"{name} must not be negative, but is {number}")
    for name, items in (("positions", positions), ("levels", levels)):
        if isinstance(items, str):
            raise TypeError(f"the {name} are a list, not one text")
    players = {level: _player(level, seed) for level in levels}
    given, empty = _read(
        () if positions is None else positions, {"cols": cols, "rows": rows, "connect": connect}
    )
    if seconds is None and empty != Position():
        seconds = _USUAL_SECONDS
    questions = (
        usual_questions(empty, seed, seconds) if positions is None else ask_about(given, seconds)
    )

    choose = _chooser(agent, batched)
    columns = choose([question.position for question in questions]) if questions else []
    answers = list(zip(questions, columns, strict=True))
    starts = random_positions(games, empty.connect - 1, seed=seed, quiet=True, **rules_of(empty))
    openings = [starts[row // 2] for row in range(games)]
    records = {level: play(choose, player, openings, seconds) for level, player in players.items()}
    return Evaluation(
        *_mark(answers)[1:],
        _marks_by(answers, PHASES, lambda question: question.phase),
        _marks_by(answers, KINDS, lambda question: question.kind),
        sum(not question.is_solved for question in questions),
        records,
        *records.get("perfect", Record(0, 0, 0)),
        *rate(records),
    )


def _player(level: str, seed: int) -> Player:
    if level not in RATINGS:
        raise ValueError(f"there is no level {level!r}: they are {', '.join(RATINGS)}")
    return Player(level, seed)


def _read(given: Iterable[object], rules: dict[str, Any]) -> tuple[list[Position], Position]:
    """The positions, and the empty board of their rules, which must agree with those asked for."""
    positions: list[Position] = []
    for row, each in enumerate(given):
        if not isinstance(each, Position | str):
            raise TypeError(
                f"row {row}: expected a Position or its text, not {type(each).__name__}"
            )
        try:
            position = Position(each, **rules) if isinstance(each, str) else each
        except ValueError as error:
            raise ValueError(f"row {row}: {error}") from None
        if position.is_over:
            raise ValueError(f"row {row}: the game is already over")
        own = rules_of(position)
        if any(rules[name] not in (None, value) for name, value in own.items()):
            raise ValueError(f"row {row}: {position!r} has other rules than the evaluation")
        rules = dict(own)
        positions.append(position)
    return positions, Position(**rules)


def _chooser(agent: Callable[..., Any], batched: bool) -> Chooser:
    """The agent as a function from positions to columns that have been checked."""

    def check(position: Position, column: Any) -> int:
        try:
            return position.after(column).moves[-1]
        except (TypeError, ValueError) as error:
            raise ValueError(f"the agent chose {column!r} in {position!r}: {error}") from None

    def choose(positions: list[Position]) -> list[int]:
        if not batched:
            return [check(position, agent(position)) for position in positions]
        planes = np.stack([position.planes() for position in positions])
        columns = np.asarray(agent(planes, planes[:, :, 0].sum(axis=1) == 0))
        if columns.shape != (len(positions),):
            raise ValueError(f"the agent gave the shape {columns.shape} for {len(positions)} rows")
        return list(map(check, positions, columns.tolist()))

    return choose


def _mark(answers: Sequence[tuple[Question, int]]) -> Marks:
    if not answers:
        return Marks(0, math.nan, math.nan)
    got = np.array([question.scores[column] for question, column in answers])
    best = np.array([question.scores.max() for question, _ in answers])
    return Marks(
        len(answers), float(np.mean(got == best)), float(np.mean(np.sign(got) == np.sign(best)))
    )


def _marks_by(
    answers: Sequence[tuple[Question, int]],
    names: Iterable[str],
    name_of: Callable[[Question], str],
) -> dict[str, Marks]:
    marks = {name: _mark([each for each in answers if name_of(each[0]) == name]) for name in names}
    return {name: each for name, each in marks.items() if each.positions}
