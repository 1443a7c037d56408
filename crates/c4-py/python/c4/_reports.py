"""The dictionaries that a Coach returns."""

from typing import Literal, TypedDict


class Chances(TypedDict):
    """How likely each result is for one side, in percent."""

    win: int
    draw: int
    loss: int


class _Verdict(TypedDict):
    verdict: str
    outcome: Literal["win", "draw", "loss"] | None
    moves_to_win: int | None
    estimate: int | None
    chances: Chances | None


class _Explanation(TypedDict):
    why: str | None
    motif: str | None
    refutation: list[int] | None


class Hint(_Explanation):
    """The best column, and why."""

    column: int
    reason: str
    proven: bool


class ColumnVerdict(_Verdict):
    """What one column leads to."""

    column: int
    proven: bool


class Analysis(_Explanation):
    """A verdict on each legal column, and the best line."""

    columns: list[ColumnVerdict]
    best: list[int]
    best_line: list[int]
    proven: bool


class MoveReview(_Verdict, _Explanation):
    """The judgement of one move. Its number counts from 1, and red is player 1."""

    number: int
    color: Literal["red", "yellow"]
    column: int
    grade: Literal["best", "good", "mistake", "blunder"]
    slip: str | None
    score: int | None
    best_score: int | None
    choice_mattered: bool
    best: list[int]
    proven: bool


class Standing(TypedDict):
    """Who was winning, from 1 for red to -1 for yellow."""

    advantage: float
    chances: Chances | None
    proven: bool


class Review(TypedDict):
    """The judgement of a game. The deciding move and the key moments are numbers of moves."""

    moves: list[MoveReview]
    totals: dict[Literal["red", "yellow"], dict[str, int]]
    deciding_move: int | None
    turning_point: int | None
    key_moments: list[int]
    accuracy: dict[Literal["red", "yellow"], int | None]
    graph: list[Standing]
    proven: bool
