"""Moves chosen without looking ahead, among some of the empty cells. Seats count from 0 here."""

from collections.abc import Sequence
from functools import lru_cache

from pygame_rules.chance import Chance
from pygame_rules.turning_points.codes import scores_in, tally
from pygame_rules.turning_points.judge import Judge
from pygame_rules.turning_points.quick import Facing, Move
from pygame_rules.turning_points.rules import Board


def greedy_move(board: Board, seat: int, facing: Facing, cells: Sequence[int], chance: Chance) -> Move:
    """One of the moves that give the best lead at once."""
    codes = tally(board.grid, board.seat_ways).after_moves(facing, cells)
    leads = {code: _leads(code, board.players)[seat] for code in set(codes)}
    most = max(leads.values())
    number = chance.pick([number for number, code in enumerate(codes) if leads[code] == most])
    at, way = divmod(number, len(board.grid.ways))
    return cells[at], way


def learned_move(judge: Judge, facing: Facing, cells: Sequence[int]) -> tuple[int, Move]:
    """The worth of the move that the table likes best, and that move."""
    values = judge.values(facing, cells)
    most = max(values)
    at, way = divmod(values.index(most), len(values) // len(cells))
    return most, (cells[at], way)


@lru_cache(maxsize=8192)
def _leads(code: int, players: int) -> tuple[int, ...]:
    """Each seat's score less that of its best rival."""
    scores = scores_in(code, players)
    second, first = sorted(scores)[-2:]
    return tuple(score - (second if score == first else first) for score in scores)
