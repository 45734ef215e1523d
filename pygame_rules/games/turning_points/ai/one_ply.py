"""Moves chosen without looking ahead. Seats count from 0 here."""

from collections.abc import Sequence
from functools import lru_cache

from pygame_rules.core.seeded_random import SeededRandom
from pygame_rules.games.turning_points.ai.accumulator import scores_in, tally
from pygame_rules.games.turning_points.ai.evaluation import Evaluator
from pygame_rules.games.turning_points.ai.fast_board import Facing, Move
from pygame_rules.games.turning_points.board import Board

#: How much likelier a careless move is to face its own seat than any one direction that is nobody's.
OWN_DIRECTION_WEIGHT = 4


def greedy_move(board: Board, seat: int, facing: Facing, cells: Sequence[int], rng: SeededRandom) -> Move:
    """Of the moves in some empty cells, one of those that give the best lead at once."""
    codes = tally(board.grid, board.seat_directions).after_moves(facing, cells)
    leads = {code: _leads(code, board.players)[seat] for code in set(codes)}
    most = max(leads.values())
    number = rng.pick([number for number, code in enumerate(codes) if leads[code] == most])
    at, direction = divmod(number, len(board.grid.directions))
    return cells[at], direction


def careless_move(board: Board, seat: int, cells: Sequence[int], rng: SeededRandom) -> Move:
    """A beginner's move: mostly pointing at itself, never at a rival, and blind to the chain."""
    harmless = [
        direction for direction in range(len(board.grid.directions)) if direction not in board.seat_directions
    ]
    return rng.pick(cells), rng.pick([board.seat_directions[seat]] * OWN_DIRECTION_WEIGHT + harmless)


def learned_move(evaluator: Evaluator, facing: Facing, cells: Sequence[int]) -> tuple[int, Move]:
    """The worth of the move that the table likes best, and that move."""
    values = evaluator.values(facing, cells)
    most = max(values)
    at, direction = divmod(values.index(most), len(values) // len(cells))
    return most, (cells[at], direction)


@lru_cache(maxsize=8192)
def _leads(code: int, players: int) -> tuple[int, ...]:
    """Each seat's score less that of its best rival."""
    scores = scores_in(code, players)
    second, first = sorted(scores)[-2:]
    return tuple(score - (second if score == first else first) for score in scores)
