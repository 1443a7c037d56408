"""Connect Four and Connect N: the rules, an exact solver, players and a coach.

Columns as integers count from 0. In text, such as "4453", they count from 1.
"""

from . import _native
from ._environments import (
    from_kaggle,
    from_openspiel,
    from_openspiel_tensor,
    from_pettingzoo,
    to_kaggle,
    to_openspiel,
    to_openspiel_tensor,
    to_pettingzoo,
)
from ._evaluation import Evaluation, evaluate
from ._native import FULL_COLUMN, Coach, Player, Position, Solver, random_positions
from ._reports import Analysis, ColumnVerdict, Hint, MoveReview, Review, Standing

__version__ = _native.VERSION

__all__ = [
    "FULL_COLUMN",
    "Analysis",
    "Coach",
    "ColumnVerdict",
    "Evaluation",
    "Hint",
    "MoveReview",
    "Player",
    "Position",
    "Review",
    "Solver",
    "Standing",
    "evaluate",
    "from_kaggle",
    "from_openspiel",
    "from_openspiel_tensor",
    "from_pettingzoo",
    "random_positions",
    "to_kaggle",
    "to_openspiel",
    "to_openspiel_tensor",
    "to_pettingzoo",
]
