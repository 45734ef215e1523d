"""Solo: a beam search for a line that ends with every pyramid facing its own side.

Colours never affect a chain, so the search lays its pyramids uncoloured, and colours them by how they end.
"""

from collections.abc import Sequence
from operator import getitem

from pygame_rules.core.search import Budget, Steps
from pygame_rules.games.turning_points.ai.fast_board import EMPTY, Facing, Move, facing_of, lay, moves_from
from pygame_rules.games.turning_points.board import Board
from pygame_rules.games.turning_points.rules import SOLO_SUPPLY

POSITIONS_PER_SLICE = 1_000
#: With so few empty cells, as in every puzzle, no board is dropped whatever the budget.
ALWAYS_COMPLETE = 5
#: What one wrong pyramid costs, on top of the turns that it needs.
ASTRAY = 1


class BeamSearch:
    def __init__(self, board: Board, positions: int) -> None:
        self._board, self._budget = board, Budget(positions, POSITIONS_PER_SLICE)
        self._directions = range(len(board.grid.directions))
        self._costs = [_costs(colour, len(self._directions)) for colour in board.colours]
        #: For each board reached, the board before it and the move between them.
        self._parents: dict[Facing, tuple[Facing, Move]] = {}
        #: Whether no board was dropped. Only then does finding no solution prove that there is none.
        self.complete = True

    def endings(self, first_moves: Sequence[Move]) -> Steps[list[Facing]]:
        """The full boards that were reached, from the nearest to a solution."""
        grid, start = self._board.grid, facing_of(self._board.facing)
        left, budget = self._board.length - self._board.played, self._budget
        parents = self._parents = {lay(grid, start, *move): (start, move) for move in first_moves}
        beam = sorted(parents, key=self.distance)
        for empties in range(left - 1, 0, -1):
            moves = empties * len(self._directions)
            width = budget.left // empties // moves
            if left > ALWAYS_COMPLETE and len(beam) > width:
                beam, self.complete = beam[:width], False
            distances: dict[Facing, int] = {}
            for facing in beam:
                for move in moves_from(grid, facing):
                    if (after := lay(grid, facing, *move)) not in parents:
                        parents[after], distances[after] = (facing, move), self.distance(after)
                if budget.spend(moves):
                    yield
            beam = sorted(distances, key=distances.__getitem__)
        return beam

    def line_to(self, facing: Facing) -> list[Move]:
        line = []
        while facing in self._parents:
            facing, move = self._parents[facing]
            line.append(move)
        return line[::-1]

    def distance(self, facing: Facing) -> int:
        """How far a board looks from a solution. It is zero for a full board only if that is one."""
        crowding = 0
        for direction in self._directions:
            if (count := facing.count(direction)) > SOLO_SUPPLY:
                crowding += count - SOLO_SUPPLY
        owed: int = sum(map(getitem, self._costs, facing))
        return owed + crowding


def _costs(colour: int | None, directions: int) -> list[int]:
    """How far a cell is from right, by the direction that it faces."""
    if colour is None:
        return [0] * (EMPTY + 1)
    return [
        0 if direction == colour else ASTRAY + (colour - direction) % directions
        for direction in range(directions)
    ]
