"""The boards: their cells, their directions, and which cell lies ahead of which."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from pygame_rules.games.turning_points import wording

SQUARE_STEPS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
HEX_STEPS = {"n": (0, -1), "ne": (1, -1), "se": (1, 0), "s": (0, 1), "sw": (-1, 1), "nw": (-1, 0)}
#: What lies ahead of a pyramid that points off the board.
EDGE = -1


@dataclass(frozen=True, eq=False)
class Grid:
    """Cells and directions are known by their index in `cells` and `directions`."""

    kind: str
    size: int
    #: Names such as "b3", row by row.
    cells: tuple[str, ...]
    #: Each cell's (column, row), from 0.
    places: tuple[tuple[int, int], ...]
    #: Directions, clockwise from north.
    directions: tuple[str, ...]
    #: `ahead[cell][direction]` is the cell pointed at, or `EDGE`.
    ahead: tuple[tuple[int, ...], ...]

    def __str__(self) -> str:
        words = wording.HEXAGON_BOARD if self.kind == "hexagon" else wording.OTHER_BOARD
        return words.format(size=self.size, grid=self.kind)

    def __reduce__(self) -> tuple[Callable[[str, int], "Grid"], tuple[str, int]]:
        # Caches know a grid by its identity, so a copy must be the one and only.
        return grid_of, (self.kind, self.size)


def cell_name(column: int, row: int) -> str:
    return f"{chr(ord('a') + column)}{row + 1}"


@cache
def grid_of(kind: str, size: int) -> Grid:
    steps = SQUARE_STEPS if kind == "square" else HEX_STEPS
    span = 2 * size - 1 if kind == "hexagon" else size
    places = tuple(
        (column, row)
        for row in range(span)
        for column in range(span)
        if kind != "hexagon" or size - 1 <= column + row <= 3 * (size - 1)
    )
    index = {place: cell for cell, place in enumerate(places)}
    ahead = tuple(
        tuple(index.get((column + right, row + down), EDGE) for right, down in steps.values())
        for column, row in places
    )
    return Grid(kind, size, tuple(cell_name(*place) for place in places), places, tuple(steps), ahead)
