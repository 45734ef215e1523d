"""What the page asks of the browser. web/page/effects.js carries each out."""

from typing import Literal, NamedTuple


class Address(NamedTuple):
    """Put a code after the address's #, as a new page of the history or in place.

    `view` stays with the entry, out of sight, and comes back in `navigated`.
    """

    code: str
    view: str
    push: bool


class Store(NamedTuple):
    """Write to storage. Null removes a key."""

    changes: dict[str, str | None]


class Fetch(NamedTuple):
    """Download one of the package's files, and answer with `fetched`."""

    name: str


class Clear(NamedTuple):
    """Empty a text box."""

    id: str


class Select(NamedTuple):
    """Select the text in a box."""

    id: str


class Download(NamedTuple):
    """Save text as a file."""

    name: str
    media_type: str
    text: str


class Png(NamedTuple):
    """Save an SVG as a PNG, so many pixels on its long side, with the bytes of one more chunk."""

    name: str
    svg: str
    long_side: int
    chunk: tuple[int, ...]


class Print(NamedTuple):
    """Print an SVG alone, on a page of its own size."""

    svg: str


class Sound(NamedTuple):
    """Play notes one after another, each so many semitones above middle C."""

    semitones: tuple[int, ...]
    voice: Literal["knock", "chime"]


class Persist(NamedTuple):
    """Ask the browser never to clear our storage, and answer with `protected`."""


class Reload(NamedTuple):
    """Reload the page, into the new version if one waits."""


class Log(NamedTuple):
    """Write a fault of ours to the console."""

    text: str


Effect = Address | Store | Fetch | Clear | Select | Download | Png | Print | Sound | Persist | Reload | Log
