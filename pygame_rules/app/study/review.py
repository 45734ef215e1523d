"""A review as it comes in, move by move, and what it says."""

from __future__ import annotations

from typing import NamedTuple

from pygame_rules.app.study import wording
from pygame_rules.core.analysis import WIN, Candidate, Judgement, outcome
from pygame_rules.record.record import Record
from pygame_rules.record.review import deciding_move
from pygame_rules.record.tree import Node, Note, Path, main_path

SIGNS = {"good": "", "mistake": "?", "blunder": "??"}
#: A study keeps so many moves of each better line.
LINE_KEPT = 4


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
    def decided_by(self) -> int | None:
        if self.next_to_judge is not None:
            return None
        index = deciding_move([found for found in self.judgements if found])
        return None if index is None else self.record.given + index + 1

    def next_bad_move(self, path: Path, you: int | None) -> int | None:
        """The next after the one shown: your own, if you made any."""
        own = [
            number for number in self.bad_moves if self.record.seat_of(number - 1) == you
        ] or self.bad_moves
        left = next((depth for depth, index in enumerate(path) if index), len(path) - 1) + 1
        return next(
            (number for number in own if number > left), next((n for n in own if n != len(path)), None)
        )


def is_certain(found: Judgement) -> bool:
    """Whether the verdict itself is proven. For any but a blunder, that takes the exact loss."""
    return found.proven if found.verdict == "blunder" else found.exact


def verdict_in_words(found: Judgement, alone: bool) -> str:
    certainty = "proven" if found.proven else "estimated"
    if alone:
        return wording.VERDICTS_ALONE[found.verdict, certainty]
    if found.verdict == "good":
        return wording.GOOD[is_certain(found)]
    if found.verdict == "blunder":
        return wording.BLUNDERS[outcome(found.best.margin), outcome(found.played.margin), certainty]
    loss = found.best.margin - found.played.margin
    return (wording.MISTAKE if is_certain(found) else wording.LIKELY_MISTAKE).format(
        count=max(1, round(loss))
    )


def prospect_in_words(found: Candidate, alone: bool) -> str:
    """What a move leads to for its maker."""
    if alone:
        return wording.STILL_SOLVABLE if outcome(found.margin) == WIN else wording.NEAREST_SOLVING
    return wording.PROSPECTS[outcome(found.margin), found.proven].format(
        count=max(1, round(abs(found.margin)))
    )


def with_better_line(
    tree: Node, number: int, found: Judgement, length: int | None = None
) -> tuple[Node, Path]:
    """Add the better move and what follows it as a side line. Return the tree and the path to that move."""
    tree, first = tree.with_move(main_path(number - 1), found.best.move)
    path = first
    for move in found.best.line[:length]:
        tree, path = tree.with_move(path, move)
    return tree, first


def annotated(tree: Node, review: Review) -> Node:
    """Write the review into the game's tree."""
    alone = review.record.players == 1
    for number in review.bad_moves:
        found = review.judgements[number - 1]
        assert found
        decided = [wording.DECIDED_HERE[found.proven]] if number == review.decided_by else []
        comment = " ".join([verdict_in_words(found, alone), *decided])
        tree = tree.with_note(main_path(number), Note(comment, SIGNS[found.verdict]))
        tree, better = with_better_line(tree, number, found, LINE_KEPT - 1)
        tree = tree.with_note(better, Note(prospect_in_words(found.best, alone), "!"))
    return tree
