"""The game screen: the board, the seats, and the buttons around them."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

import htpy as h
from markupsafe import Markup

from pygame_rules.app.session import Table
from pygame_rules.app.state import App
from pygame_rules.app.views.captions import scores_hidden, you_in
from pygame_rules.app.views.controls import bar, embed_bar, tray
from pygame_rules.app.views.home import NOT_SAVING
from pygame_rules.app.views.panel import panel
from pygame_rules.app.views.prompt import prompt
from pygame_rules.app.views.seats import seats
from pygame_rules.core.position import Position
from pygame_rules.games import AnyGame
from pygame_rules.record import summary
from pygame_rules.svg.game_ui import Scene
from pygame_rules.svg.layer_cache import markup


def table_screen(app: App, table: Table, notices: h.Node) -> h.Element:
    outcome = None if app.watching else table.outcome()
    scene = _scene(app, table, outcome if isinstance(outcome, Position) else None)
    classes = {"with-panel": app.panel, "seats-drawn": table.ui.draws_seats, "watching": app.watching}
    return h.main("#table", class_=classes, style=scene.frame and f"--frame:{scene.frame.milliseconds}ms")[
        h.h1("#heading", tabindex=-1)[_title(table)],
        None if app.embed else bar(app, table),
        notices,
        _subtitle(table, scene),
        seats(table, scene),
        h.div("#stage")[_board(table, scene)],
        None if app.watching else tray(app, table, scene),
        prompt(app, table, scene, outcome),
        not (app.library.saving or app.embed) and h.p("#unsaved.warning")[NOT_SAVING],
        embed_bar(app, table) if app.embed else panel(app, table),
    ]


def _title(table: Table) -> str:
    return table.title or summary.title(table.record)


def _scene(app: App, table: Table, outcome: Position | None) -> Scene[Any, Any]:
    showing = table.playback and table.playback.at(app.device.now)
    scene = replace(
        table.scene(app.device.upright),
        aids=not scores_hidden(app, table),
        you=None if app.watching else you_in(table.record),
    )
    if showing or app.watching:
        return replace(scene, frame=showing[0] if showing else None, aim=None)
    previewing = scene.aids and (app.library.setting("preview") or table.hint == table.aimed_move)
    return replace(scene, outcome=outcome if previewing else None)


def _board(table: Table, scene: Scene[Any, Any]) -> h.Node:
    svg = table.ui.draw(scene)
    svg.attribs.setdefault("role", "application")
    svg.update({"id": "board", "tabindex": 0, "aria-label": "Board", "aria-describedby": "keys"})
    width, height = svg["viewBox"].split()[2:]
    svg["style"] = f"--shape:{float(width) / float(height):.4f}"
    return [
        markup(svg),
        h.p("#keys.fine")[table.ui.guide.keys],
        not table.ui.draws_grid
        and _board_list(table.record.game, scene.position, tuple(scene.names), scene.aids),
    ]


@lru_cache(maxsize=1)
def _board_list(game: AnyGame, position: Position, names: tuple[str, ...], with_points: bool) -> Markup:
    """The board in words, for screen readers."""
    lines = filter(None, game.narrator.lines(position, names, with_points))
    return Markup(h.ul("#board-list.unseen", aria_label="On the board")[(h.li[line] for line in lines)])


def _subtitle(table: Table, scene: Scene[Any, Any]) -> h.Node:
    """For screens that have no room for the title, or for totals beside the scores."""
    series = table.record.series
    if not series:
        return table.record.given > 0 and h.p("#subtitle.fine")[h.strong[_title(table)]]
    # The result has the standings.
    running = series.round > 1 and not scene.finished
    earlier = running and f" · Before it: {summary.standings(scene.names, series.carried)}"
    return h.p("#subtitle.fine")[h.strong[f"Round {series.round} of {series.length}"], earlier]
