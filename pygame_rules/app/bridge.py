"""The one way in: an event comes as JSON, and markup and effects go back.

This is the only mutable object of the app. It holds the present state, and replaces it only once an event
has been handled and drawn, so an event that fails leaves everything as it was.
"""

import json
from binascii import a2b_base64
from dataclasses import replace
from typing import Any

from pygame_rules.app import downloads, protocol, scheduler, wording
from pygame_rules.app.background_task import BackgroundTask
from pygame_rules.app.device import Clock
from pygame_rules.app.downloads import LaterModules, NotFetchedError
from pygame_rules.app.effects import Effect, Fetch, Log, Store
from pygame_rules.app.events.board import Tick
from pygame_rules.app.events.browser import Fetched, Start
from pygame_rules.app.events.results import Result, TaskFailed
from pygame_rules.app.protocol import Event
from pygame_rules.app.state import App
from pygame_rules.app.update import update
from pygame_rules.app.views import page_title, screen
from pygame_rules.core.seeded_random import SeededRandom

SEEDS = 2**31


class Bridge:
    def __init__(self, seed: int | None = None) -> None:
        self.app = App()
        self._rng = SeededRandom(seed)
        self._task: BackgroundTask | None = None
        #: An event that waits for a file, and those that came after it.
        self._postponed: list[Event | Result] = []
        self._markup: str | None = None
        self._effects: list[Effect] = []

    def answer(self, message: dict[str, Any]) -> dict[str, Any]:
        shown, today = self._markup, self.app.clock.today
        try:
            clock, event = protocol.read(Clock, message["clock"]), protocol.read_event(message["event"])
            self.app = replace(self.app, environment=self.app.environment._replace(clock=clock))
            if isinstance(event, Fetched):
                self._take_file(event)
            else:
                self._handle(event, redraw=clock.today != today)
            if isinstance(event, Tick):
                self._work()
        except Exception as error:
            self._effects.append(Log(f"{message.get('event', {}).get('type')}: {error!r}"))
            self._postponed, self._task = [], None
            # A task that raises would only raise again, so its state must stop wanting it.
            stopped = message.get("event") == {"type": "tick"}
            self._commit(
                update(self.app, TaskFailed(wording.OUR_FAULT))
                if stopped
                else self.app.complaining(wording.OUR_FAULT)
            )
        effects, self._effects = self._effects, []
        return {
            "markup": self._markup if self._markup != shown else None,
            "title": page_title(self.app),
            "theme": self.app.theme,
            "effects": list(map(protocol.write_effect, effects)),
            "wait": self._wait(),
        }

    def _handle(self, event: Event | Result, redraw: bool = False) -> None:
        if self._postponed:
            self._postponed.append(event)
            return
        before = replace(self.app, environment=self.app.environment._replace(seed=self._rng.below(SEEDS)))
        try:
            after = update(before, event)
            # Most ticks change nothing, and drawing for each of them would slow a search down.
            if after is not before or redraw:
                self._commit(after, draw=not isinstance(event, Start))
        except NotFetchedError as missing:
            self._postponed = [event]
            self._effects.append(Fetch(missing.name))

    def _commit(self, app: App, draw: bool = True) -> None:
        if draw:
            self._markup = screen(app)
        if app.storage.changes:
            self._effects.append(Store(dict(app.storage.changes)))
        self._effects += app.effects
        self.app = replace(app, effects=(), storage=app.storage.written())

    def _take_file(self, event: Fetched) -> None:
        postponed, self._postponed = self._postponed, []
        awaited = self._task is not None and self._task.needs == event.name
        if self._task and awaited:
            self._task = None
        if event.content is None:
            if awaited:
                self._handle(TaskFailed(wording.NOT_FETCHED))
            else:
                self._commit(self.app.complaining(wording.NOT_FETCHED))
                postponed = postponed[1:]
        elif event.name == downloads.LATER_ARCHIVE:
            LaterModules.supply(a2b_base64(event.content))
        else:
            self.app = replace(self.app, fetched={**self.app.fetched, event.name: a2b_base64(event.content)})
        for waiting in postponed:
            self._handle(waiting)

    def _current_task(self) -> BackgroundTask | None:
        job = None if self._postponed else scheduler.wanted_job(self.app)
        if not (self._task and self._task.job == job):
            self._task = BackgroundTask(job) if job else None
        return self._task

    def _work(self) -> None:
        if not (task := self._current_task()):
            return
        if task.busy:
            task.work(self.app.files)
            if task.needs:
                self._effects.append(Fetch(task.needs))
        if task.result is not None and scheduler.takes_results(self.app):
            self._task = None
            self._handle(task.result)

    def _wait(self) -> int | None:
        """In how many milliseconds the next tick is wanted, if any is."""
        task = self._current_task()
        if task and (task.busy or (task.result is not None and scheduler.takes_results(self.app))):
            return 0
        due = None if self._postponed else scheduler.next_tick(self.app)
        return None if due is None else max(0, due - self.app.clock.now)


_bridge = Bridge()


def handle(message: str) -> str:
    return json.dumps(_bridge.answer(json.loads(message)))
