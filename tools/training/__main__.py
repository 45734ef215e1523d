"""Trains every table, or those named, and writes them into the package."""

import argparse
import gzip
import zlib
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

import pygame_rules
from pygame_rules.games.turning_points.ai import patterns
from pygame_rules.games.turning_points.grid import Grid, grid_of
from pygame_rules.games.turning_points.rules import SEAT_DIRECTIONS
from tools.training import selfplay

PACKAGE = Path(pygame_rules.__file__).parent
#: The learning rate falls in so many steps, and the boards take turns within each.
BATCHES = 200
FIRST_RATE, LAST_RATE = 0.15, 0.003


class Course(NamedTuple):
    """How one table is trained. The boards decide which table that is."""

    players: int
    boards: tuple[tuple[str, int], ...]
    stages: int
    games: int

    @property
    def grids(self) -> list[Grid]:
        return [grid_of(*board) for board in self.boards]

    @property
    def path(self) -> Path:
        return PACKAGE / patterns.table_name(self.grids[0], self.players)


HEXES = (("hexagon", 3), ("hex", 5), ("hexagon", 2), ("hexagon", 4))
COURSES = (
    Course(2, (("square", 4),), stages=15, games=3_000_000),
    Course(3, (("hex", 3),), stages=8, games=400_000),
    Course(4, (("square", 5),), stages=16, games=300_000),
    Course(5, (("hex", 4),), stages=15, games=300_000),
    Course(6, (("hex", 4),), stages=15, games=300_000),
    Course(2, (("square", 5), ("square", 6), ("square", 3)), stages=12, games=450_000),
    Course(4, (("square", 6), ("square", 4)), stages=8, games=120_000),
    Course(2, HEXES, stages=12, games=80_000),
    Course(3, HEXES, stages=12, games=60_000),
    Course(5, HEXES, stages=10, games=60_000),
    Course(6, HEXES, stages=12, games=60_000),
)


def board_arrays(grid: Grid, players: int, stages: int) -> selfplay.BoardArrays:
    directions, cells = len(grid.directions), len(grid.cells)
    seat_directions = tuple(grid.directions.index(direction) for direction in SEAT_DIRECTIONS[players])
    by_seat = [patterns.placements(grid, own) for own in seat_directions]
    parts = [
        [
            [
                [digit * placement.cells.get(cell, 0) for placement in placements]
                for digit in patterns.digits(directions, own)
            ]
            for cell in range(cells)
        ]
        for own, placements in zip(seat_directions, by_seat, strict=True)
    ]
    return selfplay.BoardArrays(
        ahead=np.array(grid.ahead, np.int32),
        bases=np.array([[placement.base for placement in placements] for placements in by_seat], np.int32),
        parts=np.array(parts, np.int32),
        margins=np.array(
            [patterns.margins(directions, seat_directions, own) for own in seat_directions], np.int32
        ),
        stage_of=np.array(
            [patterns.stage_of(empties, stages, players) for empties in range(cells)], np.int32
        ),
    )


def train(course: Course, seed: int) -> bytes:
    boards = [board_arrays(grid, course.players, course.stages) for grid in course.grids]
    table = np.zeros((course.stages, patterns.stage_size(len(course.grids[0].directions))), np.float32)
    # Each table has its own stream, so that one trained alone comes out the same.
    selfplay.seed(zlib.crc32(f"{seed} {course.path.stem}".encode()))
    rates = np.linspace(FIRST_RATE, LAST_RATE, BATCHES)
    for rate in tqdm(rates, desc=course.path.stem, leave=False, disable=None):
        for board in boards:
            selfplay.learn(table, board, course.games // BATCHES // len(boards), rate)
    return bytes(np.clip(np.rint(table), -127, 127).astype(np.int8))


def main() -> None:
    by_name = {course.path.stem: course for course in COURSES}
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=by_name, default=list(by_name), metavar="TABLE")
    parser.add_argument("--seed", type=int, default=1, help="default: 1, which gives the tables that ship")
    args = parser.parse_args()
    for name in args.only:
        content = train(by_name[name], args.seed)
        by_name[name].path.write_bytes(content)
        print(f"{name}: {len(gzip.compress(content)):,} bytes gzipped", flush=True)


if __name__ == "__main__":
    main()
