"""Sums over a board's cells, kept up to date through every move and chain.

Whatever a search wants to know of a board (the scores, or every index into a learned table) is packed
side by side into one long integer, its code. Turning a pyramid then updates it all in one addition.
"""

from collections.abc import Sequence
from functools import cache
from operator import getitem

from pygame_rules.turning_points.grid import Grid
from pygame_rules.turning_points.quick import EMPTY, Facing


class Coder:
    def __init__(self, grid: Grid, parts: Sequence[Sequence[int]], constant: int = 0) -> None:
        """`parts[cell][way]` is what a pyramid adds to the code, and `constant` the empty board's code."""
        self._ahead, self._constant = grid.ahead, constant
        self._laid = parts
        self._next_way = [*range(1, len(grid.ways)), 0]
        self._turned = [
            [part[after] - part[way] for way, after in enumerate(self._next_way)] for part in parts
        ]
        self._standing = [[*part, *[0] * (EMPTY + 1 - len(part))] for part in parts]

    def code(self, facing: Facing) -> int:
        code: int = sum(map(getitem, self._standing, facing), self._constant)
        return code

    def after_moves(self, facing: Facing, cells: Sequence[int]) -> list[int]:
        """The code after each move in some empty cells: cell by cell, and way by way within each."""
        ahead, turned, next_way = self._ahead, self._turned, self._next_way
        before, codes = self.code(facing), []
        for cell in cells:
            for way, part in enumerate(self._laid[cell]):
                code, target = before + part, ahead[cell][way]
                if facing[target] != EMPTY:
                    board = list(facing)
                    board[cell] = way
                    while (was := board[target]) != EMPTY:
                        code += turned[target][was]
                        board[target] = now = next_way[was]
                        target = ahead[target][now]
                codes.append(code)
        return codes


@cache
def tally(grid: Grid, seat_ways: tuple[int, ...]) -> Coder:
    """A coder whose codes hold the scores, one byte a seat."""
    part = [1 << 8 * seat_ways.index(way) if way in seat_ways else 0 for way in range(len(grid.ways))]
    return Coder(grid, [part] * len(grid.cells))


def scores_in(code: int, players: int) -> bytes:
    return code.to_bytes(players, "little")
