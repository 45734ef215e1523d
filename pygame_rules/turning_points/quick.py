"""A bare board for searching: one byte a cell, with no history and no checks."""

from pygame_rules.turning_points.grid import Grid
from pygame_rules.turning_points.notation import write
from pygame_rules.turning_points.rules import Ways

EMPTY = 6
#: Each cell's way, or `EMPTY`. One more `EMPTY` follows, at index `EDGE`, so one test ends any chain.
Facing = bytes
#: A cell and a way.
Move = tuple[int, int]


def facing_of(ways: Ways) -> Facing:
    return bytes(EMPTY if way is None else way for way in (*ways, None))


def empty_cells(facing: Facing) -> list[int]:
    return [cell for cell, way in enumerate(facing[:-1]) if way == EMPTY]


def moves_from(grid: Grid, facing: Facing) -> list[Move]:
    ways = range(len(grid.ways))
    return [(cell, way) for cell in empty_cells(facing) for way in ways]


def lay(grid: Grid, facing: Facing, cell: int, way: int) -> Facing:
    """Return the board after one move and its chain."""
    ahead, ways = grid.ahead, len(grid.ways)
    after = bytearray(facing)
    after[cell] = way
    while (was := after[cell := ahead[cell][way]]) != EMPTY:
        after[cell] = way = (was + 1) % ways
    return bytes(after)


def spelt(grid: Grid, move: Move, colour: int | None = None) -> str:
    cell, way = move
    return write(grid.cells[cell], grid.ways[way], None if colour is None else grid.ways[colour])
