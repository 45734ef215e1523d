"""The best moves of one two-player position: `Negamax` again and again, with ever looser limits."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import isqrt

from pygame_rules.core.data import Files
from pygame_rules.core.search import INFINITY, OutOfBudgetError, Steps
from pygame_rules.games.turning_points.ai.fast_board import Move, facing_of, lines_of_play
from pygame_rules.games.turning_points.ai.negamax import EXACT, LAST_MOVES, Limits, Negamax
from pygame_rules.games.turning_points.ai.patterns import POINT
from pygame_rules.games.turning_points.board import Board

#: A search that stops short of the end tries so many moves in each position.
WIDTH = 3
#: Values for `Limits.doubt`. A search with each takes about three times as long as with the one before.
DOUBTS = (POINT, POINT * 3 // 2, 2 * POINT, POINT * 5 // 2)
#: An ending is solved if that takes about so many table lookups at most: 9 empty cells on 4×4.
SOLVING_LOOKUPS = 10_000_000


class Deepening:
    def __init__(self, board: Board, files: Files) -> None:
        self.grid, self.search = board.grid, Negamax(board, files)
        self.facing, self.empties = facing_of(board.facing), board.length - board.played

    @property
    def moves(self) -> list[Move]:
        """From the table's best to its worst."""
        return self.search.ranked(self.facing, self.empties)[1]

    def solvable(self, lookups: int = SOLVING_LOOKUPS) -> bool:
        """With its moves well ordered, alpha-beta visits about the square root of all the lines of play."""
        return isqrt(lines_of_play(self.grid, self.empties)) * self.search.lookups <= lookups

    def reaches(self, move: Move, value: int) -> Steps[bool]:
        return self.search.reaches(self.facing, self.empties, move, value)

    def value(self, move: Move) -> Steps[int]:
        return self.search.value(self.facing, self.empties, move)

    def best(self, moves: Sequence[Move], count: int, slack: int = 0) -> Steps[list[tuple[int, Move]]]:
        """The best few of some moves by the present limits, with their values.

        A move gets a value only once it is shown to beat the worst of those kept, by more than `slack`.
        """
        kept: list[tuple[int, Move]] = []
        lead = max(self.search.step, slack + 1)
        for move in moves:
            if len(kept) < count or (yield from self.reaches(move, kept[-1][0] + lead)):
                kept.append(((yield from self.value(move)), move))
                kept = sorted(kept, key=lambda valued: -valued[0])[:count]
        return kept

    def estimate(
        self, moves: Sequence[Move], count: int, lookups: int, slack: int = 0
    ) -> Steps[list[tuple[int, Move]]]:
        """As `best`, by the last limits that fit a budget. Those limits stay, for valuing other moves."""
        search, positions = self.search, lookups // self.search.lookups
        completed, *later = self._limits()
        search.limit(completed)
        best = yield from self.best(moves, count, slack)
        search.budget.left = positions
        with suppress(OutOfBudgetError):
            for limits in later:
                search.limit(limits)
                best, completed = (yield from self.best(moves, count, slack)), limits
                if search.budget.left < positions // 2:
                    # The next would take longer than all of these together.
                    break
        search.budget.left = INFINITY
        search.limit(completed)
        return best

    def saving_move(self, moves: Sequence[Move], found: Move | None, lookups: int) -> Steps[Move | None]:
        """A move that doesn't lose, by the last limits that fit a budget. `found` is the first guess."""
        search, before = self.search, self.search.limits
        search.budget.left = lookups // search.lookups
        with suppress(OutOfBudgetError):
            for doubt in DOUBTS[1:]:
                search.limit(Limits(doubt=doubt))
                for move in sorted(moves, key=lambda move: move != found):
                    # If the budget ends here, this move is a better guess than one that was just refuted.
                    found = found and move
                    if (yield from self.reaches(move, 0)):
                        found = move
                        break
                else:
                    found = None
        search.budget.left = INFINITY
        search.limit(before)
        return found

    def _limits(self) -> Iterator[Limits]:
        """Deeper, two moves at a time. Once the end is reached, with ever less trust in the table."""
        for horizon in range(self.empties - 2, LAST_MOVES, -2):
            yield Limits(horizon, WIDTH)
        for doubt in DOUBTS:
            yield Limits(doubt=doubt)
        yield EXACT
