"""The page as a function of the app's state. Views only read it."""

import htpy as h

from pygame_rules.app.state import App
from pygame_rules.app.views.captions import announcement
from pygame_rules.app.views.dialogs import dialog
from pygame_rules.app.views.home import home
from pygame_rules.app.views.parts import notices
from pygame_rules.app.views.table import table_screen


def screen(app: App) -> str:
    table, news = app.table, notices(None if app.dialog else app.notice, "page")
    return str(
        h.div(
            id="screen",
            data_screen="table" if table else "home",
            data_game=str(table.record.id) if table else None,
            data_played=str(len(table.record.moves)) if table else None,
            data_thinking=bool(app.puzzle or (table and table.thought)),
            data_moving=bool(table and table.playback),
        )[
            # Live regions are heard only if they are there before their text is.
            h.p("#status.unseen", role="status")[announcement(app, table) if table else None],
            table_screen(app, table, news) if table else [news, not app.embed and home(app)],
            dialog(app),
        ]
    )
