"""A Turning Points move that is still being chosen."""

from typing import NamedTuple

from pygame_rules.games.turning_points.board import Board


class Aim(NamedTuple):
    cell: int | None = None
    direction: int | None = None
    #: In solo, the side whose colour to lay.
    colour: int | None = None

    def direction_on(self, board: Board) -> int:
        """Until told otherwise, a pyramid points where it would score."""
        if self.direction is not None:
            return self.direction
        return self.colour_on(board) if board.solo else board.seat_directions[board.seat_of(board.played) - 1]

    def colour_on(self, board: Board) -> int:
        """The chosen solo colour while it lasts, and then the first that is left."""
        left = [colour for colour in range(len(board.grid.directions)) if board.supply(colour)]
        return self.colour if self.colour is not None and self.colour in left else left[0]
