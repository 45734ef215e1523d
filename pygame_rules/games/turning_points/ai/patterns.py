"""What the learned tables see of a board. Training and play both build on this.

A patch is a small shape of cells. Wherever it lies mostly on the board, what it covers (a direction, an empty
cell or the outside) spells the index of one table entry. A patch has the same entries wherever it lies,
so nothing here depends on the board's size. Everything is read as the seat being judged sees it, so
one table serves every seat.
"""

from itertools import product
from typing import NamedTuple

from pygame_rules.games.turning_points.grid import HEX_STEPS, SQUARE_STEPS, Grid
from pygame_rules.games.turning_points.rules import DEFAULT_BOARDS

#: One point, in a table's units. A mean over one to five rivals is a whole number of them.
POINT = 60

#: By the number of directions. A cell is given as the steps that lead to it, clockwise from the seat's.
PATCHES: dict[int, tuple[tuple[tuple[int, ...], ...], ...]] = {
    4: (
        ((), (0,), (1,), (0, 1)),  # a 2x2 block
        ((), (0,), (1,), (2,), (3,)),  # a cell and its neighbours
    ),
    6: (
        ((), (0,), (1,)),  # three cells that meet at a corner
        ((), (1,), (2,)),  # the same, the other way up
    ),
}


class Placement(NamedTuple):
    #: The index while its cells are empty.
    base: int
    #: Each cell on the board, and the place value of its digit.
    cells: dict[int, int]


def table_name(grid: Grid, players: int) -> str:
    shape = "square" if grid.kind == "square" else "hex"
    size = grid.size if DEFAULT_BOARDS[players] == (grid.kind, grid.size) else "any"
    return f"games/turning_points/ai/tables/{players}-{shape}-{size}.bin"


def stage_size(directions: int) -> int:
    """A table is a run of stages, each of so many signed bytes."""
    return sum(_radix(directions) ** len(patch) for patch in PATCHES[directions])


def stage_of(empties: int, stages: int, players: int) -> int:
    """One stage for each count of empty cells from 1. Higher counts drop whole rounds until they fit."""
    while empties > stages:
        empties -= players
    return empties - 1


def digits(directions: int, seat_direction: int) -> list[int]:
    """The digit for each direction. An empty cell's is 0, and the outside's is the highest."""
    return [1 + (direction - seat_direction) % directions for direction in range(directions)]


def margins(directions: int, seat_directions: tuple[int, ...], seat_direction: int) -> list[int]:
    """By direction, what a pyramid adds to a seat's margin: its score less the mean of its rivals'."""
    rival = -POINT // (len(seat_directions) - 1)
    return [
        POINT if direction == seat_direction else rival if direction in seat_directions else 0
        for direction in range(directions)
    ]


def placements(grid: Grid, seat_direction: int) -> list[Placement]:
    directions = len(grid.directions)
    steps = list((SQUARE_STEPS if grid.kind == "square" else HEX_STEPS).values())
    steps = steps[seat_direction:] + steps[:seat_direction]
    cell_at = {place: cell for cell, place in enumerate(grid.places)}
    around = range(-1, max(grid.places)[0] + 2)
    radix, first, found = _radix(directions), 0, []
    for patch in PATCHES[directions]:
        offsets = [[sum(steps[direction][axis] for direction in walk) for axis in (0, 1)] for walk in patch]
        for column, row in product(around, around):
            base, cells = first, {}
            for position, (right, down) in enumerate(offsets):
                if (cell := cell_at.get((column + right, row + down))) is None:
                    base += (radix - 1) * radix**position
                else:
                    cells[cell] = radix**position
            if 2 * len(cells) > len(patch):
                found.append(Placement(base, cells))
        first += radix ** len(patch)
    return found


def _radix(directions: int) -> int:
    return directions + 2
