"""Trains a small network by self-play until it beats the level easy, and plots its rating.

Usage: python examples/train.py [STEPS [PICTURE]]. The plot needs matplotlib.

The network values a position for the side to move. In training the agent plays the column whose
successor is worst for the opponent, and that column's worth is the target for the position's own
value. In earnest it also looks at each reply.
"""

import sys
from collections.abc import Iterator
from itertools import pairwise
from time import perf_counter
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

import c4

Floats: TypeAlias = NDArray[np.float32]

GAMES = 256
SIZES = (6 * 6 * 7, 128, 32, 1)
LEARNING_RATE = 1e-3
EXPLORATION = 0.3
DISCOUNT = 0.97
LEVELS = ("starter", "beginner", "novice", "easy", "medium")


def lines_of_four() -> Floats:
    """A row for each of the 69 lines, with 1 in each of its cells."""
    cell = np.eye(6 * 7, dtype=np.float32).reshape(6, 7, -1)
    return np.array(
        [
            sum(cell[row + step * down, column + step * right] for step in range(4))
            for down, right in ((0, 1), (1, 0), (1, 1), (1, -1))
            for row in range(6 - 3 * down)
            for column in range(7)
            if 0 <= column + 3 * right < 7
        ]
    )


LINES = lines_of_four()


def features(planes: Floats) -> Floats:
    """Each side's discs, the empty cells in which it would win, and those that can be played."""
    discs = planes.reshape(-1, 2, 6, 7)
    filled = discs[:, :1] + discs[:, 1:]
    threes = (discs.reshape(-1, 6 * 7) @ LINES.T == 3).astype(np.float32)
    threats = np.minimum(threes @ LINES, 1).reshape(discs.shape) * (1 - filled)
    playable = threats.copy()
    playable[:, :, :-1] *= filled[:, :, 1:]
    return np.concatenate([discs, threats, playable], axis=1).reshape(-1, SIZES[0])


class Network:
    """Rectified layers and a tanh, fitted by Adam."""

    def __init__(self, random: np.random.Generator) -> None:
        self.weights = [
            random.normal(0, inputs**-0.5, (inputs, outputs)).astype(np.float32)
            for inputs, outputs in pairwise(SIZES)
        ]
        self.biases = [np.zeros(outputs, np.float32) for outputs in SIZES[1:]]
        self.moments = [
            np.zeros((2, *each.shape), np.float32) for each in self.weights + self.biases
        ]

    def layers(self, planes: Floats) -> list[Floats]:
        layers = [features(planes)]
        for weights, biases in zip(self.weights, self.biases, strict=True):
            sums = layers[-1] @ weights
            sums += biases
            layers.append(np.maximum(sums, 0, out=sums) if len(biases) > 1 else np.tanh(sums))
        return layers

    def learn(self, planes: Floats, targets: Floats, rate: float) -> None:
        *inputs, values = self.layers(planes)
        error = (values - targets[:, None]) / len(targets)
        of_weights: list[Floats] = []
        of_biases: list[Floats] = []
        for weights, layer in zip(self.weights[::-1], inputs[::-1], strict=True):
            of_weights.insert(0, layer.T @ error)
            of_biases.insert(0, error.sum(axis=0))
            error = error @ weights.T * (layer > 0)
        parts = zip(self.weights + self.biases, of_weights + of_biases, self.moments, strict=True)
        for parameters, gradient, (mean, square) in parts:
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            parameters -= rate * mean / (np.sqrt(square) + 1e-8)

    def column_values(self, boards: Floats | c4.Environment) -> Floats:
        planes, rewards, done = c4.successors(boards)
        values = self.layers(planes)[-1].reshape(done.shape)
        return np.where(done, rewards, -DISCOUNT * values)

    def choose(self, planes: Floats, mask: NDArray[np.bool_]) -> NDArray[np.intp]:
        after, values, done = c4.successors(planes)
        values[~done] = -self.column_values(after[~done]).max(axis=1)
        columns: NDArray[np.intp] = np.where(mask, values, -2).argmax(axis=1)
        return columns


def train(reports: list[int]) -> Iterator[tuple[int, Network]]:
    """Plays and learns, and after each of these steps yields the games played and the network."""
    random, steps = np.random.default_rng(0), max(reports)
    network, games, played = Network(random), c4.Environment(GAMES), 0
    planes, mask = games.reset()
    for step in range(1, steps + 1):
        values = np.where(mask, network.column_values(games), -2)
        mirrored = planes[..., ::-1] if step % 2 else planes
        network.learn(mirrored, values.max(axis=1), LEARNING_RATE * (1 - step / steps))
        explores = random.random((GAMES, 1)) < EXPLORATION
        columns = np.where(explores, random.random(mask.shape) + mask, values).argmax(axis=1)
        planes, mask, _, done = games.step(columns)
        played += int(done.sum())
        if step in reports:
            yield played, network


def plot(history: dict[int, c4.Evaluation], path: str) -> None:
    import matplotlib.pyplot as plt

    games, results = list(history), history.values()
    lower, upper = zip(*(result.interval for result in results), strict=True)
    figure, axes = plt.subplots(figsize=(7, 4), layout="constrained")
    axes.fill_between(games, lower, upper, alpha=0.25, label="95% interval")
    axes.plot(games, [result.rating for result in results], marker="o", label="The agent")
    axes.axhline(680, color="grey", linestyle="--", label="easy")
    axes.set(xlabel="Games of self-play", ylabel="Rating (Elo)")
    axes.legend(loc="lower right")
    figure.savefig(path)


if __name__ == "__main__":
    steps = int(sys.argv[1]) if len(sys.argv) > 1 else 8_000
    started, history = perf_counter(), {}
    for played, network in train([1 + steps * part**2 // 100 for part in range(11)]):
        result = c4.evaluate(network.choose, batched=True, games=100, levels=LEVELS)
        history[played] = result
        print(
            f"{perf_counter() - started:4.0f} s {played:8} games: rating {result.rating:4.0f};",
            "against easy {} won, {} drawn, {} lost".format(*result.records["easy"]),
            flush=True,
        )
    print(result)
    plot(history, sys.argv[2] if len(sys.argv) > 2 else "rating.png")
