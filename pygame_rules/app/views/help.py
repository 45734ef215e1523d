"""How to play. Only the build renders this, so it opens before Python has loaded."""

import htpy as h

from pygame_rules.app import wording
from pygame_rules.app.events.page import OpenLesson
from pygame_rules.app.views.icons import icon
from pygame_rules.app.views.parts import sending
from pygame_rules.app.views.samples import sample_picture
from pygame_rules.games import AnyGame
from pygame_rules.svg.game_ui import Topic


def help_dialog(game: AnyGame) -> h.Element:
    guide, name = game.ui().guide, f"help-{game.name}"
    return h.dialog(".wide", id=name, aria_labelledby=f"{name}-title")[
        h.form(".dialog-head", method="dialog")[
            h.h2(id=f"{name}-title")[wording.HELP_TITLE.format(game=game.title)],
            h.button(".icon", aria_label=wording.CLOSE)[icon("close")],
        ],
        h.div(
            ".dialog-body", tabindex=0, role="region", aria_label=wording.HELP_REGION.format(game=game.title)
        )[
            h.form(".actions", method="dialog")[
                h.button(sending(OpenLesson(game.name)))[wording.LEARN_BY_PLAYING]
            ],
            h.ol(".topics")[(topic(game, part) for part in guide.topics)],
            h.h3[wording.RULINGS],
            h.p[wording.RULINGS_ARE],
            h.ul(".rulings")[(h.li[ruling] for ruling in guide.rulings)],
            h.h3[wording.KEYBOARD],
            h.p[guide.keys, " ", wording.SHARED_KEYS],
            h.p[wording.TYPING_HELP.format(example=game.notation.example(game.default_players))],
            h.p(".fine")[wording.CREDIT.format(game=game.title, author=game.credit)],
        ],
    ]


def topic(game: AnyGame, part: Topic) -> h.Element:
    picture = h.img(src=sample_picture(game, part.sample), alt="", loading="lazy")
    return h.li[picture, h.div[h.h3[part.heading], h.p[part.text]]]
