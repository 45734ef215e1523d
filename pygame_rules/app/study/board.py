"""The analysis board: a tree of moves, a place in it, what it is there for, and what a move on it means."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from pygame_rules.app.background_task import Job
from pygame_rules.app.cursor import Cursor, idle
from pygame_rules.app.playback import Playback
from pygame_rules.app.session import Session
from pygame_rules.app.study import jobs, wording
from pygame_rules.app.study.editor import PositionEditor
from pygame_rules.app.study.review import Review
from pygame_rules.core.analysis import Candidate
from pygame_rules.record import summary
from pygame_rules.record.record import Record
from pygame_rules.record.tree import Node, Path, spell

#: Whoever has no level of their own plays at this one when someone plays on from the board.
SPARRING_LEVEL = "medium"


@dataclass(frozen=True)
class Exploring:
    """The tree is a scratch copy, so the game stays as it was."""

    game: Session
    review: Review | None = None
    #: Where to go back to, if the position was set up and is no game yet.
    editor: PositionEditor | None = None


@dataclass(frozen=True)
class Reading:
    """The reader's own moves are added to the tree, but not to the study."""

    study: Record


@dataclass(frozen=True)
class Writing:
    """Every change is saved. Both stacks end with the nearest version."""

    earlier: tuple[tuple[Record, Path], ...] = ()
    undone: tuple[tuple[Record, Path], ...] = ()
    #: The text box that made the last change, so that one Undo takes back all that was typed in it.
    typing_in: str | None = None
    #: Counts the changes that text boxes must show, though nobody typed them there.
    revision: int = 0


@dataclass(frozen=True)
class Learning:
    #: The files of the game's lessons, and which one this is.
    lessons: tuple[str, ...]
    number: int


@dataclass(frozen=True)
class Browsing:
    """A move on the board is played for whichever seat is on turn, or answers an open question."""


@dataclass(frozen=True)
class Overview:
    """A review opens on the game's end, and speaks of the whole game until a move is chosen."""


@dataclass(frozen=True)
class Marking:
    """Pointing at a place twice marks it, and at two places draws an arrow."""

    start: str | None = None


@dataclass(frozen=True)
class Improving:
    """The game's move here was bad, and a better one is wanted."""


@dataclass(frozen=True)
class Tried:
    """The move shown was an attempt at a question, or at a better move."""

    #: None while the engine is judging it.
    right: bool | None
    #: The mode and the tree to go back to for another try.
    then: Browsing | Improving
    tree: Node


Purpose = Exploring | Reading | Writing | Learning
Mode = Browsing | Overview | Marking | Improving | Tried


@dataclass(frozen=True)
class AnalysisBoard:
    record: Record
    purpose: Purpose
    cursor: Cursor
    path: Path = ()
    mode: Mode = field(default_factory=Browsing)
    playback: Playback | None = None
    #: The nodes whose question has been answered, or given up on.
    answered: frozenset[Path] = frozenset()
    #: The best moves after each line that has been looked at, or None while they are not wanted.
    best: Mapping[tuple[str, ...], tuple[Candidate, ...]] | None = None

    @cached_property
    def shown(self) -> Record:
        return _line(self.record, self.path)

    @property
    def node(self) -> Node:
        return self.record.tree.at(self.path)

    @property
    def review(self) -> Review | None:
        return self.purpose.review if isinstance(self.purpose, Exploring) else None

    @property
    def you(self) -> int | None:
        if isinstance(self.purpose, Exploring):
            return self.purpose.game.you
        return 1 if isinstance(self.purpose, Learning) else None

    @property
    def title(self) -> str:
        if not isinstance(self.purpose, Exploring):
            return summary.title(self.record)
        return (wording.REVIEW_TITLE if self.review else wording.EXPLORE_TITLE).format(
            game=self.record.game.title
        )

    @property
    def place(self) -> tuple[Record | None, str]:
        """The record for the address, and the view of it that a reload should open."""
        match self.purpose:
            case Exploring(game, review, editor):
                return editor.place if editor else (game.record, "review" if review else "explore")
            case Reading(study):
                return study, f"study read {spell(self.path)}"
            case Writing():
                return self.record, f"study write {spell(self.path)}"
            case Learning(_, number):
                return None, f"lesson {self.record.game.name} {number}"

    @property
    def daily(self) -> str:
        return self.purpose.game.daily if isinstance(self.purpose, Exploring) else ""

    @property
    def ends_lesson(self) -> bool:
        return isinstance(self.purpose, Learning) and not self.node.variations and not self.is_wrong

    @property
    def next_mistake(self) -> int | None:
        """The number of the move that a review leads on to. It begins with the one that decided the game."""
        if not (review := self.review):
            return None
        if isinstance(self.mode, Overview):
            return review.decided_by or review.next_bad_move((), self.you)
        return review.next_bad_move(self.path, self.you)

    def asks_at(self, path: Path) -> bool:
        """Whether the move after a node is a question that is still open."""
        asking = isinstance(self.purpose, Reading | Learning) and path not in self.answered
        return asking and bool(self.record.tree.at(path).answers())

    @property
    def wants_move(self) -> bool:
        """Whether someone is being asked to find a move here."""
        return isinstance(self.mode, Improving) or self.asks_at(self.path)

    @property
    def is_wrong(self) -> bool:
        return isinstance(self.mode, Tried) and self.mode.right is False

    @property
    def takes_moves(self) -> bool:
        if self.shown.position.over or not isinstance(self.mode, Browsing | Improving):
            return False
        return self.asks_at(self.path) or not isinstance(self.purpose, Learning)

    @property
    def shows_best(self) -> bool:
        """They would give the answer away while a move is being asked for."""
        return self.best is not None and self.mode == Browsing() and not self.asks_at(self.path)

    @property
    def best_here(self) -> tuple[Candidate, ...] | None:
        return self.best.get(self.shown.moves) if self.best and self.shows_best else None

    @property
    def job(self) -> Job | None:
        """What the engine is to work on: first what is on screen, and then the rest of the review."""
        if isinstance(self.mode, Tried) and self.mode.right is None:
            return Job(jobs.judge_last, (self.shown,))
        if self.shows_best and self.best_here is None:
            return Job(jobs.find_best, (self.shown,))
        if self.review and (index := self.review.next_to_judge) is not None:
            return Job(jobs.judge_move, (self.review.record, index))
        return None

    @property
    def can_play_on(self) -> bool:
        return not (self.shown.position.over or isinstance(self.purpose, Learning) or self.asks_at(self.path))

    @property
    def playable(self) -> Record:
        """The position as a game against the computer."""
        shown = self.shown
        person = shown.position.last_mover if isinstance(self.mode, Tried) else self.you or shown.to_move
        seats = tuple(
            replace(player, computer=None if seat == person else player.computer or SPARRING_LEVEL)
            for seat, player in enumerate(shown.seats, 1)
        )
        return replace(shown, seats=seats)


def opened_at(record: Record, purpose: Purpose, path: Path = ()) -> AnalysisBoard:
    return AnalysisBoard(record, purpose, idle(record), path)


# The board's layers are cached by position, so a twitch of the mouse must not replay the line.
_line = lru_cache(maxsize=4)(Record.line)
