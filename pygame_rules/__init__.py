"""Turning Points and Crossroads: rules, codes, pictures and opponents.

>>> game = new("turning-points", players=2, start=1).play("b2s a2w b1s")
>>> game.scores
(1, 1)
>>> from_code(to_code(game)) == game
True

The names in `__all__` are the public API; docs/python-api.md describes them.
"""

from pygame_rules.errors import (
    CodeError,
    DamagedCodeError,
    GameError,
    IllegalMoveError,
    MalformedMoveError,
    NewerCodeError,
    OptionError,
    UnsolvableError,
)
from pygame_rules.record.codec import from_code, to_code
from pygame_rules.record.computer import puzzle, suggest
from pygame_rules.record.record import Record
from pygame_rules.record.setup import new
from pygame_rules.record.summary import facts

__all__ = [
    "CodeError",
    "DamagedCodeError",
    "GameError",
    "IllegalMoveError",
    "MalformedMoveError",
    "NewerCodeError",
    "OptionError",
    "Record",
    "UnsolvableError",
    "draw",
    "facts",
    "from_code",
    "new",
    "puzzle",
    "suggest",
    "to_code",
]


def draw(record: Record, *, art: bool = False, animate: bool = False, caption: bool = True) -> str:
    """Return a game as SVG: its position, its sheet as art, or the whole of it playing itself."""
    # Imported here so that everything else needs only the standard library.
    from pygame_rules.export.pictures import picture

    return picture(record, art=art, animate=animate, caption=caption)
