"""The review of a game: a verdict on each move, and the move that decided it.

The page fills a `Review` in one move at a time, from the last: a judgement may use those after it.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from pygame_rules.core.analysis import LOSS, Judgement, outcome
from pygame_rules.core.data import Files, from_disk
from pygame_rules.core.search import Steps, finish
from pygame_rules.record.reasons import as_text, for_shortfall, for_verdict
from pygame_rules.record.record import Record
from pygame_rules.record.tree import Path

#: A review asks about at most so many moves.
MOMENTS = 3


class Review(NamedTuple):
    record: Record
    #: One for each move; None until it is judged, and for the moves that a puzzle gives.
    judgements: tuple[Judgement | None, ...]

    @classmethod
    def of(cls, record: Record) -> Review:
        return cls(record, (None,) * len(record.moves))

    @property
    def next_to_judge(self) -> int | None:
        """The last moves are the quickest and the surest, so they come first."""
        unjudged = (
            index for index in range(self.record.given, len(self.judgements)) if not self.judgements[index]
        )
        return max(unjudged, default=None)

    @property
    def progress(self) -> tuple[int, int]:
        """How many moves are judged, and of how many."""
        return sum(map(bool, self.judgements)), len(self.judgements) - self.record.given

    def with_judgement(self, index: int, judgement: Judgement) -> Review:
        return self._replace(judgements=(*self.judgements[:index], judgement, *self.judgements[index + 1 :]))

    def at(self, path: Path) -> Judgement | None:
        """The judgement of the move that a path ends with, if that is one of the game's."""
        return (
            self.judgements[len(path) - 1]
            if 0 < len(path) <= len(self.judgements) and not any(path)
            else None
        )

    @property
    def bad_moves(self) -> list[int]:
        """Their numbers, from 1."""
        return [
            number for number, found in enumerate(self.judgements, 1) if found and found.verdict != "good"
        ]

    @property
    def _judged(self) -> list[Judgement]:
        """The moves after those that a puzzle gives. Empty until the review is complete."""
        found = self.judgements[self.record.given :]
        return [judged for judged in found if judged] if all(found) else []

    @property
    def decided_by(self) -> int | None:
        index = deciding_move(self._judged)
        return None if index is None else self.record.given + index + 1

    def learn_from(self, seat: int) -> int | None:
        index = move_to_learn_from(self._judged, seat)
        return None if index is None else self.record.given + index + 1

    @property
    def certain_from(self) -> int | None:
        """The number of the move from which every verdict is certain."""
        estimates = [
            number for number, found in enumerate(self.judgements, 1) if not (found and is_certain(found))
        ]
        first = max(estimates, default=0) + 1
        return first if first <= len(self.judgements) else None

    def moves_to_learn_from(self, you: int | None) -> list[int]:
        """The number of one move for you, or else for each person. A loser has one even if none is marked."""
        return [number for seat in self._learners(you) if (number := self.learn_from(seat))]

    def moments(self, you: int | None) -> list[int]:
        """The numbers of the moves to try again: the one that lost first, and then other blunders.

        If you won, there is at most one. Until the review is complete, they are the worst found so far.
        """
        winners, learners, decided = self.record.winners, self._learners(you), self.decided_by
        losing = [self.learn_from(seat) for seat in learners if seat not in winners]
        ranked = [
            (number == decided, number in losing, found.best.margin - found.played.margin, number)
            for number, found in enumerate(self.judgements, 1)
            if found
            and found.seat in learners
            and (found.verdict == "blunder" or (number in losing and found.verdict == "mistake"))
        ]
        most = 1 if winners == (you,) and self.record.players > 1 else MOMENTS
        return [number for *_rank, number in sorted(ranked, reverse=True)[:most]]

    def move_to_praise(self, seat: int) -> int | None:
        """Of the seat's best moves, the number of the one that raised its lead most."""
        positions = self.record.positions
        gains = {
            number: positions[number].lead(seat) - positions[number - 1].lead(seat)
            for number, found in enumerate(self.judgements, 1)
            if found and found.seat == seat and found.played == found.best
        }
        return max(gains, key=gains.__getitem__, default=None)

    def _learners(self, you: int | None) -> Sequence[int]:
        return (you,) if you else self.record.people or range(1, self.record.players + 1)


def is_certain(found: Judgement) -> bool:
    """Whether the verdict itself is proven. For any but a blunder, that takes the exact loss."""
    return found.proven if found.verdict == "blunder" else found.exact


def review(record: Record) -> dict[str, Any]:
    """Return a verdict on each move of the main line, and the number of the move that `decided` the game.

    Each has its `move` and `seat`, the `best` move found, and a `verdict`: "good", "mistake" (it gives
    away points) or "blunder" (it turns a win into a tie or a loss, or a tie into a loss). `proven` says
    that exact search settled whether it was a blunder. `margin` and `best_margin` are as in `analyse`.
    `reason` says how a bad move is punished or what a good one does, or is None.
    `learn_from` has, for each seat, the number of the move to learn from. A seat that lost always has one.

    >>> from pygame_rules import new
    >>> game = new("turning-points", size=2, start=1).play("b2s a2w a1s b1n")
    >>> [move["verdict"] for move in review(game)["moves"]]
    ['good', 'good', 'blunder', 'mistake']
    """
    judgements: list[Judgement] = []
    for index in reversed(range(len(record.moves))):
        judgements.insert(0, finish(judge(record, index, from_disk, judgements)))
    whole = Review(record, tuple(judgements))
    learn_from = [whole.learn_from(seat) for seat in range(1, record.players + 1)]

    def reason(index: int) -> str | None:
        why = for_shortfall if index + 1 in learn_from else for_verdict
        return as_text(why(record, index, judgements[index], record.labels))

    return {
        "moves": [
            {
                "move": played.move,
                "seat": seat,
                "verdict": verdict,
                "best": best.move,
                "proven": proven,
                "margin": played.margin,
                "best_margin": best.margin,
                "reason": reason(index),
            }
            for index, (seat, verdict, proven, played, best, _) in enumerate(judgements)
        ],
        "decided": whole.decided_by,
        "learn_from": learn_from,
    }


def judge(record: Record, index: int, files: Files, judged: Sequence[Judgement] = ()) -> Steps[Judgement]:
    """Judge `record.moves[index]`, given how the moves after it were `judged`."""
    move, *later = record.moves[index:]
    return record.game.analyst(record.positions[index], files).judge(move, later, judged)


def deciding_move(judgements: Sequence[Judgement]) -> int | None:
    """The index of the last blunder from which its player never recovered, if there is one."""
    for index in reversed(range(len(judgements))):
        seat, verdict, _, _, best, _ = judgements[index]
        if verdict == "blunder" and outcome(judgements[-1].played.leads[seat - 1]) < outcome(best.margin):
            return index
    return None


def move_to_learn_from(judgements: Sequence[Judgement], seat: int) -> int | None:
    """The index of a seat's last blunder, or else of its largest mistake.

    A seat that lost gets one even if none of its moves is marked: the one that fell furthest short of the
    best, or failing that the one after which its prospects dropped the most. Its verdict is then "good".
    """
    own = [index for index in range(len(judgements)) if judgements[index].seat == seat]

    def marked(verdict: str) -> list[int]:
        return [index for index in own if judgements[index].verdict == verdict]

    def cost(index: int) -> tuple[float, float]:
        judged = judgements[index]
        next_turn = next((later for later in own if later > index), len(judgements) - 1)
        drop = judged.best.margin - judgements[next_turn].best.leads[seat - 1]
        return judged.best.margin - judged.played.margin, drop

    if blunders := marked("blunder"):
        return blunders[-1]
    lost = own and outcome(judgements[-1].played.leads[seat - 1]) == LOSS
    return max(marked("mistake") or (own if lost else []), key=cost, default=None)
