"""What background tasks come back with. Each names what it was asked, so a stale one can be told."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from pygame_rules.record.record import Record

if TYPE_CHECKING:
    from pygame_rules.core.analysis import Candidate, Judgement


class ComputerMoved(NamedTuple):
    record: Record
    move: str


class HintFound(NamedTuple):
    record: Record
    move: str
    reason: str


class PuzzleMade(NamedTuple):
    record: Record
    daily: str


class TaskFailed(NamedTuple):
    problem: str


class ListRead(NamedTuple):
    """A few more games of a list have been merged."""

    done: int
    counts: tuple[tuple[str, int], ...]
    bad_lines: tuple[int, ...]
    changes: Mapping[str, str | None]


class BestFound(NamedTuple):
    record: Record
    candidates: "tuple[Candidate, ...]"


class Judged(NamedTuple):
    record: Record
    move: int
    judgement: "Judgement"


Analysed = BestFound | Judged
Result = ComputerMoved | HintFound | PuzzleMade | ListRead | Analysed | TaskFailed
