"""What a game's analysis must provide, and how two valued moves make a verdict."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import sqrt
from typing import Generic, Literal, NamedTuple

from pygame_rules.core.data import Files
from pygame_rules.core.position import P
from pygame_rules.core.search import Steps

Verdict = Literal["good", "mistake", "blunder"]
WIN, TIE, LOSS = 1, 0, -1
#: Exact margins are whole numbers, so any two that differ are further apart than this.
HALF_A_POINT = 0.5
#: So many moves or fewer are left.
NEAR_THE_END = 10
#: A second look at a move takes about so many times the effort of the first.
SECOND_LOOK = 4
#: A mistake that loses so many times the tolerance needs no second look.
PLAIN = 3


class Candidate(NamedTuple):
    """A move, and where it is expected to lead."""

    move: str
    #: The mover's final lead over the best rival.
    margin: float
    #: Whether the margin is exact.
    proven: bool
    #: Legal moves that may follow. An estimate's line can stop before the game's end.
    line: tuple[str, ...]
    #: Every seat's final lead, in seat order.
    leads: tuple[float, ...]


class Judgement(NamedTuple):
    """A move that was played, beside the best one found."""

    seat: int
    verdict: Verdict
    #: Whether it is certain that the move was, or was not, a blunder.
    proven: bool
    played: Candidate
    best: Candidate
    #: Whether the loss against the best move of all is known to the point.
    exact: bool = False


class Analyst(ABC, Generic[P]):
    """Answers one question about one position. It shares nothing with other analysts.

    Only `assumption` may be asked of a finished game.
    """

    #: The least estimated loss that counts against a move. Smaller ones are the estimate's noise.
    tolerance = 1.0

    def __init__(self, position: P, files: Files) -> None:
        self.position, self.files = position, files
        self.seat = position.seat_of(position.played)
        #: A factor on the budget of an estimate. Each effort also draws its own random numbers.
        self.effort = 1

    @property
    @abstractmethod
    def assumption(self) -> str:
        """A sentence on what the estimates assume of the play to come."""

    @abstractmethod
    def best_moves(self, count: int) -> Steps[list[Candidate]]:
        """The best moves found, best first."""

    @abstractmethod
    def evaluate(self, move: str) -> Steps[Candidate]:
        """Value any legal move, on the same terms as `best_moves` has just valued the best."""

    @property
    def proves_quickly(self) -> bool:
        """Whether `evaluate` may prove a margin in the time that a hint can take."""
        return self.position.is_last_move

    def is_proven(self, best: Candidate, played: Candidate) -> bool:
        """Whether it is certain that the move played was, or was not, a blunder."""
        return best.proven and played.proven

    def judge(
        self, move: str, later: Sequence[str] = (), judged: Sequence[Judgement] = ()
    ) -> Steps[Judgement]:
        """Compare a legal move with the best.

        A subclass may use hindsight: the game's `later` moves, and how they were `judged`, if they were.

        The best of several estimates is often just the luckiest. So a mark must survive a second look.
        """
        [best] = yield from self.best_moves(1)
        played = best if move == best.move else (yield from self.evaluate(move))
        found = self.compare(best, played)
        plain = found.verdict == "mistake" and best.margin - played.margin >= PLAIN * self.tolerance
        if found.verdict == "good" or plain or (best.proven and played.proven):
            return found
        return (yield from self.look_again(best.move, move, SECOND_LOOK))

    def judge_instead(self, move: str, known: Judgement) -> Steps[Judgement]:
        """Judge a move that is tried in place of one that a review has judged."""
        return self.judge(move)

    def look_again(self, best: str, played: str, effort: int) -> Steps[Judgement]:
        """Compare just two moves, with more effort."""
        self.effort = effort
        found = self.compare(*(yield from self.evaluate_both(best, played)))
        # Some other move may be better than both, so only a blunder can be certain.
        return found._replace(proven=found.proven and found.verdict == "blunder", exact=False)

    def evaluate_both(self, first: str, second: str) -> Steps[tuple[Candidate, Candidate]]:
        """Value two legal moves on the same terms."""
        return (yield from self.evaluate(first)), (yield from self.evaluate(second))

    def compare(self, best: Candidate, played: Candidate) -> Judgement:
        if played.margin >= best.margin:
            best = played
        loss = best.margin - played.margin
        tolerance = HALF_A_POINT if best.proven else self.tolerance
        # Far from the end an estimate's errors add up, so it takes more to say that the result has changed.
        doubt = sqrt(max(1, (self.position.length - self.position.played) / NEAR_THE_END))
        verdict: Verdict = "good"
        if loss >= tolerance * doubt and outcome(played.margin) < outcome(best.margin):
            verdict = "blunder"
        elif loss >= tolerance:
            verdict = "mistake"
        exact = best.proven and played.proven
        return Judgement(self.seat, verdict, self.is_proven(best, played), played, best, exact)

    def candidate(self, move: str, leads: Sequence[float], line: Sequence[str], *, proven: bool) -> Candidate:
        """Exact leads become whole numbers, and estimates are rounded to tenths."""
        rounded = tuple(round(lead) if proven else round(10 * lead) / 10 for lead in leads)
        return Candidate(move, rounded[self.seat - 1], proven, tuple(line), rounded)


def outcome(margin: float) -> int:
    """`WIN`, `TIE` or `LOSS`, by the nearest whole margin."""
    return WIN if margin >= HALF_A_POINT else LOSS if margin <= -HALF_A_POINT else TIE


def best_first(candidates: Sequence[Candidate]) -> list[Candidate]:
    return sorted(candidates, key=lambda candidate: -candidate.margin)
