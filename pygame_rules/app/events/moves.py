"""Aiming and playing. Whatever the input, it becomes a move's text before the game changes."""

from collections.abc import Callable
from typing import Any

from pygame_rules.app.background_task import BackgroundTask
from pygame_rules.app.events.registry import at_table
from pygame_rules.app.session import Table
from pygame_rules.app.state import App, Event, Notice, Offer
from pygame_rules.core.position import Position
from pygame_rules.errors import IllegalMoveError
from pygame_rules.record.codec import to_code
from pygame_rules.svg.drawing import XY
from pygame_rules.svg.game_ui import Scene


def _place(event: Event, key: str = "at") -> XY:
    x, y = event[key]
    return x, y


def _steer(app: App, table: Table, change: Callable[[Scene[Any, Any], Any], Any], *, chosen: bool) -> None:
    if not app.watching:
        table.steer(lambda aim: change(table.scene(app.device.upright), aim), chosen)


@at_table("hover", deliberate=False)
def hover(app: App, table: Table, event: Event) -> None:
    at = table.pointer = _place(event) if event["at"] else None
    # A chosen move outlasts a mouse that is nowhere on the board.
    if at or not table.chosen:
        _steer(app, table, lambda scene, aim: table.ui.hover(scene, aim, at), chosen=False)
    if not table.aimed_move:
        table.show_hint()


@at_table("click")
def click(app: App, table: Table, event: Event) -> None:
    app.device.touch = False
    at = table.pointer = _place(event)
    _steer(app, table, lambda scene, aim: table.ui.hover(scene, aim, at), chosen=False)
    confirm(app, table, event)


@at_table("tap")
def tap(app: App, table: Table, event: Event) -> None:
    app.device.touch, table.spotlight = True, None
    table.pointer = None if table.open_to_moves and not app.watching else _place(event)
    _steer(app, table, lambda scene, aim: table.ui.tap(scene, aim, _place(event)), chosen=True)


@at_table("drag")
def drag(app: App, table: Table, event: Event) -> None:
    app.device.touch, table.pointer, table.spotlight = True, None, None
    origin, at, fingertip = _place(event, "origin"), _place(event), event["fingertip"]
    _steer(app, table, lambda scene, aim: table.ui.drag(scene, aim, origin, at, fingertip), chosen=True)


@at_table("press")
def press(app: App, table: Table, event: Event) -> None:
    """A tool's button, or a key that is the game's to read."""
    table.pointer = table.spotlight = None
    _steer(app, table, lambda scene, aim: table.ui.press(scene, aim, event["value"]), chosen=True)


@at_table("confirm")
def confirm(app: App, table: Table, event: Event) -> None:
    outcome = table.outcome()
    if isinstance(outcome, Position):
        _play(app, table, outcome.move)


@at_table("typed")
def typed(app: App, table: Table, event: Event) -> None:
    if table.viewing is not None:
        raise IllegalMoveError("you are looking at an earlier move; go back to the game first")
    if table.computer_level:
        raise IllegalMoveError("it is the computer's turn; wait for its move")
    _play(app, table, event["fields"]["moves"])
    app.ask("clear", id="typed")


def _play(app: App, table: Table, text: str) -> None:
    record = table.record.play(text)
    if record != table.record:
        newer = None if app.embed else app.library.newer(table.record)
        table.advance(record, app.rng)
        table.clear_aim()
        table.play_out(app.device.now, app.device.reduced_motion)
        table.by_link = "unsent" if table.by_link else ""
        table.spotlight = app.notice = None
        if newer:
            text = f"You are playing on from an older link. Your saved game is at move {len(newer.moves)}."
            app.notice = Notice(text, Offer("Open the newer", "continue", to_code(newer)))
        # At one screen, the next person may be new too.
        table.new_here = not table.by_link and len(record.moves) - record.given < len(record.people)


@at_table("spotlight", deliberate=False)
def spotlight(app: App, table: Table, event: Event) -> None:
    table.spotlight = int(event["value"]) if event["value"] else None


@at_table("hint")
def hint(app: App, table: Table, event: Event) -> None:
    if table.open_to_moves and not table.thought:
        record = table.record
        table.thought = BackgroundTask(
            lambda: record.game.think(record.position, "expert", app.rng, app.files)
        )


@at_table("undo")
def undo(app: App, table: Table, event: Event) -> None:
    table.undo()


@at_table("redo")
def redo(app: App, table: Table, event: Event) -> None:
    table.redo()


@at_table("retry")
def retry(app: App, table: Table, event: Event) -> None:
    while table.undo_target() is not None:
        table.undo()


@at_table("resume")
def resume(app: App, table: Table, event: Event) -> None:
    table.paused = False


@at_table("pause")
def pause(app: App, table: Table, event: Event) -> None:
    table.paused, table.thought = True, None
