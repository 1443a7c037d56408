"""Labels the same positions with c4 and with bitbully, each on one thread.

Usage: python benches/labelling.py [POSITIONS]. It needs the packages c4-connect-four and bitbully.
"""

import sys
from time import process_time

import bitbully
import numpy as np

import c4

PLIES = range(4, 37)
BANDS = (range(4, 10), range(10, 13), range(13, 17), range(17, 37))


def compare(count: int, quiet: bool) -> None:
    solver, peer = c4.Solver(threads=1), bitbully.BitBully(opening_book="12-ply-dist")
    print(f"\n{count} {'quiet' if quiet else 'plain'} random positions, in CPU seconds")
    print(f"{'plies':>8}{'c4':>10}{'bitbully':>10}{'ratio':>8}")
    total = np.zeros(2)
    for band in BANDS:
        positions = [
            position
            for ply in band
            for position in c4.random_positions(
                len(range(PLIES.index(ply), count, len(PLIES))), ply, seed=ply, quiet=quiet
            )
        ]
        boards = np.stack([position.board() for position in positions])
        peer_boards = [bitbully.Board(position.moves) for position in positions]
        started = process_time()
        scores = solver.scores(boards)
        between = process_time()
        peer_scores = [peer.mtdf(board) for board in peer_boards]
        times = np.array([between - started, process_time() - between])
        if scores.tolist() != peer_scores:
            sys.exit(f"the solvers disagree at plies {band[0]} to {band[-1]}")
        report(band, *times)
        total += times
    report(PLIES, *total)


def report(plies: range, ours: float, theirs: float) -> None:
    print(f"{f'{plies[0]}-{plies[-1]}':>8}{ours:10.3f}{theirs:10.3f}{theirs / ours:8.1f}")


if __name__ == "__main__":
    for quiet in (False, True):
        compare(int(sys.argv[1]) if len(sys.argv) > 1 else 10_000, quiet)
