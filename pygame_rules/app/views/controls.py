"""The rows of buttons on the game screen."""

from functools import lru_cache
from typing import Any

import htpy as h
from markupsafe import Markup

from pygame_rules.app.session import Table
from pygame_rules.app.state import App
from pygame_rules.app.views.home import level_buttons
from pygame_rules.app.views.icons import icon, inline
from pygame_rules.app.views.parts import button, icon_button
from pygame_rules.core.options import LEVELS
from pygame_rules.record.codec import to_code
from pygame_rules.record.record import Record
from pygame_rules.svg.game_ui import Scene, Tool


def bar(app: App, table: Table) -> h.Element:
    return h.nav("#bar", aria_label="Game")[
        icon_button("home", "Home", "home", id="home-button"),
        _history(table),
        icon_button("moves", "Moves", "panel", id="panel-button", aria_expanded=str(app.panel).lower()),
        icon_button("share", "Share", "dialog", "share", id="share"),
        icon_button("menu", "Menu", "dialog", "menu", id="menu"),
    ]


def _history(table: Table) -> h.Node:
    return [
        icon_button("undo", "Undo", "undo", id="undo", enabled=table.undo_target() is not None),
        icon_button("redo", "Redo", "redo", id="redo", enabled=bool(table.undone)),
        icon_button("hint", "Hint", "hint", id="hint", enabled=table.open_to_moves),
    ]


def embed_bar(app: App, table: Table) -> h.Element:
    options, record = app.embed, table.record
    steps = app.watching and options and options.controls
    return h.nav("#embed-bar", aria_label="Game")[
        stepper(table) if steps else None if app.watching else _history(table),
        h.a(
            "#full.button.icon",
            href=f"{app.device.own_folder}#{to_code(record)}",
            target="_blank",
            rel="noopener",
            aria_label="Open in full",
            title="Open in full",
        )[icon("away")],
    ]


def stepper(table: Table) -> h.Element:
    record, playing = table.record, table.next_step is not None
    can_go_back, can_go_on = len(table.shown.moves) > record.given, table.viewing is not None
    return h.div("#stepper", role="group", aria_label="Step through the game")[
        icon_button("first", "First move", "view", "first", id="step-first", enabled=can_go_back),
        icon_button("back", "Step back", "view", "back", id="step-back", enabled=can_go_back),
        icon_button(
            "pause" if playing else "play",
            "Stop auto-play" if playing else "Auto-play",
            "auto-play",
            id="auto-play",
            enabled=len(record.moves) > record.given,
        ),
        icon_button("forward", "Step forward", "view", "forward", id="step-forward", enabled=can_go_on),
        icon_button("last", "Latest move", "view", "last", id="step-last", enabled=can_go_on),
    ]


def tray(app: App, table: Table, scene: Scene[Any, Any]) -> h.Element:
    """Under the board: the game's tools, or what to do next."""
    content: h.Node
    if table.viewing is not None:
        content = button("Back to the game", "view", "last", id="back-to-game")
    elif table.record.position.over:
        content = None if table.playback else _afterwards(app, table)
    else:
        content = [
            h.div(".tools")[(_tool(tool, not table.computer_level) for tool in tools)]
            for tools in table.ui.tools(scene, table.aim)
        ]
    return h.div("#tray", class_={"solo": table.record.players == 1})[content]


@lru_cache(maxsize=32)
def _tool(tool: Tool, enabled: bool) -> Markup:
    pressable = button(
        inline(tool.icon),
        "press",
        tool.key,
        enabled=enabled and tool.enabled,
        id=f"tool-{tool.key.replace(':', '-').replace('+', '-')}",
        class_="tool",
        aria_label=tool.label,
        title=tool.label,
        aria_pressed=None if tool.pressed is None else str(tool.pressed).lower(),
    )
    return Markup(pressable)


def _afterwards(app: App, table: Table) -> h.Node:
    record = table.record
    if record.players == 1:
        if not record.winners:
            return button("Try again", "retry", id="again", class_="primary")
        return bool(record.game.puzzles) and level_buttons(record.game)
    harder = _next_level(record)
    return [
        button(_next_label(record), "next-game", id="again", class_="primary"),
        harder and button(f"Try {harder}", "next-game", harder, id="harder"),
        not app.embed and table.ui.has_art and button("Keep the art", "dialog", "art", id="keep-art"),
        not (app.embed or harder) and button("Review", "panel", id="review"),
    ]


def _next_level(record: Record) -> str | None:
    """The level above the computers that a person has just beaten."""
    levels = [LEVELS.index(player.computer) for player in record.seats if player.computer]
    beaten = levels and not record.series and set(record.winners) <= set(record.people)
    return LEVELS[max(levels) + 1] if beaten and max(levels) + 1 < len(LEVELS) else None


def _next_label(record: Record) -> str:
    return "Next round" if record.series and record.series.round < record.series.length else "Rematch"
