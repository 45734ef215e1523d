"""All that the page knows."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pygame_rules.app import downloads
from pygame_rules.app.background_task import BackgroundTask
from pygame_rules.app.device import Device
from pygame_rules.app.session import Table
from pygame_rules.app.storage import Entry, SavedGames
from pygame_rules.core.phrases import sentence
from pygame_rules.core.seeded_random import SeededRandom
from pygame_rules.export.embed import Embed

Event = dict[str, Any]


class Offer(NamedTuple):
    """A button on a notice, and the event that it sends."""

    label: str
    event: str
    value: str = ""


class Notice(NamedTuple):
    text: str
    offer: Offer | None = None
    is_problem: bool = False


@dataclass
class App:
    device: Device = field(default_factory=Device)
    library: SavedGames = field(default_factory=SavedGames)
    rng: SeededRandom = field(default_factory=SeededRandom)
    #: None on the home page.
    table: Table | None = None
    #: The options of an embed page. It is `watching` until its reader asks to play.
    embed: Embed | None = None
    watching: bool = False
    #: A puzzle that is being made.
    puzzle: BackgroundTask[Table] | None = None
    #: The open dialog's name, and what its form holds.
    dialog: str | None = None
    fields: dict[str, str] = field(default_factory=dict)
    notice: Notice | None = None
    #: Text that could be neither shared nor copied, shown for the person to select.
    uncopied: str = ""
    #: Whether the last thing sent went to the clipboard, for want of a share sheet.
    copied: bool = False
    #: The names last typed in the form for a new game.
    names: dict[str, str] = field(default_factory=dict)
    #: Whether the move list is open, on screens too small to show it always.
    panel: bool = False
    all_saved_shown: bool = False
    #: The games that Undo would bring back.
    deleted: list[Entry] = field(default_factory=list)
    fetched: dict[str, bytes] = field(default_factory=dict)
    offline_ready: bool = False
    update_waiting: bool = False
    #: What the browser is to do once this event is handled.
    effects: list[dict[str, Any]] = field(default_factory=list)

    def files(self, name: str) -> bytes:
        return downloads.read(self.fetched, name)

    def ask(self, effect: str, **details: object) -> None:
        self.effects.append({"type": effect, **details})

    def complain(self, problem: object, offer: Offer | None = None) -> None:
        self.notice = Notice(sentence(str(problem)), offer, is_problem=True)

    def show_dialog(self, name: str | None, **fields: str) -> None:
        self.dialog, self.fields, self.notice, self.uncopied = name, fields, None, ""

    def sit_at(self, table: Table | None) -> None:
        """Put another game on the table, or with None go home."""
        self.table, self.puzzle, self.panel, self.deleted = table, None, False, []
        self.show_dialog(None)
