"""One event in: run its handler, let time act, and then save the game and put it in the address."""

from pygame_rules.app import scheduler
from pygame_rules.app.events import HANDLERS
from pygame_rules.app.session import Table
from pygame_rules.app.state import App, Event
from pygame_rules.errors import GameError
from pygame_rules.record.codec import to_code


def update(app: App, event: Event) -> None:
    app.device.now = event.get("now", app.device.now)
    handler, table = HANDLERS[event["type"]], app.table
    record = table and table.record
    if table and handler.deliberate:
        table.playback = None
    if handler.deliberate and app.notice and app.notice.is_problem:
        app.notice = None
    try:
        handler.run(app, event)
    except GameError as error:
        app.complain(error)
    scheduler.settle(app)
    if app.embed is None and (app.table is not table or (table and table.record is not record)):
        if app.table:
            save(app, app.table)
        _set_address(app, new_page=app.table is not table and event["type"] not in ("start", "address"))


def save(app: App, table: Table) -> None:
    """Save the table's game in place of what this table saved before."""
    library, code = app.library, to_code(table.record)
    if table.saved_as and table.saved_as != code:
        library.remove(table.saved_as)
    table.saved_as = code if library.keep(table.record, app.device.now, table.by_link) else None


def _set_address(app: App, new_page: bool) -> None:
    # Only another game is another page of the history. A move is not.
    code = to_code(app.table.record) if app.table else ""
    app.ask("address", code=code, push=new_page)
