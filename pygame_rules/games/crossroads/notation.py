"""Crossroads moves as text: `L120,85`."""

import re

from pygame_rules.core.notation import Notation
from pygame_rules.errors import MalformedMoveError
from pygame_rules.games.crossroads import wording
from pygame_rules.games.crossroads.geometry import Spot

# Format 1 gives a size two bits and each coordinate nine. No game has the fourth size.
PACKED_SIZES = "SML?"
SPAN = 512


class Moves(Notation):
    pattern = re.compile(
        # After a bare space, "12." is the next move's number and not this move's y.
        r"([sml]) *(\()? *(-?[0-9]{1,6})(?: *[,;] *| +(?![0-9]+[.:] *[sml]|[0-9]+\) *[sml]))(-?[0-9]{1,6})"
        r"(?(2) *\))(?![0-9]|\.[0-9])",
        re.IGNORECASE,
    )
    digits = 4

    def example(self, players: int) -> str:
        return "L120,85"

    def tidy(self, match: re.Match[str]) -> str:
        return write(match[1].upper(), (int(match[3]), int(match[4])))

    def advice(self, text: str) -> str:
        if re.match(r"[0-9]", text):
            return wording.WHOLE_MILLIMETRES_OR_SIZE
        if re.match(r"[sml][ 0-9,(]*\.[0-9]", text):
            return wording.WHOLE_MILLIMETRES
        return wording.HOW_TO_WRITE

    def pack(self, move: str) -> int:
        size, (x, y) = parts(move)
        return (PACKED_SIZES.index(size) * SPAN + x) * SPAN + y

    def unpack(self, number: int) -> str:
        return write(PACKED_SIZES[number // SPAN // SPAN], (number // SPAN % SPAN, number % SPAN))


def write(size: str, centre: Spot) -> str:
    return f"{size}{centre[0]},{centre[1]}"


def parts(move: str) -> tuple[str, Spot]:
    """Split a move into its size and centre."""
    match = Moves.pattern.fullmatch(move)
    if not match:
        raise MalformedMoveError(wording.HOW_TO_WRITE)
    return match[1].upper(), (int(match[3]), int(match[4]))
