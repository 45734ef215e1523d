"""The app's one transition: a state and an event give the next state, with the effects that it asks for."""

from dataclasses import replace

from pygame_rules.app.events import board, browser, page
from pygame_rules.app.events.results import ComputerMoved, HintFound, ListRead, PuzzleMade, Result, TaskFailed
from pygame_rules.app.protocol import Event
from pygame_rules.app.session import Session
from pygame_rules.app.state import App, Home
from pygame_rules.app.transition import SessionEvent
from pygame_rules.app.update import address, dialogs, news, opening, playing, requests, saved
from pygame_rules.errors import GameError

#: What happens without anyone meaning it. Any other event clears the last problem.
UNMEANT = browser.BrowserEvent | Result | board.Tick | board.Hover | board.Spotlight | page.Passed


def update(app: App, event: Event | Result) -> App:
    attended = _attend(app, event)
    try:
        after = _dispatch(attended, event)
    except GameError as error:
        after = attended.complaining(error)
    return after if after.embed else address.kept(app, after, arrived=isinstance(event, browser.BrowserEvent))


def _attend(app: App, event: Event | Result) -> App:
    """What an event changes even if it is then refused."""
    if app.notice and app.notice.is_problem and not isinstance(event, UNMEANT):
        app = replace(app, notice=None)
    if isinstance(event, board.Click | board.Tap | board.Drag):
        device = app.device._replace(touch=not isinstance(event, board.Click))
        app = replace(app, environment=app.environment._replace(device=device))
    return dialogs.edit(app, event.fields) if isinstance(event, page.Edit | page.Submit) else app


def _dispatch(app: App, event: Event | Result) -> App:
    screen = app.screen
    if isinstance(event, browser.BrowserEvent):
        return news.update(app, event)
    if isinstance(event, page.OpeningEvent | PuzzleMade):
        return opening.update(app, event)
    if isinstance(event, page.ListEvent | ListRead):
        return saved.update(app, screen, event) if isinstance(screen, Home) else app
    if isinstance(event, page.DialogEvent):
        return dialogs.update(app, event)
    if isinstance(event, page.Request):
        return requests.update(app, event)
    if isinstance(event, TaskFailed) and (app.puzzle or isinstance(screen, Home)):
        return replace(app, puzzle=None, screen=Home() if isinstance(screen, Home) else screen).complaining(
            event.problem
        )
    if isinstance(screen, Home | Session) and not isinstance(event, page.StudyOpening):
        # What is left of a screen that has just gone, as after a double tap, is dropped.
        return (
            playing.update(app, screen, event)
            if isinstance(screen, Session) and isinstance(event, SessionEvent)
            else app
        )
    if isinstance(event, ComputerMoved | HintFound):
        return app
    # Imported here, so that the page starts without it.
    from pygame_rules.app.update.study import update as update_study

    return update_study(app, event)
