"""Crossroads moves as text: `L120,85`."""

import re

from pygame_rules.core.notation import Notation, Spelling
from pygame_rules.errors import MalformedMoveError
from pygame_rules.games.crossroads import wording
from pygame_rules.games.crossroads.geometry import Spot

# Format 1 gives a size two bits and each coordinate nine. No game has the fourth size.
PACKED_SIZES = "SML?"
SPAN = 512
#: How many spans the longest side of a custom sheet needs. They are packed above format 1's twenty bits.
SPANS = 4

TIDY_MOVE = re.compile(r"([SML])(-?[0-9]{1,6}),(-?[0-9]{1,6})")
SIZE = r"""(?P<size>small|medium|med|large|[sml])(?:\ pyramid)?(?>(?:[ ,;:@="]|at\b|-\ )*)"""
MILLIMETRES = r"(?:\.0+)?(?![0-9]|\.[0-9])(?:\ *(?:mm\b|\(mm\)|millimet(?:re|er)s?\b))?"
CENTRE = rf"""
    (?P<bracket>\()?\ *+(?:x[ =:]*+)? (?P<x>-?[0-9]{{1,6}}) {MILLIMETRES}
    (?: "?\ *+[,;/x×]\ *+"?
      | \ ++(?![0-9]+[.:)]\ *[sml])  # after a bare space, "12." is the next move's number
    )
    (?:y[ =:]*+)? (?P<y>-?[0-9]{{1,6}}) {MILLIMETRES} (?(bracket)\ *\){MILLIMETRES})
"""
OTHER_UNIT = r"\ *(?:cm|centimet|inch|in\b|px)"


def _centre(match: re.Match[str]) -> Spot:
    return int(match["x"]), int(match["y"])


def _tidy_move(match: re.Match[str]) -> str:
    return write(match["size"][0].upper(), _centre(match))


def _advice(text: str, otherwise: str) -> str:
    numbers = re.match(r"(?:[0-9]:)?[a-z]*[ (]*[0-9]+(?:[ ,;]+[0-9]+)*(\.[0-9])?", text)
    if numbers and (numbers[1] or re.match(OTHER_UNIT, text[numbers.end() :])):
        return wording.WHOLE_MILLIMETRES
    return otherwise


def _move_advice(text: str) -> str:
    if re.match(r"[0-9]|[a-z]*[ (]*[0-9]+(?:[ ,;/x]+[0-9]+){2}", text):
        return wording.WHOLE_MILLIMETRES_OR_SIZE
    return _advice(text, wording.HOW_TO_WRITE)


class Moves(Notation):
    move = Spelling(re.compile(f"{SIZE}{CENTRE}(?!{OTHER_UNIT})", re.VERBOSE), _tidy_move, _move_advice)
    piece = Spelling(
        re.compile(rf"(?P<seat>[0-9])\ *:\ *{move.pattern.pattern}(?!,[0-9]++(?!\ *:))", re.VERBOSE),
        lambda match: f"{match['seat']}:{_tidy_move(match)}",
        lambda text: _advice(text, wording.HOW_TO_SET_UP),
    )
    place = Spelling(
        re.compile(CENTRE, re.VERBOSE),
        lambda match: write("", _centre(match)),
        lambda text: _advice(text, wording.HOW_TO_PLACE),
    )
    digits = 4

    def example(self, players: int) -> str:
        return "L120,85"

    def pack(self, move: str) -> int:
        size, (x, y) = parts(move)
        spans = x // SPAN * SPANS + y // SPAN
        return ((spans * len(PACKED_SIZES) + PACKED_SIZES.index(size)) * SPAN + x % SPAN) * SPAN + y % SPAN

    def unpack(self, number: int) -> str:
        spans, size = divmod(number // SPAN // SPAN, len(PACKED_SIZES))
        x, y = spans // SPANS * SPAN + number // SPAN % SPAN, spans % SPANS * SPAN + number % SPAN
        return write(PACKED_SIZES[size], (x, y))


def write(size: str, centre: Spot) -> str:
    return f"{size}{centre[0]},{centre[1]}"


def parts(move: str) -> tuple[str, Spot]:
    """Split a move into its size and centre."""
    match = TIDY_MOVE.fullmatch(move)
    if not match:
        raise MalformedMoveError(wording.HOW_TO_WRITE)
    return match[1], (int(match[2]), int(match[3]))
