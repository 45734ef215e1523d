"""What a person asks of the page, away from the board."""

from typing import Literal, NamedTuple

DialogName = Literal[
    "open",
    "settings",
    "record",
    "calendar",
    "puzzles",
    "menu",
    "seats",
    "moves",
    "points",
    "text",
    "share",
    "embed",
    "pictures",
    "art",
]


class GoHome(NamedTuple):
    """Leave the game. In an embed, go back to the author's."""


class QuickPlay(NamedTuple):
    """Play the computer, at the level and on the board of last time."""

    game: str


class NewPuzzle(NamedTuple):
    """Make a puzzle and show it."""

    kind: str
    level: str


class DailyPuzzle(NamedTuple):
    """Show the puzzle of a day, given as YYYY-MM-DD, or of today."""

    day: str = ""


class OpenSaved(NamedTuple):
    """Show a saved game or study."""

    code: str


class NextGame(NamedTuple):
    """Go on to the next round or a rematch, perhaps with the computers at another level."""

    level: str = ""


class PlayOn(NamedTuple):
    """Make the position that is shown a game of its own."""


class Delete(NamedTuple):
    """Remove a saved game."""

    code: str


class Undelete(NamedTuple):
    """Bring back the games that were deleted since the home page was opened."""


class ShowSaved(NamedTuple):
    """Show a page of the saved games, from 0."""

    page: int


class SaveList(NamedTuple):
    """Download the saved games, progress and settings."""


class LoadList(NamedTuple):
    """Merge in a file of `size` bytes. One that is over the limit comes without its text."""

    text: str
    size: int


class Protect(NamedTuple):
    """Ask the browser never to clear our storage."""


class Toggle(NamedTuple):
    """Flip a switch."""

    setting: Literal["preview", "aids", "sound"]


class SetTheme(NamedTuple):
    """Choose light, dark or the system's."""

    theme: Literal["auto", "light", "dark"]


class TogglePanel(NamedTuple):
    """Open or close the move list, on screens too small to show it always."""


class OpenSetup(NamedTuple):
    """Show the form for a new game."""

    game: str


class OpenDialog(NamedTuple):
    """Show a dialog."""

    name: DialogName


class CloseDialog(NamedTuple):
    """Close it. Unsaved text is kept for its next opening, unless it is discarded."""

    discard: bool = False


class Edit(NamedTuple):
    """A field of the open dialog has changed."""

    fields: dict[str, str]


class Submit(NamedTuple):
    """The open dialog's form is sent."""

    fields: dict[str, str]


class Dismiss(NamedTuple):
    """Close the notice."""


class Passed(NamedTuple):
    """How sharing or copying a text went. `sends` is the game's code, if that was sending a move."""

    how: Literal["shared", "copied", "failed"]
    text: str
    sends: str


class Export(NamedTuple):
    """Download or print a picture."""

    subject: Literal["position", "game", "art"]
    form: Literal["svg", "png", "print"]


class ApplyUpdate(NamedTuple):
    """Switch to the new version."""


class OpenAnalysis(NamedTuple):
    """Take the game to the analysis board."""

    purpose: Literal["review", "explore", "annotate"]


class OpenLesson(NamedTuple):
    """Show a game's lesson, counted from 0, or the first that is not done."""

    game: str
    number: int | None = None


class OpenEditor(NamedTuple):
    """Set up a position, starting from the one shown or from the form for a new game."""


OpeningEvent = GoHome | QuickPlay | NewPuzzle | DailyPuzzle | OpenSaved | NextGame | PlayOn
ListEvent = Delete | Undelete | ShowSaved | SaveList | LoadList
DialogEvent = OpenSetup | OpenDialog | CloseDialog | Edit | Submit
StudyOpening = OpenAnalysis | OpenLesson | OpenEditor
Request = Protect | Toggle | SetTheme | TogglePanel | Dismiss | Passed | Export | ApplyUpdate
PageEvent = OpeningEvent | ListEvent | DialogEvent | StudyOpening | Request
