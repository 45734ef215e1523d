"""Setting up a position. What each tap does is the game's own affair: see `svg.editor`."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from pygame_rules.app.device import Device
from pygame_rules.app.events import board as events
from pygame_rules.app.events.study import SetMover
from pygame_rules.app.link_play import Local
from pygame_rules.app.study import wording
from pygame_rules.errors import IllegalMoveError
from pygame_rules.record.record import Record
from pygame_rules.record.study import read_pieces
from pygame_rules.svg.game_ui import Scene

SHORTCUTS = {"control+z": events.Undo(), "control+y": events.Redo(), "control+shift+z": events.Redo()}


@dataclass(frozen=True)
class PositionEditor:
    #: A game with no moves. Its set-up is always a legal one.
    record: Record
    #: For the game that it will become.
    local: Local
    hand: Any
    #: Why the last change was refused.
    problem: str = ""
    earlier: tuple[Record, ...] = ()
    undone: tuple[Record, ...] = ()
    #: Where the drag that made the last change began, so that one Undo takes back the whole of it.
    drag: events.XY | None = None

    # What the page asks of every screen with a board.
    playback = job = None
    can_play_on = False
    daily = ""

    @property
    def shown(self) -> Record:
        return self.record

    playable = shown

    @property
    def place(self) -> tuple[Record | None, str]:
        return self.record, "editor"

    @property
    def title(self) -> str:
        return wording.EDITOR_TITLE

    def scene(self, device: Device) -> Scene[Any, Any]:
        return Scene(self.record.position, self.record.seats, upright=device.upright, live=True)


def editing(record: Record, local: Local) -> PositionEditor:
    """Begin with the position at which a record ends."""
    plain = replace(record, title="", series=None, tally=())
    return PositionEditor(
        plain.set_up(record.position.pieces, record.to_move or record.start),
        local,
        record.game.ui().editor().no_hand(),
    )


def transition(editor: PositionEditor, event: object, device: Device) -> PositionEditor:
    record, hand, scene = editor.record, editor.hand, editor.scene(device)
    tool = record.game.ui().editor()
    match event:
        case events.Key(key) if key in SHORTCUTS:
            return transition(editor, SHORTCUTS[key], device)
        case events.Key(key) | events.Press(key):
            return _changed(editor, *tool.press(scene, hand, key))
        case events.Hover(at):
            return replace(editor, hand=tool.hover(scene, hand, at))
        case events.Click(at):
            return _changed(editor, *tool.click(scene, hand, at))
        case events.Tap(at):
            return _changed(editor, *tool.tap(scene, hand, at))
        case events.Drag(origin, at, fingertip):
            return _changed(editor, *tool.drag(scene, hand, origin, at, fingertip), drag=origin)
        case events.Typed(text):
            return _having(editor, _set_up(record, (*record.setup, *read_pieces(record, text))))
        case events.Retry():
            return _changed(editor, tool.no_hand(), ())
        case SetMover(seat):
            return _having(editor, record.set_up(record.setup, seat))
        case events.Undo() if editor.earlier:
            return PositionEditor(
                editor.earlier[-1],
                editor.local,
                tool.no_hand(),
                "",
                editor.earlier[:-1],
                (*editor.undone, record),
            )
        case events.Redo() if editor.undone:
            return PositionEditor(
                editor.undone[-1],
                editor.local,
                tool.no_hand(),
                "",
                (*editor.earlier, record),
                editor.undone[:-1],
            )
    return editor


def _changed(
    editor: PositionEditor, hand: Any, pieces: Sequence[str], drag: events.XY | None = None
) -> PositionEditor:
    try:
        return replace(_having(editor, _set_up(editor.record, pieces), drag), hand=hand)
    except IllegalMoveError as error:
        return replace(editor, hand=hand, problem=str(error))


def _having(editor: PositionEditor, record: Record, drag: events.XY | None = None) -> PositionEditor:
    if record == editor.record:
        return replace(editor, problem="")
    earlier = editor.earlier if drag and drag == editor.drag else (*editor.earlier, editor.record)
    return PositionEditor(record, editor.local, editor.hand, "", earlier, (), drag)


def _set_up(record: Record, pieces: Sequence[str]) -> Record:
    """Keep the seat to move, or pass the turn on if that has nothing left to play."""
    for later in range(record.players):
        with suppress(IllegalMoveError):
            return record.set_up(pieces, (record.start - 1 + later) % record.players + 1)
    return record.set_up(pieces, record.start)
