"""The engine's work for the analysis board, one position at a time, and the stored copy of a review."""

import json
from binascii import crc32

from pygame_rules.app.messages import Event
from pygame_rules.app.messages.jobs import Job
from pygame_rules.app.messages.reading import read
from pygame_rules.app.screens.analysis.events import BestFound, GoodMovesFound, GuessJudged, MoveJudged
from pygame_rules.app.screens.analysis.state import Analysis
from pygame_rules.app.state import App
from pygame_rules.app.storage import LAST_REVIEW
from pygame_rules.app.storage.device_game import code_of
from pygame_rules.core.analysis import Candidate, Judgement
from pygame_rules.core.data import Files
from pygame_rules.core.players import labels
from pygame_rules.core.search import Steps
from pygame_rules.record.analysis import best_moves, equally_good
from pygame_rules.record.reasons import for_verdict
from pygame_rules.record.record import Record
from pygame_rules.record.review import Review, judge


def job(app: App, analysis: Analysis) -> Job | None:
    """First what is on screen, and then the rest of the review."""
    if analysis.guess and analysis.guess.right is None:
        known = analysis.review and analysis.review.at((*analysis.board.path[:-1], 0))
        return Job(_judge_guess, (analysis.board.shown, analysis.you, known))
    if analysis.shows_best and analysis.best_here is None:
        return Job(_find_best, (analysis.board.shown,))
    if (question := analysis.question_to_check) and not (
        analysis.good_moves and analysis.good_moves.question == question
    ):
        return Job(_find_good_moves, question)
    if analysis.review and (index := analysis.review.next_to_judge) is not None:
        return Job(_judge_move, (analysis.record, index, analysis.review.judgements[index + 1 :]))
    return None


def _find_best(record: Record, files: Files) -> Steps[Event]:
    return BestFound((yield from best_moves(record, files)))


def _find_good_moves(record: Record, answers: tuple[str, ...], files: Files) -> Steps[Event]:
    return GoodMovesFound((record, answers), (yield from equally_good(record, answers, files)))


def _judge_move(record: Record, index: int, judged: tuple[Judgement, ...], files: Files) -> Steps[Event]:
    return MoveJudged(index, (yield from judge(record, index, files, judged)))


def _judge_guess(record: Record, you: int | None, known: Judgement | None, files: Files) -> Steps[Event]:
    """A guess is right if the analyst calls it good. `known` is the review's judgement of the move played."""
    index, move = len(record.moves) - 1, record.moves[-1]
    analyst = record.game.analyst(record.positions[index], files)
    # The review had hindsight, so its word on the two moves that it compared stands.
    if known and move == known.played.move:
        found = known
    elif known and move == known.best.move:
        found = known._replace(verdict="good", played=known.best)
    else:
        found = yield from (analyst.judge_instead(move, known) if known else analyst.judge(move))
    return GuessJudged(found.verdict == "good", for_verdict(record, index, found, labels(record.seats, you)))


def with_review_stored(app: App, review: Review) -> App:
    """A reload or Back then needn't work the review out again."""
    text = json.dumps([found and _fields(found) for found in review.judgements])
    return app.with_storage(app.storage.write({LAST_REVIEW: f"{_checksum(review.record, text)} {text}"}))


def stored_review(app: App, record: Record) -> Review:
    """As much of a game's review as is stored. A review can be made anew, so a doubtful value is ignored."""
    checksum, _space, text = app.storage.last_review.partition(" ")
    if checksum != _checksum(record, text):
        return Review.of(record)
    return Review(record, tuple(found and read(Judgement, found) for found in json.loads(text)))


def _fields(found: Judgement) -> dict[str, object]:
    return found._asdict() | {"played": found.played._asdict(), "best": found.best._asdict()}


def _checksum(record: Record, text: str) -> str:
    """The names of the fields count too, so that a release which changes them ignores an older value."""
    return str(crc32(ascii((Judgement._fields, Candidate._fields, code_of(record), text)).encode()))
