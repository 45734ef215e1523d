"""The engine's work for the analysis board, one position at a time."""

from pygame_rules.app.events.results import BestFound, Judged, Result
from pygame_rules.core.data import Files
from pygame_rules.core.search import Steps
from pygame_rules.record import analysis, review
from pygame_rules.record.record import Record


def find_best(record: Record, files: Files) -> Steps[Result]:
    return BestFound(record, (yield from analysis.best_moves(record, files)))


def judge_move(record: Record, index: int, files: Files) -> Steps[Result]:
    return Judged(record, index, (yield from review.judge(record, index, files)))


def judge_last(record: Record, files: Files) -> Steps[Result]:
    return judge_move(record, len(record.moves) - 1, files)
