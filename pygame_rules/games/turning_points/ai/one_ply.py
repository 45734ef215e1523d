"""Moves chosen without looking ahead. Seats count from 0 here."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from pygame_rules.core.seeded_random import SeededRandom
from pygame_rules.games.turning_points.ai.accumulator import leads_in, tally
from pygame_rules.games.turning_points.ai.evaluation import Evaluator
from pygame_rules.games.turning_points.ai.fast_board import Facing, Move, empty_cells
from pygame_rules.games.turning_points.board import Board

#: How much likelier a careless move is to face its own seat than any one direction that is nobody's.
OWN_DIRECTION_WEIGHT = 4


def greedy_moves(board: Board, seat: int, facing: Facing, cells: Sequence[int]) -> list[Move]:
    """Of the moves in some empty cells, those that give the best lead at once."""
    totals = tally(board.grid, board.seat_directions).after_moves(facing, cells)
    leads = {total: leads_in(total, board.players)[seat] for total in set(totals)}
    most = max(leads.values())
    moves = _moves(tuple(cells), len(board.grid.directions))
    return [move for move, total in zip(moves, totals, strict=True) if leads[total] == most]


def careless_move(board: Board, seat: int, cells: Sequence[int], rng: SeededRandom) -> Move:
    """A beginner's move: mostly pointing at itself, never at a rival, and blind to the chain."""
    harmless = [
        direction for direction in range(len(board.grid.directions)) if direction not in board.seat_directions
    ]
    return rng.pick(cells), rng.pick([board.seat_directions[seat]] * OWN_DIRECTION_WEIGHT + harmless)


def learned_move(evaluator: Evaluator, facing: Facing, cells: Sequence[int]) -> tuple[int, Move]:
    """The value of the move that the table likes best, and that move."""
    values = evaluator.values(facing, cells)
    most = max(values)
    at, direction = divmod(values.index(most), len(values) // len(cells))
    return most, (cells[at], direction)


def ranked_moves(evaluator: Evaluator, facing: Facing) -> tuple[int, list[Move]]:
    """The value of the table's best move, and all the moves from best to worst."""
    cells = empty_cells(facing)
    values = evaluator.values(facing, cells)
    moves = _moves(tuple(cells), len(values) // len(cells))
    order = sorted(range(len(values)), key=values.__getitem__, reverse=True)
    return values[order[0]], [moves[number] for number in order]


@lru_cache(maxsize=1024)
def _moves(cells: tuple[int, ...], directions: int) -> list[Move]:
    """Shared among boards: a search that kept a million moves of its own would stall the collector."""
    return list(product(cells, range(directions)))
