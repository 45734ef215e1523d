"""The computer's move in Turning Points: what each level looks at, and which search it uses."""

from pygame_rules.core.data import Files
from pygame_rules.core.search import Budget, Steps
from pygame_rules.core.seeded_random import SeededRandom
from pygame_rules.games.turning_points.ai.alphabeta import AlphaBeta
from pygame_rules.games.turning_points.ai.evaluation import evaluator_for
from pygame_rules.games.turning_points.ai.fast_board import (
    Move,
    empty_cells,
    facing_of,
    move_text,
    moves_from,
)
from pygame_rules.games.turning_points.ai.one_ply import careless_move, greedy_moves, learned_move
from pygame_rules.games.turning_points.ai.patterns import POINT
from pygame_rules.games.turning_points.ai.playouts import Playouts
from pygame_rules.games.turning_points.ai.solo import hint
from pygame_rules.games.turning_points.board import Board

#: How many random cells medium looks at.
MEDIUM_CELLS = 2
#: Expert's budget in table lookups, so that larger boards get fewer positions.
ALPHABETA_LOOKUPS, PLAYOUT_LOOKUPS = 2_500_000, 1_600_000
#: The smallest boards have few lookups, but a position there is hardly any cheaper.
MOST_POSITIONS = 64_000
SLICES = 80
#: The most noise that is added to a move's value, so that games vary. It never outweighs a real point.
NOISE = POINT // 8


def think(position: Board, level: str, rng: SeededRandom, files: Files) -> Steps[str]:
    if position.solo:
        return (yield from hint(position, rng))
    return move_text(position.grid, (yield from _choose(position, level, rng, files)))


def _choose(board: Board, level: str, rng: SeededRandom, files: Files) -> Steps[Move]:
    grid, facing, seat = board.grid, facing_of(board.facing), board.seat_of(board.played) - 1
    cells = empty_cells(facing)
    if level == "greedy":
        return rng.pick(greedy_moves(board, seat, facing, cells))
    if level == "easy":
        return careless_move(board, seat, cells, rng)

    evaluator = evaluator_for(board, seat, files)
    yield
    if level == "medium":
        return learned_move(evaluator, facing, rng.shuffled(cells)[:MEDIUM_CELLS])[1]

    moves = moves_from(grid, facing)
    noise = {move: rng.below(NOISE + 1) for move in moves}
    values = {
        move: value + noise[move] for move, value in zip(moves, evaluator.values(facing, cells), strict=True)
    }
    ranked = sorted(moves, key=lambda move: -values[move])
    if level == "hard":
        return ranked[0]

    evaluators = []
    for rival in range(board.players):
        # Each takes a few milliseconds to build, so each gets a slice of its own.
        evaluators.append(evaluator_for(board, rival, files))
        yield
    lookups = ALPHABETA_LOOKUPS if board.players == 2 else PLAYOUT_LOOKUPS
    positions = min(lookups // evaluator.lookups, MOST_POSITIONS)
    budget = Budget(positions, positions // SLICES)
    if board.players == 2:
        return (yield from AlphaBeta(board, evaluators, budget).best_move(facing, ranked, noise))
    return (yield from Playouts(board, evaluators, rng, budget).best_move(facing, ranked, values))
