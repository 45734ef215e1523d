"""The two-player search behind analysis and endgame puzzles: MTD(f) with a transposition table.

Every search only asks whether a board is worth at least some bound, which lets alpha-beta cut off the most.
A value is found by asking again with other bounds. Values are in the table's units, for the seat on turn.
"""

from pygame_rules.core.data import Files
from pygame_rules.core.search import INFINITY, Budget, OutOfBudgetError, Steps
from pygame_rules.games.turning_points.ai.evaluation import evaluator_for
from pygame_rules.games.turning_points.ai.fast_board import Facing, Move, empty_cells, lay
from pygame_rules.games.turning_points.ai.last_moves import Endings
from pygame_rules.games.turning_points.ai.one_ply import ranked_moves
from pygame_rules.games.turning_points.ai.patterns import POINT
from pygame_rules.games.turning_points.board import Board

LOOKUPS_PER_SLICE = 25_000
#: With so few empty cells, `LastMoves` takes over. One such ending costs about so many positions.
LAST_MOVES, ENDING_COST = 4, 40


class Negamax:
    """It is exact until `limit` says otherwise, and raises `OutOfBudgetError` if its budget runs out."""

    def __init__(self, board: Board, files: Files) -> None:
        self._grid = board.grid
        # Both are indexed by the number of empty cells, modulo 2, which tells whose turn it is.
        seats = [board.seat_of(board.length - empties) - 1 for empties in (0, 1)]
        self._evaluators = [evaluator_for(board, seat, files) for seat in seats]
        self._own = [board.seat_directions[seat] for seat in seats]
        self._endings = Endings(board)

        self.lookups = self._evaluators[0].lookups
        self.budget = Budget(INFINITY, LOOKUPS_PER_SLICE // self.lookups)
        self._ranked: dict[Facing, tuple[int, list[Move]]] = {}
        self.limit(0, INFINITY)

    def limit(self, horizon: int, width: int) -> None:
        """Trust the table once only `horizon` cells are empty, and try only its `width` best moves."""
        self._horizon, self._width = horizon, width
        #: The transposition table: the least and the most that a board is known to be worth.
        self._bounds: dict[Facing, tuple[int, int]] = {}

    @property
    def exact(self) -> bool:
        return (self._horizon, self._width) == (0, INFINITY)

    def ranked(self, facing: Facing, empties: int) -> tuple[int, list[Move]]:
        """`ranked_moves`, kept through every change of limits."""
        if facing not in self._ranked:
            self._ranked[facing] = ranked_moves(self._evaluators[empties % 2], facing)
        return self._ranked[facing]

    def reaches(self, facing: Facing, empties: int, move: Move, bound: int) -> Steps[bool]:
        """Whether a move is worth at least so much to its maker."""
        return -(yield from self._test(lay(self._grid, facing, *move), empties - 1, 1 - bound)) >= bound

    def value(self, facing: Facing, empties: int, move: Move) -> Steps[int]:
        """What a move is worth to its maker."""
        after, low, high = lay(self._grid, facing, *move), -INFINITY, INFINITY
        guess = self.ranked(after, empties - 1)[0] if empties > 1 else 0
        while low < high:
            bound = max(guess, low + 1)
            guess = yield from self._test(after, empties - 1, bound)
            low, high = (guess, high) if guess >= bound else (low, guess)
        return -low

    def line(self, facing: Facing, empties: int, move: Move, value: int) -> Steps[list[Move]]:
        """The best play that follows a move of that value, as far as the horizon."""
        line = []
        while (empties := empties - 1) > self._horizon:
            facing, value = lay(self._grid, facing, *move), -value
            for move in self.ranked(facing, empties)[1]:
                if empties == self._horizon + 1 or (yield from self.reaches(facing, empties, move, value)):
                    break
            line.append(move)
        return line

    def _test(self, facing: Facing, empties: int, bound: int) -> Steps[int]:
        """Fail-soft: a result of `bound` or more is a lower bound of the value, and any other an upper."""
        low, high = self._bounds.get(facing, (-INFINITY, INFINITY))
        if low >= bound:
            return low
        if high < bound:
            return high
        ending = empties <= LAST_MOVES and not self._horizon
        if self.budget.spend(ENDING_COST if ending else empties * len(self._grid.directions)):
            yield
        if self.budget.left <= 0:
            raise OutOfBudgetError
        if ending:
            best = self._test_ending(facing, empties, bound)
        else:
            best, moves = self.ranked(facing, empties)
            if empties <= self._horizon + 1:
                return best
            best = -INFINITY
            for move in moves[: self._width]:
                value = -(yield from self._test(lay(self._grid, facing, *move), empties - 1, 1 - bound))
                if value > best:
                    best = value
                    if best >= bound:
                        break
        self._bounds[facing] = (best, high) if best >= bound else (low, best)
        return best

    def _test_ending(self, facing: Facing, empties: int, bound: int) -> int:
        own, rival = self._own[empties % 2], self._own[1 - empties % 2]
        lead = POINT * (facing.count(own) - facing.count(rival))
        return self._endings[tuple(empty_cells(facing))].test(list(facing), lead, bound) if empties else lead
