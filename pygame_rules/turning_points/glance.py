"""Moves chosen without looking ahead. Seats count from 0 here."""

from collections.abc import Sequence
from functools import lru_cache

from pygame_rules.chance import Chance
from pygame_rules.turning_points.codes import scores_in, tally
from pygame_rules.turning_points.judge import Judge
from pygame_rules.turning_points.quick import Facing, Move
from pygame_rules.turning_points.rules import Board

#: How much likelier a careless move is to face its own seat than any one way that is nobody's.
OWN_WAY_WEIGHT = 4


def greedy_move(board: Board, seat: int, facing: Facing, cells: Sequence[int], chance: Chance) -> Move:
    """Of the moves in some empty cells, one of those that give the best lead at once."""
    codes = tally(board.grid, board.seat_ways).after_moves(facing, cells)
    leads = {code: _leads(code, board.players)[seat] for code in set(codes)}
    most = max(leads.values())
    number = chance.pick([number for number, code in enumerate(codes) if leads[code] == most])
    at, way = divmod(number, len(board.grid.ways))
    return cells[at], way


def careless_move(board: Board, seat: int, cells: Sequence[int], chance: Chance) -> Move:
    """A beginner's move: mostly pointing at itself, never at a rival, and blind to the chain."""
    harmless = [way for way in range(len(board.grid.ways)) if way not in board.seat_ways]
    return chance.pick(cells), chance.pick([board.seat_ways[seat]] * OWN_WAY_WEIGHT + harmless)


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
