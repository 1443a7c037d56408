"""The batched environment, against games played one position at a time."""

import numpy as np
import pytest

import c4

RULES = [{}, {"cols": 3, "rows": 3, "connect": 3}, {"cols": 20, "rows": 5, "connect": 5}]


def any_legal(mask, random):
    return (random.random(mask.shape) + mask).argmax(axis=1)


def mask_of(position):
    return [column in position.legal_moves() for column in range(position.cols)]


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("dtype", [np.float32, bool])
def test_self_play_and_its_successors_follow_the_positions(rules, dtype):
    games, random = c4.Environment(8, dtype=dtype, **rules), np.random.default_rng(1)
    empty = c4.Position(**rules)
    positions, results = [empty] * len(games), set()
    planes, mask = games.reset()
    assert planes.dtype == dtype
    for _ in range(150):
        assert games.positions() == positions
        assert np.array_equal(planes, [position.planes() for position in positions])
        assert mask.tolist() == [mask_of(position) for position in positions]
        for position, *row in zip(positions, *c4.successors(games), strict=True):
            for column, (after, reward, done) in enumerate(zip(*row, strict=True)):
                if column in position.legal_moves():
                    true = position.after(column)
                    assert np.array_equal(after, true.planes())
                    assert (reward, done) == (true.winner is not None, true.is_over)
                else:
                    assert (after.any(), reward, done) == (False, -1, True)

        columns = any_legal(mask, random)
        planes, mask, rewards, done = games.step(columns)
        positions = [each.after(column) for each, column in zip(positions, columns, strict=True)]
        assert rewards.tolist() == [each.winner is not None for each in positions]
        assert done.tolist() == [each.is_over for each in positions]
        results |= {each.winner for each in positions if each.is_over}
        positions = [empty if each.is_over else each for each in positions]
    assert results >= ({1, 2, None} if empty.cols == 3 else {1, 2})


@pytest.mark.parametrize("player", [1, 2])
def test_against_a_level_the_planes_and_the_rewards_are_the_agent_s(player):
    games = c4.Environment(40, "beginner", player=player, seed=1, auto_reset=False)
    agent, totals, done = c4.Player("novice", seed=1), np.zeros(40), np.zeros(40, bool)
    planes, mask = games.reset()
    while not done.all():
        assert {games.positions()[row].to_move for row in np.flatnonzero(~done)} == {player}
        columns = np.zeros(40, int)
        columns[~done] = agent.choices(planes[~done])
        planes, mask, rewards, done = games.step(columns)
        assert np.array_equal(mask.any(axis=1), ~done)
        totals += rewards
    ends = games.positions()
    assert totals.tolist() == [{player: 1, 3 - player: -1, None: 0}[end.winner] for end in ends]
    assert {1, -1} <= set(totals)
    assert np.array_equal(planes[:, 0], [end.board() == player for end in ends])

    planes, mask = games.reset(np.arange(40) < 3)
    assert mask.any(axis=1).tolist() == [True] * 3 + [False] * 37


@pytest.mark.parametrize("level", ["starter", "medium", "perfect"])
def test_a_seed_gives_the_same_games_and_the_agent_gets_both_sides(level):
    def play(games, seed=None):
        _, mask = games.reset(seed=seed)
        assert {position.to_move for position in games.positions()} == {1, 2}
        for _ in range(4):
            _, mask, _, _ = games.step(mask.argmax(axis=1))
        return games.positions()

    games = c4.Environment(12, level, seed=5)
    assert play(games) == play(c4.Environment(12, level, seed=5))
    assert play(games, seed=1) == play(games, seed=1) != play(games, seed=2)


def test_a_full_column_loses_and_the_arrays_are_the_caller_s():
    games = c4.Environment(2)
    steps = [games.step([0, step % 2]) for step in range(7)]
    planes, mask, rewards, done = steps[-1]
    assert (rewards.tolist(), done.tolist()) == ([-1, 1], [True, True])
    assert mask.all()
    assert not planes.any()
    assert [step[0][0].sum() for step in steps[:-1]] == [1, 2, 3, 4, 5, 6]
    assert (planes.dtype, mask.dtype, rewards.dtype, done.dtype) == ("f4", bool, "f4", bool)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda games: games.step([0, 7]), "row 1: 7 is not a column from 0 to 6"),
        (lambda games: games.step([0, -1]), "row 1: -1 is not a column"),
        (lambda games: games.step([0.5, 1]), "row 0: 0.5 is not a column"),
        (lambda games: games.step([1, np.nan]), "row 1: NaN is not a column"),
        (lambda games: games.step([[0], [1]]), r"must be \(2,\), not \(2, 1\)"),
        (lambda games: games.reset([0, 2]), "row 1: 2 is not true or false"),
        (lambda games: c4.successors(games, connect=5), "connect=5 is for arrays only"),
        (lambda _: c4.Environment(1, dtype=int), "float32 or bool, not int"),
        (lambda _: c4.Environment(0), "the count must be 1 to"),
        (lambda _: c4.Environment(10**12), "the count must be 1 to"),
        (lambda _: c4.Environment(1, "master"), "the levels are"),
        (lambda _: c4.Environment(1, "easy", player=0), "the player is 1 or 2"),
        (lambda _: c4.Environment(1, player=1), "needs an opponent"),
        (lambda _: c4.Environment(1, seconds=-1), "not a number of seconds"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(call, cause):
    games = c4.Environment(2)
    games.step([3, 3])
    with pytest.raises(ValueError, match=cause):
        call(games)
    assert games.positions() == [c4.Position("4")] * 2
