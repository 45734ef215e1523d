"""How a function becomes the handler of an event."""

from collections.abc import Callable
from typing import NamedTuple

from pygame_rules.app.session import Table
from pygame_rules.app.state import App, Event

AppHandler = Callable[[App, Event], None]
TableHandler = Callable[[App, Table, Event], None]


class Handler(NamedTuple):
    run: AppHandler
    #: Whether a person meant it. Then it skips a move that is playing out, and clears the last problem.
    deliberate: bool


HANDLERS: dict[str, Handler] = {}


def on(name: str, *, deliberate: bool = True) -> Callable[[AppHandler], AppHandler]:
    def register(handler: AppHandler) -> AppHandler:
        HANDLERS[name] = Handler(handler, deliberate)
        return handler

    return register


def at_table(name: str, *, deliberate: bool = True) -> Callable[[TableHandler], TableHandler]:
    """For an event that needs a game. One that arrives after the game has gone is dropped."""

    def register(handler: TableHandler) -> TableHandler:
        on(name, deliberate=deliberate)(
            lambda app, event: handler(app, app.table, event) if app.table else None
        )
        return handler

    return register
