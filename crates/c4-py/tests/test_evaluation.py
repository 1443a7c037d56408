import math
import runpy
from pathlib import Path

import numpy as np
import pytest

import c4
from c4._rating import RATINGS, Record, rate

POSITIONS = c4.random_positions(40, 26, quiet=True)


def leftmost(position):
    return position.legal_moves()[0]


def test_only_a_perfect_agent_gets_full_marks():
    perfect = c4.evaluate(c4.Player("perfect", seed=1).choose, games=4)
    assert (perfect.best, perfect.sound, perfect.wins) == (1, 1, perfect.losses)
    assert list(perfect.phases) == ["opening", "middle", "ending"]
    assert list(perfect.kinds) == ["win", "block", "avoid", "quiet"]
    assert all(marks.positions > 50 for marks in (perfect.phases | perfect.kinds).values())
    poor = c4.evaluate(leftmost, games=4)
    assert 0 < poor.best < poor.sound < 1
    assert (poor.wins, poor.draws, poor.losses) == (0, 0, 4) == poor.records["perfect"]
    assert poor.interval[1] < perfect.interval[0]


def test_an_agent_that_declines_every_win_is_found_out():
    solver = c4.Solver()

    def declining(position):
        scores = solver.column_scores(position)
        wins = position.winning_moves()
        return max(position.legal_moves(), key=lambda column: (column not in wins, scores[column]))

    result = c4.evaluate(declining, games=0)
    assert (result.kinds["win"].best, result.kinds["quiet"].best) == (0, 1)
    assert result.best < 0.8
    assert math.isnan(result.rating)


@pytest.mark.parametrize("level", ["beginner", "easy"])
def test_a_level_gets_about_its_own_rating(level):
    agent = c4.Player(level, seed=7)
    levels = list(RATINGS)[:5]
    result = c4.evaluate(
        lambda planes, _: agent.choices(planes), [], batched=True, games=40, levels=levels
    )
    assert result.interval[0] - 30 < RATINGS[level] < result.interval[1] + 30
    assert f"Rating {result.rating:.0f} (95% interval: " in str(result)


def test_a_rating_against_one_level_has_wilson_s_interval():
    # For 81 of 263, that is 0.2553 to 0.3662.
    rating, interval = rate({"starter": Record(81, 0, 182)})
    assert [round(each) for each in (rating, *interval)] == [-141, -186, -95]
    rating, (lower, upper) = rate({"starter": Record(20, 0, 0)})
    assert (rating, round(lower), upper) == (math.inf, 287, math.inf)
    assert rate({"easy": Record(0, 0, 20)})[1][0] == -math.inf


def test_a_batched_agent_gets_the_same_result_in_few_calls():
    sizes = []

    def batched(planes, mask):
        sizes.append(len(planes))
        return mask.argmax(axis=1)

    options = {"games": 10, "levels": ["novice"]}
    assert c4.evaluate(batched, POSITIONS, batched=True, **options) == c4.evaluate(
        leftmost, POSITIONS, **options
    )
    assert sizes[0] == len(POSITIONS)
    assert len(sizes) <= 22


def test_other_rules_and_a_board_that_cannot_be_solved():
    small = c4.evaluate(leftmost, games=2, cols=5, rows=4, connect=3, seconds=60)
    assert (small.unsolved, len(small.records)) == (0, 8)
    assert 0 < small.best < 1

    texts = ["1,1,2,2,3,3,4,4", "1,1,2,2,3,3,4", "7,7"]
    rules = {"cols": 15, "rows": 15, "connect": 5}
    large = c4.evaluate(
        c4.Player("easy").choose, texts, games=2, seconds=0, levels=["perfect"], **rules
    )
    assert (large.unsolved, large.best, list(large.kinds)) == (2, 1, ["win", "block"])


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"positions": "44"}, TypeError, "not one text"),
        ({"positions": ["44", "9"]}, ValueError, "row 1: move 1: there is no column 9"),
        ({"positions": ["1212121"]}, ValueError, "row 0: the game is already over"),
        ({"positions": np.zeros((2, 6, 7))}, TypeError, "row 0: expected a Position .* ndarray"),
        ({"positions": POSITIONS, "cols": 8}, ValueError, "row 0: .* has other rules"),
        ({"positions": ["4", c4.Position(cols=8)]}, ValueError, "row 1: .* has other rules"),
        ({"levels": ["master"]}, ValueError, "there is no level 'master'"),
        ({"levels": "easy"}, TypeError, "the levels are a list"),
        ({"seconds": -1}, ValueError, "not a number of seconds"),
        ({"seed": -1}, ValueError, "seed must not be negative, but is -1"),
        ({"games": -1}, ValueError, "games must not be negative"),
    ],
)
def test_a_bad_evaluation_is_refused_before_the_agent_is_asked(arguments, error, cause):
    with pytest.raises(error, match=cause):
        c4.evaluate(lambda _: pytest.fail("the agent was asked"), **arguments)


def test_an_agent_s_faults_reach_the_caller():
    with pytest.raises(ValueError, match=r"chose 0 in Position\('111111'\): column 0 is full"):
        c4.evaluate(lambda _: 0, ["111111"])
    with pytest.raises(ZeroDivisionError):
        c4.evaluate(lambda position: 1 // (position.ply == 1), ["4"])
    with pytest.raises(ValueError, match=r"the shape \(1, 7\) for 1 rows"):
        c4.evaluate(lambda _, mask: mask, ["4"], batched=True)


def test_the_example_learns():
    example = runpy.run_path(str(Path(__file__).parent.parent / "examples" / "train.py"))
    options = {"batched": True, "games": 100, "levels": ["beginner", "novice"]}
    untrained = example["Network"](np.random.default_rng(0))
    ((_, trained),) = example["train"]([200])
    before, after = (c4.evaluate(each.choose, [], **options) for each in (untrained, trained))
    assert after.interval[0] > before.interval[1]
