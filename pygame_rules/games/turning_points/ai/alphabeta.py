"""The search for two players: alpha-beta over only the moves that the learned table likes best.

Iterative deepening over the 5 best-ranked moves (10 at the root). Once the end of the game is reached, that
width is doubled until it takes in every move, so an ending that fits the budget is played exactly.
"""

from collections.abc import Sequence
from contextlib import suppress

from pygame_rules.core.search import INFINITY, Budget, OutOfBudgetError, Steps
from pygame_rules.games.turning_points.ai.evaluation import Evaluator
from pygame_rules.games.turning_points.ai.fast_board import Facing, Move, empty_cells, lay
from pygame_rules.games.turning_points.ai.one_ply import ranked_moves
from pygame_rules.games.turning_points.board import Board

ROOT_WIDTH, WIDTH = 10, 5
#: What it costs, in positions, to visit a board whose moves are already ranked.
VISIT = 2


class AlphaBeta:
    def __init__(self, board: Board, evaluators: Sequence[Evaluator], budget: Budget) -> None:
        self._grid, self._budget = board.grid, budget
        self._seat = board.seat_of(board.played) - 1
        self._evaluators = evaluators
        #: For each board met: the table's value of its best move, and its moves, with the best so far first.
        self._known: dict[Facing, tuple[int, list[Move]]] = {}
        self._width = WIDTH

    def best_move(self, facing: Facing, ranked: Sequence[Move], noise: dict[Move, int]) -> Steps[Move]:
        """Search the moves, given best first. Each one's noise is added to its value."""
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
        best = -INFINITY
        for move in moves[: self._width * ROOT_WIDTH // WIDTH]:
            after, bonus = lay(self._grid, facing, *move), noise[move]
            value = bonus - (yield from self._search(after, 1 - self._seat, depth, -INFINITY, bonus - best))
            if value > best:
                best = value
                moves.remove(move)
                moves.insert(0, move)

    def _search(self, facing: Facing, seat: int, depth: int, alpha: int, beta: int) -> Steps[int]:
        """Negamax: a board's value to the seat on turn, looking so many moves ahead."""
        cost = VISIT
        if facing not in self._known:
            self._known[facing] = ranked_moves(self._evaluators[seat], facing)
            cost += VISIT + len(self._known[facing][1])
        if self._budget.spend(cost):
            yield
        if self._budget.left <= 0:
            raise OutOfBudgetError
        estimate, moves = self._known[facing]
        if depth == 1:
            return estimate
        best, best_at = -INFINITY, 0
        for at, move in enumerate(moves[: self._width]):
            after = lay(self._grid, facing, *move)
            value = -(yield from self._search(after, 1 - seat, depth - 1, -beta, -max(alpha, best)))
            if value > best:
                best, best_at = value, at
                if best >= beta:
                    break
        moves.insert(0, moves.pop(best_at))
        return best
