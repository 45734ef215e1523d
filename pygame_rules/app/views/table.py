"""A game's screen: the board, the seats, and the buttons around them."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

import htpy as h
from markupsafe import Markup

from pygame_rules.app import link_play, wording
from pygame_rules.app.cursor import outcome_of
from pygame_rules.app.events.board import ToggleArt
from pygame_rules.app.events.page import OpenDialog, Toggle
from pygame_rules.app.session import Playing, Session, Watching
from pygame_rules.app.state import App
from pygame_rules.app.views import captions, controls
from pygame_rules.app.views.board import board
from pygame_rules.app.views.panel import panel
from pygame_rules.app.views.parts import button, image_address
from pygame_rules.app.views.prompt import prompt
from pygame_rules.app.views.seats import seats
from pygame_rules.core.phrases import listed
from pygame_rules.core.position import Position
from pygame_rules.record import summary
from pygame_rules.record.record import Record
from pygame_rules.svg.game_ui import Scene


def session_screen(app: App, session: Session, notices: h.Node) -> h.Element:
    record, mode = session.record, session.mode
    aiming = session.open_to_moves and not session.playback
    outcome = outcome_of(record, session.cursor) if aiming else None
    scene = replace(session.scene(app.device, aiming), aids=not captions.by_eye(app, record))
    if isinstance(outcome, Position) and scene.aids:
        hinted = isinstance(mode, Playing) and mode.hint == outcome.move
        scene = replace(scene, outcome=outcome if hinted or app.storage.settings.is_on("preview") else None)
    watching = isinstance(session.resting, Watching)
    return table(app, record, scene, watching=watching)[
        heading(captions.title(record, session.local)),
        None if app.embed else controls.bar(app, session),
        notices,
        _subtitle(app, session, scene),
        seats(record, scene),
        _art(record) if controls.shows_art(app, session) else board(record.game, scene),
        None if watching else controls.session_tray(app, session, scene),
        prompt(app, session, scene, outcome),
        unsaved(app),
        controls.embed_bar(app, session) if app.embed else panel(session),
    ]


def table(app: App, record: Record, scene: Scene[Any, Any], **classes: bool) -> h.Element:
    """The frame of any screen with a board."""
    classes |= {"with-panel": app.panel, "seats-drawn": record.game.ui().draws_seats}
    return h.main(
        "#table", class_=classes, style=f"--frame:{scene.frame.milliseconds}ms" if scene.frame else None
    )


def heading(title: str) -> h.Element:
    return h.h1("#heading", tabindex=-1, dir="auto")[title]


def unsaved(app: App) -> h.Node:
    return not (app.storage.works or app.embed) and h.p("#unsaved.warning")[wording.NOT_SAVING]


@lru_cache(maxsize=1)
def _art(record: Record) -> Markup:
    # Imported here, so that the page starts without it.
    from pygame_rules.export.pictures import picture

    sheet = h.img(".framed", src=image_address(picture(record, art=True)), alt=wording.ART_ALT)
    return Markup(h.div("#stage")[button(sheet, ToggleArt(), id="art", title=wording.SHOW_POINTS)])


def _subtitle(app: App, session: Session, scene: Scene[Any, Any]) -> h.Node:
    """What sets this game apart: its round, its match, the seat played here, playing by eye."""
    record, local, series = session.record, session.local, session.record.series
    parts: list[h.Node] = []
    if record.given:
        parts.append(h.strong(".retold")[captions.title(record, local)])
    if series:
        parts.append(h.strong(".retold")[wording.ROUND_OF.format(round=series.round, length=series.length)])
    if record.to_move and series and series.round > 1:
        parts.append(h.span[wording.BEFORE_IT.format(totals=summary.standings(scene.names, series.carried))])
    if record.to_move and record.tally:
        parts.append(h.span[wording.MATCH.format(wins=summary.standings(scene.names, record.tally))])
    if link_play.is_by_link(record, local) and record.to_move:
        own = [record.labels[seat - 1] for seat in link_play.own_seats(record, local)]
        named = all(record.names[seat - 1] for seat in link_play.own_seats(record, local))
        change = button(
            wording.I_AM if named else wording.GIVE_NAME, OpenDialog("seats"), id="i-am", class_="link"
        )
        # Among several people, whoever opens a link may well not be the one on turn.
        unsure = local.guessed and len(record.people) > 2
        words = (wording.LINK_IS_FOR if unsure else wording.YOU_PLAY).format(names=listed(own)) if own else ""
        parts.append(h.span[h.strong[words] if unsure else words, " ", change])
    if not scene.aids and record.to_move:
        parts.append(h.span[wording.BY_EYE, " ", button(wording.SHOW_AIDS, Toggle("aids"), class_="link")])
    return bool(parts) and h.p("#subtitle.fine")[parts]
