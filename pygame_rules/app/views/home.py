"""The home page. The build renders it too, so that it is there before Python is."""

from functools import cache

import htpy as h

from pygame_rules.app import setup, wording
from pygame_rules.app.events import page
from pygame_rules.app.state import App, Home
from pygame_rules.app.storage.progress import daily_number, level_of
from pygame_rules.app.views.icons import inline, mark
from pygame_rules.app.views.parts import button, icon_button
from pygame_rules.app.views.samples import sample_picture
from pygame_rules.app.views.saved import resume_button, saved_games
from pygame_rules.core import wording as common
from pygame_rules.games import GAMES, AnyGame
from pygame_rules.record.computer import DAILY_KIND, PUZZLES


def home(app: App, screen: Home) -> h.Element:
    resume = None if screen.loading else resume_button(app)
    usual = next((game for game in GAMES if game.name == app.storage.settings.game), GAMES[0])
    return h.main("#home")[
        h.header(".masthead")[
            inline(mark()),
            h.div[h.h1(id="heading", tabindex=-1)[wording.APP], h.p[wording.MOTTO]],
            icon_button("settings", wording.SETTINGS, page.OpenDialog("settings"), id="settings"),
        ],
        resume,
        h.div(".cards")[(_card(app, game, leads=game == usual and not resume) for game in GAMES)],
        _daily(app),
        saved_games(app, screen),
        _footer(app),
    ]


def _card(app: App, game: AnyGame, leads: bool) -> h.Element:
    """The card that `leads` has the page's one obvious step: for a newcomer to learn, and then to play."""
    settings, counts = app.storage.settings, game.player_counts
    newcomer = not (settings.game or app.storage.progress.facts or app.storage.games.by_id)
    unseen_title = h.span(".unseen")[f" {game.title}"]
    return h.section(".card", id=f"card-{game.name}")[
        _cover(game),
        h.div(".pitch")[
            h.h2[game.title],
            h.p[game.tagline],
            h.p(".fine")[
                _usual_game(app, game) or wording.PLAYER_RANGE.format(fewest=counts[0], most=counts[-1]),
                " · ",
                h.button(".link", type="button", data_help=game.name)[wording.HOW_TO_PLAY, unseen_title],
            ],
        ],
        h.div(".actions")[
            button(
                [wording.PLAY, unseen_title],
                page.QuickPlay(game.name),
                class_={"primary": leads and not newcomer},
            ),
            button(
                [wording.LEARN, unseen_title],
                page.OpenLesson(game.name),
                class_={"primary": leads and newcomer},
            ),
            button([wording.FRIENDS, unseen_title], page.OpenSetup(game.name)),
        ],
    ]


def _usual_game(app: App, game: AnyGame) -> str:
    """What Play would start, once that is a matter of habit."""
    if not app.storage.settings.last_setup(game.name):
        return ""
    record = setup.quick_game(game, app.storage.settings, 0)
    level = level_of(record)
    return wording.USUAL_GAME.format(level=common.LEVELS[level], count=record.players - 1) if level else ""


@cache
def _cover(game: AnyGame) -> h.Element:
    sample = game.ui().guide.cover
    wide, upright = sample_picture(game, sample), sample_picture(game, sample, upright=True)
    return h.picture(".cover")[
        upright != wide and h.source(media="(max-width: 480px)", srcset=upright.replace(" ", "%20")),
        h.img(src=wide, alt=wording.COVER_ALT.format(game=game.title)),
    ]


def _daily(app: App) -> h.Element:
    # The build's page has no date yet.
    today, progress = app.clock.today if app.clock.time else None, app.storage.progress
    solved, streak = today and progress.solved(today), today and progress.streak(today)
    facts = [
        today and wording.DAILY_NUMBER.format(number=daily_number(today)),
        solved and wording.DAILY_SOLVED,
        streak and wording.STREAK.format(count=streak),
    ]
    return h.section("#puzzles.shelf")[
        h.div[
            h.h2[wording.PUZZLES],
            h.p("#daily-facts")[" · ".join(fact for fact in facts if fact) or wording.NEW_EVERY_DAY],
            h.p[PUZZLES[DAILY_KIND][1].goal],
        ],
        h.div(".actions")[
            button(wording.TODAYS_PUZZLE, page.DailyPuzzle(), id="daily"),
            button(wording.PAST_DAYS, page.OpenDialog("calendar")),
            button(wording.MORE_PUZZLES, page.OpenDialog("puzzles")),
        ],
    ]


def offline_note(app: App) -> h.Node:
    if app.update_waiting:
        return h.p(".fine")[
            wording.UPDATE_READY, " ", button(wording.UPDATE, page.ApplyUpdate(), class_="link")
        ]
    if app.offline == "failed":
        return h.p("#not-offline.fine")[wording.OFFLINE_FAILED]
    return app.offline == "ready" and h.p("#offline.fine")[wording.OFFLINE_READY]


def _footer(app: App) -> h.Element:
    return h.footer("#footer")[
        h.div(aria_live="polite")[offline_note(app)],
        h.p(".fine")[" ".join(wording.CREDIT.format(game=game.title, author=game.credit) for game in GAMES)],
        not app.device.single_file
        and h.p(".fine.links")[
            h.a(href="example.html")[wording.EXAMPLE_LINK],
            h.a(href="pyramid-games.html", download=True)[wording.SINGLE_FILE_LINK],
            h.a(href="licences.txt")[wording.LICENCES_LINK],
        ],
    ]
