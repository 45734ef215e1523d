"""How to play. Only the build renders this, so it opens before Python has loaded."""

import htpy as h

from pygame_rules.app.views.icons import icon
from pygame_rules.app.views.parts import sample_picture
from pygame_rules.games import AnyGame

SHARED_KEYS = "H asks for a hint, Ctrl+Z undoes, and Page Up and Page Down step through the game."


def help_dialog(game: AnyGame) -> h.Element:
    guide, name = game.ui().guide, f"help-{game.name}"
    return h.dialog(".wide", id=name, aria_labelledby=f"{name}-title")[
        h.form(".dialog-head", method="dialog")[
            h.h2(id=f"{name}-title")[f"How to play {game.title}"],
            h.button(".icon", aria_label="Close")[icon("close")],
        ],
        h.div(".dialog-body", tabindex=0, role="region", aria_label=f"The rules of {game.title}")[
            h.ol(".lessons")[
                (
                    h.li[
                        h.img(src=sample_picture(game, lesson.sample), alt="", loading="lazy"),
                        h.div[h.h3[lesson.heading], h.p[lesson.text]],
                    ]
                    for lesson in guide.lessons
                )
            ],
            h.h3["Our rulings"],
            h.p["The published rules leave these open, so this is how we play them."],
            h.ul(".rulings")[(h.li[ruling] for ruling in guide.rulings)],
            h.h3["Keyboard"],
            h.p[f"{guide.keys} {SHARED_KEYS}"],
            h.p[f"You can also type moves, such as {game.notation.example(game.default_players)}."],
            h.p(".fine")[f"{game.title} is by {game.credit}."],
        ],
    ]
