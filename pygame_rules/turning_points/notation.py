"""Turning Points moves as text: `b3e`, and `b3e:n` in solo."""

import re

from pygame_rules.errors import MalformedMoveError
from pygame_rules.game import Notation
from pygame_rules.turning_points.grid import SQUARE_STEPS, cell_name

# Format 1 stores a direction by its place here.
PACKED_WAYS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")
PACKED_COLOURS = tuple(SQUARE_STEPS)
WIDEST = 8
ADVICE = "write a cell and a direction, such as b3e (in solo add a colour: b3e:n)"


class Moves(Notation):
    pattern = re.compile(r"([a-z]) *([0-9]{1,2})[ -]*([ns][ew]|[nesw])(?: *: *([nesw]))?(?![a-z0-9]| *:)")
    digits = 2

    def example(self, players: int) -> str:
        return "b2s:s" if players == 1 else "b2s"

    def tidy(self, match: re.Match[str]) -> str:
        return write(f"{match[1]}{int(match[2])}", match[3], match[4])

    def advice(self, text: str) -> str:
        return ADVICE

    def pack(self, move: str) -> int:
        cell, way, colour = parts(move)
        place = (int(cell[1:]) - 1) * WIDEST + ord(cell[0]) - ord("a")
        if colour is None:
            return place * 8 + PACKED_WAYS.index(way)
        return 512 + (place * 4 + PACKED_COLOURS.index(way)) * 4 + PACKED_COLOURS.index(colour)

    def unpack(self, number: int) -> str:
        if number < 512:
            place, way, colour = number // 8, PACKED_WAYS[number % 8], None
        else:
            place, way, colour = (
                (number - 512) // 16,
                PACKED_COLOURS[number // 4 % 4],
                PACKED_COLOURS[number % 4],
            )
        return write(cell_name(place % WIDEST, place // WIDEST), way, colour)


def write(cell: str, way: str, colour: str | None = None) -> str:
    return f"{cell}{way}:{colour}" if colour else f"{cell}{way}"


def parts(move: str) -> tuple[str, str, str | None]:
    """Split a move into its cell, direction and solo colour."""
    match = Moves.pattern.fullmatch(move)
    if not match:
        raise MalformedMoveError(ADVICE)
    return match[1] + match[2], match[3], match[4]
