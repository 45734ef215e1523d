"""What a dialog provides, and what all dialogs share: opening, typing, drafts and closing."""

import json
from binascii import crc32
from collections.abc import Mapping
from dataclasses import replace
from importlib import import_module

import htpy as h

from pygame_rules.app.html.notices import notices
from pygame_rules.app.html.parts import button, icon_button
from pygame_rules.app.messages import Event
from pygame_rules.app.messages.effects import Select
from pygame_rules.app.messages.events import CloseDialog, Edit, OpenDialog, Submit
from pygame_rules.app.messages.jobs import Job
from pygame_rules.app.messages.reading import read_texts
from pygame_rules.app.state import App, Offer, Subject
from pygame_rules.app.storage import work_key
from pygame_rules.core.language import _
from pygame_rules.errors import GameError, StudyError

Fields = Mapping[str, str]
#: Each dialog's class, by the dialog's name. A module is imported, and in the page fetched, on first use.
DIALOGS = {
    "art": "publish.pictures.ArtDialog",
    "calendar": "puzzles.daily.CalendarDialog",
    "copy_by_hand": "links.sending.CopyByHandDialog",
    "embed": "publish.embed.EmbedDialog",
    "ladder": "setup.ladder.LadderDialog",
    "menu": "screens.menu.MenuDialog",
    "moves": "screens.play.dialogs.MovesDialog",
    "on_paper": "setup.on_paper.OnPaperDialog",
    "open": "links.opening.OpenLinkDialog",
    "pictures": "publish.pictures.PicturesDialog",
    "points": "screens.play.dialogs.PointsDialog",
    "puzzles": "puzzles.daily.MorePuzzlesDialog",
    "seats": "screens.play.dialogs.SeatsDialog",
    "settings": "screens.settings.SettingsDialog",
    "setup": "setup.form.SetupDialog",
    "share": "publish.share.ShareDialog",
    "text": "screens.analysis.writing.StudyTextDialog",
    "writers": "screens.menu.WritersDialog",
}


class UseOlderDraft(Event):
    """Show the draft that was made from an older text, or else discard that draft."""

    keep: bool


class Dialog:
    """A dialog that can open on any screen. One is made for each event, and keeps no state of its own."""

    #: Marked with `N_`.
    title: str
    wide = False
    #: Whether what was typed is kept in storage after the dialog is closed.
    keeps_draft = False
    #: The id of the box for the field "text", if that box may hold a study's text.
    study_box = ""

    def __init__(self, app: App, opened: OpenDialog) -> None:
        self.app, self.name = app, opened.name
        defaults = self.defaults(opened.fields)
        # A dialog that is opened with other fields, such as a damaged link, has another draft.
        self._key_start = self.work_key(f"dialog:{opened.name}:{crc32(json.dumps(opened.fields).encode())}")
        # The key also names the text that the draft began from, so an old draft never replaces newer work.
        text = defaults.get("text", "") if "text" not in opened.fields else ""
        self.draft_key = f"{self._key_start}:{crc32(ascii(text).encode())}" if text else self._key_start
        self.draft = read_texts(app.storage.work.get(self.draft_key))
        self.fields = {**defaults, **self.draft}

    @property
    def older_draft(self) -> str:
        """The key of a draft that was made from another text, unless there is a newer draft."""
        keys = (key for key in self.app.storage.work if f"{key}:".startswith(f"{self._key_start}:"))
        return "" if self.draft else next(keys, "")

    def work_key(self, name: str) -> str:
        return name

    def defaults(self, given: Fields) -> Fields:
        """The fields before anything is typed, given those that the dialog was opened with."""
        return given

    def edited(self, typed: Fields) -> Fields:
        """The fields that change when these are typed."""
        return typed

    def heading(self) -> str:
        return _(self.title)

    def view(self) -> h.Node:
        raise NotImplementedError

    def submit(self) -> App:
        """`app` has the dialog closed. If this method raises, the dialog stays open and shows why."""
        return self.app

    def update(self, event: Event) -> App | None:
        """Handle the dialog's own events, and return None for any other."""
        return None

    def job(self) -> Job | None:
        return None

    def paper(self) -> h.Node:
        """What is printed while the dialog is open, if not what its screen would print."""
        return None


class BoardDialog(Dialog):
    """A dialog about the game or the study on the board. Its draft is kept with that game."""

    #: The only kind of screen on which it opens, if there is just one.
    screen = ""

    def __init__(self, app: App, opened: OpenDialog, subject: Subject) -> None:
        self.subject = subject
        super().__init__(app, opened)

    def work_key(self, name: str) -> str:
        return work_key(self.subject.record, name)


def dialog_for(app: App, opened: OpenDialog | None) -> Dialog | None:
    """None unless there is such a dialog, and it makes sense on the present screen."""
    if not (opened and opened.name in DIALOGS):
        return None
    module, _dot, name = DIALOGS[opened.name].rpartition(".")
    kind: type[Dialog] = getattr(import_module(f"pygame_rules.app.{module}"), name)
    if not issubclass(kind, BoardDialog):
        return kind(app, opened)
    subject = app.screen.subject
    return kind(app, opened, subject) if subject and kind.screen in ("", app.screen.route.screen) else None


def update(app: App, event: Event) -> App | None:
    """None for an event that no dialog handles."""
    if isinstance(event, OpenDialog):
        return _open(app, event)
    if not (app.dialog and (dialog := dialog_for(app, app.dialog))):
        return app if isinstance(event, CloseDialog | Edit | Submit) else None
    match event:
        case Edit(typed) if dialog.keeps_draft:
            return app.with_work(dialog.draft_key, json.dumps({**dialog.draft, **dialog.edited(typed)}))
        case Edit(typed):
            return replace(app, dialog=OpenDialog(app.dialog.name, app.dialog.fields | typed))
        case UseOlderDraft(keep) if key := dialog.older_draft:
            return app.with_work(dialog.draft_key, app.storage.work[key] if keep else "").with_work(key, "")
        case CloseDialog(discard):
            return (app.with_work(dialog.draft_key, "") if discard else app).without_dialog()
        case Submit():
            dialog.app = app.with_work(dialog.draft_key, "").without_dialog()
            return dialog.submit()
    return dialog.update(event)


def _open(app: App, event: OpenDialog) -> App:
    if not (dialog := dialog_for(app, event)):
        return app
    app = replace(app.without_dialog(), dialog=event)
    if "text" not in dialog.draft:
        return app
    discard = Offer(_("Discard it"), CloseDialog(discard=True))
    return app.with_notice(_("This is what you typed before. It is not saved yet."), discard)


def with_cursor_at_fault(app: App, error: GameError) -> App:
    """If the open dialog's text has a fault on some line, put the cursor there."""
    dialog = dialog_for(app, app.dialog)
    if not (isinstance(error, StudyError) and error.line and dialog and dialog.study_box):
        return app
    above = "".join(dialog.fields.get("text", "").splitlines(keepends=True)[: error.line - 1])
    return app.with_effect(Select(dialog.study_box, len(above.encode("utf-16-le", "surrogatepass")) // 2))


def view(dialog: Dialog) -> h.Node:
    name = dialog.name
    return h.dialog(id=f"dialog-{name}", class_={"wide": dialog.wide}, aria_labelledby="dialog-title")[
        h.div(".dialog-head")[
            h.h2("#dialog-title")[dialog.heading()],
            icon_button("close", _("Close"), CloseDialog(), id="close"),
        ],
        notices(dialog.app.notice, "dialog"),
        h.div(".dialog-body", id=f"body-{name}")[bool(dialog.older_draft) and _older_draft(), dialog.view()],
    ]


def _older_draft() -> h.Element:
    return h.p("#older-draft.warning")[
        _("You left a text here unsaved, and have made other changes since."),
        h.span(".links")[
            button(_("Show that text"), UseOlderDraft(True), class_="link"),
            button(_("Discard it"), UseOlderDraft(False), class_="link"),
        ],
    ]
