"""How a game's moves, pieces and places are written."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple


class Spelling(NamedTuple):
    """The ways in which people type one kind of thing."""

    #: Matches one, in text that `move_parser.folded` has made plain and lower-case.
    pattern: re.Pattern[str]
    #: Turns a match into the one spelling that a position takes.
    tidy: Callable[[re.Match[str]], str]
    #: Says what would be right, given text that the pattern does not match.
    advice: Callable[[str], str]


class Notation(ABC):
    """How a game's moves are typed, and how a code holds them."""

    move: Spelling
    #: A piece of a set-up position.
    piece: Spelling
    #: Where a mark stands or an arrow ends.
    place: Spelling
    #: How many base-32 digits a packed move fills, on any board that format 1 can name.
    digits: int

    @abstractmethod
    def example(self, players: int) -> str: ...

    @abstractmethod
    def pack(self, move: str) -> int: ...

    @abstractmethod
    def unpack(self, number: int) -> str:
        """Undo `pack`. Any number gives some text; playing it tells whether it is legal."""
