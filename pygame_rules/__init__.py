"""Turning Points and Crossroads: rules, codes, studies, pictures, opponents and analysis.

>>> game = new("turning-points", players=2, start=1).play("b2s a2w b1s")
>>> game.scores
(1, 1)
>>> from_code(to_code(game)) == game
True

The names in `__all__` are the public API; docs/python-api.md describes them.
"""

from pygame_rules.api import (
    analyse,
    draw,
    embed,
    facts,
    from_code,
    from_text,
    match,
    puzzle,
    review,
    suggest,
    to_code,
    to_text,
)
from pygame_rules.errors import (
    CodeError,
    DamagedCodeError,
    GameError,
    IllegalMoveError,
    MalformedMoveError,
    NewerCodeError,
    OptionError,
    StudyError,
    TooManyMovesError,
    UnsolvableError,
)
from pygame_rules.record.record import Formats, Record
from pygame_rules.record.setup import new
from pygame_rules.record.summary import report

__all__ = [
    "CodeError",
    "DamagedCodeError",
    "GameError",
    "IllegalMoveError",
    "MalformedMoveError",
    "NewerCodeError",
    "OptionError",
    "Record",
    "StudyError",
    "TooManyMovesError",
    "UnsolvableError",
    "analyse",
    "draw",
    "embed",
    "facts",
    "from_code",
    "from_text",
    "match",
    "new",
    "puzzle",
    "review",
    "suggest",
    "to_code",
    "to_text",
]

Record.formats = Formats(text=report, svg=draw)
