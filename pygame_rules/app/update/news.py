"""Taking in news from the browser."""

from dataclasses import replace

from pygame_rules.app import wording
from pygame_rules.app.events import browser
from pygame_rules.app.events.page import ApplyUpdate
from pygame_rules.app.session import Session, at_rest
from pygame_rules.app.state import App, Offer
from pygame_rules.app.storage import Storage
from pygame_rules.app.storage.saved_games import SavedGames
from pygame_rules.app.transition import playing_out
from pygame_rules.app.update import address, arrival
from pygame_rules.export.embed import Embed
from pygame_rules.record.codec import to_code


def update(app: App, event: browser.BrowserEvent) -> App:
    match event:
        case browser.Start(device, stored, file_names):
            return App(
                app.environment._replace(device=device),
                Storage(works=stored is not None).hearing(stored or {}),
                embed=Embed.read(device.query) if device.embedded else None,
                file_names=file_names,
            )
        case browser.DeviceChanged(device):
            return replace(app, environment=app.environment._replace(device=device))
        case browser.Navigated(url, reloaded, view):
            moved = update(app, browser.DeviceChanged(app.device._replace(url=url)))
            return arrival.open_embed(moved) if app.embed else address.follow(moved, reloaded, view)
        case browser.Stored(changes, whole):
            heard = replace(
                app, storage=(Storage(works=app.storage.works) if whole else app.storage).hearing(changes)
            )
            return (
                _follow_other_tab(heard, app.screen, app.storage.games)
                if isinstance(app.screen, Session)
                else heard
            )
        case browser.Saving(works):
            return replace(app, storage=replace(app.storage, works=works))
        case browser.OfflineCopy(state):
            return replace(app, offline=state)
        case browser.Protected(granted):
            return app.saying(wording.PROTECTED if granted else wording.NOT_PROTECTED)
        case browser.UpdateWaiting():
            waiting = replace(app, update_waiting=True)
            return (
                waiting
                if app.notice
                else waiting.saying(wording.UPDATE_READY, Offer(wording.UPDATE, ApplyUpdate()))
            )
        case browser.Refused(reason):
            return app.complaining(wording.BROWSER_REFUSED.format(reason=reason))
    return app


def _follow_other_tab(app: App, session: Session, before: SavedGames) -> App:
    """Show the game as another tab has saved it, if that took the place of what this tab had saved."""
    games, code = app.storage.games, to_code(session.record)
    if not before.get(code) or games.get(code) == before.get(code):
        return app
    found = games.continuing(session.record) or next(games.relatives(session.record), None)
    if not found:
        return app
    entry, record = found
    # The computer moves in the other tab, and so waits in this one.
    following = at_rest(record, entry.local, None)
    moved = len(record.moves) > len(session.record.moves)
    return replace(app, screen=playing_out(following, app.environment) if moved else following, notice=None)
