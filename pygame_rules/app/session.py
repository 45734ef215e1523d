"""A game being played: an immutable value with one explicit mode. `transition` makes the next one."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from pygame_rules.app import link_play
from pygame_rules.app.cursor import Cursor, idle
from pygame_rules.app.device import Device
from pygame_rules.app.link_play import Local, Turn
from pygame_rules.app.playback import Playback
from pygame_rules.record.record import Record
from pygame_rules.svg.game_ui import Scene


@dataclass(frozen=True)
class Playing:
    """Someone here is to move."""

    #: The move that a hint has given, and why.
    hint: str = ""
    reason: str = ""


@dataclass(frozen=True)
class WaitingForHint:
    seed: int


@dataclass(frozen=True)
class WaitingForComputer:
    seed: int


@dataclass(frozen=True)
class Paused:
    """The computer is to move, once it is told to."""


@dataclass(frozen=True)
class WaitingForFriend:
    """Another device is to move, once it has been sent the game."""


@dataclass(frozen=True)
class Watching:
    """No seat is played here, as in an embed."""


@dataclass(frozen=True)
class Finished:
    #: Whether the game's art, if it leaves any, is shown in place of its board.
    art: bool = True


#: The modes in which a session stays until someone moves.
Resting = Playing | WaitingForHint | WaitingForComputer | Paused | WaitingForFriend | Watching | Finished


@dataclass(frozen=True)
class PlayingOut:
    """The last move is being shown."""

    playback: Playback
    then: Resting


@dataclass(frozen=True)
class LookingBack:
    #: How many moves are shown.
    move: int
    then: Resting
    playback: Playback | None = None
    #: While auto-playing, when the next step is due.
    next_step: int | None = None


Mode = Resting | PlayingOut | LookingBack


@dataclass(frozen=True)
class Session:
    record: Record
    local: Local
    mode: Mode
    cursor: Cursor
    #: Undone moves, the next to redo first.
    undone: tuple[str, ...] = ()
    #: Whether the start seat was left to chance.
    start_drawn: bool = field(default=False, kw_only=True)

    def __post_init__(self) -> None:
        looking_ahead = isinstance(self.mode, LookingBack) and self.mode.move >= len(self.record.moves)
        if looking_ahead or not isinstance(self.resting, _fitting_modes(self.record, self.local)):
            raise ValueError(f"{self.mode} does not fit the game")

    @property
    def resting(self) -> Resting:
        return self.mode.then if isinstance(self.mode, PlayingOut | LookingBack) else self.mode

    @property
    def playback(self) -> Playback | None:
        return self.mode.playback if isinstance(self.mode, PlayingOut | LookingBack) else None

    @property
    def shown(self) -> Record:
        return self.record.at(self.mode.move) if isinstance(self.mode, LookingBack) else self.record

    @property
    def open_to_moves(self) -> bool:
        return isinstance(self.resting, Playing | WaitingForHint) and not isinstance(self.mode, LookingBack)

    @property
    def can_play_on(self) -> bool:
        """Whether the position that is shown can become a game of its own."""
        return isinstance(self.mode, LookingBack | Watching) and not self.shown.position.over

    @property
    def playable(self) -> Record:
        return self.shown

    @property
    def daily(self) -> str:
        return self.local.daily

    @cached_property
    def you(self) -> int | None:
        return link_play.you_in(self.record, self.local)

    @property
    def turn(self) -> Turn:
        return link_play.turn_of(self.record, self.local)

    @property
    def undo_target(self) -> int | None:
        """The move to go back to: a person's last turn, or one move back if only computers play."""
        record = self.record
        earlier = reversed(range(max(record.given, self.local.shared), len(record.moves)))
        return next(
            (move for move in earlier if not record.people or record.seat_of(move) in record.people), None
        )

    def scene(self, device: Device, aiming: bool) -> Scene[Any, Any]:
        cursor, playback = self.cursor, self.playback
        return Scene(
            self.shown.position,
            self.record.seats,
            frame=playback.frame if playback else None,
            aim=cursor.aim if aiming else None,
            upright=device.upright,
            live=True,
            you=self.you,
            nearest=self.you,
            pointer=cursor.pointer,
            spotlight=cursor.spotlight,
        )


def at_rest(record: Record, local: Local, seed: int | None) -> Session:
    """A game as it stands. If it is the computer's turn, that thinks with the seed, or without one waits."""
    mode = _fitting_modes(record, local)[0]
    if mode is Paused and seed is not None:
        return Session(record, local, WaitingForComputer(seed), idle(record))
    return Session(record, local, mode(), idle(record))


def _fitting_modes(record: Record, local: Local) -> tuple[type[Any], ...]:
    """The resting modes that make sense for a game on this device, the plainest first."""
    if local.seats == ():
        return (Watching,)
    if not record.to_move:
        return (Finished,)
    if record.to_move in link_play.own_seats(record, local):
        return Playing, WaitingForHint
    # A computer moves on the device of whoever moved before it, or else of whoever is next.
    if record.to_move in record.people or link_play.turn_of(record, local) is Turn.THEIRS:
        return (WaitingForFriend,)
    return Paused, WaitingForComputer
