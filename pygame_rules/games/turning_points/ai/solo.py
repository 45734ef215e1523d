"""The solo hint: a beam search for a line that ends with every pyramid facing its own side.

Colours never affect a chain, so the search lays its pyramids uncoloured, and each takes the colour of
the side that it ends up facing. Only a search that dropped no board proves that there is no such line.
"""

from operator import getitem

from pygame_rules.core.search import Budget, Steps
from pygame_rules.core.seeded_random import SeededRandom
from pygame_rules.errors import UnsolvableError
from pygame_rules.games.turning_points.ai.fast_board import (
    EMPTY,
    Facing,
    Move,
    facing_of,
    lay,
    move_text,
    moves_from,
)
from pygame_rules.games.turning_points.board import Board
from pygame_rules.games.turning_points.rules import SOLO_SUPPLY

BUDGET = 70_000
POSITIONS_PER_SLICE = 1_000
#: With so few empty cells, as in every puzzle, no board is dropped whatever the budget.
ALWAYS_SETTLED = 5
#: What one wrong pyramid costs, on top of the turns that it needs.
ASTRAY = 1


def hint(board: Board, rng: SeededRandom) -> Steps[str]:
    """Return a move that leads to a win, or the most promising one if the budget settles nothing."""
    grid, start, left = board.grid, facing_of(board.facing), board.length - board.played
    directions, budget = range(len(grid.directions)), Budget(BUDGET, POSITIONS_PER_SLICE)
    costs = [_costs(colour, len(directions)) for colour in board.colours]

    def distance(facing: Facing) -> int:
        """Zero for a full board that wins."""
        crowding = sum(
            [
                count - SOLO_SUPPLY
                for direction in directions
                if (count := facing.count(direction)) > SOLO_SUPPLY
            ]
        )
        owed: int = sum(map(getitem, costs, facing))
        return owed + crowding

    # Each board in the beam, and the first move of a line that reaches it.
    firsts = {lay(grid, start, *move): move for move in rng.shuffled(moves_from(grid, start))}
    beam, dropped_any = sorted(firsts, key=distance), False
    for empties in range(left - 1, 0, -1):
        width = budget.left // empties // (empties * len(directions))
        if left > ALWAYS_SETTLED and len(beam) > width:
            beam, dropped_any = beam[:width], True
        distances: dict[Facing, int] = {}
        for facing in beam:
            for move in moves_from(grid, facing):
                if (after := lay(grid, facing, *move)) not in firsts:
                    firsts[after], distances[after] = firsts[facing], distance(after)
            if budget.spend(empties * len(directions)):
                yield
        beam = sorted(distances, key=distances.__getitem__)
    if distance(beam[0]) and not dropped_any:
        raise UnsolvableError(
            f"There is no way to reach {board.length} from here. Undo a move, or try again."
        )
    return _coloured(board, firsts[beam[0]], beam[0])


def _costs(colour: int | None, directions: int) -> list[int]:
    """How far a cell is from right, by the direction that it faces."""
    if colour is None:
        return [0] * (EMPTY + 1)
    return [
        0 if direction == colour else ASTRAY + (colour - direction) % directions
        for direction in range(directions)
    ]


def _coloured(board: Board, move: Move, ending: Facing) -> str:
    """Give the move the colour of the side that it ends up facing, or failing that one in supply."""
    wanted = (ending[move[0]], *range(len(board.grid.directions)))
    return move_text(board.grid, move, next(colour for colour in wanted if board.supply(colour)))
