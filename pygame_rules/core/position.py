"""A moment in a game: the part of the rules that every game has in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Self, TypeVar

from pygame_rules.core import wording
from pygame_rules.errors import IllegalMoveError, TooManyMovesError


@dataclass(frozen=True, kw_only=True, eq=False)
class Position(ABC):
    """It never changes, and it remembers what the move that made it did."""

    players: int
    #: The seat whose turn it is, or would have been, with nothing on the board.
    start: int
    #: How many pieces are down, those of a set-up position included.
    played: int = 0
    #: The move that led here, and from where. A starting position has neither.
    move: str = ""
    before: Self | None = field(default=None, repr=False)

    @property
    @abstractmethod
    def length(self) -> int:
        """How many pieces are down when the game ends."""

    @property
    @abstractmethod
    def scores(self) -> tuple[int, ...]:
        """The score so far, in seat order."""

    @property
    @abstractmethod
    def pieces(self) -> tuple[str, ...]:
        """What stands on the board, as `set_up` takes it."""

    @abstractmethod
    def set_up(self, pieces: Sequence[str]) -> Self:
        """Stand pieces on this empty board, with no effect on each other. The same seat is to move."""

    @abstractmethod
    def check_place(self, place: str) -> None:
        """Refuse a place for a mark or an arrow, in its tidy spelling, that is off the board."""

    @abstractmethod
    def _play(self, move: str) -> Self: ...

    @abstractmethod
    def facts(self) -> dict[str, Any]:
        """This game's own keys for `show --json`."""

    def play(self, move: str) -> Self:
        """Return the position after one move, written as the game's notation writes it."""
        if self.over:
            raise IllegalMoveError(wording.GAME_OVER)
        return self._play(move)

    def legal_moves(self) -> tuple[str, ...]:
        """Every move that `play` takes, in a game that has few enough to list."""
        raise TooManyMovesError(wording.TOO_MANY_TO_LIST)

    def seat_of(self, played: int) -> int:
        """Whose turn it is once so many pieces are down."""
        return (self.start - 1 + played) % self.players + 1

    @property
    def over(self) -> bool:
        return self.played == self.length

    @property
    def to_move(self) -> int | None:
        return None if self.over else self.seat_of(self.played)

    @property
    def last_mover(self) -> int:
        return self.seat_of(self.played - 1)

    @property
    def winners(self) -> tuple[int, ...]:
        return leaders(self.scores) if self.over else ()


P = TypeVar("P", bound=Position)


def leaders(scores: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat, score in enumerate(scores, 1) if score == max(scores))
