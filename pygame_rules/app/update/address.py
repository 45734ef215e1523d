"""The address and the history. Each entry that the page writes holds a game's code and a view of it.

The view is "home", "game", or what the analysis board or the editor says of itself. An entry without one
is a link from elsewhere.
"""

from dataclasses import replace
from typing import NamedTuple
from urllib.parse import urlsplit

from pygame_rules.app import wording
from pygame_rules.app.effects import Address
from pygame_rules.app.events.page import ApplyUpdate
from pygame_rules.app.link_play import Local
from pygame_rules.app.session import Session, at_rest
from pygame_rules.app.state import App, Home, Offer, Screen
from pygame_rules.app.update import arrival
from pygame_rules.errors import CodeError, NewerCodeError
from pygame_rules.record.codec import games_in, latest, to_code
from pygame_rules.record.record import Record

HOME, GAME = "home", "game"


class Place(NamedTuple):
    record: Record | None
    view: str

    @property
    def page(self) -> object:
        """What stays the same while the page does. A puzzle from a link gets a new id at its first move."""
        record = self.record
        return self.view.partition(" ")[0], record and (record.moves[: record.given] or record.id)

    def address(self, push: bool) -> Address:
        return Address(to_code(self.record) if self.record else "", self.view, push)


def _place_of(screen: Screen) -> Place:
    if isinstance(screen, Home):
        return Place(None, HOME)
    return Place(screen.record, GAME) if isinstance(screen, Session) else Place(*screen.place)


def kept(before: App, after: App, arrived: bool) -> App:
    """Keep the address on the game. Another game or screen is another page of the history; a move is not."""
    if after.screen is before.screen:
        return after
    old, new = _place_of(before.screen), _place_of(after.screen)
    if new.record is old.record and new.view == old.view and not arrived:
        return after
    return after.asking(new.address(push=new.page != old.page and not arrived))


def follow(app: App, reloaded: bool, view: str | None) -> App:
    """Show what the address holds."""
    url = app.device.url
    try:
        # The whole address is read, as a mail program may have turned the "#" into part of the path.
        records = games_in(url)
    except CodeError as error:
        if urlsplit(url).fragment:
            return _refuse(app, error)
        return app.showing(Home()) if view in (None, HOME) else _reopen(app, None, view)
    record = latest(records)
    if view not in (None, HOME, GAME):
        return _reopen(app, record, view)
    if record.is_study or not (reloaded or view):
        return arrival.receive(app, records)
    return return_to(app, record, reloaded)


def return_to(app: App, record: Record, reloaded: bool) -> App:
    """Open an address of our own. Unlike a link, it tells nothing of what the others have."""
    games = app.storage.games
    if found := games.continuing(record) or (not reloaded and next(games.relatives(record), None)):
        entry, saved = found
        # An old entry of the history may hold moves that were taken back since.
        undone = record.moves[len(saved.moves) :] if record.continues(saved) else ()
        session = at_rest(saved, entry.local, app.environment.seed if reloaded else None)
        return app.showing(replace(session, undone=undone))
    # Storage is full, is denied or was cleared, or the game was deleted.
    local = games.known_about(record) or Local()
    shown = app.showing(at_rest(record, local, app.environment.seed if reloaded else None))
    return replace(shown, storage=app.storage.keeping(record, local, app.clock.time))


def _refuse(app: App, error: CodeError) -> App:
    asking = app.with_dialog("open", {"text": app.device.url})
    if isinstance(error, NewerCodeError):
        return asking.complaining(error, Offer(wording.RELOAD, ApplyUpdate()))
    # What is showing is untouched, so the address goes back to it.
    if not isinstance(app.screen, Home):
        asking = asking.asking(_place_of(app.screen).address(push=False))
    return asking.complaining(error)


def _reopen(app: App, record: Record | None, view: str) -> App:
    # Imported here, so that the page starts without it.
    from pygame_rules.app.update.study import ANALYSES, reopen

    kind, _, detail = view.partition(" ")
    return reopen(
        return_to(app, record, reloaded=False) if record and kind in ANALYSES else app, record, kind, detail
    )
