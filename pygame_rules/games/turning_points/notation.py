"""Turning Points moves as text: `b3e`, and `b3e:n` in solo."""

import re
from functools import cache

from pygame_rules.core.keyboards import folded
from pygame_rules.core.language import _
from pygame_rules.core.notation import Notation, Spelling
from pygame_rules.core.phrases import either, quoted
from pygame_rules.errors import MalformedMoveError
from pygame_rules.games.turning_points.grid import DIRECTION_NAMES, SQUARE_STEPS, cell_name

# Format 1 stores a direction by its place here.
PACKED_DIRECTIONS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")
PACKED_COLOURS = tuple(SQUARE_STEPS)
WIDEST = 8

ENGLISH_WORDS = "n north up, e east right, s south down, w west left"
ARROWS = {
    arrow: direction
    for direction, arrows in zip(
        PACKED_DIRECTIONS, ("↑⬆⇧▲^", "↗", "→➡⇨▶>➔➜⟶⇒", "↘", "↓⬇⇩▼", "↙", "←⬅⇦◀<⟵⇐", "↖"), strict=True
    )
    for arrow in arrows
}
CELL = r"([a-z])[ -]*([0-9]{1,2})"
#: A word ends before any other letter or digit. Chinese and Japanese put no space before the next move.
END_OF_WORD = r"(?:(?![^\W_])|(?<![a-z])(?=[a-z0-9]))"
TIDY_MOVE = re.compile(r"([a-z][0-9]{1,2})([ns][ew]|[nesw])(?::([nesw]))?")


@cache
def _spelling(names: tuple[str, ...], more_words: str) -> Spelling:
    """Moves with English words for their directions, or with a language's `names` and `more_words`."""
    words = dict(zip(map(folded, names), DIRECTION_NAMES, strict=True))
    for listed in (folded(more_words), ENGLISH_WORDS):
        for side, group in zip("nesw", listed.split(","), strict=False):
            words |= dict.fromkeys(group.split(), side)

    def any_of(*directions: str) -> str:
        fitting = (word for word in words if words[word] in directions)
        return f"(?:{'|'.join(map(re.escape, sorted(fitting, key=len, reverse=True)))})"

    def letters(typed: str) -> str:
        return "".join(words[word] for word in re.findall(any_of(*DIRECTION_NAMES), typed))

    def tidy(match: re.Match[str]) -> str:
        direction = letters(match[4]) if match[4] else ARROWS[match[5]]
        return write(_tidy_cell(match), direction, match[6] and letters(match[6]))

    def advice(text: str) -> str:
        typed = re.match(rf"{CELL}[ -]*+([^\W\d_]++)(?![0-9])", text)
        if typed and typed[3] not in words and (len(typed[3]) > 2 or not typed[3].isascii()):
            # Every board has these two.
            fitting = either(_(DIRECTION_NAMES[side]) for side in "ns")
            refusal = _("{typed} is not a direction; use one such as {fitting}")
            return refusal.format(typed=quoted(typed[3]), fitting=fitting)
        return _move_advice()

    # A single letter after a space may be the next move's column, as in "b3 n e 4s".
    direction = rf"{any_of('n', 's')}(?:-|\ (?![ew]\b))?{any_of('e', 'w')}|{any_of(*DIRECTION_NAMES)}"
    pattern = rf"""(?x){CELL}
        (?: [ ,;:./="-]*+ (?:[>→]\ *)? (?:(?:facing|pointing|points)\ )? (?:(?:to|towards?)\ (?:the\ )?)?
            (\()? ({direction}) {END_OF_WORD} (?(3)\))
          | [ =-]*+ ([{re.escape("".join(ARROWS))}]) -?
        )
        (?: \ *:\ *({any_of(*"nesw")}) {END_OF_WORD} )? (?!\ *:)"""
    return Spelling(pattern, tidy, advice)


def _tidy_cell(match: re.Match[str]) -> str:
    return f"{match[1]}{int(match[2])}"


def _move_advice() -> str:
    return _("write a cell and a direction, such as b3e (in solo add a colour: b3e:n)")


class Moves(Notation):
    place = Spelling(f"{CELL}(?![0-9]|[a-z]+\\b)", _tidy_cell, lambda text: _("write a cell, such as b3"))
    digits = 2

    @property
    def move(self) -> Spelling:  # type: ignore[override] # It follows the language, and is never set.
        # Translators: Further words that people type for north, east, south and west, in that order.
        # Put commas between the four, and spaces between the words for one.
        return _spelling(tuple(map(_, DIRECTION_NAMES.values())), _("up, right, down, left"))

    piece = move

    def example(self, players: int) -> str:
        return "b2s:s" if players == 1 else "b2s"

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
    match = TIDY_MOVE.fullmatch(move)
    if not match:
        raise MalformedMoveError(_move_advice())
    return match[1], match[2], match[3]
