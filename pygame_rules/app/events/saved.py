"""The list of saved games, and the settings."""

from binascii import a2b_base64

from pygame_rules.app.events.registry import on
from pygame_rules.app.state import App, Event, Notice, Offer
from pygame_rules.core.phrases import counted
from pygame_rules.errors import CodeError
from pygame_rules.record.codec import from_code, to_code

MOST_REPORTED = 3


@on("toggle")
def toggle(app: App, event: Event) -> None:
    app.library.toggle(event["value"])


@on("show-all")
def show_all(app: App, event: Event) -> None:
    app.all_saved_shown = True


@on("delete")
def delete(app: App, event: Event) -> None:
    if app.library.holds(event["value"]):
        app.deleted.append(app.library.entry(event["value"]))
        app.library.remove(event["value"])
        app.notice = Notice(f"{counted(len(app.deleted), 'game')} deleted.", Offer("Undo", "restore"))


@on("restore")
def restore(app: App, event: Event) -> None:
    for entry in app.deleted:
        app.library.put(entry)
    app.deleted, app.notice = [], None


@on("export-list")
def export_list(app: App, event: Event) -> None:
    links = [app.device.shareable(entry.code) for entry in app.library.entries()]
    app.ask(
        "download", name="pyramid-games.txt", kind="text/plain", text="".join(f"{link}\n" for link in links)
    )


@on("import-list")
def import_list(app: App, event: Event) -> None:
    # Codes are ASCII, so without the zero bytes every encoding that an editor offers reads the same.
    lines = a2b_base64(event["content"]).replace(b"\0", b"").splitlines()
    loaded, problems = 0, []
    for number, line in enumerate(lines, 1):
        text = line.decode("ascii", "ignore")
        if not text.strip():
            continue
        try:
            record = from_code(text)
        except CodeError as error:
            problems.append(f"Line {number}: {error}")
            continue
        loaded += 1
        if not app.library.holds(to_code(record)):
            # The file lists the newest first.
            app.library.keep(record, app.device.now - number)
    report = [f"Loaded {counted(loaded, 'game')}.", *problems[:MOST_REPORTED]]
    if len(problems) > MOST_REPORTED:
        report.append(f"{counted(len(problems) - MOST_REPORTED, 'more line')} could not be read.")
    app.notice = Notice(" ".join(report), is_problem=bool(problems) or not loaded)
