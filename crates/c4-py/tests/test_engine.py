import doctest
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import c4

ENDLESS = c4.Position(cols=20, rows=20, connect=10)
POSITIONS = c4.random_positions(40, 26, quiet=True)
BOARDS = np.stack([position.board() for position in POSITIONS])
BOTH_SIDES = POSITIONS[:10] + c4.random_positions(10, 27, quiet=True)
PLANES = np.stack([position.planes() for position in BOTH_SIDES])


@pytest.fixture(scope="module")
def solver():
    return c4.Solver()


def test_the_readme_is_true():
    readme = Path(__file__).parent.parent / "README.md"
    result = doctest.testfile(str(readme), module_relative=False, encoding="utf-8")
    assert result.attempted > 0
    assert result.failed == 0


def test_known_scores(solver):
    assert solver.score(c4.Position()) == 1
    assert solver.column_scores("4453") == [-5, -5, -2, -3, -4, -2, -2]
    assert solver.column_scores("444444")[3] is None
    assert solver.score(c4.Position(cols=5, rows=4)) == 0


def test_a_batch_agrees_with_single_calls(solver):
    scores = [solver.score(position) for position in POSITIONS]
    texts = [position.text() for position in POSITIONS]
    for boards in (BOARDS, BOARDS.tolist(), np.asfortranarray(BOARDS, "f4"), POSITIONS, texts):
        assert solver.scores(boards).tolist() == scores
    assert solver.scores(BOARDS[:, :, ::-1]).tolist() == scores
    by_column = solver.scores_by_column(BOARDS)
    assert (by_column == c4.FULL_COLUMN).any()
    assert by_column.max(axis=1).tolist() == scores
    rows = np.where(by_column == c4.FULL_COLUMN, None, by_column).tolist()
    assert rows == [solver.column_scores(position) for position in POSITIONS]


def test_planes_are_as_good_as_boards(solver):
    scores = solver.scores(BOTH_SIDES).tolist()
    for planes in (PLANES, PLANES.astype(bool), list(PLANES)):
        assert solver.scores(planes).tolist() == scores
    assert [c4.Position.from_board(planes) for planes in PLANES] == BOTH_SIDES


def test_a_player_chooses_for_a_batch_as_it_does_one_by_one():
    player = c4.Player("medium", seed=1)
    columns = c4.Player("medium", seed=1).choices(PLANES)
    assert columns.tolist() == [player.choose(position) for position in BOTH_SIDES]
    assert player.choices([]).shape == (0,)


def test_a_list_of_games_is_reviewed_in_order():
    games = ["14152673", c4.Position("7665"), "5x4 connect 3: 1234", "76654554244", "4"]
    coach = c4.Coach(threads=3)
    assert coach.reviews(games, reasons=True) == [coach.review(game) for game in games]
    moves = [move for review in coach.reviews(iter(games)) for move in review["moves"]]
    assert any(move["score"] < move["best_score"] for move in moves)
    assert all(move["why"] is None for move in moves)
    assert coach.reviews([]) == []
    with pytest.raises(ValueError, match="row 1: move 2"):
        coach.reviews(["44", "48"])
    with pytest.raises(ValueError, match="not one text"):
        coach.reviews("44")


def test_estimates_are_exact_where_the_end_is_seen_and_learned_where_it_is_not(solver):
    late = c4.random_positions(20, 36, quiet=True)
    scores = solver.scores_by_column(late)
    expected = np.where(scores == c4.FULL_COLUMN, -np.inf, np.sign(scores))
    assert np.array_equal(c4.Coach().estimates(late), expected)

    # The first player's prospects on the empty board rise towards the centre.
    (values,) = c4.Coach().estimates(np.zeros((1, 2, 9, 9)), nodes=1)
    assert -1 < values[0] < values[4] < 1


def test_a_batch_may_be_empty_or_of_other_rules(solver):
    assert solver.scores([]).shape == (0,)
    assert solver.scores_by_column(np.zeros((0, 4, 5))).shape == (0, 5)
    small = c4.Position(cols=5, rows=4, connect=3)
    assert solver.scores([small.board()], connect=3) == [solver.score(small)] != [0]


@pytest.mark.parametrize(
    ("boards", "cause"),
    [
        ([BOARDS[0], BOARDS[1] * 3], "row 1: cell .* is [36], not 0, 1 or 2"),
        ([BOARDS[0], BOARDS[0], c4.Position("1212121").board()], "row 2: the game is already over"),
        (["44", "48"], "row 1: move 2"),
        (["44", ENDLESS], "row 1: it is 20x20 connect 10, but row 0 is 7x6 connect 4"),
        ([BOARDS[0], np.zeros((5, 7))], "row 1: it is 7x5 connect 4, but row 0 is 7x6"),
        ([BOARDS[0], [3, 3]], r"row 1: the shape must be \(rows, cols\) or .*, not \(2,\)"),
        (BOARDS[0], r"\(n, rows, cols\) or \(n, 2, rows, cols\), not \(6, 7\)"),
        (np.moveaxis(PLANES, 1, 3), r"not \(20, 6, 7, 2\)"),
        (PLANES[:, ::-1], "row 10: the first plane must be the side to move's"),
        (PLANES / 2, "row 0: the planes must hold only 0 and 1"),
        (np.ones((1, 2, 6, 7)), "share no cell"),
        ("4453", "not one text"),
    ],
)
def test_a_bad_batch_names_the_row(solver, boards, cause):
    with pytest.raises(ValueError, match=cause):
        solver.scores(boards)


def test_a_time_limit(solver):
    with pytest.raises(TimeoutError):
        solver.score(ENDLESS, seconds=0.01)
    with pytest.raises(TimeoutError, match="row 0"):
        solver.scores([ENDLESS], seconds=0.01)
    with pytest.raises(ValueError, match="-1 is not a number of seconds"):
        solver.score("", seconds=-1)


@pytest.mark.parametrize(
    "call",
    [
        lambda solver: solver.score(ENDLESS),
        lambda solver: solver.scores_by_column([ENDLESS] * 3),
        lambda _: c4.Player("perfect").choose(ENDLESS, seconds=1e6),
        lambda _: c4.Coach().review(ENDLESS.after(9), seconds=1e6),
        lambda _: c4.Player("perfect").choices([ENDLESS] * 3, seconds=1e6),
        lambda _: c4.Coach().reviews([ENDLESS.after(9)] * 5, seconds=1e6),
        lambda _: c4.Coach().estimates([ENDLESS] * 5, nodes=10**15),
        lambda _: c4.Environment(3, "perfect", player=2, seconds=1e6, cols=20, rows=20, connect=9),
        lambda _: c4.random_positions(10**12, 30, quiet=True),
    ],
)
def test_an_endless_call_lets_another_thread_run_and_answers_ctrl_c(solver, call):
    # A job that a shell starts in the background ignores the signal.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        call(solver)
    assert solver.score("4455") == 18


def test_ctrl_c_ends_the_wait_for_an_engine_that_another_thread_has():
    # The other thread never ends, so this needs a process of its own.
    program = """
import os, signal, threading, c4
solver, endless = c4.Solver(threads=1), c4.Position(cols=20, rows=20, connect=10)
threading.Thread(target=solver.scores, args=[[endless]]).start()
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    threading.Timer(0.5, signal.raise_signal, [signal.SIGINT]).start()
    while True:
        solver.score("4455")
except KeyboardInterrupt:
    os._exit(0)
"""
    assert subprocess.run([sys.executable, "-c", program], timeout=60, check=False).returncode == 0


def test_no_name_is_public_by_accident():
    public = {name for name in dir(c4) if not name.startswith("_")}
    assert public - {"gymnasium", "pettingzoo"} == set(c4.__all__)


def test_the_extras_are_not_needed():
    program = "import sys, c4; assert not {'gymnasium', 'pettingzoo'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", program], check=True)


def test_threads_may_share_a_solver(solver):
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solver.score, POSITIONS)) == solver.scores(BOARDS).tolist()


def test_players():
    def moves(seed):
        player = c4.Player("beginner", seed=seed)
        return [player.choose(position) for position in POSITIONS]

    assert moves(1) == moves(1) != moves(2)
    assert c4.Player("hard").choose("12121") == 0
    with pytest.raises(ValueError, match="the levels are starter"):
        c4.Player("master")
    with pytest.raises(ValueError, match="over"):
        c4.Player().choose("1212121")


def test_the_coach_counts_from_zero_and_has_the_typed_fields():
    coach = c4.Coach()
    hint, analysis, review = coach.hint("12121"), coach.analyze("4453"), coach.review("14152673")
    assert (hint["column"], hint["reason"]) == (0, "blocks a four")
    assert analysis["best"] == [2, 5, 6]
    assert [move["column"] for move in review["moves"]] == [0, 3, 0, 4, 1, 5, 6, 2]
    for value, kind in [
        (hint, c4.Hint),
        (analysis, c4.Analysis),
        (analysis["columns"][0], c4.ColumnVerdict),
        (review, c4.Review),
        (review["moves"][0], c4.MoveReview),
        (review["graph"][0], c4.Standing),
    ]:
        assert value.keys() == kind.__required_keys__


def test_a_line_length_that_the_positions_do_not_have_is_refused():
    with pytest.raises(ValueError, match=r"row 0: .* connect=5 is for arrays only"):
        c4.Solver().scores(["4453"], connect=5)
