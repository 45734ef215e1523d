"""The page as a function of the app's state."""

import htpy as h

from pygame_rules.app import scheduler, wording
from pygame_rules.app.session import Session
from pygame_rules.app.state import App, Home
from pygame_rules.app.views import captions
from pygame_rules.app.views.dialogs import dialog
from pygame_rules.app.views.home import home
from pygame_rules.app.views.notices import notices
from pygame_rules.app.views.table import session_screen


def screen(app: App) -> str:
    current, news = app.screen, notices(None if app.dialog else app.notice, "page", app.screen)
    content: h.Node
    if isinstance(current, Home):
        status, content = "", [news, not app.embed and home(app, current)]
    elif isinstance(current, Session):
        status, content = captions.announcement(app, current), session_screen(app, current, news)
    else:
        # Imported here, so that the page starts without it.
        from pygame_rules.app.views.study import study_screen

        status, content = study_screen(app, current, news)
    table = None if isinstance(current, Home) else current
    return str(
        h.div(
            id="screen",
            data_screen="table" if table else "home",
            data_game=str(table.record.id) if table else None,
            data_played=str(len(table.record.moves)) if table else None,
            data_thinking=scheduler.wanted_job(app) is not None,
            data_moving=bool(table and table.playback),
        )[
            # Live regions are heard only if they are there before their text is.
            h.p("#status.unseen", role="status")[status],
            content,
            dialog(app),
        ]
    )


def page_title(app: App) -> str:
    current = app.screen
    if isinstance(current, Home):
        return wording.APP
    title = captions.title(current.record, current.local) if isinstance(current, Session) else current.title
    return wording.PAGE_TITLE.format(title=title)
