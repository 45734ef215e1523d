"""An event at a game's board, and all that follows from it: saving, progress, sound."""

from dataclasses import replace

from pygame_rules.app import sounds, wording
from pygame_rules.app.effects import Clear
from pygame_rules.app.events.board import Explain, Retry, Typed
from pygame_rules.app.events.results import TaskFailed
from pygame_rules.app.link_play import Local, own_seats
from pygame_rules.app.session import Finished, LookingBack, Session, at_rest
from pygame_rules.app.state import App, Offer
from pygame_rules.app.storage.progress import facts_of
from pygame_rules.app.transition import SessionEvent, transition
from pygame_rules.record.codec import to_code
from pygame_rules.record.record import Record


def update(app: App, before: Session, event: SessionEvent) -> App:
    after = transition(before, event, app.environment)
    if isinstance(event, Typed):
        app = app.asking(Clear("typed"))
        if before.start_drawn and len(after.record.moves) > 1 and len(before.record.people) > 1:
            # A game copied from paper has its own first player, whom chance knew nothing of.
            return app.with_dialog("moves", {"text": event.text, "start": ""})
    elif isinstance(event, TaskFailed):
        stuck = before.record.given and before.undo_target is not None
        app = app.complaining(event.problem, Offer(wording.TRY_AGAIN, Retry()) if stuck else None)
    elif isinstance(event, Retry | Explain):
        app = replace(app, dialog=None)
    if after is before:
        return app
    if len(after.record.moves) > len(before.record.moves) and before.open_to_moves:
        app = replace(app, notice=None)
    return _with_sound(going_on(app, before, after), before, after)


def show(app: App, record: Record, local: Local) -> App:
    """Go to another game, and save it."""
    shown = app.showing(at_rest(record, local, app.environment.seed))
    return shown if app.embed else replace(shown, storage=app.storage.keeping(record, local, app.clock.time))


def going_on(app: App, before: Session, after: Session) -> App:
    """Show the same game in another state, and save that in place of the old."""
    storage = app.storage
    if not app.embed and (after.record is not before.record or after.local != before.local):
        storage = storage.keeping(after.record, after.local, app.clock.time, replacing=to_code(before.record))
        if before.record.to_move and not after.record.to_move:
            storage = storage.achieving(facts_of(after.record, after.local))
    return replace(app, screen=after, storage=storage)


def _with_sound(app: App, before: Session, after: Session) -> App:
    ended = isinstance(after.mode, Finished) and not isinstance(before.mode, Finished | LookingBack)
    if ended and set(after.record.winners) & set(own_seats(after.record, after.local)):
        return app.sounding(sounds.WIN)
    moved = len(after.record.moves) > len(before.record.moves)
    return app.sounding(sounds.of_move(before.playback, after.playback, moved))
