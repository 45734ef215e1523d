"""Opening a link, which may have come from anyone: late, twice, or out of order."""

from dataclasses import replace
from urllib.parse import urlsplit

from pygame_rules.app import link_play, wording
from pygame_rules.app.effects import Address
from pygame_rules.app.events.board import AutoPlay, View
from pygame_rules.app.events.page import ApplyUpdate, OpenSaved
from pygame_rules.app.link_play import Local
from pygame_rules.app.session import Session, at_rest
from pygame_rules.app.state import App, Home, Offer
from pygame_rules.app.storage import Storage
from pygame_rules.app.transition import look_at, playing_out, transition
from pygame_rules.errors import CodeError, NewerCodeError
from pygame_rules.record import series, summary
from pygame_rules.record.codec import from_code, games_in, latest, to_code
from pygame_rules.record.record import IDS, Record


def follow_address(app: App, reloaded: bool) -> App:
    url = app.device.url
    try:
        # The whole address is read, as a mail program may have turned the "#" into part of the path.
        records = games_in(url)
    except CodeError as error:
        if not urlsplit(url).fragment:
            return app.showing(Home())
        asking = app.with_dialog("open", {"text": url})
        if isinstance(error, NewerCodeError):
            return asking.complaining(error, Offer(wording.RELOAD, ApplyUpdate()))
        # The game that is showing is untouched, so the address goes back to it.
        if isinstance(app.screen, Session):
            asking = asking.asking(Address(to_code(app.screen.record), push=False))
        return asking.complaining(error)
    return receive(app, records, reloaded)


def receive(app: App, records: list[Record], reloaded: bool = False) -> App:
    """Save the games of a message, show the latest, and say how it stands to what was saved before."""
    record, saved = latest(records), app.storage.games
    if record.is_study:
        return open_study(app, record)
    storage, time = app.storage, app.clock.time
    if reloaded and not saved.continuing(record):
        # Storage is denied or was cleared, and the address is our own.
        storage = storage.keeping(record, Local(), time)
    # Each game learns its seats from the one before it, so the earlier ones are saved first.
    earlier = [other for other in records if other.id != record.id and series.comes_after(record, other)]
    for other in sorted(earlier, key=lambda other: ((other.id - record.id) % IDS, -len(other.moves))):
        storage = _merged(storage, other, time - 1)
    storage = _merged(storage, record, time)
    found = storage.games.continuing(record)
    assert found
    entry, kept = found
    session = at_rest(kept, entry.local, app.environment.seed if reloaded else None)
    app = replace(app.showing(session), storage=storage)

    if len(kept.moves) > len(record.moves):
        older = wording.OLDER_LINK.format(link=len(record.moves), saved=len(kept.moves))
        return app.saying(older, Offer(wording.SEE_THAT_MOVE, View(len(record.moves))))
    for following, _ in () if kept.to_move else saved.relatives(kept, 1):
        return app.saying(wording.MATCH_GONE_ON, Offer(wording.OPEN_NEXT, OpenSaved(following.code)))
    if saved.continuing(record):
        return app
    app = replace(app, screen=playing_out(session, app.environment))
    for entry, ending in storage.games.relatives(record, -1) if earlier else ():
        you = link_play.you_in(ending, entry.local)
        result, score = summary.headline(ending, you).rstrip("!"), summary.score_line(ending, you)
        told = wording.LAST_GAME.format(result=result, score=score)
        return app.saying(told, Offer(wording.SEE_ENDING, OpenSaved(entry.code)))
    others = [other for _, other in saved.relatives(record)]
    return app.saying(wording.OTHER_MOVES) if others and not any(map(record.continues, others)) else app


def _merged(storage: Storage, record: Record, time: int) -> Storage:
    """Save a game that has come by link, unless all of it is saved already."""
    games = storage.games
    if found := games.continuing(record):
        entry, saved = found
        same_moves = len(saved.moves) == len(record.moves)
        renamed = link_play.with_known_names(record, saved, entry.local) if same_moves else saved
        return storage.keeping(renamed, entry.local, time)
    local = link_play.on_arrival(record, games.known_about(record))
    for _, known in games.relatives(record):
        return storage.keeping(link_play.with_known_names(record, known, local), local, time)
    return storage.keeping(record, local, time)


def open_study(app: App, record: Record) -> App:
    # Imported here, so that the page starts without it.
    from pygame_rules.app.update.study import open_study

    return open_study(app, record)


def open_embed(app: App) -> App:
    options, record = app.embed, from_code(app.device.url)
    assert options
    if record.is_study and options.play != "yes":
        return open_study(app, record)
    record = record.line(record.tree.end_of())
    watching = look_at(
        at_rest(record, Local(seats=()), None), len(record.moves) if options.at is None else options.at
    )
    if options.play == "yes" or (len(record.moves) == record.given and options.play != "no"):
        shown = watching.shown
        return app.showing(at_rest(shown.forked(app.environment.rng()), Local(), app.environment.seed))
    if app.device.query.get("tap") == "watch":
        watching = transition(watching, AutoPlay(), app.environment)
    return app.showing(watching)
