"""The one bridge: an event comes in as JSON, and markup and effects go back."""

import json
from typing import Any

from pygame_rules.app import scheduler
from pygame_rules.app.session import Table
from pygame_rules.app.state import App, Event
from pygame_rules.app.update import update
from pygame_rules.app.views import screen
from pygame_rules.record import summary

OUR_FAULT = "Something went wrong on our side, and that step was not taken. Your game is as it was."


class Bridge:
    def __init__(self) -> None:
        self.app = App()
        self._markup = ""
        self._stage: object = None

    def answer(self, event: Event) -> dict[str, Any]:
        app = self.app
        record = app.table.record if app.table else None
        stored = dict(app.library.stored)
        try:
            update(app, event)
            return self._reply(event)
        except Exception as error:
            app.library.stored, app.library.changes, app.effects = stored, {}, []
            app.sit_at(Table(record, paused=True) if record else None)
            app.complain(OUR_FAULT)
            app.ask("log", text=f"{event.get('type')}: {error!r}")
            return self._reply({})

    def _reply(self, event: Event) -> dict[str, Any]:
        app, markup = self.app, self._markup
        # Most ticks only think on, and drawing for each of them would slow the computer down.
        stage = _stage(app)
        if event.get("type") != "tick" or stage != self._stage:
            markup = screen(app)
        if app.library.changes:
            app.ask("store", changes=app.library.changes)
        reply = {
            "markup": markup if markup != self._markup else None,
            "title": f"{summary.title(app.table.record)} · Pyramid Games" if app.table else "Pyramid Games",
            "effects": app.effects,
            "wait": scheduler.wait(app),
        }
        self._markup, self._stage, app.effects, app.library.changes = markup, stage, [], {}
        return reply


def _stage(app: App) -> object:
    """Everything on screen that a tick can change."""
    table = app.table
    if not table:
        return app.puzzle, app.notice
    frame = table.playback and table.playback.at(app.device.now)
    return app.puzzle, app.notice, table, table.record.moves, table.viewing, table.thought, frame


_bridge = Bridge()


def handle(event_json: str) -> str:
    return json.dumps(_bridge.answer(json.loads(event_json)))
