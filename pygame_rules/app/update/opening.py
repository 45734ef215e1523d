"""Going to a game from within the app: a new one, a saved one, a puzzle, the next of a match."""

from dataclasses import replace
from datetime import date

from pygame_rules.app import link_play, setup, wording
from pygame_rules.app.events import page
from pygame_rules.app.events.results import PuzzleMade
from pygame_rules.app.link_play import Local
from pygame_rules.app.session import Session
from pygame_rules.app.state import App, Home, PuzzleOrder
from pygame_rules.app.storage.progress import level_of
from pygame_rules.app.storage.saved_games import opened
from pygame_rules.app.update import arrival
from pygame_rules.app.update.playing import show
from pygame_rules.games import game_named
from pygame_rules.record import series
from pygame_rules.record.computer import DAILY_KIND, DAILY_LEVEL
from pygame_rules.record.record import Record


def update(app: App, event: page.OpeningEvent | PuzzleMade) -> App:
    screen, rng = app.screen, app.environment.rng()
    match event:
        case page.GoHome():
            return arrival.open_embed(app) if app.embed else app.showing(Home())
        case page.QuickPlay(game) if not isinstance(screen, Session):
            return begin(
                app, setup.quick_game(game_named(game), app.storage.settings, app.environment.seed), Local()
            )
        case page.NewPuzzle(kind, level):
            return replace(app, puzzle=PuzzleOrder(kind, level, app.environment.seed))
        case page.DailyPuzzle(day):
            return _daily(app, date.fromisoformat(day) if day else app.clock.today)
        case PuzzleMade(record, daily):
            return show(app, record.forked(rng), Local(daily=daily))
        case page.OpenSaved(code) if entry := app.storage.games.get(code):
            record = opened(code)
            return arrival.open_study(app, record) if record.is_study else show(app, record, entry.local)
        case page.NextGame(level) if isinstance(screen, Session) and not screen.record.to_move:
            return _next_game(app, screen, level)
        case page.PlayOn() if not isinstance(screen, Home) and screen.can_play_on:
            shown = replace(screen.playable, series=None, tally=())
            return show(app, shown.forked(rng), Local(helped=True, daily=screen.daily))
    return app


def begin(app: App, record: Record, local: Local) -> App:
    """Show a new game, and remember it for the next press of Play."""
    habits: dict[str, object] = {"game": record.game.name}
    if level := level_of(record):
        habits[f"play:{record.game.name}"] = {"level": level, "players": record.players, **record.options}
    return show(
        app if app.embed else replace(app, storage=app.storage.with_settings(**habits)), record, local
    )


def _daily(app: App, day: date) -> App:
    name = day.isoformat()
    if day == app.clock.today:
        app = replace(app, storage=app.storage.achieving([("daily", name, "begun")]))
    for entry in app.storage.games.in_order:
        if entry.local.daily == name:
            return show(app, opened(entry.code), entry.local)
    return replace(app, puzzle=PuzzleOrder(DAILY_KIND, DAILY_LEVEL, day.toordinal(), name))


def _next_game(app: App, session: Session, level: str) -> App:
    record = series.next_game(session.record)
    if level:
        return begin(
            app, replace(setup.with_level(record, level), tally=()).forked(app.environment.rng()), Local()
        )
    # It may be under way already.
    if found := app.storage.games.continuing(record):
        return show(app, found[1], found[0].local)
    local = link_play.for_next_game(session.record, session.local)
    if local.with_previous:
        # The next game is built on this ending, so that can no longer be taken back.
        settled = session.local._replace(shared=len(session.record.moves))
        app = replace(app, storage=app.storage.keeping(session.record, settled, app.clock.time - 1))
    following = show(app, record, local)
    if session.local.shared > 0 and not local.seats and len(record.people) > 1:
        # Only the result came here, so nothing says whose device this is.
        return following.with_dialog("seats")
    news = [
        *[wording.SEATS_MOVED] * record.game.seats_differ(record.position),
        *[wording.ENDING_GOES_ALONG] * (local.with_previous and record.to_move in (local.seats or ())),
    ]
    return following.saying(" ".join(news)) if news else following
