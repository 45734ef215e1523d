"""The game on the table, and what is only on screen: the aim, the move playing out, the move being viewed."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from pygame_rules.app.background_task import BackgroundTask
from pygame_rules.app.storage import ByLink
from pygame_rules.core.position import Position
from pygame_rules.core.seeded_random import SeededRandom
from pygame_rules.errors import IllegalMoveError
from pygame_rules.record.record import Record
from pygame_rules.svg.drawing import XY
from pygame_rules.svg.game_ui import Frame, Scene

#: Where an aimed move would lead, or why it can't be played; None without one.
Outcome = Position | IllegalMoveError | None


@dataclass(frozen=True)
class Playback:
    """A move playing out by the clock, so that a slow device skips frames instead of lagging."""

    frames: list[Frame]
    began: int

    def at(self, now: int) -> tuple[Frame, int] | None:
        """The frame that is showing and when it ends; None once all is over."""
        ends = self.began
        for frame in self.frames:
            ends += frame.milliseconds
            if now < ends:
                return frame, ends
        return None


class Table:
    def __init__(self, record: Record, *, paused: bool = False, title: str = "") -> None:
        self.record = record
        self.ui = record.game.ui()
        #: What the game was asked for as, where its code doesn't say: "Today's puzzle".
        self.title = title
        #: Undone moves, the next to redo first.
        self.undone: tuple[str, ...] = ()
        #: How many moves are shown, while stepping through the game.
        self.viewing: int | None = None
        #: While auto-playing, when the next step is due.
        self.next_step: int | None = None
        self.playback: Playback | None = None
        self.aim = self.ui.no_aim()
        #: Whether the aim waits to be confirmed, and doesn't merely follow a mouse.
        self.chosen = False
        self.pointer: XY | None = None
        self.spotlight: int | None = None
        #: The computer's next move, or on a person's turn their hint.
        self.thought: BackgroundTask[str] | None = None
        self.hint: str | None = None
        #: Whether the computer waits to be told to move.
        self.paused = paused
        #: Whether this is someone else's position, which becomes a game of its own at the first move.
        self.borrowed = False
        self.by_link: ByLink = ""
        #: Whether whoever is at the table has yet to make a move, and so may not know how.
        self.new_here = len(record.moves) - record.given < record.players
        #: The code under which this table last saved the game.
        self.saved_as: str | None = None

    @property
    def shown(self) -> Record:
        return self.record if self.viewing is None else self.record.at(self.viewing)

    @property
    def computer_level(self) -> str | None:
        """The level of the computer whose turn it is, if it is one's."""
        seat = self.record.to_move
        return self.record.seats[seat - 1].computer if seat else None

    @property
    def open_to_moves(self) -> bool:
        return self.viewing is None and self.record.to_move is not None and not self.computer_level

    @property
    def aimed_move(self) -> str | None:
        return self.ui.move(self.record.position, self.aim) if self.open_to_moves else None

    def outcome(self) -> Outcome:
        move = self.aimed_move
        try:
            return self.record.position.play(move) if move else None
        except IllegalMoveError as error:
            return error

    def scene(self, upright: bool) -> Scene[Any, Any]:
        aim = self.aim if self.open_to_moves else None
        scene = Scene(self.shown.position, self.record.seats, aim=aim, upright=upright, live=True)
        return replace(scene, pointer=self.pointer, spotlight=self.spotlight)

    def steer(self, change: Callable[[Any], Any], chosen: bool) -> None:
        """Change the aim. That is allowed on the computer's turn too, so that an early tap isn't lost."""
        if self.viewing is None and self.record.to_move:
            self.aim, self.chosen = change(self.aim), chosen

    def advance(self, record: Record, rng: SeededRandom) -> None:
        """Go on to a later state of the game."""
        moves = record.moves[len(self.record.moves) :]
        self.undone = self.undone[len(moves) :] if self.undone[: len(moves)] == moves else ()
        self.become(record.forked(rng) if self.borrowed else record)
        self.borrowed = self.paused = False

    def become(self, record: Record) -> None:
        """Show another state of the game. Whatever was pending for the old one is dropped."""
        self.record = record
        self.viewing = self.next_step = self.playback = self.thought = self.hint = self.pointer = None

    def clear_aim(self) -> None:
        self.aim, self.chosen = self.ui.no_aim(), False

    def show_hint(self) -> None:
        if self.hint:
            self.aim, self.chosen = self.ui.aim_of(self.record.position, self.hint), True

    def play_out(self, now: int, reduced_motion: bool) -> None:
        """Begin to show how the position came about."""
        position = self.shown.position
        self.playback = (
            Playback(self.ui.frames(position), now) if position.played and not reduced_motion else None
        )

    def undo_target(self) -> int | None:
        """The move to go back to: a person's last turn, or one move back if only computers play."""
        record = self.record
        earlier = range(len(record.moves) - 1, record.given - 1, -1)
        turns = (
            move for move in earlier if not record.people or record.position.seat_of(move) in record.people
        )
        return next(turns, None)

    def undo(self) -> None:
        if (target := self.undo_target()) is not None:
            self.undone = self.record.moves[target:] + self.undone
            self.become(self.record.at(target))
            self.clear_aim()
            self.paused = bool(self.computer_level)
            self.by_link = "received" if self.by_link else ""

    def redo(self) -> None:
        """Replay what one undo took back."""
        while self.undone:
            self.become(self.record.replay(self.undone[:1]))
            self.undone, self.by_link = self.undone[1:], "unsent" if self.by_link else ""
            self.clear_aim()
            if not (self.record.people and self.computer_level):
                break

    def view(self, move: int) -> None:
        """Look at the game after so many moves, without changing it."""
        move = max(move, self.record.given)
        self.viewing = move if move < len(self.record.moves) else None
        self.playback = self.thought = self.pointer = None
