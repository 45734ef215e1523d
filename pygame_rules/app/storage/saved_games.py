"""The saved games. A game's key holds its code, and its value what this device knows besides."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from dataclasses import field as default
from functools import cached_property, lru_cache
from typing import NamedTuple

from pygame_rules.app.link_play import Local, Turn, on_arrival, reseated, turn_of
from pygame_rules.app.storage.values import field, read_object
from pygame_rules.errors import CodeError
from pygame_rules.record.codec import digits, from_code, id_digits, spell_id
from pygame_rules.record.record import IDS, Record

GAME = "pyramid-games:game:"
#: The last millisecond of the year 9998: dates stop soon after.
END_OF_TIME = 253_370_764_799_999
#: Of a list that is loaded.
MOST_BYTES = 5_000_000
TURNS = {turn.value: turn for turn in Turn}
URGENCY = {Turn.YOURS: 0, Turn.NOT_SENT: 1}

#: The home page lists the same few games again and again.
opened = lru_cache(maxsize=64)(from_code)


class Entry(NamedTuple):
    code: str
    saved_at: int
    #: It follows from the game and `local`, and is stored so that sorting needn't replay every game.
    turn: Turn
    local: Local

    def stored(self) -> dict[str, str | None]:
        details = {name: value for name, value in self.local._asdict().items() if value}
        return {GAME + self.code: json.dumps({"at": self.saved_at, "by_link": self.turn, **details})}


def read_entry(code: str, text: str | None) -> Entry:
    values = read_object(text)
    time, turn = field(values, "at", 0), TURNS.get(field(values, "by_link", ""), Turn.NOBODYS)
    entry = Entry(code, time if 0 <= time <= END_OF_TIME else 0, Turn.NOBODYS, Local())
    if not turn and values.keys() <= {"at", "by_link"}:
        return entry
    seats: list[object] = field(values, "seats", [])
    local = Local(
        tuple(seat for seat in seats if type(seat) is int) or None,
        *(field(values, name, Local._field_defaults[name]) for name in Local._fields[1:]),
    )
    if turn and not seats:
        with suppress(CodeError):
            record = opened(code)
            local = _from_turn_alone(record, turn)
            turn = turn_of(record, local)
    return entry._replace(turn=turn, local=local)


def _from_turn_alone(record: Record, turn: Turn) -> Local:
    """Migrate an entry from before devices knew their seats: it says only what last happened here."""
    ours = [move for move in range(len(record.moves)) if record.seat_of(move) in record.people]
    if turn is Turn.YOURS or not ours:
        return on_arrival(record, None)
    return Local((record.seat_of(ours[-1]),), ours[-1] if turn is Turn.NOT_SENT else len(record.moves))


@dataclass(frozen=True)
class SavedGames:
    #: By the digits of their id: a game may be saved with several lines of play.
    by_id: Mapping[str, tuple[Entry, ...]] = default(default_factory=dict)

    def updated(self, changes: Mapping[str, str | None]) -> SavedGames:
        if not changes:
            return self
        by_id = dict(self.by_id)
        for code, text in changes.items():
            others = tuple(entry for entry in by_id.pop(id_digits(code), ()) if entry.code != code)
            if entries := others if text is None else (*others, read_entry(code, text)):
                by_id[id_digits(code)] = entries
        return SavedGames(by_id)

    def among(self, codes: Iterable[str]) -> SavedGames:
        """Only the games that share an id with one of the codes."""
        return SavedGames({key: self.by_id[key] for key in map(id_digits, codes) if key in self.by_id})

    def get(self, code: str) -> Entry | None:
        return next((entry for entry in self.by_id.get(id_digits(code), ()) if entry.code == code), None)

    @cached_property
    def in_order(self) -> list[Entry]:
        """Your turn first, then what is not sent yet, and otherwise the newest first."""
        entries = sorted(
            (entry for line in self.by_id.values() for entry in line), key=lambda entry: -entry.saved_at
        )
        urgent = [entry for entry in entries if entry.turn in URGENCY and self.turn_of(entry)]
        first = {entry.code for entry in urgent}
        return sorted(urgent, key=lambda entry: URGENCY[entry.turn]) + [
            entry for entry in entries if entry.code not in first
        ]

    def turn_of(self, entry: Entry) -> Turn:
        """Once its next round or rematch is here, a game asks nothing more of anyone."""
        return Turn.NOBODYS if entry.turn and self._is_followed(entry.code) else entry.turn

    def _is_followed(self, code: str) -> bool:
        with suppress(ValueError):
            identity = digits.Reader(id_digits(code)).fixed(len(spell_id(0)))
            return spell_id((identity + 1) % IDS) in self.by_id
        return False

    def relatives(self, record: Record, offset: int = 0) -> Iterator[tuple[Entry, Record]]:
        """The saved games with this one's id, or with one so much higher, the newest first.

        Studies have none: every version of one stands for itself.
        """
        entries = () if record.is_study else self.by_id.get(spell_id((record.id + offset) % IDS), ())
        for entry in sorted(entries, key=lambda entry: -entry.saved_at):
            with suppress(CodeError):
                other = opened(entry.code)
                if (other.game, other.players) == (record.game, record.players) and not other.is_study:
                    yield entry, other

    def continuing(self, record: Record) -> tuple[Entry, Record] | None:
        """The saved game that has all of this one's moves, and the most of them."""
        found = [(entry, other) for entry, other in self.relatives(record) if other.continues(record)]
        return max(found, key=lambda pair: len(pair[1].moves), default=None)

    def known_about(self, record: Record) -> Local | None:
        """What this device knows from a game's other states, or from the game before it in its match."""
        for entry, _ in self.relatives(record):
            return entry.local
        for entry, earlier in self.relatives(record, -1):
            if entry.local.seats:
                return reseated(earlier, entry.local)
        return None
