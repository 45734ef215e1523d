"""The home page. The build renders it too, so that it is there before Python is."""

from contextlib import suppress
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from pygame_rules.app.board.captions import game_status, game_title
from pygame_rules.app.board.visibility import visible
from pygame_rules.app.html.icons import icon, inline, mark
from pygame_rules.app.html.notices import backup_advice, not_saving, notices, offline_note
from pygame_rules.app.html.parts import button, icon_button
from pygame_rules.app.messages import Event, events
from pygame_rules.app.puzzles import daily
from pygame_rules.app.setup import level_of, quick_game, unusual_options
from pygame_rules.app.state import App
from pygame_rules.app.storage.device_game import DeviceGame
from pygame_rules.app.storage.progress import daily_number
from pygame_rules.app.storage.saved_games import URGENCY
from pygame_rules.core.language import _, ngettext, pgettext
from pygame_rules.core.levels import level_name
from pygame_rules.core.phrases import listed
from pygame_rules.core.players import labels
from pygame_rules.errors import CodeError, NewerCodeError
from pygame_rules.games import GAMES, AnyGame
from pygame_rules.record import summary
from pygame_rules.record.codec import id_digits
from pygame_rules.record.record import Record
from pygame_rules.svg.game_ui import Scene

FIRST_SHOWN, PAGE = 4, 20


class Delete(Event):
    code: str


class ShowSaved(Event):
    """Show a page of the saved games, from 0."""

    page: int


def home_page(app: App, page: int | None) -> h.Element:
    resume = _resume_button(app)
    usual = next((game for game in GAMES if game.name == app.storage.settings.game), GAMES[0])
    return h.main("#home")[
        h.header(".masthead")[
            inline(mark()),
            h.div[
                h.h1(id="heading", tabindex=-1)[_("Pyramid Games")], h.p[_("Quick to learn, quick to play.")]
            ],
            icon_button("settings", _("Settings"), events.OpenDialog("settings"), id="settings"),
        ],
        resume,
        _daily(app),
        h.div(".cards")[(_card(app, game, leads=game == usual and not resume) for game in GAMES)],
        _saved_games(app, page),
        _footer(app),
    ]


def _card(app: App, game: AnyGame, leads: bool) -> h.Element:
    """The card that `leads` has the page's one obvious step: for a newcomer to learn, and then to play."""
    storage, counts = app.storage, game.player_counts
    newcomer = bool(game.lesson_names) and not (
        storage.settings.game or storage.progress.facts or storage.games.by_id
    )
    title = h.span(".unseen")[f" {game.title}"]
    return h.section(".card", id=f"card-{game.name}")[
        # The picture is in the style that prerender.py writes, so that starting the page draws nothing.
        h.div(".cover", role="img", aria_label=_("A game of {game}").format(game=game.title)),
        h.div(".pitch")[
            h.h2[game.title],
            h.p[game.tagline],
            h.p(".fine")[
                _usual_game(app, game)
                or _("{fewest}–{most} players").format(fewest=counts[0], most=counts[-1]),
                " · ",
                h.button(".link", type="button", data_help=game.name)[_("How to play"), title],
            ],
        ],
        h.div(".actions")[
            button(
                [pgettext("start playing the game", "Play"), title],
                events.QuickPlay(game.name),
                class_={"primary": leads and not newcomer},
            ),
            bool(game.lesson_names)
            and button(
                [_("Learn"), title], events.OpenLesson(game.name), class_={"primary": leads and newcomer}
            ),
            button(
                # Translators: A button: set up a game with friends, or with other options.
                [_("Friends & options"), title],
                events.OpenDialog("setup", {"game": game.name}),
                class_="quiet",
            ),
        ],
    ]


def _usual_game(app: App, game: AnyGame) -> str:
    """What Play would start, once a game against the computer has been played."""
    settings = app.storage.settings
    record = quick_game(game, settings, 0) if settings.last_setup(game.name) else None
    if not (record and (level := level_of(record))):
        return ""
    # Translators: {level} is the computer's, such as Level 3. {count} is the number of computer players.
    words = _("Against {level}") if record.players == 2 else _("Against {count} × {level}")
    return " · ".join(
        [words.format(level=level_name(level), count=record.players - 1), *unusual_options(record)]
    )


def _daily(app: App) -> h.Element:
    facts, today, progress = [], app.clock.today, app.storage.progress
    # The build's page has no date yet.
    if app.clock.time:
        # Translators: The daily puzzle's number.
        number = _("No. {number}").format(number=daily_number(today))
        facts.append(f"\N{CHECK MARK} {daily.solved_count(app, today)}" if progress.solves(today) else number)
        if streak := progress.streak(app.clock):
            facts.append(daily.streak_line(streak))
    about = h.span("#daily-facts")[" · ".join(facts) or _("New ones every day")]
    return h.section("#puzzles")[
        button(
            [icon("puzzle"), h.span[h.strong[_("Today's puzzles")], about]],
            events.DailyPuzzle(),
            id="daily",
            aria_busy="true" if app.job and not app.dialog else None,
        ),
        button(_("More"), events.OpenDialog("puzzles"), class_="quiet", aria_label=_("More puzzles")),
    ]


def _footer(app: App) -> h.Element:
    credits = (
        _("{game} is by {author}.").format(game=game.title, author=game.credit)
        for game in GAMES
        if game.credit
    )
    return h.footer("#footer")[
        h.div(aria_live="polite")[offline_note(app)],
        h.p(".fine")[" ".join(credits)],
        not app.device.single_file
        and h.p(".fine.links")[
            h.a(href="example.html")[_("Games in a blog post")],
            h.a(href="pyramid-games.html", download=True)[_("Download as one file")],
            h.a(href="licences.txt")[_("Licences")],
        ],
    ]


def _resume_button(app: App) -> h.Node:
    """The list is below the fold on a phone, so its first game that is under way is offered above."""
    for game in app.storage.games.in_order[:FIRST_SHOWN]:
        with suppress(CodeError):
            record = game.record
            begun = record.to_move and record.is_begun and not record.is_study
            if game.turn in URGENCY or game.editing or (begun and not game.is_by_link):
                about = h.span[game_title(game), " · ", _status(app, game)]
                return button(
                    # Translators: Go on with a saved game.
                    [_thumbnail(visible(app, record)), h.span[h.strong[_("Resume")], about]],
                    events.OpenSaved(game.code),
                    id="resume",
                    class_="primary",
                )
    return None


def _saved_games(app: App, page: int | None) -> h.Element:
    apart = _(
        "This app keeps its own games, and links open in Safari. Copy a friend's link and use Open a link; "
        "a backup, in Settings, moves games across."
    )
    return h.section("#saved.shelf")[
        h.h2[_("Your games")],
        not_saving(app),
        notices(backup_advice(app), "backup"),
        app.device.apart_from_browser and h.p(".warning")[apart],
        _list(app, page),
    ]


def _list(app: App, page: int | None) -> h.Node:
    games = app.storage.games.in_order
    last = max(0, len(games) - 1) // PAGE
    page = None if page is None else min(page, last)
    shown = games[:FIRST_SHOWN] if page is None else games[page * PAGE :][:PAGE]
    return [
        h.ul(".saved")[(_row(app, game) for game in shown)]
        if games
        else h.p[_("Games are kept here as you play.")],
        page is not None
        and bool(last)
        and h.div(".pages")[
            button(_("Newer"), ShowSaved(page - 1), enabled=page > 0, id="newer"),
            h.span(".fine")[_("Page {page} of {pages}").format(page=page + 1, pages=last + 1)],
            button(_("Older"), ShowSaved(page + 1), enabled=page < last, id="older"),
        ],
        page is None
        and len(shown) < len(games)
        # Translators: {count} saved games.
        and button(_("Show all {count}").format(count=len(games)), ShowSaved(0), class_="quiet"),
        h.p(".links")[
            button(_("Open a link"), events.OpenDialog("open"), id="open-link", class_="link"),
            button(_("Your ladder"), events.OpenDialog("ladder"), class_="link"),
            button(_("Print, score or write"), events.OpenDialog("writers"), class_="link"),
        ],
    ]


def _row(app: App, game: DeviceGame) -> h.Element:
    try:
        record = game.record
    except CodeError as error:
        name = _("A game from a newer version") if isinstance(error, NewerCodeError) else _("A damaged game")
        body: h.Node = h.div(".entry")[h.strong[name], h.span[_("It can't be opened here.")]]
    else:
        name, moves = game_title(game), len(record.moves) - record.given
        you = None if record.is_study else game.you
        count = ngettext("{count} move", "{count} moves", moves).format(count=moves)
        facts = filter(None, [count, *_age(app, game), summary.match_line(record, you)])
        standing = h.em(class_={"urgent": game.turn in URGENCY})[_status(app, game)]
        lines = [h.strong(dir="auto")[name], record.players > 1 and h.span[_who_plays(record, you)]]
        face = [_thumbnail(visible(app, record)), lines, h.span[standing, " · ", " · ".join(facts)]]
        body = button(face, events.OpenSaved(game.code), class_="entry")
    return h.li[body, icon_button("delete", _("Delete {title}").format(title=name), Delete(game.code))]


def _status(app: App, game: DeviceGame) -> str:
    if game.editing:
        return _("Position being set up")
    if game.is_by_link and app.storage.games.copy_to_go_on_with(game).code != game.code:
        return _("Go on with the other copy")
    if game.record.is_study:
        if not game.received:
            # Translators: A noun: the kind of a saved item.
            return _("Study")
        versions = app.storage.games.by_id[id_digits(game.code)]
        if any(not other.received for other in versions):
            return _("Another version of your study")
        is_latest = all(other.at <= game.at for other in versions)
        return _("Study that you were sent") if is_latest else _("You opened another version after this one")
    return game_status(game)


def _age(app: App, game: DeviceGame) -> list[str]:
    if not game.at:
        return []
    days = (app.clock.today - app.clock.day_of(game.at)).days
    if days < 2:
        return [_("yesterday") if days == 1 else _("today")]
    return [ngettext("{count} day ago", "{count} days ago", days).format(count=days)]


def _who_plays(record: Record, you: int | None) -> str:
    return listed(
        _("{name} ({level})").format(name=name, level=level_name(player.computer))
        if player.computer
        else name
        for player, name in zip(record.seats, labels(record.seats, you), strict=True)
    )


@lru_cache(maxsize=2 * PAGE)
def _thumbnail(record: Record) -> Markup:
    return inline(record.game.ui().thumbnail(Scene(record.position, record.seats, aids=record.aids)))
