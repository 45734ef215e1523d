"""What the browser has told us about itself and about where the page is."""

from dataclasses import dataclass
from datetime import date, timedelta
from urllib.parse import parse_qsl, urlsplit

LOOPBACK = ("localhost", "127.0.0.1", "::1", "0.0.0.0")


@dataclass
class Device:
    url: str = ""
    #: The public address that the site was built for, if any.
    site: str = ""
    embedded: bool = False
    single_file: bool = False
    #: Whether the person has asked for less motion.
    reduced_motion: bool = False
    upright: bool = False
    touch: bool = False
    can_share: bool = False
    #: Milliseconds since 1970, and the minutes by which local time is behind that.
    now: int = 0
    zone: int = 0

    @property
    def today(self) -> date:
        return self.day_of(self.now)

    def day_of(self, moment: int) -> date:
        return date(1970, 1, 1) + timedelta(milliseconds=moment, minutes=-self.zone)

    @property
    def query(self) -> dict[str, str]:
        return dict(parse_qsl(urlsplit(self.url).query))

    @property
    def own_folder(self) -> str:
        return self.url.partition("#")[0].partition("?")[0].rpartition("/")[0] + "/"

    @property
    def folder(self) -> str:
        """Where others reach the site."""
        return self.site or self.own_folder

    @property
    def is_private(self) -> bool:
        """Whether a link to the site would be useless on any other device."""
        parts = urlsplit(self.folder)
        host = parts.hostname or ""
        return parts.scheme not in ("http", "https") or host in LOOPBACK or host.endswith(".localhost")

    def shareable(self, code: str) -> str:
        """A link if that would work for others, and otherwise the bare code."""
        return code if self.is_private else f"{self.folder}#{code}"
