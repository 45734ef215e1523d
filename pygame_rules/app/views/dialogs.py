"""The dialog that is open, if any, and the two small ones: Menu and Open."""

from collections.abc import Callable

import htpy as h

from pygame_rules.app.session import Table
from pygame_rules.app.state import App
from pygame_rules.app.views import sharing
from pygame_rules.app.views.home import offline_note
from pygame_rules.app.views.parts import button, checkbox, field, icon_button, notices, readout
from pygame_rules.app.views.setup import setup_form
from pygame_rules.games import game_named


def dialog(app: App) -> h.Node:
    name, table = app.dialog, app.table
    if name == "setup":
        title, body = f"New game of {game_named(app.fields['game']).title}", setup_form(app.fields)
    elif name == "open":
        title, body = "Open a game", _open_form(app)
    elif name and table:
        title, view = AT_TABLE[name]
        body = view(app, table)
    else:
        return None
    return h.dialog(
        id=f"dialog-{name}", class_={"wide": name in ("embed", "art")}, aria_labelledby="dialog-title"
    )[
        h.div(".dialog-head")[
            h.h2("#dialog-title")[title], icon_button("close", "Close", "dialog", id="close")
        ],
        notices(app.notice, "dialog"),
        h.div(".dialog-body", id=f"body-{name}")[
            app.uncopied
            and readout("This browser won't copy for us. Select this and copy it.", app.uncopied, "uncopied"),
            body,
        ],
    ]


def _open_form(app: App) -> h.Node:
    box = h.textarea(
        "#pasted.code", name="link", rows=4, autofocus=True, autocapitalize="off", spellcheck="false"
    )
    return h.form(".stack", data_submit="open")[
        field("Paste a link, a code or a whole message", box[app.fields.get("link", "")]),
        h.button(".primary")["Open"],
    ]


def _menu(app: App, table: Table) -> h.Node:
    game, ui = table.record.game, table.ui
    switches = {"preview": "Preview what a move would do", "aids": ui.aids_label}
    return [
        h.div(".menu")[
            h.button(type="button", data_help=game.name)["How to play"],
            button("New game", "setup", game.name),
            button("Open a link", "dialog", "open"),
            button("Save a picture", "dialog", "pictures"),
            button("Embed in a post", "dialog", "embed"),
            bool(table.record.given) and button("Try again", "retry"),
        ],
        h.div[
            (
                checkbox(
                    label, app.library.setting(name), id=f"switch-{name}", role="switch", data_toggle=name
                )
                for name, label in switches.items()
                if label
            )
        ],
        offline_note(app),
    ]


AT_TABLE: dict[str, tuple[str, Callable[[App, Table], h.Node]]] = {
    "menu": ("Menu", _menu),
    "share": ("Share this game", sharing.share),
    "embed": ("Embed in a post", sharing.embed),
    "pictures": ("Save a picture", sharing.pictures),
    "art": ("Keep the sheet", sharing.art),
}
