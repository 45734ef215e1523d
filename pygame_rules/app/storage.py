"""The saved games and settings: a mirror of the browser's storage, and the changes to make to it.

A game's key holds its code. So no tab can ever overwrite another tab's game, two lines of one game sit
side by side, and a damaged entry harms only itself.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Literal, NamedTuple, get_args

from pygame_rules.errors import CodeError
from pygame_rules.record.codec import from_code, id_digits, to_code
from pygame_rules.record.record import Record

GAME, SETTINGS = "pyramid-games:game:", "pyramid-games:settings"
#: The last millisecond of the year 9998: dates stop soon after.
END_OF_TIME = 253_370_764_799_999

#: In a game played by sending links to and fro, what last happened here. Empty in any other game.
ByLink = Literal["", "received", "unsent", "sent"]


class Entry(NamedTuple):
    code: str
    saved_at: int
    by_link: ByLink


class SavedGames:
    def __init__(self) -> None:
        self.stored: dict[str, str] = {}
        #: What the browser has yet to be told. None removes a key.
        self.changes: dict[str, str | None] = {}
        self.saving = True

    def entries(self) -> list[Entry]:
        """Newest first."""
        return sorted(map(self.entry, self._codes()), key=lambda entry: -entry.saved_at)

    def entry(self, code: str) -> Entry:
        notes = self._read(GAME + code)
        moment = notes.get("at")
        sound = isinstance(moment, int) and 0 <= moment <= END_OF_TIME
        by_link: ByLink = notes["by_link"] if notes.get("by_link") in get_args(ByLink) else ""
        return Entry(code, notes["at"] if sound else 0, by_link)

    def holds(self, code: str) -> bool:
        return GAME + code in self.stored

    def relatives(self, record: Record) -> Iterator[Record]:
        """The saved games with this one's id."""
        code = to_code(record)
        for other in self._codes():
            if id_digits(code) == id_digits(other):
                with suppress(CodeError):
                    yield from_code(other)

    def newer(self, record: Record) -> Record | None:
        """A saved game that has gone on from this one."""
        return next(
            (other for other in self.relatives(record) if other != record and other.continues(record)), None
        )

    def keep(self, record: Record, now: int, by_link: ByLink = "") -> bool:
        """Save a game in place of its earlier states. Return False if a later state is saved already."""
        if self.newer(record):
            return False
        # Add before removing, so that full storage still has the earlier state.
        earlier = [other for other in self.relatives(record) if other != record and record.continues(other)]
        self.put(Entry(to_code(record), now, by_link))
        for other in earlier:
            self.remove(to_code(other))
        return True

    def put(self, entry: Entry) -> None:
        self._write(GAME + entry.code, {"at": entry.saved_at, "by_link": entry.by_link})

    def remove(self, code: str) -> None:
        if self.stored.pop(GAME + code, None) is not None:
            self.changes[GAME + code] = None

    def setting(self, name: str) -> bool:
        """Every setting is a switch that starts on."""
        return self._read(SETTINGS).get(name) is not False

    def toggle(self, name: str) -> None:
        self._write(SETTINGS, self._read(SETTINGS) | {name: not self.setting(name)})

    def _codes(self) -> list[str]:
        return [key.removeprefix(GAME) for key in self.stored if key.startswith(GAME)]

    def _read(self, key: str) -> dict[str, Any]:
        try:
            value = json.loads(self.stored.get(key, "{}"))
        except ValueError:
            return {}
        return value if isinstance(value, dict) else {}

    def _write(self, key: str, value: dict[str, Any]) -> None:
        self.stored[key] = self.changes[key] = json.dumps(value)
