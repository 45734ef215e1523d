"""The dialog that is open, if any."""

import htpy as h

from pygame_rules.app import wording
from pygame_rules.app.events.page import CloseDialog
from pygame_rules.app.state import App, Dialog, Home
from pygame_rules.app.views import menus
from pygame_rules.app.views.notices import notices
from pygame_rules.app.views.parts import icon_button
from pygame_rules.app.views.setup import setup_form
from pygame_rules.games import game_named


def dialog(app: App) -> h.Node:
    if not app.dialog or (body := _body(app, app.dialog)) is None:
        return None
    name, fields = app.dialog
    title = wording.DIALOGS[name].format(game=game_named(fields["game"]).title if name == "setup" else "")
    return h.dialog(
        id=f"dialog-{name}", class_={"wide": name in ("embed", "art", "text")}, aria_labelledby="dialog-title"
    )[
        h.div(".dialog-head")[
            h.h2("#dialog-title")[title], icon_button("close", wording.CLOSE, CloseDialog(), id="close")
        ],
        notices(app.notice, "dialog"),
        h.div(".dialog-body", id=f"body-{name}")[body],
    ]


def _body(app: App, dialog: Dialog) -> h.Node:
    """None for a dialog that was asked for on a screen that has gone since."""
    name, fields = dialog
    # The larger ones are imported here, so that the page starts without them.
    if name == "setup":
        return setup_form(app, fields)
    if name in ("record", "calendar", "puzzles"):
        from pygame_rules.app.views import progress

        return progress.DIALOGS[name](app, fields)
    if name in ("share", "embed", "pictures", "art"):
        from pygame_rules.app.views import sharing

        return None if isinstance(app.screen, Home) else sharing.DIALOGS[name](app, fields)
    return menus.DIALOGS[name](app, fields)
