"""The computer's move in Turning Points: what each level looks at, and which search it uses."""

from pygame_rules.chance import Chance
from pygame_rules.game import Thought
from pygame_rules.search import Budget
from pygame_rules.turning_points.crowd import Crowd
from pygame_rules.turning_points.duel import Duel
from pygame_rules.turning_points.glance import careless_move, greedy_move, learned_move
from pygame_rules.turning_points.judge import judge_for
from pygame_rules.turning_points.patterns import POINT
from pygame_rules.turning_points.quick import Move, empty_cells, facing_of, moves_from, spelt
from pygame_rules.turning_points.rules import Board
from pygame_rules.turning_points.solo import hint

#: How many random cells medium notices.
MEDIUM_CELLS = 2
#: Expert's budget in table lookups, so that larger boards get fewer positions.
DUEL_LOOKUPS, CROWD_LOOKUPS = 2_500_000, 1_600_000
#: The smallest boards have few lookups, but a position there is hardly any cheaper.
MOST_POSITIONS = 64_000
SLICES = 80
#: The most that chance adds to a move's worth, so that games vary. It never outweighs a real point.
WHIM = POINT // 8


def think(position: Board, level: str, chance: Chance) -> Thought[str]:
    if position.solo:
        return (yield from hint(position, chance))
    return spelt(position.grid, (yield from _choose(position, level, chance)))


def _choose(board: Board, level: str, chance: Chance) -> Thought[Move]:
    grid, facing, seat = board.grid, facing_of(board.facing), board.seat_of(board.played) - 1
    cells = empty_cells(facing)
    if level == "greedy":
        return greedy_move(board, seat, facing, cells, chance)
    if level == "easy":
        return careless_move(board, seat, cells, chance)

    judge = judge_for(grid, board.seat_ways, seat)
    yield
    if level == "medium":
        return learned_move(judge, facing, chance.shuffled(cells)[:MEDIUM_CELLS])[1]

    moves = moves_from(grid, facing)
    whims = {move: chance.below(WHIM + 1) for move in moves}
    values = {
        move: value + whims[move] for move, value in zip(moves, judge.values(facing, cells), strict=True)
    }
    ranked = sorted(moves, key=lambda move: -values[move])
    if level == "hard":
        return ranked[0]

    for rival in range(board.players):
        # Built now, a slice each, and not all at once in the middle of the search.
        judge_for(grid, board.seat_ways, rival)
        yield
    lookups = DUEL_LOOKUPS if board.players == 2 else CROWD_LOOKUPS
    positions = min(lookups // judge.lookups, MOST_POSITIONS)
    budget = Budget(positions, positions // SLICES)
    if board.players == 2:
        return (yield from Duel(board, budget).best_move(facing, ranked, whims))
    return (yield from Crowd(board, chance, budget).best_move(facing, ranked, values))
