"""News from the browser itself."""

from typing import Literal, NamedTuple

from pygame_rules.app.device import Device

Offline = Literal["unavailable", "failed", "ready"]


class Start(NamedTuple):
    """The first event. `stored` is all that storage holds of ours, or null if it is denied."""

    device: Device
    stored: dict[str, str] | None
    file_names: tuple[str, ...]


class Navigated(NamedTuple):
    """The address is another by no doing of ours: the page's start, a link, an edit, Back or Forward.

    `view` is what `address` left with this entry of the history, or null if the entry is someone's link.
    """

    url: str
    reloaded: bool
    view: str | None = None


class DeviceChanged(NamedTuple):
    """The screen was turned, or a preference was changed."""

    device: Device


class Stored(NamedTuple):
    """Another tab has written to storage. With `whole`, keys that are not named are gone."""

    changes: dict[str, str | None]
    whole: bool


class Saving(NamedTuple):
    """Whether storage now holds all that it was given."""

    works: bool


class Fetched(NamedTuple):
    """A file that was asked for, in base64, or null if it did not come."""

    name: str
    content: str | None


class OfflineCopy(NamedTuple):
    """How keeping the site for offline use has gone."""

    state: Offline


class Protected(NamedTuple):
    """Whether the browser has promised not to clear our storage."""

    granted: bool


class UpdateWaiting(NamedTuple):
    """A new version is ready."""


class Refused(NamedTuple):
    """The browser would not carry out an effect."""

    reason: str


BrowserEvent = (
    Start
    | Navigated
    | DeviceChanged
    | Stored
    | Saving
    | Fetched
    | OfflineCopy
    | Protected
    | UpdateWaiting
    | Refused
)
