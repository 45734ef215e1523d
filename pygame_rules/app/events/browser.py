"""News from the browser itself."""

from binascii import a2b_base64
from dataclasses import replace

from pygame_rules.app import scheduler
from pygame_rules.app.events.opening import follow_address, open_embed
from pygame_rules.app.events.registry import on
from pygame_rules.app.state import App, Event, Notice, Offer


@on("start", deliberate=False)
def start(app: App, event: Event) -> None:
    device(app, event)
    stored(app, event)
    if app.device.embedded:
        open_embed(app)
    else:
        follow_address(app, {"url": app.device.url, "reloaded": event.get("reloaded", False)})


@on("device", deliberate=False)
def device(app: App, event: Event) -> None:
    app.device = replace(app.device, **event["device"])


@on("stored", deliberate=False)
def stored(app: App, event: Event) -> None:
    """What storage holds, at the start and after another tab has written to it; null if it is denied."""
    app.library.saving = event["stored"] is not None
    app.library.stored = event["stored"] or {}


@on("saving", deliberate=False)
def saving(app: App, event: Event) -> None:
    app.library.saving = event["works"]


@on("tick", deliberate=False)
def tick(app: App, event: Event) -> None:
    scheduler.settle(app)
    scheduler.tick(app)


@on("fetched", deliberate=False)
def fetched(app: App, event: Event) -> None:
    name, content = event["name"], event["content"]
    if content is not None:
        app.fetched[name] = a2b_base64(content)
    for task in scheduler.tasks(app):
        if task.needs != name:
            continue
        task.needs = None
        if content is None and app.table:
            app.table.thought, app.table.paused = None, True
            app.complain("The computer's tables could not be fetched. Check the connection and try again.")


@on("offline-ready", deliberate=False)
def offline_ready(app: App, event: Event) -> None:
    app.offline_ready = True


@on("update-waiting", deliberate=False)
def update_waiting(app: App, event: Event) -> None:
    app.update_waiting = True
    app.notice = app.notice or Notice(
        "A new version is ready. Your games carry over.", Offer("Update", "update")
    )


@on("update")
def apply_update(app: App, event: Event) -> None:
    app.ask("update")


@on("problem", deliberate=False)
def problem(app: App, event: Event) -> None:
    app.complain(event["text"])
