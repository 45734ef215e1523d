"""Beside the board: the moves so far, the graph of the lead, and the box for typing moves."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from pygame_rules.app.session import Table
from pygame_rules.app.state import App
from pygame_rules.app.views.controls import stepper
from pygame_rules.app.views.graph import lead_graph
from pygame_rules.app.views.parts import button
from pygame_rules.record.record import Record
from pygame_rules.svg.drawing import LOOKS


def panel(app: App, table: Table) -> h.Element:
    record = table.record
    finished = record.position.over and record.players > 1 and not (table.playback and table.viewing is None)
    return h.aside("#panel", aria_label="Moves")[
        stepper(table),
        finished and lead_graph(record, len(table.shown.moves)),
        _move_list(record, len(table.shown.moves)),
        not record.position.over and _typing(record.game.notation.example(record.players)),
    ]


# The largest thing on the page after the board, and the same for every twitch of the mouse.
@lru_cache(maxsize=1)
def _move_list(record: Record, shown: int) -> Markup:
    items = []
    for number, move in enumerate(record.moves[record.given :], record.given + 1):
        player = record.seats[record.position.seat_of(number - 1) - 1]
        item = button(
            [
                h.span(".number")[number],
                h.span(".unseen")[f" {record.labels[record.seat_of(number - 1) - 1]} "],
                move,
            ],
            "view",
            number,
            style=f"--glow:{LOOKS[player.colour].glow}",
            aria_current="step" if number == shown else None,
        )
        items.append(h.li(id=f"move-{number}")[item])
    return Markup(
        h.ol("#move-list")[items] if items else h.p("#no-moves.fine")["The moves will be listed here."]
    )


def _typing(example: str) -> h.Element:
    return h.form("#typing", data_submit="typed")[
        h.input(
            "#typed",
            name="moves",
            aria_label="Type a move",
            placeholder=f"Type a move: {example}",
            autocomplete="off",
            autocapitalize="off",
            spellcheck="false",
            enterkeyhint="go",
        ),
        h.button["Play"],
    ]
