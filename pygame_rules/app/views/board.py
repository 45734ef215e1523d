"""The picture of a position and the tools under it, as every screen with a board shows them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import htpy as h
from markupsafe import Markup

from pygame_rules.app import wording
from pygame_rules.app.events.board import Press
from pygame_rules.app.views.icons import inline
from pygame_rules.app.views.parts import button
from pygame_rules.core.position import Position
from pygame_rules.games import AnyGame
from pygame_rules.svg.game_ui import Scene, Tool
from pygame_rules.svg.layer_cache import markup


def board(game: AnyGame, scene: Scene[Any, Any], keys: str = "", draggable: bool = False) -> h.Element:
    """A board that is `draggable` hears a mouse with its button down as it does a finger."""
    ui = game.ui()
    svg = ui.draw(scene)
    svg.attribs.setdefault("role", "application")
    svg.update({"id": "board", "tabindex": 0, "aria-label": wording.BOARD, "aria-describedby": "keys"})
    width, height = svg["viewBox"].split()[2:]
    return h.div("#stage", data_draggable=draggable, style=f"--shape:{float(width) / float(height):.4f}")[
        markup(svg),
        h.p("#keys.fine")[keys or ui.guide.keys],
        not ui.draws_grid and _in_words(game, scene.position, tuple(scene.names), scene.aids),
    ]


@lru_cache(maxsize=1)
def _in_words(game: AnyGame, position: Position, names: tuple[str, ...], with_points: bool) -> Markup:
    """For screen readers."""
    lines = filter(None, game.narrator.lines(position, names, with_points))
    return Markup(h.ul("#board-list.unseen", aria_label=wording.ON_THE_BOARD)[(h.li[line] for line in lines)])


def tray(content: h.Node, tool_count: int = 0) -> h.Element:
    """Under the board. It keeps the room that so many tools need, so that the board stays put."""
    return h.div("#tray", style=f"--tools:{tool_count}")[content]


def tool_rows(rows: Sequence[Sequence[Tool]], enabled: bool = True) -> h.Node:
    return [h.div(".tools")[(_tool(tool, enabled) for tool in tools)] for tools in rows]


@lru_cache(maxsize=32)
def _tool(tool: Tool, enabled: bool) -> Markup:
    pressable = button(
        inline(tool.icon),
        Press(tool.key),
        enabled=enabled and tool.enabled,
        id=f"tool-{tool.key.replace(':', '-').replace('+', '-')}",
        class_="tool",
        aria_label=tool.label,
        title=tool.label,
        aria_pressed=None if tool.pressed is None else str(tool.pressed).lower(),
    )
    return Markup(pressable)
