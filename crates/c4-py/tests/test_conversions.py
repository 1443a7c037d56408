"""The conversions, against the real PettingZoo and OpenSpiel."""

import json
import random
import sys
from unittest.mock import Mock

import numpy as np
import pyspiel
import pytest
from pettingzoo.classic import connect_four_v3

import c4


def games(**rules):
    """The positions of some random games, and of a drawn one."""
    choose = random.Random(4).choice
    starts = [c4.Position(**rules)] * 10 + c4.random_positions(3, 41 * (not rules), **rules)
    for end in starts:
        while not end.is_over:
            end = end.after(choose(end.legal_moves()))
        yield [c4.Position.from_moves(end.moves[:ply], **rules) for ply in range(end.ply + 1)]


def test_pettingzoo():
    env, winners = connect_four_v3.env(), set()
    for game in games():
        env.reset()
        for position in game:
            if position.moves:
                env.step(position.moves[-1])
            for agent in env.possible_agents:
                real, ours = env.observe(agent), c4.to_pettingzoo(position, agent)
                assert env.observation_space(agent).contains(ours)
                assert np.array_equal(ours["observation"], real["observation"])
                assert position.is_over or np.array_equal(ours["action_mask"], real["action_mask"])
                assert c4.from_pettingzoo(real, agent) == position
                if position.is_over and not position.winner:
                    with pytest.raises(ValueError, match="name the agent"):
                        c4.from_pettingzoo(real)
                else:
                    assert c4.from_pettingzoo(real) == position
            if not position.is_over:
                assert c4.from_pettingzoo(env.last()[0]["observation"]) == position
                assert c4.from_pettingzoo(c4.to_pettingzoo(position)) == position
        winners.add(game[-1].winner)
        for _ in env.agent_iter():
            if game[-1].winner:
                assert c4.from_pettingzoo(env.last()[0]) == game[-1]
            env.step(None)
    assert winners == {1, 2, None}


@pytest.mark.parametrize("rules", [{}, {"cols": 5, "rows": 8, "connect": 3}])
def test_openspiel_states(rules):
    for game in games(**rules):
        state = c4.to_openspiel(game[0])
        for position in game:
            if position.moves:
                state.apply_action(position.moves[-1])
            assert state.legal_actions() == position.legal_moves()
            read = c4.from_openspiel(state)
            assert (read, read.moves) == (position, position.moves)
            assert c4.to_openspiel(position).history() == state.history()
            composed = c4.to_openspiel(position.mirrored().mirrored())
            assert composed.to_json() == state.to_json()
            assert c4.from_openspiel(composed) == position


@pytest.mark.parametrize("egocentric", [False, True])
def test_openspiel_tensors(egocentric):
    spiel = pyspiel.load_game("connect_four", {"egocentric_obs_tensor": egocentric})
    for game in games():
        state = spiel.new_initial_state()
        for position in game[1:]:
            state.apply_action(position.moves[-1])
            for player in (0, 1):
                real, observer = state.observation_tensor(player), player if egocentric else None
                assert c4.to_openspiel_tensor(position, observer=observer).ravel().tolist() == real
                assert c4.from_openspiel_tensor(real, observer=observer) == position


def test_an_openspiel_whose_tensors_are_all_egocentric_needs_the_observer(monkeypatch):
    position = c4.Position("45")
    tensor = c4.to_openspiel_tensor(position, observer=0)
    # In 1.6.3 the game has no parameters.
    older = Mock()
    older.load_game().get_parameters.return_value = {}
    monkeypatch.setitem(sys.modules, "pyspiel", older)
    with pytest.raises(ValueError, match="give the observer"):
        c4.from_openspiel_tensor(tensor)
    assert c4.from_openspiel_tensor(tensor, observer=0) == position


def test_kaggle():
    position = c4.Position("122", cols=4, rows=3, connect=3)
    observation, configuration = c4.to_kaggle(position)
    board = [0, 0, 0, 0, 0, 1, 0, 0, 1, 2, 0, 0]
    assert observation == {"board": board, "mark": 2, "step": 3, "remainingOverageTime": 60}
    assert (configuration.actTimeout, configuration.timeout) == (2, 2)
    assert (configuration.columns, configuration.rows, configuration.inarow) == (4, 3, 3)
    assert c4.from_kaggle(observation, configuration) == position
    assert c4.from_kaggle(observation | configuration) == position
    assert c4.Position(json.dumps(observation | configuration)) == position
    with pytest.raises(ValueError, match="a 7x6 board is a list of 42"):
        c4.from_kaggle(observation)


def test_what_is_not_an_observation_is_refused():
    with pytest.raises(ValueError, match=r"not \(2, 6, 7\)"):
        c4.from_pettingzoo(c4.Position().planes())
    with pytest.raises(ValueError, match="share no cell"):
        c4.from_pettingzoo(np.ones((6, 7, 2)))
    with pytest.raises(ValueError, match="just one of the three planes"):
        c4.from_openspiel_tensor(np.zeros(126))
    with pytest.raises(ValueError, match="not connect_four"):
        c4.from_openspiel(pyspiel.load_game("tic_tac_toe").new_initial_state())
