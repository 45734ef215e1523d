"""What happens by itself as time passes: moves play out, the computer thinks, auto-play steps on."""

from typing import Any

from pygame_rules.app.background_task import BackgroundTask
from pygame_rules.app.session import Table
from pygame_rules.app.state import App, Offer
from pygame_rules.errors import UnsolvableError

#: Milliseconds for which auto-play rests on each position.
REST = 700


def tick(app: App) -> None:
    if app.puzzle:
        _work(app, app.puzzle)
        if app.puzzle.answer:
            app.sit_at(app.puzzle.answer)
    if table := app.table:
        _auto_play(app, table)
        _think(app, table)


def settle(app: App) -> None:
    """After any event: end a playback that has run out, and set the computer thinking on its turn."""
    table, now = app.table, app.device.now
    if not table:
        return
    if table.playback and not table.playback.at(now):
        table.playback = None
        if table.next_step is not None:
            table.next_step = now + REST
    level, position = table.computer_level, table.record.position
    if level and not (table.thought or table.paused or app.watching) and table.viewing is None:
        table.thought = BackgroundTask(lambda: table.record.game.think(position, level, app.rng, app.files))


def wait(app: App) -> int | None:
    """In how many milliseconds the next tick is wanted, if any is."""
    table, now = app.table, app.device.now
    if any(task.busy for task in tasks(app)):
        return 0
    if not table:
        return None
    if table.playback and (showing := table.playback.at(now)):
        return showing[1] - now
    if table.thought and table.thought.answer:
        return 0
    return None if table.next_step is None else max(0, table.next_step - now)


def tasks(app: App) -> list[BackgroundTask[Any]]:
    return [task for task in (app.puzzle, app.table and app.table.thought) if task]


def step_forward(app: App, table: Table) -> None:
    if table.viewing is not None:
        table.view(table.viewing + 1)
        table.play_out(app.device.now, app.device.reduced_motion)
    if table.viewing is None:
        table.next_step = None


def _auto_play(app: App, table: Table) -> None:
    if table.next_step is not None and not table.playback and app.device.now >= table.next_step:
        table.next_step = app.device.now + 2 * REST
        step_forward(app, table)


def _think(app: App, table: Table) -> None:
    thought = table.thought
    if not thought:
        return
    try:
        _work(app, thought)
    except UnsolvableError as error:
        table.thought = None
        app.complain(error, Offer("Try again", "retry"))
    if not thought.answer or table.playback:
        return
    if table.computer_level:
        table.advance(table.record.replay([thought.answer]), app.rng)
        table.play_out(app.device.now, app.device.reduced_motion)
    else:
        table.thought, table.hint = None, thought.answer
        table.show_hint()


def _work(app: App, task: BackgroundTask[Any]) -> None:
    if task.busy:
        task.work()
        if task.needs:
            app.ask("fetch", name=task.needs)
