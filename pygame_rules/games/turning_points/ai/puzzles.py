"""Solo puzzles: lay most of a board at random, list every way it can end, and colour it by a good one.

Daily puzzles come from here, so any change to what is drawn from `SeededRandom` changes them for everyone.
"""

from operator import itemgetter, ne
from typing import NamedTuple

from pygame_rules.core.game import PuzzleStart
from pygame_rules.core.search import Steps
from pygame_rules.core.seeded_random import SeededRandom
from pygame_rules.games.turning_points.ai.fast_board import (
    Facing,
    Move,
    empty_cells,
    facing_of,
    lay,
    move_text,
    moves_from,
)
from pygame_rules.games.turning_points.grid import Grid, grid_of
from pygame_rules.games.turning_points.rules import DEFAULT_BOARDS, SOLO_SUPPLY

BOARDS_PER_SLICE = 200


class Grade(NamedTuple):
    #: How many pyramids the player lays.
    left: int
    #: How many given pyramids may start off facing the wrong way.
    astray: range
    #: Of all the orders in which the empty cells can be filled, how many may lead to a solution.
    most_orders: int


GRADES = {
    "easy": Grade(left=2, astray=range(1, 4), most_orders=2),
    "medium": Grade(left=3, astray=range(2, 5), most_orders=2),
    "hard": Grade(left=4, astray=range(3, 7), most_orders=4),
    "expert": Grade(left=5, astray=range(4, 9), most_orders=6),
}


def make_puzzle(level: str, rng: SeededRandom) -> Steps[PuzzleStart]:
    kind, size = DEFAULT_BOARDS[1]
    grid, grade = grid_of(kind, size), GRADES[level]
    while True:
        given, facing = _scatter(grid, len(grid.cells) - grade.left, rng)
        cells = [cell for cell, _ in given]
        of_given = itemgetter(*cells)
        # Endings that agree on the given pyramids are solutions of the same puzzle.
        colourings: dict[tuple[int, ...], int] = {}
        for ending, orders in (yield from _winning_endings(grid, facing)).items():
            colours = of_given(ending)
            colourings[colours] = colourings.get(colours, 0) | orders
        fitting = [
            colours
            for colours, orders in colourings.items()
            if orders.bit_count() <= grade.most_orders
            and sum(map(ne, colours, of_given(facing))) in grade.astray
        ]
        if fitting:
            coloured = zip(given, rng.pick(fitting), strict=True)
            return PuzzleStart(
                1,
                1,
                {"grid": kind, "size": size},
                [move_text(grid, move, colour) for move, colour in coloured],
            )


def _scatter(grid: Grid, count: int, rng: SeededRandom) -> tuple[list[Move], Facing]:
    """Play random moves, again and again until no direction is so crowded that a win is unlikely."""
    while True:
        cells = rng.shuffled(range(len(grid.cells)))[:count]
        moves = [(cell, rng.below(len(grid.directions))) for cell in cells]
        facing = facing_of((None,) * len(grid.cells))
        for move in moves:
            facing = lay(grid, facing, *move)
        if all(facing.count(direction) <= SOLO_SUPPLY for direction in range(len(grid.directions))):
            return moves, facing


def _winning_endings(grid: Grid, facing: Facing) -> Steps[dict[Facing, int]]:
    """Find each reachable full board with four pyramids in each direction, and the orders that reach it.

    An order of filling the empty cells is a number with one digit a move. A set of orders has those
    bits set, so that one shift adds a move to them all.
    """
    empties = empty_cells(facing)
    reached = {facing: 1}
    for played in range(len(empties)):
        shifts = {cell: digit * len(empties) ** played for digit, cell in enumerate(empties)}
        last = played == len(empties) - 1
        earlier, reached = reached, {}
        for count, (board, orders) in enumerate(earlier.items()):
            if count % BOARDS_PER_SLICE == 0:
                yield
            for cell, direction in moves_from(grid, board):
                after = lay(grid, board, cell, direction)
                if not last or after.count(0) == after.count(1) == after.count(2) == SOLO_SUPPLY:
                    reached[after] = reached.get(after, 0) | orders << shifts[cell]
    return reached
