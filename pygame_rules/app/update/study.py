"""Opening the analysis board and the editor, and all that follows from an event there."""

from dataclasses import replace

from pygame_rules.app import setup, sounds
from pygame_rules.app.effects import Clear
from pygame_rules.app.events import page, study
from pygame_rules.app.events.board import Typed
from pygame_rules.app.events.results import TaskFailed
from pygame_rules.app.link_play import RECEIVED, Local
from pygame_rules.app.session import Session, at_rest
from pygame_rules.app.state import App, Home
from pygame_rules.app.study import editor, wording, writing
from pygame_rules.app.study.board import (
    AnalysisBoard,
    Exploring,
    Learning,
    Overview,
    Reading,
    Tried,
    Writing,
    opened_at,
)
from pygame_rules.app.study.editor import PositionEditor
from pygame_rules.app.study.lessons import fact_of, lessons_of
from pygame_rules.app.study.review import Review, annotated
from pygame_rules.app.study.transition import StudyBoardEvent, transition
from pygame_rules.app.update import playing
from pygame_rules.record.codec import to_code
from pygame_rules.record.record import Record
from pygame_rules.record.study import checked
from pygame_rules.record.text import from_text
from pygame_rules.record.tree import Path, main_path, spell

#: The views that show a game of the list on the analysis board.
ANALYSES = ("review", "explore")


def update(app: App, event: page.StudyOpening | StudyBoardEvent) -> App:
    screen = app.screen
    match event:
        case page.OpenLesson(game, number):
            return _open_lesson(app, game, number)
        case page.OpenEditor() if app.dialog and app.dialog.name == "setup":
            return app.showing(editor.editing(*setup.start(app.dialog.fields, app.environment.rng())))
        case page.OpenEditor() if not isinstance(screen, Home):
            app = _helping(app, screen) if isinstance(screen, Session) else app
            return app.showing(editor.editing(screen.shown.forked(app.environment.rng()), Local()))
        case page.OpenAnalysis(purpose) if isinstance(screen, Session):
            return _analyse(_helping(app, screen), screen, purpose)
        case page.OpenEditor() | page.OpenAnalysis():
            return app
    if isinstance(screen, PositionEditor):
        after = _at_editor(app, screen, event)
    else:
        after = _at_board(app, screen, event) if isinstance(screen, AnalysisBoard) else app
    return after.asking(Clear("typed")) if isinstance(event, Typed) else after


def open_study(app: App, record: Record) -> App:
    storage = app.storage
    if not (app.embed or storage.games.get(to_code(record))):
        storage = storage.keeping(record, RECEIVED, app.clock.time)
    at = max(record.given, min((app.embed and app.embed.at) or 0, len(record.moves)))
    return replace(app.showing(opened_at(record, Reading(record), main_path(at))), storage=storage)


def open_text(app: App, text: str) -> App:
    """Take a study's text as a change to the study that is being written, or else as a new one."""
    board, record = app.screen, from_text(text)
    if not (
        app.dialog
        and app.dialog.name == "text"
        and isinstance(board, AnalysisBoard)
        and isinstance(board.purpose, Writing)
    ):
        return _write(app, record.forked(app.environment.rng()), main_path(record.given))
    changed = writing.edited(board, board.purpose, replace(record, id=board.record.id))
    return replace(
        _saved(app, board, opened_at(changed.record, changed.purpose, main_path(record.given))), dialog=None
    )


def reopen(app: App, record: Record | None, kind: str, detail: str) -> App:
    """Show again what an entry of the history showed. See `AnalysisBoard.place`."""
    how, _, where = detail.partition(" ")
    if kind == "lesson":
        return _open_lesson(app, how, int(where))
    if not record:
        return app.showing(Home())
    if kind == "editor":
        return app.showing(editor.editing(record, Local()))
    if kind in ANALYSES:
        session = app.screen
        return (
            _analyse(app, session, kind) if isinstance(session, Session) and session.record == record else app
        )
    entry, path = app.storage.games.get(to_code(record)), record.tree.path_spelled(where)
    if how == "write" and not (entry and entry.local == RECEIVED):
        return _write(app, record, path or main_path(record.given))
    reading = open_study(app, record)
    board = reading.screen
    assert isinstance(board, AnalysisBoard)
    # A question that was answered before is open again.
    hidden = path is None or any(board.asks_at(path[:depth]) for depth in range(len(path)))
    return reading if hidden else replace(reading, screen=replace(board, path=path or board.path))


def _helping(app: App, session: Session) -> App:
    """Taking a game that is still on to another board counts as help."""
    helped = replace(session, local=session.local._replace(helped=True))
    return playing.going_on(app, session, helped) if session.record.to_move else app


def _analyse(app: App, session: Session, purpose: str, origin: PositionEditor | None = None) -> App:
    # The copy gets an id of its own, so that sharing it can never pass for moves of the game.
    copy, path = session.record.forked(app.environment.rng()), main_path(len(session.shown.moves))
    if purpose == "annotate":
        return _write(app, copy, path)
    if purpose == "review":
        board = opened_at(copy, Exploring(session, Review.of(session.record)), main_path(len(copy.moves)))
        return app.showing(replace(board, mode=Overview()))
    return app.showing(replace(opened_at(copy, Exploring(session, editor=origin), path), best={}))


def _write(app: App, record: Record, path: Path) -> App:
    record = checked(writing.titled(record))
    return replace(
        app.showing(opened_at(record, Writing(), path)),
        storage=app.storage.keeping(record, Local(), app.clock.time),
    )


def _saved(app: App, before: AnalysisBoard, after: AnalysisBoard) -> App:
    storage = app.storage
    if isinstance(after.purpose, Writing) and after.record is not before.record:
        storage = storage.keeping(after.record, Local(), app.clock.time, replacing=to_code(before.record))
    if isinstance(lesson := after.purpose, Learning) and after.ends_lesson:
        storage = storage.achieving([fact_of(after.record.game.name, lesson.lessons[lesson.number])])
    return replace(app, screen=after, storage=storage)


def _at_board(app: App, board: AnalysisBoard, event: StudyBoardEvent) -> App:
    match event, board.purpose:
        case study.Analysis("leave"), Exploring(editor=origin) if origin:
            return app.showing(origin)
        case study.Analysis("leave"), Exploring(game):
            found = app.storage.games.continuing(game.record)
            return (
                playing.show(app, found[1], found[0].local)
                if found
                else playing.show(app, game.record, game.local)
            )
        case study.Annotate("begin"), Exploring(_, review):
            return _write(
                app,
                board.record.with_tree(annotated(board.record.tree, review)) if review else board.record,
                board.path,
            )
        case study.Annotate("begin"), Reading(original):
            entry = app.storage.games.get(to_code(original))
            path = original.tree.path_spelled(spell(board.path)) or main_path(original.given)
            if entry and entry.local != RECEIVED:
                return _write(app, original, path)
            return _write(app, original.forked(app.environment.rng()), path).saying(wording.EDITING_A_COPY)
        case study.Annotate("end"), Writing():
            return open_study(app, board.record)
    after = transition(board, event, app.environment)
    if after is board:
        return app
    if isinstance(event, TaskFailed):
        app = app.complaining(event.problem)
    solved = isinstance(after.mode, Tried) and after.mode.right and after.mode != board.mode
    stepped = after.path != board.path and after.path[:-1] == board.path
    return _saved(app, board, after).sounding(
        sounds.WIN if solved else sounds.of_move(board.playback, after.playback, stepped)
    )


def _at_editor(app: App, screen: PositionEditor, event: StudyBoardEvent) -> App:
    record = screen.record
    match event:
        case study.UsePosition("play"):
            return playing.show(app, record, screen.local._replace(helped=True))
        case study.UsePosition(purpose):
            return _analyse(app, at_rest(record, Local(), None), purpose, screen)
    after = editor.transition(screen, event, app.device)
    return app if after is screen else replace(app, screen=after)


def _open_lesson(app: App, game: str, number: int | None) -> App:
    lessons = lessons_of(game, app.file_names)
    if number is None:
        undone = (
            at for at, name in enumerate(lessons) if fact_of(game, name) not in app.storage.progress.facts
        )
        number = next(undone, 0)
    record = from_text(app.files(lessons[number]).decode())
    return app.showing(opened_at(record, Learning(lessons, number)))
