"""The solo hint: a best-first search for a line that ends with every pyramid facing its own side.

Colours never affect a chain, so the search lays its pyramids uncoloured, and each takes the colour of
the side that it ends up facing.
"""

from heapq import heappop, heappush
from operator import getitem

from pygame_rules.chance import Chance
from pygame_rules.errors import UnsolvableError
from pygame_rules.game import Thought
from pygame_rules.turning_points.quick import EMPTY, Facing, Move, facing_of, lay, moves_from, spelt
from pygame_rules.turning_points.rules import SOLO_SUPPLY, Board

BUDGET = 90_000
POSITIONS_PER_SLICE = 1_000
#: With so few empty cells, as in every puzzle, the search runs to its end whatever the budget.
ALWAYS_SETTLED = 5
#: What one wrong pyramid costs, on top of the turns that it needs.
ASTRAY = 1


def hint(board: Board, chance: Chance) -> Thought[str]:
    """Return a move that leads to a win, or the most promising one if the budget settles nothing."""
    grid, start = board.grid, facing_of(board.facing)
    left = board.length - board.played
    costs = [_costs(colour, len(grid.ways)) for colour in board.colours]
    ways = range(len(grid.ways))

    def distance(facing: Facing) -> int:
        crowding = sum([count - SOLO_SUPPLY for way in ways if (count := facing.count(way)) > SOLO_SUPPLY])
        owed: int = sum(map(getitem, costs, facing))
        return owed + crowding

    openings = chance.shuffled(moves_from(grid, start))
    # Nearest to a win first; then the fullest board; then the first found.
    frontier: list[tuple[int, int, int, Facing, Move | None]] = [(0, left, 0, start, None)]
    seen = {start}
    nearest: list[tuple[int, int, Move, Facing]] = []
    positions = rested = 0
    while frontier:
        if positions > BUDGET and left > ALWAYS_SETTLED:
            return _coloured(board, *min(nearest)[2:])
        if positions > rested + POSITIONS_PER_SLICE:
            rested = positions
            yield
        _, empties, _, facing, first = heappop(frontier)
        for move in moves_from(grid, facing) if first else openings:
            positions += 1
            after = lay(grid, facing, *move)
            if after in seen:
                continue
            seen.add(after)
            gap = distance(after)
            if empties > 1:
                heappush(frontier, (gap, empties - 1, positions, after, first or move))
            elif gap == 0:
                return _coloured(board, first or move, after)
            if not nearest or (gap, empties) < nearest[-1][:2]:
                nearest.append((gap, empties, first or move, after))
    raise UnsolvableError(f"There is no way to reach {board.length} from here. Undo a move, or try again.")


def _costs(colour: int | None, ways: int) -> list[int]:
    """How far a cell is from right, by the way that it faces."""
    if colour is None:
        return [0] * (EMPTY + 1)
    return [0 if way == colour else ASTRAY + (colour - way) % ways for way in range(ways)]


def _coloured(board: Board, move: Move, ending: Facing) -> str:
    """Give the move the colour of the side that it ends up facing, or failing that one in supply."""
    wanted = (ending[move[0]], *range(len(board.grid.ways)))
    return spelt(board.grid, move, next(colour for colour in wanted if board.supply(colour)))
