"""Turning Points moves as text: `b3e`, and `b3e:n` in solo."""

import re

from pygame_rules.core.notation import Notation
from pygame_rules.errors import MalformedMoveError
from pygame_rules.games.turning_points import wording
from pygame_rules.games.turning_points.grid import SQUARE_STEPS, cell_name

# Format 1 stores a direction by its place here.
PACKED_DIRECTIONS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")
PACKED_COLOURS = tuple(SQUARE_STEPS)
WIDEST = 8


class Moves(Notation):
    pattern = re.compile(r"([a-z]) *([0-9]{1,2})[ -]*([ns][ew]|[nesw])(?: *: *([nesw]))?(?![a-z0-9]| *:)")
    digits = 2

    def example(self, players: int) -> str:
        return "b2s:s" if players == 1 else "b2s"

    def tidy(self, match: re.Match[str]) -> str:
        return write(f"{match[1]}{int(match[2])}", match[3], match[4])

    def advice(self, text: str) -> str:
        return wording.HOW_TO_WRITE

    def pack(self, move: str) -> int:
        cell, direction, colour = parts(move)
        place = (int(cell[1:]) - 1) * WIDEST + ord(cell[0]) - ord("a")
        if colour is None:
            return place * 8 + PACKED_DIRECTIONS.index(direction)
        return 512 + (place * 4 + PACKED_COLOURS.index(direction)) * 4 + PACKED_COLOURS.index(colour)

    def unpack(self, number: int) -> str:
        if number < 512:
            place, direction, colour = number // 8, PACKED_DIRECTIONS[number % 8], None
        else:
            place, direction, colour = (
                (number - 512) // 16,
                PACKED_COLOURS[number // 4 % 4],
                PACKED_COLOURS[number % 4],
            )
        return write(cell_name(place % WIDEST, place // WIDEST), direction, colour)


def write(cell: str, direction: str, colour: str | None = None) -> str:
    return f"{cell}{direction}:{colour}" if colour else f"{cell}{direction}"


def parts(move: str) -> tuple[str, str, str | None]:
    """Split a move into its cell, direction and solo colour."""
    match = Moves.pattern.fullmatch(move)
    if not match:
        raise MalformedMoveError(wording.HOW_TO_WRITE)
    return match[1] + match[2], match[3], match[4]
