"""A blog post with live embeds, made with the snippets that bloggers get."""

import htpy as h
from markupsafe import Markup

from pygame_rules import new, puzzle
from pygame_rules.export.embed import Embed, snippet
from tools.site.pages import permit_posters

STYLE = """
:root { color-scheme: light dark }
body { max-width: 40rem; margin: 0 auto; padding: 2rem 1rem 4rem; font: 1.1rem/1.6 Georgia, serif;
  background: light-dark(#fff, #0c0e15); color: light-dark(#1b2030, #e8eaf2) }
h1, h2 { line-height: 1.2 } h2 { margin-top: 2.5rem } a { color: inherit }
"""
POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-src 'self'; "
    f"script-src {permit_posters()}"
)
TURNING_POINTS = "b2e c2s a4s d1n c3w a1e b4n d3s d4w c1n a3s b3n b1s d2w c4n a2e"
CROSSROADS = "L45,45 L250,40 L150,182 M255,120 M40,125 M112,28 S75,180 S225,178 S200,22"


def example_post() -> str:
    chains = new("turning-points", start=1, seed=1).play(TURNING_POINTS)
    sheet = new("crossroads", start=1, seed=2).play(CROSSROADS)
    sections = [
        (
            "A game to step through",
            "Nothing is safe in Turning Points until the last cell is filled. This game is stopped four "
            "moves from its end. Watch how it went, or play on from here and do better.",
            snippet(chains, "", Embed(at=12)),
        ),
        (
            "A sheet to look at",
            "Every mark on a finished Crossroads sheet is a point for two players. Tap one to see why.",
            snippet(sheet, "", Embed(play="no")),
        ),
        (
            "A puzzle to solve",
            "Lay the pyramids that are left so that all sixteen point at their own colour.",
            snippet(puzzle("easy", seed=3), "", Embed(play="yes")),
        ),
    ]
    return str(
        h.html(lang="en")[
            h.head[
                h.meta(charset="utf-8"),
                h.meta(http_equiv="Content-Security-Policy", content=POLICY),
                h.meta(name="viewport", content="width=device-width, initial-scale=1"),
                h.title["Pyramid Games in a blog post"],
                h.link(rel="icon", href="data:,"),
                h.style[Markup(STYLE)],
            ],
            h.body[
                h.main[
                    h.h1["Pyramid Games in a blog post"],
                    h.p[
                        "Each board below is one pasted snippet, and loads nothing until you tap it. To get "
                        "your own, ",
                        h.a(href="./")["open a game"],
                        " and choose Menu, then Embed in a post.",
                    ],
                    ([h.h2[heading], h.p[text], Markup(frame)] for heading, text, frame in sections),
                ]
            ],
        ]
    )
