"""Events at a board, whichever screen shows it. Places are in the picture's own coordinates."""

from typing import NamedTuple

XY = tuple[float, float]


class Hover(NamedTuple):
    """A mouse is over the board, or has left it."""

    at: XY | None


class Click(NamedTuple):
    """A mouse clicks the board, which plays at once."""

    at: XY


class Tap(NamedTuple):
    """A finger or a pen taps the board, which only chooses."""

    at: XY


class Drag(NamedTuple):
    """A finger, which hides `fingertip` of the picture, has slid from `origin`."""

    origin: XY
    at: XY
    fingertip: float


class Key(NamedTuple):
    """A key in lower case, perhaps after "control+" and "shift+". It stands for another event."""

    key: str


class Press(NamedTuple):
    """A tool's button, or a key that is the game's to read."""

    key: str


class Spotlight(NamedTuple):
    """A seat's score is pointed at, to have it explained."""

    seat: int | None


class Explain(NamedTuple):
    """A point is chosen from the list of them."""

    at: XY


class Cancel(NamedTuple):
    """Drop the move that is being chosen."""


class Confirm(NamedTuple):
    """Play the move that is chosen."""


class Typed(NamedTuple):
    """Play moves from the typing box."""

    text: str


class Undo(NamedTuple):
    """Take back a move, or an edit."""


class Redo(NamedTuple):
    """Bring back what was undone."""


class Step(NamedTuple):
    """Look so many moves further on, or back, as far as there are any."""

    by: int


class View(NamedTuple):
    """Look at the main line after so many moves."""

    move: int


class AutoPlay(NamedTuple):
    """Start or stop stepping through the game."""


class AskHint(NamedTuple):
    """Ask for the expert's move, and why."""


class Retry(NamedTuple):
    """Take back every move that can be."""


class Pause(NamedTuple):
    """Stop the computer."""


class Resume(NamedTuple):
    """Let the computer move."""


class ToggleArt(NamedTuple):
    """Switch a finished game between its art and its points."""


class Tick(NamedTuple):
    """Time has passed."""


Pointing = Hover | Click | Tap | Drag | Press | Spotlight | Explain | Cancel
BoardEvent = (
    Pointing
    | Key
    | Confirm
    | Typed
    | Undo
    | Redo
    | Step
    | View
    | AutoPlay
    | AskHint
    | Retry
    | Pause
    | Resume
    | ToggleArt
    | Tick
)
#: A step this long reaches the end of any game.
FAR = 1000
