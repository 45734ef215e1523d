"""What a mouse, a finger or the keys are pointing at. Input only ever changes this; moves are text."""

from typing import Any, NamedTuple

from pygame_rules.app.events.board import (
    FAR,
    AskHint,
    BoardEvent,
    Cancel,
    Click,
    Confirm,
    Drag,
    Explain,
    Hover,
    Pointing,
    Press,
    Redo,
    Spotlight,
    Step,
    Tap,
    Undo,
)
from pygame_rules.core.position import Position
from pygame_rules.errors import IllegalMoveError
from pygame_rules.record.record import Record
from pygame_rules.svg.drawing import XY
from pygame_rules.svg.game_ui import GameUI, Scene

#: Where an aimed move would lead, or why it can't be played; None without one.
Outcome = Position | IllegalMoveError | None

SHORTCUTS: dict[str, BoardEvent] = {
    "enter": Confirm(),
    "escape": Cancel(),
    "control+z": Undo(),
    "control+y": Redo(),
    "control+shift+z": Redo(),
    "h": AskHint(),
    "pageup": Step(-1),
    "pagedown": Step(1),
    "home": Step(-FAR),
    "end": Step(FAR),
}
STEPPING_ARROWS = {"arrowleft": Step(-1), "arrowright": Step(1)}


class Cursor(NamedTuple):
    #: The game's own record of the move being chosen.
    aim: Any
    #: Whether the aim waits to be confirmed, and doesn't merely follow a mouse.
    chosen: bool = False
    #: The place and the seat that are to be explained.
    pointer: XY | None = None
    spotlight: int | None = None


def idle(record: Record) -> Cursor:
    return Cursor(record.game.ui().no_aim())


def aimed_at(record: Record, move: str) -> Cursor:
    return Cursor(record.game.ui().aim_of(record.position, move), chosen=True)


def meaning_of(key: str, arrows_step: bool) -> BoardEvent:
    """The event that a key stands for. Where there is nothing to aim, the arrows step through the game."""
    return STEPPING_ARROWS[key] if arrows_step and key in STEPPING_ARROWS else SHORTCUTS.get(key, Press(key))


def steered(cursor: Cursor, event: Pointing, ui: GameUI[Any, Any], scene: Scene[Any, Any]) -> Cursor:
    """Follow an event. A scene without an aim takes no moves, and then pointing only explains."""
    aim, aiming = cursor.aim, scene.aim is not None
    match event:
        case Spotlight(seat):
            return cursor._replace(spotlight=seat)
        case Cancel():
            return Cursor(ui.no_aim())
        case Hover(None) if cursor.chosen:
            return cursor._replace(pointer=None)
        case Hover(at) | Click(at) if aiming:
            return Cursor(ui.hover(scene, aim, at), pointer=at, spotlight=cursor.spotlight)
        case Tap(at) if aiming:
            return Cursor(ui.tap(scene, aim, at), chosen=True)
        case Drag(origin, at, fingertip) if aiming:
            return Cursor(ui.drag(scene, aim, origin, at, fingertip), chosen=True)
        case Press(key) if aiming:
            return Cursor(ui.press(scene, aim, key), chosen=True)
        case Hover(at) | Click(at) | Tap(at) | Explain(at):
            return Cursor(ui.no_aim(), pointer=at)
    return cursor


def outcome_of(record: Record, cursor: Cursor) -> Outcome:
    move = record.game.ui().move(record.position, cursor.aim)
    try:
        return record.position.play(move) if move else None
    except IllegalMoveError as error:
        return error
