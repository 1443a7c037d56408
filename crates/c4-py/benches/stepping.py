"""Steps 1,024 games of Connect Four in c4 and in pgx, with observations, on one thread.

Usage: python benches/stepping.py. It needs the packages c4-connect-four and pgx, and Linux.

Both replay the same random legal moves, which are chosen beforehand, reset finished games, and give
planes of bool; c4 is also timed with float32. pgx is compiled first, and is timed in two ways: called
for each step, as c4 is, and with the whole loop compiled. The rounds alternate, and each one's best
counts.
"""

import os
from collections.abc import Callable
from functools import partial
from time import process_time
from typing import Any

os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})  # Before XLA counts the cores.
os.environ["JAX_PLATFORMS"] = "cpu"

import jax
import numpy as np
import pgx
from numpy.typing import NDArray
from pgx.experimental import auto_reset

import c4

GAMES, STEPS, ROUNDS = 1024, 300, 7


def random_moves() -> tuple[NDArray[np.int32], NDArray[np.float32]]:
    """The columns of each step, and the planes after the last."""
    games, random, moves = c4.Environment(GAMES), np.random.default_rng(0), []
    planes, mask = games.reset()
    for _ in range(STEPS):
        moves.append((random.random(mask.shape) + mask).argmax(axis=1))
        planes, mask, _, _ = games.step(moves[-1])
    return np.array(moves, np.int32), planes


def contenders(moves: NDArray[np.int32]) -> dict[str, Callable[[], Any]]:
    """Functions that play the moves, and return the last planes."""
    peer = pgx.make("connect_four")
    keys = jax.random.split(jax.random.PRNGKey(0), GAMES)
    start = jax.vmap(peer.init)(keys)
    step = jax.jit(jax.vmap(auto_reset(peer.step, peer.init)))
    on_device = [jax.numpy.asarray(columns) for columns in moves]

    def ours(games: c4.Environment) -> Any:
        planes, _ = games.reset()
        for columns in moves:
            planes, _, _, _ = games.step(columns)
        return planes

    def by_steps() -> Any:
        state = start
        for columns in on_device:
            state = step(state, columns, keys)
        return np.moveaxis(state.observation, 3, 1)

    def observed(state: Any, columns: Any) -> tuple[Any, Any]:
        state = step(state, columns, keys)
        return state, state.observation

    scan = jax.jit(lambda state, moves: jax.lax.scan(observed, state, moves)[1])
    return {
        "c4": partial(ours, c4.Environment(GAMES, dtype=bool)),
        "c4, float32": partial(ours, c4.Environment(GAMES)),
        "pgx": by_steps,
        "pgx, compiled loop": lambda: np.moveaxis(np.asarray(scan(start, moves))[-1], 3, 1),
    }


if __name__ == "__main__":
    moves, last = random_moves()
    plays = contenders(moves)
    times: dict[str, list[float]] = {name: [] for name in plays}
    for _ in range(ROUNDS):
        for name, play in plays.items():
            started = process_time()
            planes = play()
            times[name].append(process_time() - started)
            assert np.array_equal(planes, last), f"{name} came to other positions"
    for name, seconds in times.items():
        speed, ratio = GAMES * STEPS / min(seconds) / 1e6, min(seconds) / min(times["c4"])
        print(f"{name:<20}{speed:6.2f} M steps a CPU second; c4 is {ratio:.1f} times as fast")
