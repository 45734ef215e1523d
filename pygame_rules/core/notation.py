"""How a game's moves are written."""

import re
from abc import ABC, abstractmethod


class Notation(ABC):
    """How a game's moves are typed, and how a code holds them."""

    #: Matches one move in lower-case text, stray spaces and all.
    pattern: re.Pattern[str]
    #: How many base-32 digits a packed move fills.
    digits: int

    @abstractmethod
    def example(self, players: int) -> str: ...

    @abstractmethod
    def tidy(self, match: re.Match[str]) -> str:
        """Return the one spelling that `Position.play` takes."""

    @abstractmethod
    def advice(self, text: str) -> str:
        """Say what would be right, given text that does not begin with a move."""

    @abstractmethod
    def pack(self, move: str) -> int: ...

    @abstractmethod
    def unpack(self, number: int) -> str:
        """Undo `pack`. Any number gives some text; playing it tells whether it is legal."""
