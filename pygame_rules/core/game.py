"""What a game must provide. Nothing above the games knows more of one than this."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from pygame_rules.core.seeded_random import SeededRandom
from pygame_rules.core.wording import listed, quoted
from pygame_rules.errors import IllegalMoveError, OptionError

if TYPE_CHECKING:
    from pygame_rules.svg.game_ui import GameUI

LEVELS = ("easy", "medium", "hard", "expert")

T = TypeVar("T")
Value = int | str
Options = Mapping[str, Value]
#: Work done in slices of a few milliseconds: it yields between them, and returns its answer.
Steps = Generator[None, None, T]


def finish(thought: Steps[T]) -> T:
    """Run a thought to its end, where nothing else needs the time."""
    try:
        while True:
            next(thought)
    except StopIteration as done:
        answer: T = done.value
        return answer


def one_of(what: str, typed: object, choices: Sequence[T]) -> T:
    """Find the choice that was typed, in any letter case."""
    for choice in choices:
        if str(choice) == str(typed).strip().lower():
            return choice
    raise OptionError(f"{what} must be {listed(choices, 'or')}, not {quoted(typed)}")


@dataclass(frozen=True)
class Option:
    """One setting of a game. The form, the flag and the code all come from this.

    Codes store a choice by its place in `choices`, so new ones go at the end.
    """

    name: str
    label: str
    choices: tuple[Value, ...]
    captions: Mapping[Value, str] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True, eq=False)
class Position(ABC):
    """A moment in a game. It never changes, and it remembers what the move that made it did."""

    players: int
    start: int
    played: int = 0
    move: str = ""
    before: Self | None = field(default=None, repr=False)

    @property
    @abstractmethod
    def length(self) -> int:
        """How many moves the whole game has."""

    @property
    @abstractmethod
    def scores(self) -> tuple[int, ...]:
        """The score so far, in seat order."""

    @abstractmethod
    def _play(self, move: str) -> Self: ...

    @abstractmethod
    def effect(self) -> str:
        """Say what the last move did, as in "turns 3 pyramids"; empty if nothing."""

    @abstractmethod
    def lines(self, names: Sequence[str], with_points: bool = True) -> list[str]:
        """Write the position out for a terminal or a screen reader."""

    @abstractmethod
    def facts(self) -> dict[str, Any]:
        """This game's own keys for `show --json`."""

    def play(self, move: str) -> Self:
        """Return the position after one move, written as the game's notation writes it."""
        if self.over:
            raise IllegalMoveError("the game is over")
        return self._play(move)

    def seat_of(self, played: int) -> int:
        """Whose turn it is once so many moves are played."""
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


def leaders(scores: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat, score in enumerate(scores, 1) if score == max(scores))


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


P = TypeVar("P", bound=Position)
#: Makes a puzzle of a level: the options of a solo game, and its given moves.
PuzzleMaker = Callable[[str, SeededRandom], Steps[tuple[Options, list[str]]]]


class Game(ABC, Generic[P]):
    """One entry in `games.GAMES`.

    `ui`, `think` and `puzzle_maker` import their modules when called. That keeps the rules free of
    anything but the standard library, and the page from loading what a visit never uses.
    """

    name: str
    #: Stands for the game in codes, for ever.
    number: int
    title: str
    tagline: str
    credit: str
    player_counts: range
    default_players: int
    options: tuple[Option, ...] = ()
    notation: Notation
    has_puzzles = False

    @abstractmethod
    def resolve_options(self, players: int, chosen: Options) -> Options:
        """Fill in the options left open, and refuse those that do not go together."""

    @abstractmethod
    def opening(self, players: int, start: int, options: Options) -> P: ...

    @abstractmethod
    def ui(self) -> GameUI[P, Any]: ...

    @abstractmethod
    def think(self, position: P, level: str, rng: SeededRandom) -> Steps[str]:
        """Choose a move for the seat on turn. Besides `LEVELS`, matches ask for "greedy" as a yardstick."""

    def puzzle_maker(self) -> PuzzleMaker:
        raise OptionError(f"{self.title} has no puzzles")

    def seats_differ(self, position: P) -> bool:
        """Whether the seats are unlike, so that a fair series moves the players and not the start."""
        return False

    def strong_start(self, players: int) -> int:
        """The start seat that favours seat 1 most, with default options."""
        return 1
