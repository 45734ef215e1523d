"""The pages' bodies as the build writes them: all that there is to see before Python runs."""

import htpy as h
from markupsafe import Markup

from pygame_rules.app import wording
from pygame_rules.app.state import App
from pygame_rules.app.views import screen
from pygame_rules.app.views.help import help_dialog, topic
from pygame_rules.app.views.icons import inline, mark
from pygame_rules.games import GAMES, AnyGame
from pygame_rules.record.codec import envelope, header, to_code
from pygame_rules.record.setup import new
from pygame_rules.svg.drawing import KEEP_COLOURS

TOPICS_WHILE_LOADING = 2


def body(embed: bool) -> Markup:
    full_page = h.a("#full-page", href="./", target="_blank", rel="noopener")[wording.OPEN_FULL_PAGE]
    cover = h.div("#cover")[
        h.header[inline(mark()), h.p[wording.APP]],
        h.button("#wake.primary", type="button")[wording.SHOW_GAME] if embed else _while_loading(),
    ]
    page = [
        h.style[Markup(KEEP_COLOURS)],
        h.div("#loading")[h.progress("#progress", max=1, value=0, aria_label=wording.LOADING)],
        h.div("#failure", role="alert", hidden=True)[
            h.h2[wording.COULD_NOT_START],
            h.p("#failure-cause"),
            h.div(".actions")[h.button("#retry.primary", type="button")[wording.RETRY], embed and full_page],
        ],
        # A sandbox that bars scripts leaves the cover dead, and without them the link can't carry the game.
        h.noscript[
            h.p(".warning")[
                wording.NO_SCRIPTS, " ", embed and h.a(href="./", target="_blank")[wording.OPEN_SITE]
            ]
        ],
        cover,
        h.div("#screen") if embed else Markup(screen(App())),
        not embed and [help_dialog(game) for game in GAMES],
    ]
    return Markup(h.fragment[page])


def _while_loading() -> h.Node:
    """For someone who opens a link: what its game is, and how it is played."""
    return [
        h.p("#loading-words.fine")[wording.LOADING_LINK, " ", h.span("#percent")],
        (
            h.section(".primer", data_link=_link_pattern(game))[
                h.h1[game.title],
                h.p[game.tagline],
                h.ol(".topics")[
                    (topic(game, part) for part in game.ui().guide.topics[:TOPICS_WHILE_LOADING])
                ],
            ]
            for game in GAMES
        ),
    ]


def _link_pattern(game: AnyGame) -> str:
    """A regular expression for links to a game, so that the page's script need know nothing of codes."""
    code, before_game = to_code(new(game.name, seed=0)), envelope.HEAD_DIGITS + header.ID_DIGITS
    version = len(envelope.PREFIX) + 1
    return f"#{code[:version]}.{{{before_game - version}}}{code[before_game]}"
