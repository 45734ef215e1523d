"""The search for three or more players: play-outs, and an exact search of the last few moves.

Alpha-beta would have to assume that everyone gangs up on the mover, which no real table does.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import factorial

from pygame_rules.core.search import Budget, Steps, best_by_halving
from pygame_rules.core.seeded_random import SeededRandom
from pygame_rules.games.turning_points.ai.accumulator import scores_in, tally
from pygame_rules.games.turning_points.ai.evaluation import Evaluator
from pygame_rules.games.turning_points.ai.fast_board import Facing, Move, empty_cells, lay, moves_from
from pygame_rules.games.turning_points.ai.one_ply import greedy_move, learned_move
from pygame_rules.games.turning_points.ai.patterns import POINT
from pygame_rules.games.turning_points.board import Board

CANDIDATES = 16
#: What winning is worth beside the margin. It divides evenly among any number of winners.
WIN = 4 * POINT
#: With more empty cells than this, a play-out stops at the mover's next turn and asks the table.
HORIZON = 10
#: How many cells a rival who knows the table looks at in a play-out.
RIVAL_CELLS = 4
#: An ending with no more lines of play than this is searched in full: 5 empty squares, or 4 hexes.
EXACT_LINES = 125_000
#: Exact searches average over equal moves, in units this much finer.
FINE = 1_000


@lru_cache(maxsize=4096)
def payoffs(code: int, players: int) -> tuple[int, ...]:
    """What a final tally is worth to each seat: its margin, and its share of the win."""
    scores = scores_in(code, players)
    top, total = max(scores), sum(scores)
    return tuple(
        POINT * (players * score - total) // (players - 1) + (WIN // scores.count(top) if score == top else 0)
        for score in scores
    )


class Playouts:
    """Seats count from 0 here."""

    def __init__(
        self, board: Board, evaluators: Sequence[Evaluator], rng: SeededRandom, budget: Budget
    ) -> None:
        self._board, self._rng, self._budget = board, rng, budget
        self._evaluators = evaluators
        self._seat = board.seat_of(board.played) - 1
        self._tally = tally(board.grid, board.seat_directions)
        self._luck = rng.below(2**30)
        self._solved: dict[Facing, Sequence[int]] = {}

    def best_move(self, facing: Facing, ranked: Sequence[Move], values: dict[Move, int]) -> Steps[Move]:
        """Search the moves, given best first with the table's values."""
        grid, empties = self._board.grid, len(empty_cells(facing))
        if factorial(empties) * len(grid.directions) ** empties <= EXACT_LINES:
            worth = {}
            for move in ranked:
                after = lay(grid, facing, *move)
                worth[move] = (yield from self._solve(after, self._next(self._seat)))[self._seat]
            return max(ranked, key=worth.__getitem__)

        def trial(move: Move, number: int) -> Steps[int]:
            # The table keeps a say, which steadies the choice on boards that allow few play-outs.
            return values[move] + 2 * (yield from self._play_out(lay(grid, facing, *move), number))

        return (yield from best_by_halving(ranked[:CANDIDATES], trial, self._budget))

    def _next(self, seat: int) -> int:
        return (seat + 1) % self._board.players

    def _play_out(self, facing: Facing, number: int) -> Steps[int]:
        """The rivals grab points in every other play-out, and follow the table in the rest."""
        board, rng, seat = self._board, SeededRandom(self._luck + number), self._seat
        grid, directions = board.grid, len(board.grid.directions)
        while cells := empty_cells(facing):
            seat, far_from_end = self._next(seat), len(cells) > HORIZON
            learned = seat == self._seat or number % 2
            if learned and seat != self._seat:
                cells = rng.shuffled(cells)[:RIVAL_CELLS]
            # Tallies cost about a quarter of what the table's values do.
            if self._budget.spend(directions + len(cells) * directions // (1 if learned else 4)):
                yield
            if learned:
                worth, move = learned_move(self._evaluators[seat], facing, cells)
                if seat == self._seat and far_from_end:
                    return worth
            else:
                move = greedy_move(board, seat, facing, cells, rng)
            facing = lay(grid, facing, *move)
        return payoffs(self._tally.code(facing), board.players)[self._seat]

    def _solve(self, facing: Facing, seat: int) -> Steps[Sequence[int]]:
        """Every seat's payoff if each does its best, and picks at random among equal moves."""
        if facing in self._solved:
            return self._solved[facing]
        grid, players, cells = self._board.grid, self._board.players, empty_cells(facing)
        if self._budget.spend(2 * len(grid.directions)):
            yield
        outcomes: list[Sequence[int]] = []
        if len(cells) > 1:
            for move in moves_from(grid, facing):
                outcomes.append((yield from self._solve(lay(grid, facing, *move), self._next(seat))))
        else:
            codes = self._tally.after_moves(facing, cells) or [self._tally.code(facing)]
            outcomes = [payoffs(code, players) for code in codes]
        most = max(outcome[seat] for outcome in outcomes)
        best = [outcome for outcome in outcomes if outcome[seat] == most]
        scale = 1 if len(cells) > 1 else FINE
        self._solved[facing] = [scale * sum(column) // len(best) for column in zip(*best, strict=True)]
        return self._solved[facing]
