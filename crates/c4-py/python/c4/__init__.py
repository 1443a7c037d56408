"""Connect Four and Connect N: the rules, an exact solver, players, a coach and an environment.

Columns as integers count from 0. In text, such as "4453", they count from 1.
"""

from . import _native
from ._conversions import (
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
from ._native import (
    FULL_COLUMN,
    Coach,
    Environment,
    Player,
    Position,
    Solver,
    random_positions,
    successors,
)
from ._reports import Analysis, ColumnVerdict, Hint, MoveReview, Review, Standing

__version__ = _native.VERSION

__all__ = [
    "FULL_COLUMN",
    "Analysis",
    "Coach",
    "ColumnVerdict",
    "Environment",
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
    "successors",
    "to_kaggle",
    "to_openspiel",
    "to_openspiel_tensor",
    "to_pettingzoo",
]
