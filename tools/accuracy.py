"""Measures the review's estimates against exact results, and prints the table in docs/analysis.md.

It plays two-player Turning Points on 4×4 between the computer's levels. Each move with 8 to 10 cells empty
is judged twice: by the estimate alone, and by solving the position.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice, product

from tqdm import tqdm

from pygame_rules import Record, new, suggest
from pygame_rules.core.data import from_disk
from pygame_rules.core.options import LEVELS
from pygame_rules.core.search import finish
from pygame_rules.core.seeded_random import SeededRandom
from pygame_rules.games.turning_points.ai.analysis.two_player import TwoPlayerAnalyst
from pygame_rules.games.turning_points.board import Board

SEED = 2004
EMPTIES = (8, 9, 10)


class Estimating(TwoPlayerAnalyst):
    solve_lookups = 0


class Solving(TwoPlayerAnalyst):
    solve_lookups = 10**12


def games(count: int) -> Iterator[Record]:
    """Every pairing of levels in turn, each played as far as the last move that is judged."""
    rng = SeededRandom(SEED)
    for levels in islice(cycle(product(LEVELS, repeat=2)), count):
        record = new("turning-points", start=1, seed=SEED)
        for played in range(record.position.length - min(EMPTIES) + 1):
            record = record.play(suggest(record, levels[played % 2], seed=rng.below(10**6)))
        yield record


def blunders(board: Board, move: str) -> tuple[bool, bool]:
    """Whether the estimate calls a move a blunder, and whether it is one."""
    called, real = (finish(kind(board, from_disk).judge(move)).verdict for kind in (Estimating, Solving))
    return called == "blunder", real == "blunder"


def row(name: object, counts: Counter[tuple[bool, bool]]) -> str:
    found = counts[True, True]
    called, real = found + counts[True, False], found + counts[False, True]
    shares = (
        f"{part / whole:.0%} ({part} of {whole})" if whole else "none"
        for part, whole in ((found, called), (real - found, real))
    )
    return f"| {name} | {counts.total()} | {' | '.join(shares)} |"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.accuracy", description=__doc__)
    parser.add_argument("--games", type=int, default=96, metavar="N", help="default: 96")
    count = parser.parse_args().games
    counts = {empties: Counter[tuple[bool, bool]]() for empties in EMPTIES}
    for record in tqdm(games(count), total=count, unit="game", leave=False, disable=None):
        for empties in EMPTIES:
            board = record.positions[record.position.length - empties]
            assert isinstance(board, Board)
            counts[empties][blunders(board, record.moves[board.played])] += 1
    print("| Empty cells | Moves | Called a blunder, and is one | Blunders missed |\n|---|---|---|---|")
    for name, counted in (*counts.items(), ("All", sum(counts.values(), Counter[tuple[bool, bool]]()))):
        print(row(name, counted))


if __name__ == "__main__":
    main()
