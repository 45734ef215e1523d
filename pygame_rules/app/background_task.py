"""A thought that the page works on between events."""

from collections.abc import Callable
from time import perf_counter
from typing import Generic, TypeVar

from pygame_rules.app.downloads import NotFetchedError
from pygame_rules.core.search import Steps

T = TypeVar("T")
#: Seconds of work before the page is heard again. This paces a thought, and never shapes its answer.
SLICE = 0.03


class BackgroundTask(Generic[T]):
    """To drop the answer, drop the task."""

    def __init__(self, begin: Callable[[], Steps[T]]) -> None:
        self._begin = begin
        self._thought: Steps[T] | None = None
        self.answer: T | None = None
        #: The data file that must be fetched before the work can go on.
        self.needs: str | None = None

    @property
    def busy(self) -> bool:
        return self.answer is None and self.needs is None

    def work(self) -> None:
        deadline = perf_counter() + SLICE
        try:
            while self.busy and perf_counter() < deadline:
                self._thought = self._thought or self._begin()
                next(self._thought)
        except StopIteration as done:
            self.answer = done.value
        except NotFetchedError as missing:
            self._thought, self.needs = None, missing.name
