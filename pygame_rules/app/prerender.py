"""The pages' bodies as the build writes them: all that there is to see before Python runs."""

import htpy as h
from markupsafe import Markup

from pygame_rules.app.state import App
from pygame_rules.app.views import screen
from pygame_rules.app.views.help import help_dialog
from pygame_rules.app.views.icons import inline, mark
from pygame_rules.games import GAMES

# A sandbox that bars scripts leaves the cover dead, and without them the link can't carry the game.
NO_SCRIPTS = "Pyramid Games needs JavaScript, which is switched off here."


def body(embed: bool) -> Markup:
    full_page = h.a("#full-page", href="./", target="_blank", rel="noopener")["Open the full page"]
    cover = h.div("#cover")[
        inline(mark()),
        h.p["Pyramid Games"],
        embed and h.button("#wake.primary", type="button")["Show the game"],
    ]
    page = [
        h.div("#loading")[h.progress("#progress", max=1, value=0, aria_label="Loading the games")],
        h.div("#failure", role="alert", hidden=True)[
            h.h2["The games could not start"],
            h.p("#failure-cause"),
            h.div(".actions")[h.button("#retry.primary", type="button")["Retry"], embed and full_page],
        ],
        h.noscript[
            h.p(".warning")[NO_SCRIPTS, " ", embed and h.a(href="./", target="_blank")["Open the site"]]
        ],
        cover,
        h.div("#screen") if embed else Markup(screen(App())),
        not embed and [help_dialog(game) for game in GAMES],
    ]
    return Markup(h.fragment[page])
