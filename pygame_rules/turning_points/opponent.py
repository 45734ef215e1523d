"""The computer's move in Turning Points."""

from pygame_rules.chance import Chance
from pygame_rules.game import Thought
from pygame_rules.turning_points.quick import Move, facing_of, lay, moves_from, spelt
from pygame_rules.turning_points.rules import Board
from pygame_rules.turning_points.solo import hint

#: How many random moves each level compares.
GLANCES = {"easy": 4, "medium": 12, "hard": 40}


def think(position: Board, level: str, chance: Chance) -> Thought[str]:
    if position.solo:
        return (yield from hint(position, chance))
    grid, facing = position.grid, facing_of(position.facing)
    mover = position.seat_of(position.played) - 1

    def lead(move: Move) -> int:
        scores = list(map(lay(grid, facing, *move).count, position.seat_ways))
        return scores.pop(mover) - max(scores)

    return spelt(grid, max(chance.shuffled(moves_from(grid, facing))[: GLANCES.get(level)], key=lead))
