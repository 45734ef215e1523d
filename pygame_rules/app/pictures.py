"""Which record the sharing dialogs are about, and its pictures as the screen shows them."""

import re
import struct
from binascii import crc32
from collections.abc import Mapping

from pygame_rules.app.effects import Png
from pygame_rules.app.session import Session
from pygame_rules.app.state import App, Home
from pygame_rules.export.pictures import picture
from pygame_rules.record.record import Record

PNG_LONG_SIDE = 2400


def _fields(app: App) -> Mapping[str, str]:
    return app.dialog.fields if app.dialog else {}


def parts_of(app: App) -> dict[str, Record]:
    """What could be shared, by name, the likeliest first. A puzzle comes unsolved."""
    screen = app.screen
    assert not isinstance(screen, Home)
    record, shown = screen.record, screen.shown
    parts = {"puzzle": record.at(record.given)} if record.given and isinstance(screen, Session) else {}
    for name, part in (("game", record), ("position", shown)):
        if part not in parts.values():
            parts[name] = part
    return parts


def shared(app: App) -> Record:
    parts = parts_of(app)
    return parts.get(_fields(app).get("part", "")) or next(iter(parts.values()))


def picture_for(app: App, subject: str) -> tuple[Record, str]:
    """The "position", the whole "game" or the "art"."""
    screen, fields = app.screen, _fields(app)
    assert not isinstance(screen, Home)
    record = screen.shown if subject == "position" else screen.record
    if app.dialog and app.dialog.name == "embed":
        record = shared(app)
        record = record.at(embed_move(app)) if subject == "position" else record
    aids = app.storage.settings.is_on("aids") or not isinstance(screen, Session)
    return record, picture(
        record, art=subject == "art", animate=subject == "game", caption=not fields.get("plain"), aids=aids
    )


def embed_move(app: App) -> int:
    """The move at which the Embed dialog's game is to open."""
    screen, record = app.screen, shared(app)
    assert not isinstance(screen, Home)
    usual = record.given if record.is_study else len(screen.shown.moves)
    return min(int(_fields(app).get("at", usual)), len(record.moves))


def png_of(name: str, svg: str) -> Png:
    """A canvas writes no physical size, so a picture that has one gets PNG's chunk for it, `pHYs`."""
    sides = [int(side) for side in re.findall(r' (?:width|height)="([0-9]+)mm"', svg.partition(">")[0])]
    if not sides:
        return Png(name, svg, PNG_LONG_SIDE, ())
    per_metre = round(1000 * PNG_LONG_SIDE / max(sides))
    chunk = b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1)
    return Png(name, svg, PNG_LONG_SIDE, tuple(struct.pack(">I13sI", len(chunk) - 4, chunk, crc32(chunk))))
