"""What the analysis board says of the move that it shows."""

from typing import Any

from pygame_rules.app.cursor import Outcome
from pygame_rules.app.state import App
from pygame_rules.app.study import wording
from pygame_rules.app.study.board import (
    AnalysisBoard,
    Exploring,
    Improving,
    Learning,
    Marking,
    Overview,
    Tried,
    Writing,
)
from pygame_rules.app.study.review import Review, prospect_in_words, verdict_in_words
from pygame_rules.app.views.captions import pointed_at, preview
from pygame_rules.core.phrases import possessive, sentence
from pygame_rules.core.players import labels
from pygame_rules.record import summary
from pygame_rules.record.tree import main_path
from pygame_rules.svg.game_ui import Scene


def seats_meant(board: AnalysisBoard) -> tuple[int, ...]:
    """Whose colours go with the headline."""
    if _tells_result(board) or board.wants_move:
        return summary.foremost(board.shown)
    return (board.shown.position.last_mover,)


def _tells_result(board: AnalysisBoard) -> bool:
    """Whether the headline says how the game stands, and not who has just moved."""
    over = (
        isinstance(board.purpose, Learning)
        and board.shown.position.over
        and not isinstance(board.mode, Tried)
    )
    return over or not board.path or isinstance(board.mode, Overview)


def headline(board: AnalysisBoard, scene: Scene[Any, Any]) -> str:
    mode, learning = board.mode, isinstance(board.purpose, Learning)
    if isinstance(mode, Tried):
        return wording.CHECKING if mode.right is None else wording.RIGHT if mode.right else wording.WRONG
    if isinstance(mode, Improving):
        return wording.FIND_BETTER
    if board.asks_at(board.path):
        return wording.YOUR_MOVE if learning else wording.FIND_THE_MOVE
    if _tells_result(board):
        return summary.headline(board.shown, board.you)
    moved = wording.MOVE_BY.format(move=len(board.path), name=scene.names[scene.position.last_mover - 1])
    return f"{moved} {board.node.note.judgement}".strip()


def caption(app: App, board: AnalysisBoard, scene: Scene[Any, Any], outcome: Outcome) -> str:
    # An author's words stay in view while the move plays out, and while the reader looks for the next.
    keep = bool(board.node.note.comment) and not isinstance(board.purpose, Writing)
    if keep and not isinstance(outcome, Exception) and not scene.spotlight:
        return standing(app, board)
    return pointed_at(board.shown, scene, outcome) or preview(board.shown, scene) or standing(app, board)


def standing(app: App, board: AnalysisBoard) -> str:
    """What is said while nothing is pointed at."""
    mode, purpose, note, shown = board.mode, board.purpose, board.node.note, board.shown
    if isinstance(mode, Marking):
        return wording.MARKS_HOW
    if isinstance(mode, Improving):
        return wording.FIND_BETTER_HOW
    if isinstance(mode, Tried) and isinstance(mode.then, Improving):
        return "" if mode.right is None else wording.AS_GOOD if mode.right else wording.NOT_AS_GOOD
    if isinstance(purpose, Writing):
        return wording.IS_QUESTION if note.ask else wording.WRITING_HOW
    if board.review and (words := _reviewed(board, board.review)):
        return words
    if (
        isinstance(purpose, Exploring)
        and not board.review
        and board.path == main_path(len(purpose.game.shown.moves))
    ):
        return wording.EXPLORE_HOW
    if note.comment or not board.path:
        return note.comment
    if board.is_wrong:
        return f"{_gained(board)} {board.record.tree.at(board.path[:-1]).note.comment}".strip()
    return shown.game.narrator.deed(
        shown.position, labels(shown.seats, board.you)[shown.position.last_mover - 1]
    )


def _gained(board: AnalysisBoard) -> str:
    before, after = board.shown.positions[-2:]
    gains = summary.gains(before, after, labels(board.record.seats, board.you))
    return wording.GAINED.format(gains=gains) if gains else wording.NO_GAIN


def _reviewed(board: AnalysisBoard, review: Review) -> str:
    path, alone = board.path, board.record.players == 1
    if isinstance(board.mode, Overview):
        return conclusion(board, review)
    if found := review.at(path):
        words = verdict_in_words(found, alone)
        return f"{words} {wording.DECIDED_HERE[found.proven]}" if len(path) == review.decided_by else words
    if (
        path
        and not any(path[:-1])
        and (found := review.at(main_path(len(path))))
        and found.best.move == board.node.move
    ):
        return wording.BETTER.format(prospect=prospect_in_words(found.best, alone))
    return ""


def conclusion(board: AnalysisBoard, review: Review) -> str:
    """How far the review has got, or which move decided the game."""
    record, total = review.record, len(review.judgements) - review.record.given
    if review.next_to_judge is not None:
        return wording.REVIEWING.format(done=sum(map(bool, review.judgements)), total=total)
    if not (number := review.decided_by):
        return wording.NOT_DECIDED_BY_ONE if review.bad_moves else wording.NO_BAD_MOVES
    found = review.at(main_path(number))
    whose = possessive(labels(record.seats, board.you)[record.seat_of(number - 1) - 1])
    return sentence(wording.DECIDED_BY[bool(found and found.proven)].format(move=number, whose=whose))
