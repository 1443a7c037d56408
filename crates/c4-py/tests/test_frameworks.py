"""The Gymnasium and PettingZoo environments, against those projects' own checks and classes."""

import copy

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers.vector import RecordEpisodeStatistics
from pettingzoo.classic import connect_four_v3
from pettingzoo.test import api_test, render_test, seed_test

import c4.gymnasium
import c4.pettingzoo

NAME = "c4/ConnectFour-v0"
RULES = [{}, {"cols": 9, "rows": 7, "connect": 5}]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("options", [*RULES, {"opponent": "hard", "player": 2, "dtype": bool}])
def test_gymnasium_s_checker_has_not_even_a_warning(options):
    check_env(gymnasium.make(NAME, render_mode="ansi", **options).unwrapped)


def test_a_masked_agent_plays_a_whole_game():
    env = gymnasium.make(NAME, opponent="hard", render_mode="ansi")
    (_, info), done = env.reset(seed=1), False
    env.action_space.seed(1)
    while not done:
        assert env.get_wrapper_attr("action_masks")().tolist() == info["action_mask"].tolist()
        planes, reward, done, _, info = env.step(env.action_space.sample(info["action_mask"]))
    end = c4.Position(env.render())
    assert reward == -1
    assert np.array_equal(planes[1], end.board() == end.winner)


def test_the_vector_env_behaves_as_gymnasium_s_own_does_over_single_ones():
    # Gymnasium has no checker for vectors. One game each, so that both draw from one seed.
    ours, theirs = (
        RecordEpisodeStatistics(gymnasium.make_vec(NAME, 1, mode, opponent="starter"))
        for mode in ("vector_entry_point", "sync")
    )
    assert isinstance(ours.unwrapped, c4.gymnasium.VectorEnv)
    for name in ("observation_space", "action_space", "metadata"):
        assert getattr(ours, name) == getattr(theirs, name)
    np.testing.assert_equal(ours.reset(seed=3), theirs.reset(seed=3))
    ours.action_space.seed(3)
    for _ in range(200):
        actions = ours.action_space.sample()
        (*mine, info), (*expected, their_info) = ours.step(actions), theirs.step(actions)
        np.testing.assert_equal(mine, expected)
        np.testing.assert_equal(info["action_mask"], their_info["action_mask"])
    assert ours.return_queue == theirs.return_queue
    assert {-1, 1} <= set(ours.return_queue)


def test_each_game_of_a_vector_begins_again_at_the_step_after_its_end():
    envs = gymnasium.make_vec(NAME, 16, player=1)
    envs.reset(seed=1)
    envs.action_space.seed(1)
    done, ended = np.zeros(16, bool), 0
    for _ in range(40):
        was_done = done
        planes, rewards, done, _, _ = envs.step(envs.action_space.sample())
        assert planes in envs.observation_space
        assert np.array_equal(~planes.any(axis=(1, 2, 3)), was_done)
        assert not (was_done & done).any()
        assert not rewards[~done].any()
        ended += done.sum()
    assert ended > 16
    again, _ = envs.reset(options={"reset_mask": np.arange(16) == 0})
    assert not again[0].any()
    assert np.array_equal(again[1:], planes[1:])


# The checker excuses connect_four_v3 these by its name.
@pytest.mark.filterwarnings(
    "ignore:Observation (is not a NumPy|numpy array is all zeros|space for)"
)
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("rules", RULES)
def test_pettingzoo_s_checks(rules):
    api_test(c4.pettingzoo.env(**rules), num_cycles=200)
    seed_test(lambda: c4.pettingzoo.env(**rules))
    render_test(lambda **options: c4.pettingzoo.env(**rules, **options))


@pytest.mark.parametrize("is_masked", [True, False])
def test_it_can_stand_in_for_connect_four_v3(is_masked):
    ours, theirs, random = c4.pettingzoo.env(), connect_four_v3.env(), np.random.default_rng(1)
    for _ in range(20):
        ours.reset()
        theirs.reset()
        for agent in theirs.agent_iter():
            (seen, *rest), (expected, *their_rest) = ours.last(), theirs.last()
            assert (ours.agent_selection, rest) == (agent, their_rest)
            assert ours.observation_space(agent) == theirs.observation_space(agent)
            np.testing.assert_equal(seen, expected)
            columns = np.flatnonzero(seen["action_mask"]) if is_masked else [0, 6]
            action = None if rest[1] else random.choice(columns)
            ours.step(action)
            theirs.step(action)
        assert not ours.agents


def test_a_copy_of_a_pettingzoo_game_goes_its_own_way():
    env = c4.pettingzoo.env()
    env.reset()
    env.step(3)
    twin = copy.deepcopy(env)
    twin.step(np.array(4))
    assert c4.from_pettingzoo(env.last()[0]) == c4.Position("4")
    assert c4.from_pettingzoo(twin.last()[0]) == c4.Position("45")


def test_an_observation_under_other_rules_reads_back():
    env = c4.pettingzoo.env(connect=5)
    env.reset()
    for column in [0, 1] * 4:
        env.step(column)
    assert c4.from_pettingzoo(env.last()[0], connect=5) == c4.Position("12121212", connect=5)
