"""Putting a game on the table: a new one, a saved one, or one from a link."""

from dataclasses import replace
from urllib.parse import urlsplit

from pygame_rules.app import setup
from pygame_rules.app.background_task import BackgroundTask
from pygame_rules.app.events.registry import at_table, on
from pygame_rules.app.events.stepping import auto_play
from pygame_rules.app.session import Table
from pygame_rules.app.state import App, Event, Notice, Offer
from pygame_rules.core.search import Steps
from pygame_rules.errors import CodeError, NewerCodeError
from pygame_rules.export.embed import Embed
from pygame_rules.games import game_named
from pygame_rules.record import series
from pygame_rules.record.codec import from_code, to_code
from pygame_rules.record.computer import DAILY_LEVEL, make_puzzle
from pygame_rules.record.record import Record
from pygame_rules.record.setup import new


@on("home")
def home(app: App, event: Event) -> None:
    app.sit_at(None)


@on("quick")
def quick(app: App, event: Event) -> None:
    """Play against the easiest computer, from the strongest seat."""
    if not app.table:
        game = game_named(event["value"])
        computers = dict.fromkeys(range(2, game.default_players + 1), "easy")
        app.sit_at(Table(new(game.name, start=game.strong_start(game.default_players), computers=computers)))


@on("puzzle")
def puzzle(app: App, event: Event) -> None:
    """The value is a game's name and then a level, or "daily"."""
    game, level = event["value"].split()
    daily = level == "daily"
    seed = app.device.today.toordinal() if daily else None

    def lay_table() -> Steps[Table]:
        record = yield from make_puzzle(
            game_named(game).puzzles[0].name, DAILY_LEVEL if daily else level, seed, app.files
        )
        return Table(record.forked(app.rng), title="Today's puzzle" if daily else f"{level.title()} puzzle")

    app.puzzle = BackgroundTask(lay_table)


@on("setup")
def show_setup(app: App, event: Event) -> None:
    fields = (
        setup.fields_of(app.table.record) if app.table else setup.fields_of(new(event["value"])) | app.names
    )
    app.show_dialog("setup", **setup.changed(fields, fields))


@on("edit")
def edit(app: App, event: Event) -> None:
    """A field of the open dialog has changed."""
    app.fields = setup.changed(app.fields, event["fields"]) if app.dialog == "setup" else event["fields"]


@on("begin")
def begin(app: App, event: Event) -> None:
    if app.dialog == "setup":
        edit(app, event)
        app.names = {key: value for key, value in app.fields.items() if key.startswith("name")}
        app.sit_at(Table(setup.start(app.fields)))


@at_table("next-game")
def next_game(app: App, table: Table, event: Event) -> None:
    """The value, if any, is a level for the computers to go up to."""
    if not table.record.position.over:
        return
    record = series.next_game(table.record)
    if level := event["value"]:
        record = replace(
            record, seats=tuple(replace(seat, computer=seat.computer and level) for seat in record.seats)
        )
    # The next round may be under way already.
    following = Table(app.library.newer(record) or record)
    following.by_link, following.new_here = "received" if table.by_link else "", False
    app.sit_at(following)
    if record.game.seats_differ(record.position):
        app.notice = Notice("Everyone has moved round one seat, to keep it fair.")


@at_table("play-on")
def play_on(app: App, table: Table, event: Event) -> None:
    """Make the position being viewed a game of its own."""
    if app.watching or table.viewing is not None:
        app.watching = False
        app.sit_at(Table(table.shown.forked(app.rng)))


@on("continue")
def continue_saved(app: App, event: Event) -> None:
    table = Table(from_code(event["value"]))
    table.by_link = app.library.entry(event["value"]).by_link
    app.sit_at(table)


@on("open")
def open_pasted(app: App, event: Event) -> None:
    app.fields = event["fields"]
    receive(app, from_code(event["fields"]["link"]))


@on("address")
def follow_address(app: App, event: Event) -> None:
    """The address has changed by something other than us: a link, an edit, Back or Forward."""
    app.device.url = event["url"]
    if app.embed:
        open_embed(app)
        return
    try:
        record = _game_in(event["url"])
    except CodeError as error:
        app.show_dialog("open", link=event["url"])
        newer = isinstance(error, NewerCodeError)
        app.complain(error, Offer("Reload", "update") if newer else None)
        # The game on the table is untouched, so the address goes back to it, unless a reload needs the link.
        if app.table and not newer:
            app.ask("address", code=to_code(app.table.record), push=False)
        return
    if record is None:
        app.sit_at(None)
    else:
        receive(app, record, resuming=event.get("reloaded", False))


def _game_in(url: str) -> Record | None:
    if urlsplit(url).fragment:
        return from_code(url)
    try:
        # A mail program may have turned the "#" into part of the path or the query.
        return from_code(url)
    except CodeError:
        return None


def receive(app: App, record: Record, resuming: bool = False) -> None:
    """Open a game that may have come from anyone, and say how it stands to the saved ones."""
    library, code = app.library, to_code(record)
    table, newer = Table(record, paused=True), library.newer(record)
    table.borrowed = len(record.moves) == record.given > 0
    app.sit_at(table)
    if library.holds(code):
        table.by_link, table.paused = library.entry(code).by_link, not resuming
        return
    relatives = list(library.relatives(record))
    table.by_link, table.new_here = "received" if len(record.people) > 1 else "", not relatives
    if newer:
        text = f"This link is older than your saved game: move {len(record.moves)}, not {len(newer.moves)}."
        app.notice = Notice(text, Offer("Open the newer", "continue", to_code(newer)))
    elif relatives and not any(map(record.continues, relatives)):
        app.notice = Notice("This link has other moves than your saved game. Both are kept in your list.")
    if len(record.moves) > record.given:
        table.play_out(app.device.now, app.device.reduced_motion)


def open_embed(app: App) -> None:
    query = app.device.query
    app.embed = options = Embed.read(query)
    app.sit_at(None)
    table = Table(from_code(app.device.url), paused=True)
    if options.at is not None:
        table.view(options.at)
    nothing_to_watch = len(table.record.moves) == table.record.given and options.play != "no"
    app.watching = not (options.play == "yes" or nothing_to_watch)
    app.sit_at(table if app.watching else Table(table.shown.forked(app.rng), paused=True))
    if query.get("tap") == "watch" and app.watching:
        auto_play(app, table, {})
