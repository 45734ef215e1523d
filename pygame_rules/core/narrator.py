"""What a game must be able to say about a position. The rules themselves return only facts."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from pygame_rules.core.position import P


class Narrator(ABC, Generic[P]):
    """Each method returns whole sentences, or nothing if it has nothing to say."""

    @abstractmethod
    def effect(self, position: P) -> str:
        """What the move that led here does, as in "Turns 3 pyramids."."""

    @abstractmethod
    def deed(self, position: P, name: str) -> str:
        """What the named player has just done, for someone who doesn't know the notation."""

    @abstractmethod
    def lines(self, position: P, names: Sequence[str], with_points: bool = True) -> list[str]:
        """The position written out, for a terminal or a screen reader."""

    def headline(self, position: P) -> str:
        """How the game stands, where whose turn it is and who has won would not tell it."""
        return ""

    def score_line(self, position: P) -> str:
        """The score, where a list of the seats' points would not tell it."""
        return ""
