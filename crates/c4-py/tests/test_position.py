import copy
import pickle
from xml.etree import ElementTree

import numpy as np
import pytest

import c4

BOARD = [[0] * 7] * 4 + [[0, 0, 0, 2, 0, 0, 0], [0, 0, 2, 1, 1, 0, 0]]


@pytest.mark.parametrize(
    "text",
    [
        "4, 4, 5, 3",
        "DDEC",
        "7/7/7/7/3y3/2yrr2 r 3",
        '{"cols":7,"rows":6,"connect":4,"moves":[4,4,5,3]}',
        str(np.array(BOARD)),
        str(c4.Position("4453")),
    ],
)
def test_any_notation_is_read(text):
    assert c4.Position(text).board().tolist() == BOARD


def test_integers_count_from_zero_and_text_from_one():
    position = c4.Position("4453")
    assert position.moves == [3, 3, 4, 2]
    assert position == c4.Position("3342", zero_based=True) == c4.Position("445").after(2)
    assert position == c4.Position.from_moves(np.array([3, 3, 4, 2]))
    assert c4.Position("111111").legal_moves() == [1, 2, 3, 4, 5, 6]


def test_the_state_of_the_game():
    position = c4.Position("121212")
    assert (position.ply, position.to_move, position.winning_moves()) == (6, 1, [0])
    won = position.after(0)
    assert (won.is_over, won.winner, won.to_move, won.legal_moves()) == (True, 1, None, [])
    assert (position.is_over, position.winner) == (False, None)


def test_equality_is_by_rules_and_discs():
    same = {c4.Position("4453"), c4.Position("5344"), c4.Position.from_board(BOARD)}
    assert len(same) == 1
    assert c4.Position("4453", connect=5) not in same
    assert c4.Position("4453") != "4453"
    assert c4.Position("4453").mirrored() == c4.Position("4435")
    assert c4.Position("1").canonical().key() == c4.Position("7").canonical().key()


@pytest.mark.parametrize("rules", [(7, 6, 4), (3, 3, 3), (12, 8, 5), (20, 20, 10)])
def test_pickles_and_reprs_keep_the_rules_and_the_moves(rules):
    cols, rows, connect = rules
    for ply in range(cols * rows // 2)[:60]:
        (played,) = c4.random_positions(1, ply, seed=ply, cols=cols, rows=rows, connect=connect)
        composed = played.mirrored()
        for position in (played, composed, composed.after(composed.legal_moves()[0])):
            evaluated = eval(repr(position), vars(c4).copy())
            for again in (pickle.loads(pickle.dumps(position)), copy.deepcopy(position), evaluated):
                assert (again, again.moves) == (position, position.moves)


def test_planes_begin_with_the_side_to_move():
    position = c4.Position("445")
    assert np.array_equal(position.planes(), [position.board() == 2, position.board() == 1])


def test_a_notebook_gets_a_picture():
    assert ElementTree.fromstring(c4.Position("4453")._repr_svg_()).tag.endswith("svg")


def test_a_title_that_speaks_of_the_rules_is_refused_until_they_are_given():
    with pytest.raises(ValueError, match="seems to speak of a line of 3"):
        c4.Position("Connect 3 friends tonight\n121")
    assert c4.Position("Connect 3 friends tonight\n121", connect=4).moves == [0, 1, 0]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: c4.Position("4444444"), "move 7: column 4 is full"),
        (lambda: c4.Position("330"), "zero_based=True"),
        (lambda: c4.Position(cols=2), "3 to 20"),
        (lambda: c4.Position(cols=-1), "-1 is negative"),
        (lambda: c4.Position().after(7), "no column 7: they count from 0 to 6"),
        (lambda: c4.Position().after(-1), "-1 is negative"),
        (lambda: c4.Position("1212121").after(3), "over"),
        (lambda: c4.Position.from_moves([3] * 7), r"moves\[6\]: column 3 is full"),
        (lambda: c4.Position.from_board([0] * 42), r"\(rows, cols\) or .*, not \(42,\)"),
        (lambda: c4.Position.from_board(BOARD[::-1]), r"cell \[0, 2\] floats"),
        (lambda: c4.Position.from_board(np.array(BOARD) / 2), r"cell \[5, 3\] is 0.5"),
        (lambda: c4.Position.from_board(np.array(BOARD) * 256), "is 512, not 0, 1 or 2"),
        (lambda: c4.Position.from_board(np.sign(BOARD)), "4 red and 0 yellow"),
        (lambda: c4.random_positions(1, 42), "end before ply 42"),
    ],
)
def test_bad_input_names_its_cause(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()


def test_random_positions_follow_from_the_seed():
    positions = c4.random_positions(50, 20, seed=1, quiet=True)
    assert positions == c4.random_positions(50, 20, seed=1, quiet=True)
    assert positions != c4.random_positions(50, 20, seed=2, quiet=True)
    assert {(position.ply, len(position.winning_moves())) for position in positions} == {(20, 0)}
