"""Solo has no rival to lead. Its margin is 1 for a solution, and otherwise minus the pyramids left astray.

A solution that is found is proof enough. That there is none is proven only by a search that dropped nothing.
"""

from collections.abc import Sequence
from functools import partial, reduce
from operator import eq

from pygame_rules.core.analysis import HALF_A_POINT, WIN, Analyst, Candidate, Judgement, best_first
from pygame_rules.core.language import _
from pygame_rules.core.search import Steps
from pygame_rules.games.turning_points.ai.beam import BeamSearch
from pygame_rules.games.turning_points.ai.fast_board import (
    Facing,
    Move,
    empty_cells,
    facing_of,
    move_of,
    move_text,
    moves_from,
)
from pygame_rules.games.turning_points.board import Board

BUDGET = 40_000
ENDINGS_PER_SLICE = 500


class SoloAnalyst(Analyst[Board]):
    tolerance = HALF_A_POINT

    @property
    def assumption(self) -> str:
        return _("Estimates assume that there is no solution where a wide search finds none.")

    def best_moves(self, count: int) -> Steps[list[Candidate]]:
        """Each differs from the others in its cell or direction, and has the colour that suits it best."""
        board, found = self.position, []
        moves = moves_from(board.grid, facing_of(board.facing))
        for _rank in range(count):
            found.append((yield from self._best_line(board, moves, [])))
            moves.remove(move_of(board.grid, found[-1].move))
        return best_first(found)

    def evaluate(self, move: str) -> Steps[Candidate]:
        return self._after([move])

    def is_proven(self, best: Candidate, played: Candidate) -> bool:
        return played.margin == WIN or super().is_proven(best, played)

    def judge(
        self, move: str, later: Sequence[str] = (), judged: Sequence[Judgement] = ()
    ) -> Steps[Judgement]:
        """A move lost no solution if one can be found after it, or after any later move of the game."""
        solved = self._board_after([move, *later]).winners
        played = yield from self._after([move, *later] if solved else [move])
        if played.margin == WIN:
            return self.compare(played, played)
        [best] = yield from self.best_moves(1)
        if played.proven:
            return self.compare(best, played)
        if best.margin != WIN:
            # Neither search was complete, so how near each came says nothing against the move.
            return self.compare(played, played)
        for count in range(1, len(later) + 1):
            further = yield from self._after([move, *later[:count]])
            if further.margin == WIN:
                return self.compare(further, further)
            if further.proven:
                break
        return self.compare(best, played)

    @property
    def proves_quickly(self) -> bool:
        return True

    def _board_after(self, moves: list[str]) -> Board:
        return reduce(Board.play, moves, self.position)

    def _after(self, moves: list[str]) -> Steps[Candidate]:
        board = self._board_after(moves)
        if board.over:
            return self._candidate(board, moves, board.scores[0], complete=True)
        return (yield from self._best_line(board, moves_from(board.grid, facing_of(board.facing)), moves))

    def _best_line(self, board: Board, first_moves: list[Move], earlier: list[str]) -> Steps[Candidate]:
        """The best way to finish a board, which the `earlier` moves reach from the position."""
        search = BeamSearch(board, BUDGET)
        endings = yield from search.endings(first_moves)
        score_of = partial(_best_score, board, empty_cells(facing_of(board.facing)))
        best = endings[0]
        for start in range(0, len(endings) if search.distance(best) else 0, ENDINGS_PER_SLICE):
            best = max(best, *endings[start : start + ENDINGS_PER_SLICE], key=score_of)
            yield
        line = earlier + _coloured(board, search.line_to(best), best)
        return self._candidate(board, line, score_of(best), complete=search.complete)

    def _candidate(self, board: Board, line: list[str], score: int, *, complete: bool) -> Candidate:
        margin = score - board.length or WIN
        return self.candidate(line[0], [margin], line[1:], proven=complete or margin == WIN)


def _best_score(board: Board, cells: list[int], ending: Facing) -> int:
    """The score of an ending if the pyramids in the empty cells get the colours that suit them best."""
    laid = [ending[cell] for cell in cells]
    matched = sum([min(laid.count(side), board.supply(side)) for side in set(laid)])
    scoring: int = sum(map(eq, board.colours, ending))
    return scoring + matched


def _coloured(board: Board, line: list[Move], ending: Facing) -> list[str]:
    """Give each pyramid the colour that it ends up facing while that lasts, and the others what is left."""
    supply = [side for side in range(len(board.grid.directions)) for _ in range(board.supply(side))]
    colours = {}
    for cell, _direction in line:
        if ending[cell] in supply:
            colours[cell] = supply.pop(supply.index(ending[cell]))
    return [
        move_text(board.grid, move, colours[move[0]] if move[0] in colours else supply.pop()) for move in line
    ]
