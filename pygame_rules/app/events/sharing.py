"""Dialogs, and taking a game or its pictures elsewhere."""

from pygame_rules.app.events.registry import at_table, on
from pygame_rules.app.session import Table
from pygame_rules.app.state import App, Event, Notice
from pygame_rules.export.pictures import file_name, picture
from pygame_rules.record.codec import to_code

SVG = "image/svg+xml"


@on("dialog")
def show_dialog(app: App, event: Event) -> None:
    app.show_dialog(event["value"] or None)


@on("dismiss")
def dismiss(app: App, event: Event) -> None:
    app.notice, app.deleted = None, []


@at_table("sent", deliberate=False)
def sent(app: App, table: Table, event: Event) -> None:
    """How sharing or copying some text went: "shared", "copied" or "failed"."""
    if event["how"] == "failed":
        app.dialog, app.uncopied = app.dialog or "share", event["text"]
        app.ask("select", id="uncopied")
        return
    app.copied, code = event["how"] == "copied", to_code(table.record)
    if event["text"] == app.device.shareable(code) and len(table.record.people) > 1:
        table.by_link = "sent"
        if app.library.holds(code):
            app.library.keep(table.record, app.device.now, table.by_link)
    # While a game goes on, its caption says so.
    if app.copied and (app.dialog or table.record.position.over):
        app.notice = Notice("Copied. Paste it wherever you like.")


@at_table("export")
def export(app: App, table: Table, event: Event) -> None:
    """The value is "position", "game" or "art", and then "svg", "png" or "print"."""
    subject, form = event["value"].split()
    record = table.record
    if subject == "position":
        # The Embed dialog chooses a move of its own.
        record = record.at(int(app.fields["at"])) if "at" in app.fields else table.shown
    svg = picture(
        record, art=subject == "art", animate=subject == "game", caption=not app.fields.get("plain")
    )
    if form == "print":
        app.ask("print", svg=svg)
    elif form == "png":
        app.ask("png", name=file_name(record, subject, form), svg=svg)
    else:
        app.ask("download", name=file_name(record, subject, form), kind=SVG, text=svg)
