"""Playing by link: which seats are this device's, and whose step it is.

Nothing of this travels in a link. Whose step it is follows from the game, the seats, and how many moves the
others are known to have, so it can't contradict the board.
"""

from contextlib import suppress
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from pygame_rules.record import series
from pygame_rules.record.record import Record

#: The value of `Local.shared` for a game that the others have yet to hear of.
UNANNOUNCED = -1


class Local(NamedTuple):
    """What this device knows of a game besides its code."""

    #: The seats that are played here, or None if everyone is at this screen.
    seats: tuple[int, ...] | None = None
    #: How many moves came by link, went by link, or are to go with the next game. They can't be taken back.
    shared: int = 0
    #: Whether the end of the game before this one is to be sent along.
    with_previous: bool = False
    #: Whether a hint or Undo was used.
    helped: bool = False
    #: Its day, if it is a daily puzzle.
    daily: str = ""
    #: Whether the seat was only taken for being on turn. In a group chat, anyone may open a link.
    guessed: bool = False

    @property
    def day(self) -> date | None:
        with suppress(ValueError):
            return date.fromisoformat(self.daily)
        return None


#: Marks a saved study as someone else's.
RECEIVED = Local(shared=1)


class Turn(StrEnum):
    """The values are what storage holds."""

    NOBODYS = ""
    YOURS = "received"
    NOT_SENT = "unsent"
    THEIRS = "sent"


def own_seats(record: Record, local: Local) -> tuple[int, ...]:
    return tuple(seat for seat in record.people if local.seats is None or seat in local.seats)


def you_in(record: Record, local: Local) -> int | None:
    """The seat that the page calls yours, if it has just one."""
    seats = own_seats(record, local)
    return seats[0] if len(seats) == 1 else None


def is_by_link(record: Record, local: Local) -> bool:
    return bool(local.seats) and own_seats(record, local) != record.people


def to_act(record: Record) -> int | None:
    """The person who moves next, passing over computers, and on into a series' next round."""
    position = record.position
    for played in range(position.played, position.length):
        if (seat := position.seat_of(played)) in record.people:
            return seat
    if record.to_move or not (series.has_next_round(record) and record.people):
        return None
    opener = to_act(series.next_game(record))
    return next(seat for seat in record.people if series.next_seat(record, seat) == opener)


def turn_of(record: Record, local: Local) -> Turn:
    if not is_by_link(record, local):
        return Turn.NOBODYS
    actor = to_act(record)
    if actor in own_seats(record, local):
        return Turn.YOURS
    if len(record.moves) > local.shared:
        return Turn.NOT_SENT
    return Turn.THEIRS if actor else Turn.NOBODYS


def on_arrival(record: Record, known: Local | None) -> Local:
    """For a game that has come by link. A device that doesn't know its seat takes the one on turn."""
    known = (known or Local())._replace(with_previous=False)
    if known.seats and not known.guessed:
        return known._replace(shared=min(len(record.moves), max(known.shared, _heard(record, known))))
    actor = to_act(record) if len(record.people) > 1 else None
    return known._replace(seats=(actor,) if actor else None, shared=len(record.moves), guessed=bool(actor))


def _heard(record: Record, local: Local) -> int:
    """How many moves the others must have: a link that ends in our own moves may never have been sent."""
    heard, own = len(record.moves), own_seats(record, local)
    for move in reversed(range(heard)):
        if record.seat_of(move) in own:
            heard = move
        elif record.seat_of(move) in record.people:
            break
    return heard


def reseated(record: Record, local: Local) -> Local:
    """Only the seats, as they are in the round or the rematch that follows a game."""
    seats = tuple(sorted(series.next_seat(record, seat) for seat in local.seats or ()))
    return Local(seats or None, guessed=local.guessed)


def for_next_game(record: Record, local: Local) -> Local:
    """For the round or the rematch that follows a game, when it is begun here."""
    if not local.seats:
        return Local()
    ending_unsent = len(record.moves) > local.shared
    expected = series.has_next_round(record) and not ending_unsent
    return reseated(record, local)._replace(
        shared=0 if expected else UNANNOUNCED, with_previous=ending_unsent
    )


def with_known_names(record: Record, known: Record, local: Local) -> Record:
    """A link's names count, except for the seats played here, and where it has none."""
    pairs = enumerate(zip(record.names, known.names, strict=True), 1)
    return record.renamed(
        [old or new if seat in (local.seats or ()) else new or old for seat, (new, old) in pairs]
    )
