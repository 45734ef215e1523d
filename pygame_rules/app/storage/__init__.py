"""A mirror of the browser's storage: games, settings and progress. docs/code-format.md lists the keys.

Every game and every fact of progress has a key of its own. So no tab can overwrite another's work, and a
damaged value harms only itself.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from pygame_rules.app.link_play import Local, turn_of
from pygame_rules.app.storage.progress import PROGRESS, Fact, Progress, key_of
from pygame_rules.app.storage.saved_games import GAME, Entry, SavedGames
from pygame_rules.app.storage.settings import SETTINGS, Settings
from pygame_rules.record.codec import to_code
from pygame_rules.record.record import Record

#: By key, the new value. None removes the key.
Changes = Mapping[str, str | None]


@dataclass(frozen=True)
class Storage:
    games: SavedGames = field(default_factory=SavedGames)
    settings: Settings = field(default_factory=Settings)
    progress: Progress = field(default_factory=Progress)
    #: What the browser has yet to be told.
    changes: Changes = field(default_factory=dict)
    #: Whether the browser's storage holds all of this.
    works: bool = True

    def hearing(self, changes: Changes) -> Storage:
        """Take in values that the browser's storage has already."""

        def under(prefix: str) -> dict[str, str | None]:
            return {
                key.removeprefix(prefix): value for key, value in changes.items() if key.startswith(prefix)
            }

        settings = Settings.read(changes[SETTINGS]) if SETTINGS in changes else self.settings
        return replace(
            self,
            games=self.games.updated(under(GAME)),
            settings=settings,
            progress=self.progress.updated(under(PROGRESS)),
        )

    def writing(self, changes: Changes) -> Storage:
        return replace(self.hearing(changes), changes={**self.changes, **changes}) if changes else self

    def written(self) -> Storage:
        return replace(self, changes={}) if self.changes else self

    def keeping(self, record: Record, local: Local, time: int, replacing: str = "") -> Storage:
        """Save a game in place of its earlier states, and of the code that it was last saved under."""
        code = to_code(record)
        if (entry := self.games.get(code)) and entry.local == local and replacing in ("", code):
            return self
        outdated = [entry.code for entry, other in self.games.relatives(record) if record.continues(other)]
        removed: Changes = {GAME + old: None for old in (*outdated, replacing) if self.games.get(old)}
        return self.writing({**removed, **Entry(code, time, turn_of(record, local), local).stored()})

    def with_settings(self, **values: object) -> Storage:
        return self.writing({SETTINGS: self.settings.text_with(values)})

    def achieving(self, facts: Iterable[Fact]) -> Storage:
        return self.writing({key_of(fact): "1" for fact in facts if fact not in self.progress.facts})
