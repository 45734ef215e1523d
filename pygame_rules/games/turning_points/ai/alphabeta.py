"""The search for two players: alpha-beta over only the moves that the learned table likes best.

It deepens until it sees the end of the game and then widens, so an ending that fits the budget is
played exactly.
"""

from collections.abc import Sequence
from contextlib import suppress

from pygame_rules.core.search import Budget, Steps
from pygame_rules.games.turning_points.ai.evaluation import Evaluator
from pygame_rules.games.turning_points.ai.fast_board import Facing, Move, empty_cells, lay
from pygame_rules.games.turning_points.board import Board

ROOT_WIDTH, WIDTH = 10, 5
#: Beyond any worth.
FAR = 1_000_000
#: What it costs, in positions, to visit a board whose moves are already ranked.
VISIT = 2


class OutOfBudgetError(Exception):
    """Unwinds the search."""


class AlphaBeta:
    def __init__(self, board: Board, evaluators: Sequence[Evaluator], budget: Budget) -> None:
        self._grid, self._budget = board.grid, budget
        self._seat = board.seat_of(board.played) - 1
        self._evaluators = evaluators
        #: For each board met: the best move's worth at a glance, the empty cells, and the ranked moves.
        self._known: dict[Facing, tuple[int, list[int], list[int]]] = {}
        self._width = WIDTH

    def best_move(self, facing: Facing, ranked: Sequence[Move], noise: dict[Move, int]) -> Steps[Move]:
        """Search the moves, given best first. Each one's noise is added to its worth."""
        moves, empties = list(ranked), len(empty_cells(facing))
        with suppress(OutOfBudgetError):
            for depth in range(1, empties):
                yield from self._rank(facing, moves, noise, depth)
            while empties > 1 and self._width < len(moves):
                self._width *= 2
                yield from self._rank(facing, moves, noise, empties - 1)
        return moves[0]

    def _rank(self, facing: Facing, moves: list[Move], noise: dict[Move, int], depth: int) -> Steps[None]:
        """Bring each better move to the front as it is found, so that a pass cut short still counts."""
        best = -FAR
        for move in moves[: self._width * ROOT_WIDTH // WIDTH]:
            after, bonus = lay(self._grid, facing, *move), noise[move]
            worth = bonus - (yield from self._worth(after, 1 - self._seat, depth, -FAR, bonus - best))
            if worth > best:
                best = worth
                moves.remove(move)
                moves.insert(0, move)

    def _worth(self, facing: Facing, seat: int, depth: int, low: int, high: int) -> Steps[int]:
        """A board's worth to the seat on turn, looking so many moves ahead."""
        cost = VISIT
        if facing not in self._known:
            cells = empty_cells(facing)
            values = self._evaluators[seat].values(facing, cells)
            numbers = sorted(range(len(values)), key=values.__getitem__, reverse=True)
            self._known[facing] = values[numbers[0]], cells, numbers
            cost += VISIT + len(values)
        if self._budget.spend(cost):
            yield
        if self._budget.left <= 0:
            raise OutOfBudgetError
        estimate, cells, numbers = self._known[facing]
        if depth == 1:
            return estimate
        grid, directions = self._grid, len(self._grid.directions)
        best, best_at = -FAR, 0
        for at, number in enumerate(numbers[: self._width]):
            after = lay(grid, facing, cells[number // directions], number % directions)
            worth = -(yield from self._worth(after, 1 - seat, depth - 1, -high, -max(low, best)))
            if worth > best:
                best, best_at = worth, at
                if best >= high:
                    break
        numbers.insert(0, numbers.pop(best_at))
        return best
