"""The computer's move in Crossroads: sample spots, refine the best, and play those out."""

from collections.abc import Callable
from typing import NamedTuple

from pygame_rules.core.search import Budget, Steps, best_by_halving
from pygame_rules.core.seeded_random import SeededRandom
from pygame_rules.games.crossroads.ai.fast_sheet import FastSheet
from pygame_rules.games.crossroads.ai.playouts import Playouts, advantage, paths_at_stake
from pygame_rules.games.crossroads.ai.spots import Placing, Spots
from pygame_rules.games.crossroads.sheet import Sheet

#: The levels that only take the best immediate lead, and among how many random spots.
SAMPLES = {"easy": 4, "medium": 100, "greedy": 200}
#: The levels that search. Each may score this many positions divided by the pyramids in a typical one.
BUDGETS = {"hard": 7_200, "expert": 54_000}
POSITIONS_PER_SLICE = 100
#: A search keeps one candidate for so many positions of its budget.
POSITIONS_PER_CANDIDATE = 700
FEWEST_CANDIDATES = 4
#: Candidates differ by more than this many millimetres, across or down.
APART = 15
#: After so many illegal spots in a row, as when every corner is taken, a survey looks anywhere.
MOST_MISSES = 200
#: The percentage of the budget that goes to finding candidates, by `paths_at_stake`.
SCOUTING = (0, 15, 50)


class Judged(NamedTuple):
    worth: int
    placing: Placing


def think(position: Sheet, level: str, rng: SeededRandom) -> Steps[str]:
    if level in SAMPLES:
        scout = Scout(position, rng, Budget(SAMPLES[level], POSITIONS_PER_SLICE), _lead)
        found = yield from scout.survey(scout.spots.anywhere, SAMPLES[level])
        return str(found[0].placing)
    # A position takes longer to score the more pyramids it has, and most come late in a play-out.
    pyramids = (position.played + 2 * position.length) / 3
    budget = Budget(int(BUDGETS[level] / pyramids), POSITIONS_PER_SLICE)
    return str((yield from _search(position, rng, budget)))


def _search(sheet: Sheet, rng: SeededRandom, budget: Budget) -> Steps[Placing]:
    last = sheet.played == sheet.length - 1
    scout = Scout(sheet, rng, budget, _outcome if last else advantage)
    scouting = budget.left * SCOUTING[paths_at_stake(sheet, sheet.played)] // 100
    count = max(FEWEST_CANDIDATES, budget.left // POSITIONS_PER_CANDIDATE)
    # Play-outs are too noisy to place a first pyramid well, and matches show that a corner is best.
    draw = scout.spots.near_corner if sheet.played < sheet.players else scout.spots.promising
    found = yield from scout.survey(draw, max(2 * count, scouting // 2))
    refined = []
    for candidate in _spread(found, count):
        refined.append((yield from scout.refine(candidate, scouting // 2 // count)))
    placings = [placing for _, placing in _best_first(refined)]
    if last:
        return placings[0]
    playouts = Playouts(sheet, rng, budget)
    candidates = [scout.fast.adding(sheet.placing, *placing) for placing in placings]
    return placings[candidates.index((yield from best_by_halving(candidates, playouts.play_out, budget)))]


class Scout:
    """Finds placings that do well at once, by some measure of a sheet for a seat."""

    def __init__(
        self, sheet: Sheet, rng: SeededRandom, budget: Budget, measure: Callable[[FastSheet, int, int], int]
    ) -> None:
        self.budget, self.measure = budget, measure
        self.fast, self.spots = FastSheet.of(sheet.pyramids), Spots(sheet, rng)
        self.owner, self.seat, self.players = sheet.placing, sheet.seat_of(sheet.played), sheet.players

    def survey(self, draw: Callable[[], Placing], count: int) -> Steps[list[Judged]]:
        """Evaluator so many legal placings, and return them best first."""
        found: list[Judged] = []
        misses = 0
        while len(found) < count:
            if judged := self._judge(draw()):
                found.append(judged)
                misses = 0
                if self.budget.spend(1):
                    yield
            elif (misses := misses + 1) == MOST_MISSES:
                draw = self.spots.anywhere
        return _best_first(found)

    def refine(self, best: Judged, steps: int) -> Steps[Judged]:
        """Climb by nudges. Scores are flat over whole regions, so a level step is taken too."""
        for _ in range(steps):
            judged = self._judge(self.spots.near(best.placing))
            if judged and judged.worth >= best.worth:
                best = judged
            if self.budget.spend(1):
                yield
        return best

    def _judge(self, placing: Placing) -> Judged | None:
        if not self.fast.has_room(*placing):
            return None
        return Judged(self.measure(self.fast.adding(self.owner, *placing), self.seat, self.players), placing)


def _lead(fast: FastSheet, seat: int, players: int) -> int:
    rivals = fast.scores()[1 : players + 1]
    return rivals.pop(seat - 1) - max(rivals)


def _outcome(fast: FastSheet, seat: int, players: int) -> int:
    """For the game's last move: a win beats a tie, and a tie a loss, whatever the margins."""
    return 1000 * max(-1, min(_lead(fast, seat, players), 1)) + advantage(fast, seat, players)


def _best_first(found: list[Judged]) -> list[Judged]:
    return sorted(found, key=lambda judged: -judged.worth)


def _spread(found: list[Judged], count: int) -> list[Judged]:
    """Take the first so many that are not near one another."""
    kept: list[Judged] = []
    for judged in found:
        x, y, _ = judged.placing
        if all(abs(x - other.x) > APART or abs(y - other.y) > APART for _, other in kept):
            kept.append(judged)
            if len(kept) == count:
                break
    return kept
