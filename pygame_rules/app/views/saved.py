"""The home page's list of saved games, a page at a time."""

from contextlib import suppress
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from pygame_rules.app import link_play, wording
from pygame_rules.app.events import page
from pygame_rules.app.link_play import Turn
from pygame_rules.app.state import App, Home
from pygame_rules.app.storage.saved_games import MOST_BYTES, Entry, opened
from pygame_rules.app.views import captions
from pygame_rules.app.views.icons import inline
from pygame_rules.app.views.parts import button, icon_button
from pygame_rules.core import wording as common
from pygame_rules.core.phrases import listed
from pygame_rules.core.players import labels
from pygame_rules.errors import CodeError, NewerCodeError
from pygame_rules.record import wording as record_wording
from pygame_rules.record.record import Record
from pygame_rules.svg.game_ui import Scene

FIRST_SHOWN, PAGE = 4, 20


def resume_button(app: App) -> h.Node:
    """The list is below the fold on a phone, so its first game, if that is under way, is offered above."""
    for entry in app.storage.games.in_order[:1]:
        with suppress(CodeError):
            record, turn = opened(entry.code), app.storage.games.turn_of(entry)
            begun = record.to_move and len(record.moves) > record.given and not record.is_study
            if turn in (Turn.YOURS, Turn.NOT_SENT) or (begun and not turn):
                words = [
                    h.strong[wording.RESUME],
                    h.span[captions.title(record, entry.local), " · ", _state(record, entry, turn)],
                ]
                return button(words, page.OpenSaved(entry.code), id="resume", class_="primary")
    return None


def saved_games(app: App, home: Home) -> h.Element:
    return h.section("#saved.shelf")[
        h.h2[wording.YOUR_GAMES],
        not app.storage.works and h.p(".warning")[wording.NOT_SAVING],
        app.device.apart_from_browser and h.p(".warning")[wording.APART_FROM_BROWSER],
        _progress(home.loading.done, len(home.loading.codes)) if home.loading else _list(app, home),
    ]


def _progress(done: int, total: int) -> h.Node:
    words = wording.LOADING_LIST.format(done=done, total=total)
    return h.label(".field")[h.span[words], h.progress("#list-progress", max=max(total, 1), value=done)]


def _list(app: App, home: Home) -> h.Node:
    entries, progress = app.storage.games.in_order, app.storage.progress
    last = max(0, len(entries) - 1) // PAGE
    number = None if home.page is None else min(home.page, last)
    shown = entries[:FIRST_SHOWN] if number is None else entries[number * PAGE :][:PAGE]
    picker = h.input("#list-file.unseen", type="file", accept=".txt,.json,text/plain", data_limit=MOST_BYTES)
    return [
        h.ul(".saved")[(_entry(app, entry) for entry in shown)] if entries else h.p[wording.NO_GAMES],
        number is not None
        and bool(last)
        and h.div(".pages")[
            button(wording.NEWER_GAMES, page.ShowSaved(number - 1), enabled=number > 0, id="newer"),
            h.span(".fine")[wording.PAGE_OF.format(page=number + 1, pages=last + 1)],
            button(wording.OLDER_GAMES, page.ShowSaved(number + 1), enabled=number < last, id="older"),
        ],
        h.div(".actions")[
            number is None
            and len(shown) < len(entries)
            and button(wording.SHOW_ALL.format(count=len(entries)), page.ShowSaved(0)),
            button(wording.OPEN_A_LINK, page.OpenDialog("open"), id="open-link"),
            any(fact[0] == "result" for fact in progress.facts)
            and button(wording.YOUR_RECORD, page.OpenDialog("record")),
            bool(entries or progress.facts) and button(wording.SAVE_LIST, page.SaveList()),
            h.label(".button")[wording.LOAD_LIST, picker],
        ],
    ]


def _entry(app: App, entry: Entry) -> h.Element:
    try:
        record = opened(entry.code)
    except CodeError as error:
        name = wording.NEWER_ENTRY if isinstance(error, NewerCodeError) else wording.DAMAGED_ENTRY
        body: h.Node = h.div(".entry")[h.strong[name], h.span[wording.CANNOT_BE_OPENED]]
    else:
        name, turn = captions.title(record, entry.local), app.storage.games.turn_of(entry)
        facts = [wording.MOVE_COUNT.format(count=len(record.moves) - record.given), *_age(app, entry)]
        state = h.em(class_={"urgent": turn in (Turn.YOURS, Turn.NOT_SENT)})[_state(record, entry, turn)]
        lines = [h.strong(dir="auto")[name], record.players > 1 and h.span[_who_plays(record, entry)]]
        body = button(
            [_thumbnail(record), lines, h.span[state, " · ", " · ".join(facts)]],
            page.OpenSaved(entry.code),
            class_="entry",
        )
    return h.li[body, icon_button("delete", wording.DELETE.format(title=name), page.Delete(entry.code))]


def _state(record: Record, entry: Entry, turn: Turn) -> str:
    if record.is_study:
        return wording.STUDY
    if turn is Turn.YOURS:
        return record_wording.YOUR_TURN
    return captions.turn_in_words(record, turn, link_play.you_in(record, entry.local))


def _age(app: App, entry: Entry) -> list[str]:
    days = (app.clock.today - app.clock.day_of(entry.saved_at)).days
    return [wording.TODAY if days <= 0 else wording.DAYS_AGO.format(count=days)] if entry.saved_at else []


def _who_plays(record: Record, entry: Entry) -> str:
    names = labels(record.seats, None if record.is_study else link_play.you_in(record, entry.local))
    return listed(
        wording.WITH_LEVEL.format(name=name, level=common.LEVELS[player.computer].lower())
        if player.computer
        else name
        for player, name in zip(record.seats, names, strict=True)
    )


@lru_cache(maxsize=2 * PAGE)
def _thumbnail(record: Record) -> Markup:
    return inline(record.game.ui().thumbnail(Scene(record.position, record.seats)))
