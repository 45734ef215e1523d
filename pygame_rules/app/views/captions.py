"""What the table says: whose turn it is, and what just happened or would happen."""

from typing import Any

from pygame_rules.app.session import Outcome, Table
from pygame_rules.app.state import App
from pygame_rules.core.phrases import sentence
from pygame_rules.errors import IllegalMoveError
from pygame_rules.record import summary
from pygame_rules.record.record import Record
from pygame_rules.svg.game_ui import Scene


def scores_hidden(app: App, table: Table) -> bool:
    """Whether the game is being played by eye."""
    return bool(table.ui.aids_label) and not app.library.setting("aids")


def announcement(app: App, table: Table) -> str:
    """For screen readers: every move since a person's last, since a computer may answer at once."""
    record = table.shown
    telling = record.position.over or not scores_hidden(app, table)
    first = table.undo_target() if table.viewing is None else None
    recent = record.positions[max(record.given, len(record.moves) - 1 if first is None else first) + 1 :]
    moves = [summary.last_move(record.at(position.played), None, telling) for position in recent]
    return " ".join([*moves, *([summary.score_line(record)] if telling else []), summary.headline(record)])


def headline(app: App, table: Table, scene: Scene[Any, Any]) -> str:
    record = table.shown
    if scene.frame:
        return summary.last_move(record, scene.you, with_effect=False).rstrip(".")
    if table.viewing is not None:
        return f"Move {table.viewing} of {len(table.record.moves)}"
    if record.to_move:
        name = record.labels[record.to_move - 1]
        if table.thought and table.computer_level:
            return f"{name} is thinking…"
        if table.by_link == "sent":
            return f"Waiting for {name}"
    return summary.headline(record) if app.watching else headline_for_players(record)


def you_in(record: Record) -> int | None:
    return record.people[0] if len(record.people) == 1 else None


def headline_for_players(record: Record) -> str:
    return summary.headline(record, you_in(record))


def caption(app: App, table: Table, scene: Scene[Any, Any], outcome: Outcome) -> str:
    record, position = table.shown, scene.position
    if scene.frame:
        effect = record.game.narrator.effect(position) if scene.aids else ""
        return table.ui.commentary(scene) or effect
    if isinstance(outcome, IllegalMoveError):
        return f"Not there: {outcome}."
    if explanation := table.ui.explain(scene):
        return explanation
    if app.puzzle or (table.thought and not table.computer_level):
        return "Thinking…"
    if outcome:
        coaching = table.new_here and app.device.touch and table.chosen
        return _preview(table, scene, outcome.move) + (f" {table.ui.after_tap}" if coaching else "")
    if position.over:
        if record.series:
            return ""  # The standings are in its place.
        another = " Another?" if record.players == 1 and record.winners and not app.watching else ""
        return summary.score_line(record, scene.you) + another
    return _standing_by(app, table, scene)


def _standing_by(app: App, table: Table, scene: Scene[Any, Any]) -> str:
    position = scene.position
    told = summary.last_move(table.shown, scene.you, scene.aids)
    if app.watching or table.viewing is not None:
        return told
    if table.by_link == "sent":
        how = "Copied: paste it in a message." if app.copied else "Sent."
        return f"{how} Open the reply when it comes."
    if table.computer_level:
        return f"{told} Paused on the computer's turn." if table.paused else told
    if reminder := table.ui.reminder(position):
        return reminder
    if not table.new_here:
        return told
    arrival = summary.last_move(table.shown, scene.you, with_effect=False) if table.by_link else ""
    return f"{arrival} {table.ui.instruction(position, app.device.touch)}".strip()


def _preview(table: Table, scene: Scene[Any, Any], move: str) -> str:
    hint = "Hint: " if move == table.hint else ""
    if not (after := scene.outcome):
        return f"{hint}{move}."
    gains = summary.gains(scene.position, after, scene.names) or "no score changes"
    words = f"{effect[:-1]}: {gains}" if (effect := table.record.game.narrator.effect(after)) else gains
    # The best move often gains nothing at once, and would look like bad advice.
    patient = hint and not after.over and scene.gain(after.last_mover) <= 0
    return hint + sentence(f"{words} ({move})") + (" It plans ahead." if patient else "")
