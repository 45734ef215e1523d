"""What the table says: whose turn it is, what just happened or would happen, and the next step."""

from typing import Any

import htpy as h

from pygame_rules import summary
from pygame_rules.app.state import App
from pygame_rules.app.table import Table
from pygame_rules.app.views.parts import badge, button
from pygame_rules.errors import IllegalMoveError
from pygame_rules.face import Scene
from pygame_rules.game import Position
from pygame_rules.link import to_code

Outcome = Position | IllegalMoveError | None


def scores_hidden(app: App, table: Table) -> bool:
    """Whether the game is being played by eye."""
    return bool(table.face.aids_label) and not app.library.setting("aids")


def announcement(app: App, table: Table) -> str:
    """For screen readers: every move since a person's last, since a computer may answer at once."""
    record = table.shown
    telling = record.position.over or not scores_hidden(app, table)
    first = table.undo_target() if table.viewing is None else None
    recent = record.positions[max(record.given, len(record.moves) - 1 if first is None else first) + 1 :]
    moves = [summary.last_move(position, record.labels, telling) for position in recent]
    return " ".join([*moves, *([summary.score_line(record)] if telling else []), summary.headline(record)])


def prompt(app: App, table: Table, scene: Scene[Any, Any], outcome: Outcome) -> h.Element:
    record, position = table.shown, scene.position
    finished = position.over and not scene.beat
    seats = (position.seat_of(position.played - 1),) if scene.beat else summary.foremost(record)
    wrong = isinstance(outcome, IllegalMoveError) and not scene.beat
    # What a keyboard or finger has chosen is read out. A mouse's every twitch is not.
    spoken = table.chosen or table.spotlight
    return h.div("#prompt", class_={"finished": finished})[
        h.div(".words")[
            h.p("#headline")[
                record.players > 1 and [badge(record.seats[seat - 1].colour) for seat in seats],
                h.span[_headline(app, table, scene)],
            ],
            h.p("#caption", class_={"wrong": wrong}, aria_live="polite" if spoken else "off")[
                _caption(app, table, scene, outcome)
            ],
        ],
        _next_step(app, table, outcome),
    ]


def _headline(app: App, table: Table, scene: Scene[Any, Any]) -> str:
    record = table.shown
    if scene.beat:
        return summary.last_move(record.position, record.labels, with_effect=False).rstrip(".")
    if table.viewing is not None:
        return f"Move {table.viewing} of {len(table.record.moves)}"
    if table.thought and table.computer_level and record.to_move:
        return f"{record.labels[record.to_move - 1]} is thinking…"
    if record.players == 1 and record.to_move:
        return f"{summary.headline(record)} · {record.scores[0]} home"
    people = [seat for seat, player in enumerate(record.seats, 1) if not player.computer]
    if record.players > 1 and len(people) == 1 and not app.watching:
        if [record.to_move] == people:
            return "Your turn"
        if list(summary.foremost(record)) == people:
            return (
                summary.headline(record).replace(f"{record.labels[people[0] - 1]} wins", "You win", 1) + "!"
            )
    return summary.headline(record)


def _caption(app: App, table: Table, scene: Scene[Any, Any], outcome: Outcome) -> str:
    record, position = table.shown, scene.position
    if scene.beat:
        effect = position.effect() if scene.aids else ""
        return f"It {effect}." if effect else ""
    if isinstance(outcome, IllegalMoveError):
        return f"Not there: {outcome}."
    if explanation := table.face.explain(scene):
        return explanation
    if app.puzzle or (table.thought and not table.computer_level):
        return "Thinking…"
    beginning = position.played - record.given < record.players
    if outcome:
        coaching = beginning and app.device.touch and table.chosen
        return _preview(table, scene, outcome.move) + (f" {table.face.after_tap}" if coaching else "")
    if position.over:
        another = " Another?" if record.players == 1 and record.winners and not app.watching else ""
        return summary.score_line(record) + another
    if scene.aim and beginning and not (table.by_link and position.played):
        if record.series and record.series.round > 1:
            return summary.series_line(record)
        return table.face.instruction(position, app.device.touch)
    return summary.last_move(position, record.labels, scene.aids)


def _preview(table: Table, scene: Scene[Any, Any], move: str) -> str:
    words = f"Hint: {move}" if move == table.hint else move
    if after := scene.outcome:
        gains = summary.gains(scene.position, after, scene.seat_labels)
        words = f"{words} {after.effect()}".strip() + f": {gains or 'no score changes'}"
    return f"{words}."


def _next_step(app: App, table: Table, outcome: Outcome) -> h.Node:
    def step(label: str, event: str, enabled: bool = True, primary: bool = True) -> h.Element:
        return button(label, event, id="next-step", class_={"primary": primary}, enabled=enabled)

    if app.watching or table.viewing is not None:
        allowed = not (app.embed and app.embed.play == "no") and not table.shown.position.over
        return allowed and step("Play on from here", "play-on", primary=False)
    if table.unsent and not (outcome and table.chosen) and not table.computer_level:
        text = app.device.shareable(to_code(table.record))
        return h.button("#send.primary", type="button", data_share=text)["Send your move"]
    if table.record.position.over:
        return None
    if table.computer_level and table.paused:
        return step("Continue", "resume")
    if all(player.computer for player in table.record.seats):
        return step("Pause", "pause", primary=False)
    return step("Place", "confirm", enabled=table.chosen and isinstance(outcome, Position))
