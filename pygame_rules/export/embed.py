"""What a blogger pastes into a post."""

import re
from dataclasses import dataclass
from urllib.parse import urlsplit

import htpy as h
from markupsafe import Markup

from pygame_rules.core.data import Files, from_disk
from pygame_rules.core.phrases import quoted
from pygame_rules.errors import OptionError
from pygame_rules.export import wording
from pygame_rules.export.pictures import picture
from pygame_rules.record import summary
from pygame_rules.record.codec import to_code
from pygame_rules.record.record import Record

THEMES = ("auto", "light", "dark")
FRAME_STYLE = "display:block;width:100%;max-width:800px;height:520px;border:0;border-radius:12px"
POSTER_STYLE = (
    "html,body{height:100%;margin:0}body{display:flex;flex-direction:column;"
    "font:600 15px system-ui,sans-serif;background:#f6f1e7;background:light-dark(#f6f1e7,#12151f)}"
    "a{outline-offset:-3px}"
    "a:first-child{flex:1;min-height:0;padding:8px}a>svg{width:100%;height:100%}"
    "a+a{margin:4px auto 14px;padding:12px 22px;border-radius:22px;background:#ffd166;color:#1b2030;"
    "text-decoration:none}"
)
# Replacing the page keeps the tap out of the post's history. Where scripts are barred, the link still works.
FOLLOW = "location.replace(this.href);return false"


@dataclass(frozen=True)
class Embed:
    """The options in an embed's address."""

    at: int | None = None
    theme: str = "auto"
    controls: bool = True
    #: Readers may play on if they ask ("offer"), play from the start ("yes"), or only watch ("no").
    play: str = "offer"

    def address(self, site: str, code: str, tap: str = "") -> str:
        query = {
            "at": self.at,
            "theme": None if self.theme == "auto" else self.theme,
            "controls": None if self.controls else 0,
            "play": {"yes": 1, "no": 0}.get(self.play),
            "tap": tap or None,
        }
        pairs = "&".join(f"{name}={value}" for name, value in query.items() if value is not None)
        return f"{site}embed.html{'?' if pairs else ''}{pairs}#{code}"

    @classmethod
    def read(cls, query: dict[str, str]) -> "Embed":
        """Be lenient: a reader can't mend the blogger's typing."""
        switches = {"0": "no", "false": "no", "no": "no", "1": "yes", "true": "yes", "yes": "yes"}
        at, theme = query.get("at", ""), query.get("theme", "")
        return cls(
            at=int(at) if re.fullmatch("[0-9]{1,4}", at) else None,
            theme=theme if theme in THEMES else "auto",
            controls=switches.get(query.get("controls", "")) != "no",
            play=switches.get(query.get("play", ""), "offer"),
        )


def site_folder(address: str) -> str:
    """The folder that holds the site, given the address of it or of one of its pages."""
    try:
        parts = urlsplit(address.strip())
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.netloc or not parts.geturl().isprintable():
        raise OptionError(wording.NOT_A_SITE.format(typed=quoted(address)))
    folder = re.sub(r"/[^/]*\.html?$", "", parts.path).rstrip("/")
    return f"{parts.scheme}://{parts.netloc}{folder}/"


def embed(
    record: Record,
    site: str | None = None,
    *,
    at: int | None = None,
    theme: str = "auto",
    controls: bool = True,
    play: str = "offer",
    files: Files = from_disk,
) -> str:
    """Return the HTML that shows a game or a study in a post."""
    return snippet(record, site_folder(site) if site else "", Embed(at, theme, controls, play))


def snippet(record: Record, site: str, options: Embed) -> str:
    """An iframe that shows the board at once, and fetches nothing until a reader taps it."""
    code, shown = to_code(record), record if options.at is None else record.at(options.at)
    playing = options.play == "yes" or len(record.moves) == record.given
    action, words = (
        ("open", "Tap to play") if playing else ("watch", "\N{BLACK RIGHT-POINTING TRIANGLE} Watch the game")
    )
    # Without the step buttons, a still position would leave the reader no way to see the game.
    on_picture = "open" if options.controls else action
    scheme = "light dark" if options.theme == "auto" else options.theme
    poster = h.html(lang="en", style=f"color-scheme:{scheme}")[
        h.head[h.title[summary.title(record)], h.style[Markup(POSTER_STYLE)]],
        h.body[
            h.a(href=options.address(site, code, on_picture), onclick=FOLLOW)[Markup(picture(shown))],
            h.a(href=options.address(site, code, action), onclick=FOLLOW)[words],
        ],
    ]
    frame = h.iframe(
        src=options.address(site, code),
        title=summary.description(shown),
        style=FRAME_STYLE,
        width=640,
        height=520,
        loading="lazy",
        srcdoc=_source(poster),
    )
    return _source(frame)


def _source(element: h.Element) -> str:
    """Markup as plain text, which the builder escapes when it goes into an attribute or a text box."""
    return "".join(element.iter_chunks())


def markdown(record: Record, image: str, link: str) -> str:
    """A picture that links to the game. Entities keep names as text in every Markdown dialect."""
    alt = re.sub(r"[\\`*_\[\]<>&!~|$\"{}()]", lambda char: f"&#{ord(char[0])};", summary.description(record))
    return f"[![{alt}]({image})]({link.replace('(', '%28').replace(')', '%29').replace(' ', '%20')})"
