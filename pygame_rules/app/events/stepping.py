"""Looking through a game without changing it, and the keys that stand for buttons."""

from pygame_rules.app import scheduler
from pygame_rules.app.events import moves
from pygame_rules.app.events.registry import at_table
from pygame_rules.app.session import Table
from pygame_rules.app.state import App, Event

STEP_KEYS = {"pageup": "back", "pagedown": "forward", "home": "first", "end": "last"}
#: Where there is nothing to aim, the arrows step too.
STEP_ARROWS = {"arrowleft": "back", "arrowright": "forward"}
SHORTCUTS = {
    "enter": moves.confirm,
    "control+z": moves.undo,
    "control+y": moves.redo,
    "control+shift+z": moves.redo,
    "h": moves.hint,
}


@at_table("view")
def view(app: App, table: Table, event: Event) -> None:
    """The value is "first", "back", "forward", "last", or a move's number."""
    shown, target = len(table.shown.moves), event["value"]
    table.next_step = None
    if target == "forward":
        scheduler.step_forward(app, table)
    else:
        named = {"first": 0, "back": shown - 1, "last": len(table.record.moves)}
        table.view(named[target] if target in named else int(target))


@at_table("auto-play")
def auto_play(app: App, table: Table, event: Event) -> None:
    if table.next_step is not None:
        table.next_step = None
        return
    if table.viewing is None:
        table.view(0)
    table.next_step = None if table.viewing is None else app.device.now + scheduler.REST // 2


@at_table("panel")
def panel(app: App, table: Table, event: Event) -> None:
    app.panel = not app.panel


@at_table("key")
def key(app: App, table: Table, event: Event) -> None:
    name = event["value"]
    steps = STEP_KEYS | (
        STEP_ARROWS if app.watching or table.viewing is not None or table.record.position.over else {}
    )
    if name in steps:
        view(app, table, {"value": steps[name]})
    elif app.watching:
        return
    elif name == "escape":
        table.hint = None
        table.clear_aim()
    else:
        SHORTCUTS.get(name, moves.press)(app, table, event)
