"""An agent's games against the levels, and the rating that they show."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from ._native import Player, Position

Chooser: TypeAlias = Callable[[list[Position]], list[int]]

RATINGS = {
    "starter": 0,
    "beginner": 240,
    "novice": 480,
    "easy": 680,
    "medium": 920,
    "hard": 1220,
    "expert": 1440,
    "perfect": 1640,
}
"""The Elo of each level, from its score against the one below on 7x6."""

_Z = 1.959964
"""95% of a normal distribution lies within so many standard deviations of its mean."""


class Record(NamedTuple):
    """The agent's results against one level."""

    wins: int
    draws: int
    losses: int


def play(
    agent: Chooser, level: Player, openings: Sequence[Position], seconds: float | None
) -> Record:
    """Plays all the openings at once, the agent being player 1 in the first and so on by turns."""
    games = list(openings)
    sides = [1 + row % 2 for row in range(len(games))]

    def move(choose: Chooser, is_agent: bool) -> None:
        rows = [
            row
            for row, game in enumerate(games)
            if not game.is_over and (game.to_move == sides[row]) == is_agent
        ]
        columns = choose([games[row] for row in rows]) if rows else []
        for row, column in zip(rows, columns, strict=True):
            games[row] = games[row].after(column)

    while not all(game.is_over for game in games):
        move(agent, True)
        move(lambda positions: level.choices(positions, seconds=seconds).tolist(), False)
    wins = sum(game.winner == side for game, side in zip(games, sides, strict=True))
    draws = sum(game.winner is None for game in games)
    return Record(wins, draws, len(games) - wins - draws)


def rate(records: Mapping[str, Record]) -> tuple[float, tuple[float, float]]:
    """The rating that expects the points that were won, and those that do so within chance.

    Against one level that is Wilson's interval. An end is infinite if the agent won all or nothing.
    """
    games = sum(map(sum, records.values()))
    points = sum(record.wins + record.draws / 2 for record in records.values())
    if games == 0:
        return math.nan, (-math.inf, math.inf)

    def surplus(rating: float) -> float:
        """How many standard deviations more points the agent has than this rating expects."""
        shares = [
            (sum(record), 1 / (1 + 10 ** ((RATINGS[level] - rating) / 400)))
            for level, record in records.items()
        ]
        expected = sum(count * share for count, share in shares)
        variance = sum(count * share * (1 - share) for count, share in shares)
        return float((points - expected) / math.sqrt(variance))

    def rating_with(deviations: float) -> float:
        if points == 0 and deviations >= 0:
            return -math.inf
        if points == games and deviations <= 0:
            return math.inf
        low, high = -4000.0, 5000.0
        while high - low > 0.01:
            middle = (low + high) / 2
            low, high = (middle, high) if surplus(middle) > deviations else (low, middle)
        return round(low, 1)

    return rating_with(0), (rating_with(_Z), rating_with(-_Z))
