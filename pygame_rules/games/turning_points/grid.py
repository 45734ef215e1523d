"""The boards: their cells, their directions, and which cell lies ahead of which."""

from dataclasses import dataclass
from functools import cache

SQUARE_STEPS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
HEX_STEPS = {"n": (0, -1), "ne": (1, -1), "se": (1, 0), "s": (0, 1), "sw": (-1, 1), "nw": (-1, 0)}
COMPASS = {
    "n": "north",
    "ne": "north-east",
    "e": "east",
    "se": "south-east",
    "s": "south",
    "sw": "south-west",
    "w": "west",
    "nw": "north-west",
}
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
        if self.kind == "hexagon":
            return f"hexagon of side {self.size}"
        return f"{self.size}x{self.size} {self.kind} board"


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
