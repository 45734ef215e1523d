"""The last few moves of the two-player search, where most of its time goes.

So near the end, trying a move is quicker than asking the table about it. Instead, the move that last caused
a cut-off in the same empty cells is tried first (the killer heuristic).
"""

from __future__ import annotations

from pygame_rules.core.search import INFINITY
from pygame_rules.games.turning_points.ai.fast_board import EMPTY
from pygame_rules.games.turning_points.ai.patterns import margins
from pygame_rules.games.turning_points.board import Board


class Endings(dict[tuple[int, ...], "LastMoves"]):
    """One search's `LastMoves` for each set of empty cells, made when first needed."""

    def __init__(self, board: Board) -> None:
        self.board = board

    def __missing__(self, cells: tuple[int, ...]) -> LastMoves:
        self[cells] = LastMoves(cells, self)
        return self[cells]


class LastMoves:
    def __init__(self, cells: tuple[int, ...], endings: Endings) -> None:
        board = endings.board
        directions = len(board.grid.directions)
        own = board.seat_directions[board.seat_of(board.length - len(cells)) - 1]
        points = margins(directions, board.seat_directions, own)
        self._ahead, self._next_direction = board.grid.ahead, [*range(1, directions), 0]
        #: By the direction that a pyramid faced, what turning it adds to the mover's lead.
        self._turned = [points[now] - points[was] for was, now in enumerate(self._next_direction)]
        replies = {
            cell: endings[tuple(other for other in cells if other != cell)]
            for cell in cells
            if len(cells) > 1
        }
        self._moves = [
            (cell, direction, points[direction], replies.get(cell))
            for direction in sorted(range(directions), key=lambda direction: -points[direction])
            for cell in cells
        ]

    def test(self, facing: list[int], lead: int, bound: int) -> int:
        """As `Negamax._test`, given the mover's lead so far."""
        ahead, turned, next_direction, moves = self._ahead, self._turned, self._next_direction, self._moves
        best = -INFINITY
        for move in moves:
            cell, direction, value, replies = move
            value += lead
            after = facing.copy()
            after[cell] = direction
            while (was := after[cell := ahead[cell][direction]]) != EMPTY:
                after[cell] = direction = next_direction[was]
                value += turned[was]
            if replies:
                value = -replies.test(after, -value, 1 - bound)
            if value >= bound:
                if move is not moves[0]:
                    moves.remove(move)
                    moves.insert(0, move)
                return value
            if value > best:
                best = value
        return best
