"""Opening a link, which may have come from anyone: late, twice, or out of order."""

from dataclasses import replace

from pygame_rules.app import link_play, wording
from pygame_rules.app.events.board import AutoPlay, View
from pygame_rules.app.events.page import OpenSaved
from pygame_rules.app.link_play import Local
from pygame_rules.app.session import Session, at_rest
from pygame_rules.app.state import App, Notice, Offer
from pygame_rules.app.storage import Storage
from pygame_rules.app.storage.saved_games import SavedGames
from pygame_rules.app.transition import look_at, playing_out, transition
from pygame_rules.record import series, summary
from pygame_rules.record.codec import from_code, latest, to_code
from pygame_rules.record.record import IDS, Record


def receive(app: App, records: list[Record]) -> App:
    """Save the games of a message, show the latest, and say how it stands to what was saved before."""
    record, before = latest(records), app.storage.games
    storage, time = app.storage, app.clock.time
    # Each game of a match learns its seats from the one before it, so they are saved in order.
    for other in sorted(records, key=lambda other: ((other.id - record.id - 1) % IDS, -len(other.moves))):
        storage = _merged(storage, other, time - (other is not record))
    app = replace(app, storage=storage)
    if record.is_study:
        return open_study(app, record)
    found = storage.games.continuing(record)
    assert found
    entry, kept = found
    session = at_rest(kept, entry.local, None)
    if before.continuing(record):
        return replace(app.showing(session), notice=_seen_before(record, kept, before))
    notice = _news(app, session, records, before)
    return replace(app.showing(playing_out(session, app.environment)), notice=notice)


def _seen_before(record: Record, kept: Record, games: SavedGames) -> Notice | None:
    if len(kept.moves) > len(record.moves):
        older = wording.OLDER_LINK.format(link=len(record.moves), saved=len(kept.moves))
        return Notice(older, Offer(wording.SEE_THAT_MOVE, View(len(record.moves))))
    for following, _ in () if kept.to_move else games.relatives(kept, 1):
        return Notice(wording.MATCH_GONE_ON, Offer(wording.OPEN_NEXT, OpenSaved(following.code)))
    return None


def _news(app: App, session: Session, records: list[Record], before: SavedGames) -> Notice | None:
    record, games = session.record, app.storage.games
    if any((record.id - other.id) % IDS == 1 for other in records):
        for entry, ending in games.relatives(record, -1):
            result = summary.headline(ending, link_play.you_in(ending, entry.local)).rstrip("!")
            told = wording.LAST_GAME.format(result=result)
            return Notice(told, Offer(wording.SEE_ENDING, OpenSaved(entry.code)))
    others = [other for _, other in before.relatives(record)]
    if others and not any(map(record.continues, others)):
        return Notice(wording.OTHER_MOVES)
    if unrelated := {other.id for other in records if not series.comes_after(record, other)} - {record.id}:
        return Notice(wording.OTHER_GAMES.format(count=len(unrelated)))
    return None


def _merged(storage: Storage, record: Record, time: int) -> Storage:
    """Save a game that has come by link, unless all of it is saved already."""
    games = storage.games
    if record.is_study:
        return storage if games.get(to_code(record)) else storage.keeping(record, link_play.RECEIVED, time)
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
