"""The small dialogs: the menu, settings, and the forms for a link, the seats, and moves as text."""

from collections.abc import Callable, Mapping

import htpy as h

from pygame_rules.app import link_play, wording
from pygame_rules.app.events import board, page
from pygame_rules.app.session import Session
from pygame_rules.app.state import App, Home
from pygame_rules.app.views.home import offline_note
from pygame_rules.app.views.parts import (
    badge,
    button,
    checkbox,
    code_box,
    field,
    name_box,
    readout,
    segments,
    select,
)
from pygame_rules.core import wording as common
from pygame_rules.core.phrases import sentence
from pygame_rules.games import GAMES

Fields = Mapping[str, str]


def _open(app: App, fields: Fields) -> h.Node:
    return h.form(".stack")[
        field(wording.PASTE_HERE, code_box("pasted", "text", fields.get("text", ""), rows=4)),
        h.button(".primary")[wording.OPEN],
    ]


def _menu(app: App, fields: Fields) -> h.Node:
    screen = app.screen
    if isinstance(screen, Home):
        return None
    record, session = screen.record, screen if isinstance(screen, Session) else None
    own_moves = session and not (record.given or link_play.is_by_link(record, session.local))
    return [
        h.div(".menu.pairs")[
            h.button(type="button", data_help=record.game.name)[wording.HOW_TO_PLAY],
            button(wording.NEW_GAME, page.OpenSetup(record.game.name)),
            session is not None
            and record.players > 1
            and button(wording.DIALOGS["seats"], page.OpenDialog("seats")),
            bool(own_moves) and button(wording.DIALOGS["moves"], page.OpenDialog("moves")),
            session is not None and bool(record.given) and button(wording.TRY_AGAIN, board.Retry()),
            session is not None and button(wording.EXPLORE, page.OpenAnalysis("explore")),
            session is not None and button(wording.ANNOTATE, page.OpenAnalysis("annotate")),
            button(wording.SET_UP_POSITION, page.OpenEditor()),
            button(wording.OPEN_A_LINK, page.OpenDialog("open")),
            button(wording.DIALOGS["pictures"], page.OpenDialog("pictures")),
            button(wording.DIALOGS["embed"], page.OpenDialog("embed")),
            button(wording.SETTINGS, page.OpenDialog("settings")),
        ],
        offline_note(app),
    ]


def _settings(app: App, fields: Fields) -> h.Node:
    settings = app.storage.settings
    switches = [(page.Toggle("sound"), wording.SOUNDS), (page.Toggle("preview"), wording.PREVIEW)]
    switches += [(page.Toggle("aids"), label) for game in GAMES if (label := game.ui().aids_label)]
    themes = {
        event.theme: event for event in (page.SetTheme("auto"), page.SetTheme("light"), page.SetTheme("dark"))
    }
    return [
        segments(
            wording.THEME,
            "theme",
            wording.THEMES,
            settings.theme,
            {str(name): event for name, event in themes.items()},
        ),
        h.div[
            (
                checkbox(
                    label, settings.is_on(event.setting), event, id=f"switch-{event.setting}", role="switch"
                )
                for event, label in switches
            )
        ],
        h.p(".fine")[wording.MAY_BE_CLEARED, " ", button(wording.PROTECT, page.Protect(), class_="link")],
    ]


def _seats(app: App, fields: Fields) -> h.Node:
    if not isinstance(session := app.screen, Session):
        return None
    record, rows = session.record, []
    own, several = link_play.own_seats(record, session.local), len(record.people) > 1
    for seat, player in enumerate(record.seats, 1):
        usual = app.storage.settings.name if seat == session.you else ""
        name = fields.get(f"name{seat}", player.name or ("" if usual in record.names else usual))
        here = bool(fields.get(f"here{seat}")) if fields else seat in own
        rows.append(
            h.div(".name-row")[
                badge(player.colour),
                name_box(seat, name, common.COLOURS[player.colour], wording.SEAT_NAME.format(seat=seat)),
                several
                and not player.computer
                and checkbox(
                    wording.THIS_IS_ME,
                    here,
                    name=f"here{seat}",
                    aria_label=wording.I_AM_SEAT.format(name=record.labels[seat - 1]),
                ),
            ]
        )
    return h.form(".stack", data_live=True)[
        rows, several and h.p(".fine")[wording.TICK_YOUR_SEATS], h.button(".primary")[wording.SAVE]
    ]


def _moves(app: App, fields: Fields) -> h.Node:
    if not isinstance(session := app.screen, Session):
        return None
    record = session.record
    start = fields.get("start", str(record.start))
    starters = {"": wording.CHOOSE} if not start else {}
    starters |= {str(seat): name for seat, name in enumerate(record.labels, 1)}
    return h.form(".stack", data_live=True)[
        field(wording.WHO_MOVED_FIRST, select("start", starters, start)),
        field(
            wording.THE_MOVES,
            code_box("moves-text", "text", fields.get("text", " ".join(record.moves)), rows=6),
        ),
        h.button(".primary")[wording.SAVE],
    ]


def _points(app: App, fields: Fields) -> h.Node:
    if not isinstance(session := app.screen, Session):
        return None
    points = session.record.game.ui().points(session.scene(app.device, aiming=False))
    return h.ol("#point-list.menu")[
        (h.li[button(sentence(words), board.Explain(at))] for at, words in points)
    ]


def _text(app: App, fields: Fields) -> h.Node:
    # Imported here, so that the page starts without it.
    from pygame_rules.record.text import to_text

    if isinstance(app.screen, Home):
        return None
    text = fields["text"] if "text" in fields else to_text(app.screen.record)
    return h.form(".stack", data_live=True)[
        field(wording.STUDY_TEXT, code_box("study-text", "text", text, rows=14)),
        h.button(".primary")[wording.SAVE],
    ]


def _uncopied(app: App, fields: Fields) -> h.Node:
    return h.form(".stack")[
        readout(wording.COPY_BY_HAND, fields.get("text", ""), "uncopied", rows=4),
        h.input(type="hidden", name="sends", value=fields.get("sends", "")),
        h.button(".primary")[wording.I_HAVE_SENT if fields.get("sends") else wording.DONE],
    ]


DIALOGS: dict[str, Callable[[App, Fields], h.Node]] = {
    "open": _open,
    "menu": _menu,
    "settings": _settings,
    "seats": _seats,
    "moves": _moves,
    "points": _points,
    "text": _text,
    "uncopied": _uncopied,
}
