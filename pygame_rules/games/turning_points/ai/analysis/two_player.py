"""Two players: endings are solved, and earlier positions searched as far as a budget allows."""

from collections.abc import Sequence
from functools import cached_property

from pygame_rules.core.analysis import LOSS, TIE, WIN, Analyst, Candidate, Judgement, outcome
from pygame_rules.core.language import _
from pygame_rules.core.search import INFINITY, Steps
from pygame_rules.games.turning_points.ai.book import book_moves, is_opening
from pygame_rules.games.turning_points.ai.deepening import DOUBTS, Deepening
from pygame_rules.games.turning_points.ai.fast_board import Move, move_of, move_text
from pygame_rules.games.turning_points.ai.negamax import EXACT
from pygame_rules.games.turning_points.ai.patterns import POINT
from pygame_rules.games.turning_points.board import Board

#: A hint solves an ending only if that takes about so many table lookups at most.
HINT_LOOKUPS = 2_000_000
#: The budget of an estimate.
ESTIMATE_LOOKUPS = 4_000_000
#: The budget of an estimate that a deeper search will check.
GLANCE_LOOKUPS = 1_000_000
#: The budget of a search for a move that would have saved a lost game.
SAVING_LOOKUPS = 16_000_000
#: An estimate chooses among so many of the table's best moves.
CANDIDATES = 10
TOLERANCE = 0.75
#: For a search that stopped short of the end, and for a second look that trusted the table the most.
ROUGH_TOLERANCE = 1.25


class TwoPlayerAnalyst(Analyst[Board]):
    tolerance = TOLERANCE

    @property
    def assumption(self) -> str:
        return _("Estimates assume that both players go on to find the best of the moves that look good.")

    @cached_property
    def _root(self) -> Deepening:
        return Deepening(self.position, self.files)

    def best_moves(self, count: int) -> Steps[list[Candidate]]:
        root, found = self._root, []
        if root.solvable():
            best = yield from root.best(root.moves, count)
        else:
            best = yield from root.estimate(root.moves[:CANDIDATES], count, ESTIMATE_LOOKUPS)
            self.tolerance = ROUGH_TOLERANCE if root.search.limits.horizon else TOLERANCE
        for value, move in best:
            found.append((yield from self._candidate(move, value)))
        return found

    def evaluate(self, move: str) -> Steps[Candidate]:
        played = move_of(self.position.grid, move)
        return (yield from self._candidate(played, (yield from self._root.value(played))))

    def evaluate_both(self, first: str, second: str) -> Steps[tuple[Candidate, Candidate]]:
        moves = [move_of(self.position.grid, move) for move in (first, second)]
        yield from self._root.estimate(moves, len(moves), self.effort * ESTIMATE_LOOKUPS)
        limits = self._root.search.limits
        self.tolerance = ROUGH_TOLERANCE if limits.horizon or limits.doubt == DOUBTS[0] else TOLERANCE
        return (yield from super().evaluate_both(first, second))

    def judge(
        self, move: str, later: Sequence[str] = (), judged: Sequence[Judgement] = ()
    ) -> Steps[Judgement]:
        """With best play 4×4 is a tie. So the blunder is the loser's last move that threw a tie away."""
        result = _settled_result(judged, self.seat)
        if result == TIE or not is_opening(self.position):
            return (yield from super().judge(move))
        [best] = yield from self.best_moves(1)
        if result == LOSS and (holding := (yield from self._saving_move(move, best))):
            best, reply = (yield from self.evaluate(holding)), judged[0].best
            played = self.candidate(move, reply.leads, (reply.move, *reply.line), proven=False)
            return Judgement(self.seat, "blunder", False, played, self._within(best, TIE, INFINITY))
        played = best if move == best.move else (yield from self.evaluate(move))
        # The result isn't at stake, so a wider tolerance stands in for a second look.
        self.tolerance = ROUGH_TOLERANCE
        bounds = (WIN, INFINITY) if result == WIN else (-INFINITY, LOSS)
        return self.compare(self._within(best, *bounds), self._within(played, *bounds))

    def judge_instead(self, move: str, known: Judgement) -> Steps[Judgement]:
        """Where a blunder lost the tie, any move that keeps it is good.

        An estimate takes most narrow losses for good moves, so this searches as the review did.
        """
        lost_the_tie = known.verdict == "blunder" and outcome(known.best.margin) == TIE
        if not (lost_the_tie and is_opening(self.position)):
            return (yield from self.judge(move))
        root, tried = self._root, move_of(self.position.grid, move)
        [(value, _move)] = yield from root.estimate([tried], 1, GLANCE_LOOKUPS)
        played = yield from self._candidate(tried, value)
        seems_to_hold = outcome(played.margin) != LOSS
        if tried in book_moves(self.position, self.files) or (
            yield from root.saving_move([tried], tried if seems_to_hold else None, SAVING_LOOKUPS)
        ):
            played = self._within(played, TIE, INFINITY)
            return Judgement(self.seat, "good", False, played, played)
        # A line that doesn't lose can't show why the move does.
        played = played._replace(line=()) if seems_to_hold else played
        return known._replace(played=self._within(played, -INFINITY, LOSS))

    def _saving_move(self, losing: str, best: Candidate) -> Steps[str | None]:
        root = self._root
        others = [move for move in root.moves[:CANDIDATES] if move_text(root.grid, move) != losing]
        seems_to_hold = best.move != losing and outcome(best.margin) != LOSS
        guess = move_of(root.grid, best.move) if seems_to_hold else None
        known = book_moves(self.position, self.files)
        found = known[0] if known else (yield from root.saving_move(others, guess, SAVING_LOOKUPS))
        return found and move_text(root.grid, found)

    def _within(self, found: Candidate, least: int, most: int) -> Candidate:
        """An estimate, corrected by what is known of its result."""
        margin = min(max(found.margin, least), most)
        leads = (margin, -margin) if self.seat == 1 else (-margin, margin)
        return self.candidate(found.move, leads, found.line, proven=False)

    @property
    def proves_quickly(self) -> bool:
        return self._root.solvable(HINT_LOOKUPS)

    def _candidate(self, move: Move, value: int) -> Steps[Candidate]:
        root, lead = self._root, value / POINT if self.seat == 1 else -value / POINT
        line = yield from root.search.line(root.facing, root.empties, move, value)
        first, *later = (move_text(root.grid, each) for each in (move, *line))
        return self.candidate(first, (lead, -lead), later, proven=root.search.limits == EXACT)


def _settled_result(judged: Sequence[Judgement], seat: int) -> int:
    """A seat's result in the next proven position, if every position up to there agrees. Otherwise `TIE`."""
    results = set()
    for found in judged:
        results.add(outcome(found.best.leads[seat - 1]))
        if found.best.proven:
            return results.pop() if len(results) == 1 else TIE
    return TIE
