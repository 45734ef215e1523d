"""TD(0) self-play, compiled by numba.

After each move, the table's prediction of the mover's final margin is moved towards a later one: the value
of that seat's next best move (with two players, of the rival's), or at the end the margin itself.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

F = TypeVar("F", bound=Callable[..., object])
Ints = NDArray[np.int32]
Table = NDArray[np.float32]

EMPTY = -1
#: The part of all moves that are random, so that the table also learns positions that it would avoid.
EXPLORING = 0.1


class BoardArrays(NamedTuple):
    """What `patterns` says of one board with so many players."""

    #: [cell, direction]: the cell pointed at; -1 is the edge.
    ahead: Ints
    #: [seat, placement]: the indices of the empty board.
    bases: Ints
    #: [seat, cell, direction, placement]: what a pyramid adds to them.
    parts: Ints
    #: [seat, direction]: what a pyramid adds to the margin.
    margins: Ints
    #: [empty cells]
    stage_of: Ints


def compiled(function: F) -> F:
    """`numba.njit`, keeping the function's type."""
    return cast(F, numba.njit(function))


@compiled
def seed(number: int) -> None:
    np.random.seed(number)


@compiled
def learn(table: Table, arrays: BoardArrays, games: int, rate: float) -> None:
    players, cells, directions, lookups = arrays.parts.shape
    # Each seat's last prediction: the entries that it summed, their stage, and the margin on the board.
    indices = np.zeros((players, lookups), np.int32)
    stages, margins = np.zeros(players, np.int32), np.zeros(players, np.int32)
    for game in range(games):
        # As in the package's own search, an extra empty cell stands for the edge.
        facing = np.full(cells + 1, EMPTY, np.int32)
        stages[:] = -1
        for played in range(cells):
            seat, empties = (game + played) % players, cells - played - 1
            value, cell, direction = best_move(table, arrays, facing, seat, empties)
            # With two players, one's margin is the other's negated, so the update comes a turn sooner.
            updated, sign = (1 - seat, -1) if players == 2 else (seat, 1)
            if stages[updated] >= 0:
                update(table[stages[updated]], indices[updated], sign * value - margins[updated], rate)
                stages[updated] = -1
            if np.random.random() < EXPLORING:
                cell, direction = (
                    np.random.choice(np.flatnonzero(facing[:-1] == EMPTY)),
                    np.random.randint(directions),
                )
            lay(arrays.ahead, facing, cell, direction)
            if empties:
                stages[seat], margins[seat] = (
                    arrays.stage_of[empties],
                    read(arrays, facing, seat, indices[seat]),
                )
        for seat in range(players):
            if stages[seat] >= 0:
                final = read(arrays, facing, seat, np.empty(lookups, np.int32))
                update(table[stages[seat]], indices[seat], final - margins[seat], rate)


@compiled
def update(entries: Table, indices: Ints, target: float, rate: float) -> None:
    for index in indices:
        target -= entries[index]
    for index in indices:
        entries[index] += rate * target / len(indices)


@compiled
def lay(ahead: Ints, facing: Ints, cell: int, direction: int) -> None:
    facing[cell] = direction
    while facing[ahead[cell, direction]] != EMPTY:
        cell = ahead[cell, direction]
        direction = facing[cell] = (facing[cell] + 1) % ahead.shape[1]


@compiled
def read(arrays: BoardArrays, facing: Ints, seat: int, indices: Ints) -> int:
    """Fill in a board's indices as a seat sees it, and return that seat's margin."""
    bases, parts, margin = arrays.bases, arrays.parts, 0
    for lane in range(len(indices)):
        indices[lane] = bases[seat, lane]
    for cell in range(len(facing) - 1):
        direction = facing[cell]
        if direction != EMPTY:
            margin += arrays.margins[seat, direction]
            for lane in range(len(indices)):
                indices[lane] += parts[seat, cell, direction, lane]
    return margin


@compiled
def best_move(
    table: Table, arrays: BoardArrays, facing: Ints, seat: int, empties: int
) -> tuple[float, int, int]:
    """The best move's value, cell and direction. Plain loops, since numba is slow at small array sums."""
    ahead, parts, margins = arrays.ahead, arrays.parts[seat], arrays.margins[seat]
    cells, directions, lookups = parts.shape
    before, indices, board = np.empty(lookups, np.int32), np.empty(lookups, np.int32), facing.copy()
    margin, entries = read(arrays, facing, seat, before), table[arrays.stage_of[empties]]
    best = (-np.inf, 0, 0)
    for cell in range(cells):
        for direction in range(directions if facing[cell] == EMPTY else 0):
            board[cell], value = direction, float(margin + margins[direction])
            for lane in range(lookups):
                indices[lane] = before[lane] + parts[cell, direction, lane]
            target = ahead[cell, direction]
            while board[target] != EMPTY:
                was = board[target]
                board[target] = now = was + 1 if was + 1 < directions else 0
                value += margins[now] - margins[was]
                for lane in range(lookups):
                    indices[lane] += parts[target, now, lane] - parts[target, was, lane]
                target = ahead[target, now]
            for lane in range(lookups if empties else 0):
                value += entries[np.uint32(indices[lane])]
            if value > best[0]:
                best = (value, cell, direction)
            for other in range(cells):
                board[other] = facing[other]
    return best
