"""The strip with the table's words, and the one button for the next step."""

from typing import Any

import htpy as h

from pygame_rules.app.session import Outcome, Table
from pygame_rules.app.state import App
from pygame_rules.app.views import captions
from pygame_rules.app.views.parts import badge, button
from pygame_rules.core.position import Position
from pygame_rules.errors import IllegalMoveError
from pygame_rules.record import summary
from pygame_rules.record.codec import to_code
from pygame_rules.record.record import Record
from pygame_rules.svg.game_ui import Scene


def prompt(app: App, table: Table, scene: Scene[Any, Any], outcome: Outcome) -> h.Element:
    record, position = table.shown, scene.position
    finished = scene.finished
    seats = (position.last_mover,) if scene.frame else summary.foremost(record)
    wrong = isinstance(outcome, IllegalMoveError) and not scene.frame
    # What a keyboard or finger has chosen is read out. A mouse's every twitch is not.
    spoken = table.chosen or table.spotlight
    return h.div(
        "#prompt", class_={"finished": finished, "won": finished and set(seats) & set(record.people)}
    )[
        h.div(".words")[
            h.p("#headline")[
                record.players > 1 and [badge(record.seats[seat - 1].colour) for seat in seats],
                h.span[captions.headline(app, table, scene)],
            ],
            h.p("#caption", class_={"wrong": wrong}, aria_live="polite" if spoken else "off")[
                captions.caption(app, table, scene, outcome)
            ],
            finished and record.series is not None and _standings(record, scene),
        ],
        _next_step(app, table, outcome if table.chosen else None),
    ]


def _standings(record: Record, scene: Scene[Any, Any]) -> h.Element:
    rows = zip(record.seats, scene.names, record.totals, strict=True)
    return h.div("#standings")[
        h.span("#standings-title")["Series totals"],
        h.ol(aria_labelledby="standings-title")[
            (
                h.li[badge(player.colour), h.bdi[name], h.strong[total]]
                for player, name, total in sorted(rows, key=lambda row: -row[2])
            )
        ],
    ]


def _next_step(app: App, table: Table, chosen: Outcome) -> h.Node:
    def step(label: str, event: str, enabled: bool = True, primary: bool = True) -> h.Element:
        return button(label, event, id="next-step", class_={"primary": primary}, enabled=enabled)

    record = table.record
    if app.watching or table.viewing is not None:
        allowed = not (app.embed and app.embed.play == "no") and not table.shown.position.over
        return allowed and step("Play on from here", "play-on", primary=False)
    if table.computer_level and table.paused:
        return step("Continue", "resume")
    if table.by_link in ("unsent", "sent") and not table.computer_level:
        unsent, text = table.by_link == "unsent", app.device.shareable(to_code(record))
        send = h.button("#send", type="button", class_={"primary": unsent}, data_share=text)
        if chosen:
            # Send keeps its place, or a stray tap on the board would turn it into playing the friend's move.
            return [step("Place", "confirm", isinstance(chosen, Position), primary=False), send["Send"]]
        return send["Send again" if not unsent else "Send your move" if record.to_move else "Send the result"]
    if record.position.over:
        return None
    if not record.people:
        return step("Pause", "pause", primary=False)
    if table.new_here and not (chosen or app.embed):
        return h.button("#next-step", type="button", data_help=record.game.name)["How to play"]
    return step("Place", "confirm", enabled=isinstance(chosen, Position))
