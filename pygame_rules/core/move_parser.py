"""Reads moves as people type them."""

import re
import unicodedata
from collections.abc import Iterator

from pygame_rules.core import wording
from pygame_rules.core.notation import Notation
from pygame_rules.core.phrases import quoted
from pygame_rules.errors import MalformedMoveError

LONGEST_TEXT = 10_000
BETWEEN_MOVES = re.compile(
    r"""(?:
        [\s,;|"'`“”‘’•*]                 # separators, quotation marks, bullets
      | -(?=\s) | \.(?![0-9])
      | [#(]?[0-9]+\ *[.):](?![0-9])     # a move number: 1.  2)  (3)  4:
      | (?<![^\s])\#?[0-9]+\ +(?=[a-z])  # a bare one, which must stand apart
    )*""",
    re.VERBOSE,
)


def visible(text: str) -> str:
    """Fold wide letters and odd spaces to plain ones, and drop the marks that nobody can see."""
    folded = unicodedata.normalize("NFKC", text)
    return "".join(char for char in folded if unicodedata.category(char) != "Cf")


def read_moves(text: str, notation: Notation) -> Iterator[str]:
    """Yield each move in its tidy spelling, and raise on reaching anything else."""
    if len(text) > LONGEST_TEXT:
        raise MalformedMoveError(wording.TEXT_TOO_LONG.format(limit=LONGEST_TEXT))
    text = visible(text).lower().replace("\t", " ")
    at = 0
    while (gap := BETWEEN_MOVES.match(text, at)) and (at := gap.end()) < len(text):
        match = notation.pattern.match(text, at)
        if not match:
            raise MalformedMoveError(
                wording.NOT_A_MOVE.format(
                    typed=quoted(text[at:].split()[0]), advice=notation.advice(text[at:])
                )
            )
        yield notation.tidy(match)
        at = match.end()
