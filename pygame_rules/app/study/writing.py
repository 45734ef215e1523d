"""Changing a study. Every change is checked against a study's limits, and can be undone."""

from dataclasses import replace
from typing import Any

from pygame_rules.app.cursor import Cursor, idle
from pygame_rules.app.events import board as events
from pygame_rules.app.events import study
from pygame_rules.app.study import wording
from pygame_rules.app.study.board import AnalysisBoard, Browsing, Marking, Writing
from pygame_rules.record.record import Record
from pygame_rules.record.study import checked
from pygame_rules.record.tree import JUDGEMENTS, Note, Path
from pygame_rules.svg.game_ui import Scene

#: The value of `Write.where` for the title.
TITLE = "title"
MOST_UNDOS = 200


def titled(record: Record) -> Record:
    """A study always has a title, which is what tells it from a game while it has no notes."""
    return (
        record
        if record.title.strip()
        else replace(record, title=wording.UNTITLED.format(game=record.game.title))
    )


def edited(
    board: AnalysisBoard, writing: Writing, record: Record, typing_in: str | None = None
) -> AnalysisBoard:
    record = checked(titled(record))
    if record == board.record:
        return board
    still_typing = typing_in is not None and typing_in == writing.typing_in
    earlier = (
        writing.earlier if still_typing else (*writing.earlier[-MOST_UNDOS:], (board.record, board.path))
    )
    return replace(
        board, record=record, purpose=Writing(earlier, (), typing_in, writing.revision + (typing_in is None))
    )


def transition(board: AnalysisBoard, writing: Writing, event: object) -> AnalysisBoard:
    record, path, note = board.record, board.path, board.node.note
    tree, now = record.tree, (record, path)
    is_own_move = len(path) > record.given
    match event:
        case study.Write(box, text) if box == TITLE:
            return edited(board, writing, replace(record, title=text), box)
        case study.Write(box, text):
            # Typing is sent a moment later, by when another move may be showing.
            if (target := tree.path_spelled(box)) is not None:
                commented = tree.with_note(target, tree.at(target).note._replace(comment=text))
                return edited(board, writing, record.with_tree(commented), box)
        case study.Judge(sign) if is_own_move and sign in JUDGEMENTS:
            return _noting(board, note._replace(judgement="" if sign == note.judgement else sign))
        case study.Annotate("question") if is_own_move:
            return _noting(board, note._replace(ask=not note.ask))
        case study.Annotate("marking"):
            return replace(
                board, mode=Browsing() if isinstance(board.mode, Marking) else Marking(), cursor=idle(record)
            )
        case study.Annotate("promote"):
            promoted, path = tree.promoted(path)
            return replace(edited(board, writing, record.with_tree(promoted)), path=path)
        case study.Annotate("delete") if is_own_move:
            return replace(edited(board, writing, record.with_tree(tree.without(path))), path=path[:-1])
        case events.Undo() if writing.earlier:
            return _back_at(
                board,
                writing.earlier[-1],
                Writing(writing.earlier[:-1], (*writing.undone, now), None, writing.revision + 1),
            )
        case events.Redo() if writing.undone:
            return _back_at(
                board,
                writing.undone[-1],
                Writing((*writing.earlier, now), writing.undone[:-1], None, writing.revision + 1),
            )
    return board


def _back_at(board: AnalysisBoard, version: tuple[Record, Path], writing: Writing) -> AnalysisBoard:
    record, path = version
    return replace(
        board, record=record, path=path, purpose=writing, cursor=idle(record), best=board.best and {}
    )


def _noting(board: AnalysisBoard, note: Note) -> AnalysisBoard:
    assert isinstance(board.purpose, Writing)
    return edited(board, board.purpose, board.record.with_tree(board.record.tree.with_note(board.path, note)))


def mark(board: AnalysisBoard, mode: Marking, event: object, scene: Scene[Any, Any]) -> AnalysisBoard:
    """Pick a place. Picking a second adds a mark or an arrow, or takes away the one that is there."""
    ui, aim, note = board.record.game.ui(), board.cursor.aim, board.node.note
    match event:
        case events.Press(key):
            return replace(board, cursor=Cursor(ui.press(scene, aim, key), chosen=True))
        case events.Cancel():
            return replace(board, mode=Marking() if mode.start else Browsing(), cursor=idle(board.record))
        case events.Click(at) | events.Tap(at):
            board, place = replace(board, cursor=idle(board.record)), ui.place_at(scene, at)
        case events.Confirm():
            place = ui.place_of(scene.position, aim)
        case _:
            return board
    if not (mode.start and place):
        return replace(board, mode=Marking(place))
    if place == mode.start:
        note = note._replace(marks=_toggled(note.marks, place))
    else:
        note = note._replace(arrows=_toggled(note.arrows, (mode.start, place)))
    return replace(_noting(board, note), mode=Marking())


def _toggled(items: tuple[Any, ...], item: object) -> tuple[Any, ...]:
    return tuple(other for other in items if other != item) if item in items else (*items, item)
