"""Beside the board: the moves so far, the graph of the lead, and the box for typing moves."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from pygame_rules.app import wording
from pygame_rules.app.events.board import View
from pygame_rules.app.events.page import TogglePanel
from pygame_rules.app.protocol import Event
from pygame_rules.app.session import LookingBack, PlayingOut, Session
from pygame_rules.app.views.controls import session_stepper
from pygame_rules.app.views.graph import graph
from pygame_rules.app.views.parts import button, icon_button
from pygame_rules.core.phrases import possessive
from pygame_rules.core.players import labels
from pygame_rules.record.record import Record
from pygame_rules.svg.drawing import LOOKS


def panel(session: Session) -> h.Element:
    record, mode = session.record, session.mode
    shown = mode.move if isinstance(mode, LookingBack) else len(record.moves)
    finished = (
        record.position.over and record.players > 1 and record.moves and not isinstance(mode, PlayingOut)
    )
    return panel_frame(
        session_stepper(session),
        bool(finished) and _lead_graph(record, shown),
        _move_list(record, shown, session.you),
        bool(record.to_move) and move_box(record, session.you, session.open_to_moves),
    )


def panel_frame(head: h.Node, *parts: h.Node) -> h.Element:
    close = icon_button("close", wording.CLOSE_MOVES, TogglePanel(), id="close-panel")
    return h.aside("#panel", aria_label=wording.MOVES)[h.div(".panel-head")[head, close], parts]


@lru_cache(maxsize=1)
def _lead_graph(record: Record, shown: int) -> Markup:
    scores = [position.scores for position in record.positions]
    leads = [
        [now[seat] - max(now[:seat] + now[seat + 1 :]) for seat in range(record.players)] for now in scores
    ]
    return Markup(graph(record, leads, shown, wording.LEAD_GRAPH))


# The largest thing on the page after the board, and the same for every twitch of the mouse.
@lru_cache(maxsize=1)
def _move_list(record: Record, shown: int, you: int | None) -> Markup:
    items = [
        h.li(id=f"move-{number}")[move_button(record, you, number, move, View(number), number == shown)]
        for number, move in enumerate(record.moves[record.given :], record.given + 1)
    ]
    return Markup(
        h.ol("#move-list", translate="no")[items] if items else h.p("#no-moves.fine")[wording.NO_MOVES]
    )


def move_button(
    record: Record, you: int | None, number: int, move: h.Node, event: Event, current: bool
) -> h.Element:
    seat = record.seat_of(number - 1)
    return button(
        [h.span(".number")[number], h.span(".unseen")[f" {labels(record.seats, you)[seat - 1]} "], move],
        event,
        class_="move",
        style=f"--glow:{LOOKS[record.seats[seat - 1].colour].glow}",
        aria_current="step" if current else None,
    )


@lru_cache(maxsize=1)
def move_box(record: Record, you: int | None, is_open: bool = True) -> Markup:
    whose = possessive(labels(record.seats, you)[record.seat_of(len(record.moves)) - 1])
    example = record.game.notation.example(record.players)
    placeholder = (
        wording.TYPE_WHOSE_MOVE.format(whose=whose, example=example) if is_open else wording.TYPE_A_MOVE
    )
    return Markup(typing_box(wording.TYPE_A_MOVE, placeholder, wording.PLAY))


def typing_box(label: str, placeholder: str, action: str) -> h.Element:
    return h.form("#typing")[
        h.input(
            "#typed",
            name="text",
            aria_label=label,
            placeholder=placeholder,
            autocomplete="off",
            autocapitalize="off",
            spellcheck="false",
            enterkeyhint="go",
        ),
        h.button[action],
    ]
