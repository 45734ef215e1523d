"""What all opponents share: sliced work, a budget, and a way to choose among moves by noisy trials."""

from collections.abc import Callable, Generator, Sequence
from typing import TypeVar

T = TypeVar("T")
#: Work done in slices of a few milliseconds: it yields between them, and returns its answer.
Steps = Generator[None, None, T]


def finish(steps: Steps[T]) -> T:
    """Run steps to their end, where nothing else needs the time."""
    try:
        while True:
            next(steps)
    except StopIteration as done:
        answer: T = done.value
        return answer


class Budget:
    """Counts positions, never seconds, so that a seed gives the same move on any machine."""

    def __init__(self, positions: int, per_slice: int) -> None:
        self.left = positions
        self._per_slice = per_slice
        self._next_rest = positions - per_slice

    def spend(self, positions: int) -> bool:
        """Count some positions, and say whether the search should now yield."""
        self.left -= positions
        if self.left > self._next_rest:
            return False
        self._next_rest = self.left - self._per_slice
        return True


def best_by_halving(
    candidates: Sequence[T], trial: Callable[[T, int], Steps[int]], budget: Budget
) -> Steps[T]:
    """Try all the candidates, drop the worse half, and go on until one is left. Ties favour the first.

    `trial(candidate, number)` must spend some of the budget. Every candidate gets the same numbers, so a
    trial that takes its luck from the number compares them fairly.
    """
    totals = [0] * len(candidates)
    alive, number = list(range(len(candidates))), 0
    while len(alive) > 1:
        halvings = (len(alive) - 1).bit_length()
        saved = budget.left - budget.left // halvings
        while budget.left > max(saved, 0):
            for index in alive:
                totals[index] += yield from trial(candidates[index], number)
            number += 1
        alive = sorted(alive, key=lambda index: -totals[index])[: (len(alive) + 1) // 2]
    return candidates[alive[0]]
