"""The dialogs that take a game elsewhere: a link, an embed, a picture, a print."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache, partial

import htpy as h
import segno
from markupsafe import Markup

from pygame_rules.app import downloads, link_play, wording
from pygame_rules.app.events.page import Export, OpenDialog
from pygame_rules.app.link_play import Turn
from pygame_rules.app.pictures import embed_move, parts_of, picture_for, shared
from pygame_rules.app.session import Session
from pygame_rules.app.state import App
from pygame_rules.app.storage.progress import daily_number
from pygame_rules.app.views import captions
from pygame_rules.app.views.parts import (
    button,
    checkbox,
    copy_button,
    field,
    image_address,
    readout,
    select,
    share_button,
)
from pygame_rules.app.views.prompt import send_button
from pygame_rules.export import embed
from pygame_rules.export.embed import Embed, markdown
from pygame_rules.export.pictures import file_name
from pygame_rules.record import summary
from pygame_rules.record.codec import to_code
from pygame_rules.record.record import Record

Fields = Mapping[str, str]
HUGO_SETTING = "[markup.goldmark.renderer]\nunsafe = true"
#: In characters: past the first a phone's camera can't read the code off a screen, and past the second
#: some chat apps cut a message.
LONGEST_QR, LONGEST_CHAT = 800, 2000


def _share(app: App, fields: Fields) -> h.Node:
    screen, device, record = app.screen, app.device, shared(app)
    session = screen if isinstance(screen, Session) else None
    text, kind = device.shareable(to_code(record)), "code" if device.is_private else "link"
    result = _daily_result(app, session) if session else ""
    sending = session and record is session.record and session.turn is Turn.NOT_SENT
    return [
        device.is_private and h.p(".warning")[wording.PRIVATE, " ", wording.SEND_THE_CODE],
        len(parts_of(app)) > 1 and h.form(data_live=True)[_part_choice(app, fields)],
        result and h.p("#result-line")[result],
        h.div(".actions")[
            send_button(app, session, id="send-here")
            if session and sending
            else (device.can_share or bool(result))
            and share_button(
                wording.SHARE_RESULT if result else wording.SEND[kind],
                result or _message(record),
                text,
                class_="primary",
            ),
            copy_button(wording.COPY[kind], text, primary=not (device.can_share or sending or result)),
        ],
        readout(wording.HOLDS_ALL[kind], text, "shared", rows=3),
        len(text) > LONGEST_CHAT and h.p(".warning")[wording.TOO_LONG_FOR_CHAT.format(count=len(text))],
        h.p(".fine")[wording.TOO_LONG_FOR_QR]
        if len(text) > LONGEST_QR
        else h.figure(".qr")[
            h.img(src=_qr_address(text), alt=wording.QR_ALT), h.figcaption(".fine")[wording.QR_CAPTION]
        ],
        h.div(".actions")[
            session is not None
            and bool(record.to_move)
            and len(record.people) > 1
            and not link_play.is_by_link(record, session.local)
            and button(wording.GO_ON_BY_LINK, OpenDialog("seats")),
            (button(wording.DIALOGS[name], OpenDialog(name)) for name in ("embed", "pictures")),
        ],
    ]


def _message(record: Record) -> str:
    return (
        summary.title(record)
        if record.is_study or record.given or record.players == 1
        else captions.message(record)
    )


def _daily_result(app: App, session: Session) -> str:
    """A line that tells how a daily puzzle went, and nothing of how it is done."""
    day, progress = session.local.day, app.storage.progress
    if not (day and (way := progress.solved(day))):
        return ""
    streak = progress.streak(app.clock.today)
    line = wording.DAILY_RESULT[way].format(number=daily_number(day))
    return f"{line} {wording.DAILY_RESULT_STREAK.format(count=streak)}" if streak > 1 else line


def _part_choice(app: App, fields: Fields) -> h.Element:
    parts = parts_of(app)
    words = wording.PUZZLE_PARTS if "puzzle" in parts else wording.PARTS
    choices = {name: words[name].format(move=len(part.moves)) for name, part in parts.items()}
    return field(wording.SHARE, select("part", choices, fields.get("part", "")))


@lru_cache(maxsize=1)
def _qr_address(text: str) -> str:
    return segno.make_qr(text, error="l").svg_data_uri(light="#fff", omitsize=True)


def _embed(app: App, fields: Fields) -> h.Node:
    record, device, at = shared(app), app.device, embed_move(app)
    host, options = fields.get("host", "iframe"), Embed.read(dict(fields))
    moves = {
        str(move): wording.MOVE_NUMBER.format(move=move) if move > record.given else wording.THE_START
        for move in range(record.given, len(record.moves) + 1)
    }

    def choice(label: str, name: str, choices: Mapping[str, str], chosen: str = "") -> h.Element:
        return field(label, select(name, choices, chosen or fields.get(name, "")))

    interactive = host in ("iframe", "hugo")
    form = h.form("#embed-options.row", data_live=True)[
        choice(wording.WHERE_TO, "host", wording.HOSTS),
        "puzzle" in parts_of(app) and _part_choice(app, fields),
        choice(wording.SHOW, "at", moves, str(at)),
        interactive
        and [
            choice(wording.THEME, "theme", wording.THEMES),
            choice(wording.STEP_BUTTONS, "controls", wording.SHOWN_OR_HIDDEN),
            not device.is_private and choice(wording.READERS, "play", wording.READERS_MAY),
        ],
    ]
    preview: h.Node
    wanted: list[h.Node]
    if interactive:
        site = None if device.is_private or options.play == "no" else device.folder
        snippet = _snippet(record, site, replace(options, at=at), tuple(app.fetched.items()))
        wanted = [
            _copyable(wording.SNIPPET, snippet, "snippet", primary=True),
            host == "hugo" and _copyable(wording.HUGO_NEEDS, HUGO_SETTING, "hugo"),
        ]
        preview = Markup(snippet)
    else:
        wanted, (shown, svg) = _picture_embed(app, record, at, host), picture_for(app, "position")
        preview = h.img(src=image_address(svg), alt=summary.description(shown))
    return [
        device.is_private
        and not interactive
        and h.p(".warning")[wording.PRIVATE, " ", wording.PUBLISH_FIRST],
        h.div(".beside")[
            h.div(".stack")[form, wanted], h.div(".preview", id=f"preview-{interactive}")[preview]
        ],
    ]


# A long study takes seconds to draw.
@lru_cache(maxsize=1)
def _snippet(record: Record, site: str | None, options: Embed, fetched: tuple[tuple[str, bytes], ...]) -> str:
    return embed.snippet(record, site, options, partial(downloads.read, dict(fetched)))


def _picture_embed(app: App, record: Record, at: int, host: str) -> list[h.Node]:
    shown, link = record.at(at), f"{app.device.folder}#{to_code(record)}"
    if host == "picture":
        return [
            button(wording.DOWNLOAD_PNG, Export("position", "png"), class_="primary"),
            _copyable(wording.ALT_TEXT, summary.description(shown), "alt"),
            _copyable(wording.LINK_IT_TO, link, "target"),
        ]
    return [
        button(wording.DOWNLOAD_MOVING, Export("game", "svg"), class_="primary"),
        _copyable(
            wording.MARKDOWN_FOR_IT, markdown(record, file_name(record, "game", "svg"), link), "markdown"
        ),
        button(wording.DOWNLOAD_STILL, Export("position", "svg")),
        _copyable(
            wording.MARKDOWN_FOR_IT, markdown(shown, file_name(shown, "position", "svg"), link), "still"
        ),
    ]


def _copyable(label: str, text: str, name: str, primary: bool = False) -> h.Element:
    return h.div(".copyable")[
        readout(label, text, name, rows=4 if primary else 2), copy_button(wording.COPY_IT, text, primary)
    ]


def _pictures(app: App, fields: Fields) -> h.Node:
    shown, svg = picture_for(app, "position")
    return [
        h.img(".sample", src=image_address(svg), alt=summary.description(shown)),
        h.div(".actions")[
            button("PNG", Export("position", "png"), class_="primary"),
            button("SVG", Export("position", "svg")),
        ],
        h.div(".menu")[
            button(wording.WHOLE_GAME_SVG, Export("game", "svg")),
            shown.game.ui().has_art and shown.position.over and button(wording.AS_ART, OpenDialog("art")),
        ],
    ]


def _art(app: App, fields: Fields) -> h.Node:
    return [
        h.img(".sample.framed", src=image_address(picture_for(app, "art")[1]), alt=wording.ART_ALT),
        h.form(data_live=True)[
            checkbox(wording.NO_CAPTION, bool(fields.get("plain")), id="field-plain", name="plain")
        ],
        h.div(".actions")[
            button(wording.PRINT, Export("art", "print"), class_="primary"),
            button("SVG", Export("art", "svg")),
            button("PNG", Export("art", "png")),
        ],
    ]


DIALOGS: dict[str, Callable[[App, Fields], h.Node]] = {
    "share": _share,
    "embed": _embed,
    "pictures": _pictures,
    "art": _art,
}
