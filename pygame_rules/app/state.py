"""All that the page knows, as one immutable value."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from pygame_rules.app import downloads
from pygame_rules.app.device import Clock, Device, Environment
from pygame_rules.app.effects import Effect, Sound
from pygame_rules.app.events.browser import Offline
from pygame_rules.app.protocol import Event
from pygame_rules.app.session import Session
from pygame_rules.app.storage import Storage
from pygame_rules.app.storage.saved_games import Entry
from pygame_rules.core.phrases import sentence
from pygame_rules.export.embed import Embed
from pygame_rules.record.record import Record

if TYPE_CHECKING:
    # Only for their types: their code is not fetched until one of them is opened.
    from pygame_rules.app.storage.list_file import Loading
    from pygame_rules.app.study.board import AnalysisBoard
    from pygame_rules.app.study.editor import PositionEditor


@dataclass(frozen=True)
class Home:
    #: The page of saved games that is shown, or None for just the first few.
    page: int | None = None
    #: The games that Undo would bring back.
    deleted: tuple[Entry, ...] = ()
    loading: Loading | None = None


Screen: TypeAlias = "Home | Session | AnalysisBoard | PositionEditor"


class Offer(NamedTuple):
    """A button on a notice."""

    label: str
    event: Event


class Notice(NamedTuple):
    text: str
    offer: Offer | None = None
    is_problem: bool = False


class Dialog(NamedTuple):
    name: str
    fields: Mapping[str, str]


class Draft(NamedTuple):
    """A dialog that was closed with changes to a record that it had not saved."""

    dialog: Dialog
    record: Record


class PuzzleOrder(NamedTuple):
    kind: str
    level: str
    seed: int
    #: Its day, if it is a daily puzzle.
    daily: str = ""


@dataclass(frozen=True)
class App:
    environment: Environment = field(default_factory=Environment)
    storage: Storage = field(default_factory=Storage)
    screen: Screen = field(default_factory=Home)
    #: The options of an embed page.
    embed: Embed | None = None
    #: A puzzle that is being made.
    puzzle: PuzzleOrder | None = None
    dialog: Dialog | None = None
    draft: Draft | None = None
    notice: Notice | None = None
    #: Whether the move list is open, on screens too small to show it always.
    panel: bool = False
    offline: Offline = "unavailable"
    update_waiting: bool = False
    #: The package's data files, and the content of those that have been fetched.
    file_names: tuple[str, ...] = ()
    fetched: Mapping[str, bytes] = field(default_factory=dict)
    #: What the browser is to do once this event is handled.
    effects: tuple[Effect, ...] = ()

    @property
    def device(self) -> Device:
        return self.environment.device

    @property
    def clock(self) -> Clock:
        return self.environment.clock

    @property
    def theme(self) -> str:
        return self.embed.theme if self.embed else self.storage.settings.theme

    def files(self, name: str) -> bytes:
        return downloads.read(self.fetched, name)

    def asking(self, effect: Effect) -> App:
        return replace(self, effects=(*self.effects, effect))

    def sounding(self, sound: Sound | None) -> App:
        wanted = self.device.query.get("sound") == "1" if self.embed else self.storage.settings.is_on("sound")
        return self.asking(sound) if sound and wanted else self

    def saying(self, text: str, offer: Offer | None = None) -> App:
        return replace(self, notice=Notice(text, offer))

    def complaining(self, problem: object, offer: Offer | None = None) -> App:
        return replace(self, notice=Notice(sentence(str(problem)), offer, is_problem=True))

    def with_dialog(self, name: str, fields: Mapping[str, str] | None = None) -> App:
        return replace(self, dialog=Dialog(name, fields or {}), notice=None)

    def showing(self, screen: Screen) -> App:
        """Go to another screen, and leave behind all that belonged to this one."""
        return replace(self, screen=screen, puzzle=None, dialog=None, notice=None, panel=False)
