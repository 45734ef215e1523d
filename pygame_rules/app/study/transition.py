"""The analysis board's transition: moving about the tree, playing on it, and answering its questions."""

from dataclasses import replace
from typing import Any

from pygame_rules.app.cursor import idle, meaning_of, outcome_of, steered
from pygame_rules.app.device import Device, Environment
from pygame_rules.app.events import board as events
from pygame_rules.app.events import study
from pygame_rules.app.events.results import Analysed, BestFound, Judged, TaskFailed
from pygame_rules.app.playback import play_out
from pygame_rules.app.study import writing
from pygame_rules.app.study.board import (
    AnalysisBoard,
    Browsing,
    Exploring,
    Improving,
    Marking,
    Tried,
    Writing,
)
from pygame_rules.app.study.review import with_better_line
from pygame_rules.core.position import Position
from pygame_rules.record.tree import Path, main_path
from pygame_rules.svg.game_ui import Scene

StudyBoardEvent = events.BoardEvent | study.StudyEvent | Analysed | TaskFailed


def transition(board: AnalysisBoard, event: StudyBoardEvent, environment: Environment) -> AnalysisBoard:
    if board.playback and not isinstance(event, events.Tick | events.Hover | events.Spotlight | Analysed):
        board = replace(board, playback=None)
    mode, path = board.mode, board.path
    match event:
        case events.Key(key):
            # Left and Right step, until another key has begun a move, or unless one is asked for.
            aiming = board.cursor.chosen or board.wants_move or isinstance(mode, Marking)
            return transition(board, meaning_of(key, arrows_step=not aiming), environment)
        case events.Tick() if board.playback and environment.clock.now >= board.playback.ends:
            return replace(board, playback=board.playback.at(environment.clock.now))
        case BestFound() | Judged() | TaskFailed():
            return _take_result(board, event)
        case events.Step(by):
            return go_to(board, _stepped(board, by), environment)
        case events.View(number):
            return go_to(
                board, main_path(max(board.record.given, min(number, len(board.record.moves)))), environment
            )
        case study.GoTo(target) if any(known == target for known, _ in board.record.tree.walk()):
            return go_to(board, target, environment)
        case study.Analysis(action):
            return _act(board, action, environment)
        case _ if isinstance(mode, Marking) and isinstance(event, events.Pointing | events.Confirm):
            return writing.mark(board, mode, event, scene_of(board, environment.device, aiming=True))
        case _ if isinstance(event, events.Pointing):
            scene = scene_of(board, environment.device, board.takes_moves)
            board = replace(board, cursor=steered(board.cursor, event, board.record.game.ui(), scene))
            return (
                transition(board, events.Confirm(), environment) if isinstance(event, events.Click) else board
            )
        case events.Confirm() if board.takes_moves:
            outcome = outcome_of(board.shown, board.cursor)
            return _play(board, outcome.move, environment) if isinstance(outcome, Position) else board
        case events.Typed(text) if board.takes_moves:
            for move in board.shown.play(text).moves[len(path) :]:
                board = _play(board, move, environment) if board.takes_moves else board
            return board
        case _ if isinstance(board.purpose, Writing):
            return writing.transition(board, board.purpose, event)
    return board


def scene_of(board: AnalysisBoard, device: Device, aiming: bool) -> Scene[Any, Any]:
    cursor, note = board.cursor, board.node.note
    if board.is_wrong and not (note.marks or note.arrows):
        note = board.record.tree.at(board.path[:-1]).note
    return Scene(
        board.shown.position,
        board.record.seats,
        frame=board.playback.frame if board.playback else None,
        aim=cursor.aim if aiming else None,
        upright=device.upright,
        live=True,
        you=board.you,
        nearest=board.you,
        pointer=cursor.pointer,
        spotlight=cursor.spotlight,
        marks=note.marks,
        arrows=note.arrows,
    )


def go_to(board: AnalysisBoard, path: Path, environment: Environment) -> AnalysisBoard:
    """Show a node. One step forward plays its move out."""
    mode = Marking() if isinstance(board.mode, Marking) else Browsing()
    moved = replace(board, path=path, mode=mode, cursor=idle(board.record))
    return (
        replace(moved, playback=play_out(moved.shown, environment))
        if path and path[:-1] == board.path
        else moved
    )


def _stepped(board: AnalysisBoard, by: int) -> Path:
    """Along the line, but not back into a puzzle's given moves, nor on past an open question."""
    path = board.path[: max(board.record.given, len(board.path) + by)]
    while by > 0 and board.record.tree.at(path).variations and not board.asks_at(path):
        path, by = (*path, 0), by - 1
    return path


def _play(board: AnalysisBoard, move: str, environment: Environment) -> AnalysisBoard:
    record, here, mode = board.record, board.path, board.mode
    asked = board.asks_at(here)
    if asked and (answer := _answer_given(board, move)) is not None:
        tree, path = record.tree, (*here, answer)
        if not (author := tree.at(path)).variations:
            # No later move depends on the author's exact spot, so the reader's piece stays where it was put.
            tree, path = tree.with_move(here, move)
            tree = tree.with_note(path, author.note)
        answered = replace(board, record=record.with_tree(tree), answered=board.answered | {here})
        return replace(go_to(answered, path, environment), mode=Tried(True, Browsing(), record.tree))
    tree, path = record.tree.with_move(here, move)
    if isinstance(board.purpose, Writing):
        grown = writing.edited(board, board.purpose, record.with_tree(tree))
    else:
        grown = replace(board, record=record.with_tree(tree))
    moved = go_to(grown, path, environment)
    if isinstance(mode, Improving):
        return replace(moved, mode=Tried(None, mode, record.tree))
    return replace(moved, mode=Tried(False, Browsing(), record.tree)) if asked else moved


def _answer_given(board: AnalysisBoard, move: str) -> int | None:
    """Which variation a move amounts to, if it answers the question."""
    position, node = board.shown.position, board.node
    near = (
        index
        for index in node.answers()
        if board.record.game.ui().has_fine_places
        and position.play(node.variations[index].move).scores == position.play(move).scores
    )
    return next((index for index in node.answers() if node.variations[index].move == move), next(near, None))


def _act(board: AnalysisBoard, action: str, environment: Environment) -> AnalysisBoard:
    mode, review = board.mode, board.review
    if action == "best-moves":
        return replace(board, best={} if board.best is None else None)
    if isinstance(mode, Tried) and action in ("try-again", "answer"):
        before = go_to(replace(board, record=board.record.with_tree(mode.tree)), board.path[:-1], environment)
        board = replace(before, mode=mode.then)
        if action == "try-again":
            return board
    if action == "answer" and board.asks_at(board.path):
        return go_to(replace(board, answered=board.answered | {board.path}), (*board.path, 0), environment)
    if not review:
        return board
    if action == "next-mistake" and (number := board.next_mistake):
        return go_to(board, main_path(number), environment)
    number = len(board.path) + isinstance(board.mode, Improving)
    if not (found := review.at(main_path(number))) or any(board.path):
        return board
    before = go_to(board, main_path(number - 1), environment)
    if action == "try-again":
        return replace(before, mode=Improving())
    tree, better = with_better_line(board.record.tree, number, found)
    return go_to(replace(before, record=board.record.with_tree(tree)), better, environment)


def _take_result(board: AnalysisBoard, result: Analysed | TaskFailed) -> AnalysisBoard:
    mode, purpose, review = board.mode, board.purpose, board.review
    match result:
        case BestFound(record, candidates) if board.best is not None:
            return replace(board, best={**board.best, record.moves: candidates})
        case Judged(record, _, found) if (
            isinstance(mode, Tried) and mode.right is None and record == board.shown
        ):
            return replace(board, mode=replace(mode, right=found.verdict == "good"))
        case Judged(record, index, found) if (
            isinstance(purpose, Exploring) and review and record == review.record
        ):
            return replace(board, purpose=replace(purpose, review=review.with_judgement(index, found)))
        case TaskFailed():
            purpose = replace(purpose, review=None) if isinstance(purpose, Exploring) else purpose
            return replace(board, purpose=purpose, mode=Browsing(), best=None)
    return board
