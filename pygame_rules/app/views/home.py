"""The home page. The build renders it too, so that it is there before Python is."""

from contextlib import suppress
from functools import cache

import htpy as h

from pygame_rules.app.state import App
from pygame_rules.app.storage import Entry
from pygame_rules.app.views.captions import headline_for_players, you_in
from pygame_rules.app.views.icons import inline, mark
from pygame_rules.app.views.parts import badge, button, icon_button, sample_picture
from pygame_rules.core.options import LEVELS
from pygame_rules.core.phrases import counted, listed
from pygame_rules.core.players import labels
from pygame_rules.errors import CodeError, NewerCodeError
from pygame_rules.games import GAMES, AnyGame
from pygame_rules.record import summary
from pygame_rules.record.codec import from_code
from pygame_rules.record.record import Record

FIRST_SHOWN = 4
NOT_SAVING = "This browser isn't saving games. Keep a game's address to come back to it."


def home(app: App) -> h.Element:
    return h.main("#home")[
        h.header(".masthead")[
            inline(mark()),
            h.div[h.h1(id="heading", tabindex=-1)["Pyramid Games"], h.p["Quick to learn, quick to play."]],
            _resume(app),
        ],
        h.div(".cards")[map(_card, GAMES)],
        (_puzzles(game) for game in GAMES if game.puzzles),
        _saved(app),
        _footer(app),
    ]


def _resume(app: App) -> h.Node:
    """The list is below the fold on a phone, so the last game, if it is under way, is offered here too."""
    for entry in app.library.entries()[:1]:
        with suppress(CodeError):
            record = from_code(entry.code)
            if record.to_move and len(record.moves) > record.given:
                return button("Resume", "continue", entry.code, id="resume")
    return None


@cache
def _card(game: AnyGame) -> h.Element:
    counts, cover = game.player_counts, game.ui().guide.cover
    return h.section(".card", id=f"card-{game.name}")[
        h.picture(".cover")[
            h.source(
                media="(max-width: 480px)",
                srcset=sample_picture(game, cover, upright=True).replace(" ", "%20"),
            ),
            h.img(src=sample_picture(game, cover), alt=f"A game of {game.title}"),
        ],
        h.div(".pitch")[
            h.h2[game.title],
            h.p[game.tagline],
            h.p(".fine")[
                f"{counts[0]}\N{EN DASH}{counts[-1]} players · ",
                h.button(".link", type="button", data_help=game.name)["How to play", _of(game)],
            ],
        ],
        h.div(".actions")[
            button(["Play", _of(game)], "quick", game.name, class_="primary"),
            button(["Friends & options", _of(game)], "setup", game.name),
        ],
    ]


def _of(game: AnyGame) -> h.Element:
    return h.span(".unseen")[f" {game.title}"]


def level_buttons(game: AnyGame) -> h.Node:
    return [button(level.title(), "puzzle", f"{game.name} {level}") for level in LEVELS]


def _puzzles(game: AnyGame) -> h.Element:
    return h.section(".shelf.puzzles", id=f"puzzles-{game.name}")[
        h.div[
            h.h2["Solo puzzles"], h.p[f"{game.title} for one. A few pyramids are left: bring them all home."]
        ],
        h.div(".actions")[
            button("Today's puzzle", "puzzle", f"{game.name} daily", class_="primary"), level_buttons(game)
        ],
    ]


def _saved(app: App) -> h.Element:
    entries = app.library.entries()
    shown = entries if app.all_saved_shown else entries[:FIRST_SHOWN]
    return h.section("#saved.shelf")[
        h.h2["Your games"],
        None if app.library.saving else h.p(".warning")[NOT_SAVING],
        h.ul(".saved")[(_entry(app, entry) for entry in shown)]
        if entries
        else h.p["Games are kept here as you play."],
        h.div(".actions")[
            len(shown) < len(entries) and button(f"Show all {len(entries)}", "show-all"),
            button("Open a link", "dialog", "open", id="open-link"),
            bool(entries) and button("Save list", "export-list"),
            h.label(".button")[
                "Load list", h.input("#list-file.unseen", type="file", accept=".txt,text/plain")
            ],
        ],
    ]


def _entry(app: App, entry: Entry) -> h.Element:
    try:
        record = from_code(entry.code)
    except CodeError as error:
        name = "A game from a newer version" if isinstance(error, NewerCodeError) else "A damaged game"
        body: h.Node = h.div(".entry")[h.strong[name], h.span["It can't be opened here."]]
    else:
        name, days = summary.title(record), (app.device.today - app.device.day_of(entry.saved_at)).days
        when = "today" if days <= 0 else "yesterday" if days == 1 else f"{counted(days, 'day')} ago"
        facts = [headline_for_players(record), counted(len(record.moves) - record.given, "move")]
        body = button(
            [
                h.strong[
                    name,
                    h.span(".badges")[(badge(seat.colour) for seat in record.seats if record.players > 1)],
                ],
                record.players > 1 and h.span[_who_plays(record)],
                h.span[" · ".join([*facts, when] if entry.saved_at else facts)],
            ],
            "continue",
            entry.code,
            class_="entry",
        )
    return h.li[body, icon_button("delete", f"Delete {name}", "delete", entry.code)]


def _who_plays(record: Record) -> str:
    return listed(
        f"{label} ({player.computer})" if player.computer else label
        for player, label in zip(record.seats, labels(record.seats, you_in(record)), strict=True)
    )


def offline_note(app: App) -> h.Node:
    if app.update_waiting:
        return h.p(".fine")["A new version is ready. ", button("Update now", "update", class_="link")]
    return app.offline_ready and h.p("#offline.fine")["\N{CHECK MARK} Ready to play offline."]


def _footer(app: App) -> h.Element:
    return h.footer("#footer")[
        h.div(aria_live="polite")[offline_note(app)],
        h.p(".fine")[" ".join(f"{game.title} is by {game.credit}." for game in GAMES)],
        not app.device.single_file
        and h.p(".fine.links")[
            h.a(href="example.html")["Games in a blog post"],
            h.a(href="pyramid-games.html", download=True)["Download as one file"],
            h.a(href="licences.txt")["Licences"],
        ],
    ]
