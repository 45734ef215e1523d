"""What a move does to the board, in sentences."""

from collections.abc import Sequence

from pygame_rules.core import wording as common
from pygame_rules.games.turning_points import wording
from pygame_rules.games.turning_points.ai.fast_board import facing_of, lay, moves_from
from pygame_rules.games.turning_points.board import Board


def effects(after: Board, names: Sequence[str]) -> list[str]:
    """At least one sentence on the move that led to a board of two or more players."""
    assert after.before is not None
    assert after.laid is not None
    before, mover = after.before, after.last_mover
    called = [wording.YOU if name == common.YOU else name for name in names]
    own, name = after.seat_directions[mover - 1], called[mover - 1]

    sentences = []
    if won := set(after.scoring(mover)) - set(before.scoring(mover)) - {after.laid}:
        template = wording.TURNS_FOR_GOOD if _safe_from_last_cell(after, won, own) else wording.TURNS_TO
        sentences.append(template.format(count=len(won), name=name))
    for rival, rival_name in enumerate(called, 1):
        lost = set(before.scoring(rival)) - set(after.scoring(rival)) - won
        if rival != mover and lost:
            sentences.append(wording.TURNS_AWAY.format(count=len(lost), name=rival_name))
    if after.facing[after.laid] == own:
        sentences.append(wording.POINTS_AT.format(name=name))
    if after.winners == (mover,):
        sentences.append(wording.WINS)
    return sentences or [
        wording.ONLY_TURNS.format(count=len(set(after.chain)), name=name)
        if after.chain
        else wording.ONLY_FILLS.format(cell=after.grid.cells[after.laid])
    ]


def _safe_from_last_cell(board: Board, cells: set[int], direction: int) -> bool:
    """Whether just one move is left, and those cells keep their direction however it is played."""
    if board.played != board.length - 1:
        return False
    facing = facing_of(board.facing)
    endings = (lay(board.grid, facing, *move) for move in moves_from(board.grid, facing))
    return all(ending[cell] == direction for ending in endings for cell in cells)
