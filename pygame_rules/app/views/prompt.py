"""The strip with a board's words, and the one button for the next step."""

from collections.abc import Sequence
from typing import Any

import htpy as h

from pygame_rules.app import link_play, wording
from pygame_rules.app.cursor import Cursor, Outcome
from pygame_rules.app.events import board, page
from pygame_rules.app.link_play import Turn
from pygame_rules.app.protocol import Event
from pygame_rules.app.session import Finished, Paused, Session, WaitingForFriend
from pygame_rules.app.state import App
from pygame_rules.app.storage.progress import level_of
from pygame_rules.app.views import captions, controls
from pygame_rules.app.views.parts import badge, button, share_button
from pygame_rules.core import wording as common
from pygame_rules.core.position import Position
from pygame_rules.errors import IllegalMoveError
from pygame_rules.record import series, summary
from pygame_rules.record.codec import to_code
from pygame_rules.record.record import Record
from pygame_rules.svg.game_ui import Scene


def prompt(app: App, session: Session, scene: Scene[Any, Any], outcome: Outcome) -> h.Element:
    record, finished = session.shown, scene.finished
    seats: Sequence[int] = (scene.position.last_mover,) if scene.frame else summary.foremost(record)
    if session.mode == WaitingForFriend() and session.turn is Turn.NOT_SENT:
        seats = ()
    won = finished and bool(set(seats) & set(link_play.own_seats(record, session.local)))
    return h.div("#prompt", class_={"finished": finished, "won": won})[
        h.div(".words")[
            headline(record, seats, captions.headline(session, scene)),
            caption(captions.caption(app, session, scene, outcome), session.cursor, outcome),
            finished and _aftermath(app, session, scene),
        ],
        _next_step(app, session, outcome if session.cursor.chosen else None),
    ]


def headline(record: Record, seats: Sequence[int], words: str) -> h.Element:
    return h.p("#headline")[
        record.players > 1 and [badge(record.seats[seat - 1].colour) for seat in seats], h.span[words]
    ]


def caption(words: h.Node, cursor: Cursor, outcome: Outcome) -> h.Element:
    """What a keyboard or a finger has chosen is read out, with its notation. What a mouse passes is not."""
    spoken = "polite" if cursor.chosen or cursor.spotlight else "off"
    return h.p("#caption", class_={"wrong": isinstance(outcome, IllegalMoveError)}, aria_live=spoken)[
        words, isinstance(outcome, Position) and h.span(".unseen")[f" ({outcome.move})"]
    ]


def step(label: str, event: Event, enabled: bool = True, primary: bool = True) -> h.Element:
    return button(label, event, id="next-step", class_={"primary": primary}, enabled=enabled)


def _aftermath(app: App, session: Session, scene: Scene[Any, Any]) -> h.Node:
    """Under a result: the series, the match, the record against this level, the streak."""
    record, progress, lines = session.record, app.storage.progress, []
    if record.tally and series.victors(record):
        lines.append(wording.MATCH.format(wins=summary.standings(scene.names, series.wins(record))))
    if level := level_of(record):
        won, lost = (progress.results(record.game.name, level, outcome) for outcome in ("won", "lost"))
        if won + lost > 1:
            lines.append(wording.AGAINST_LEVEL.format(level=common.LEVELS[level], won=won, lost=lost))
    if session.local.daily and record.solved and (streak := progress.streak(app.clock.today)):
        lines.append(wording.STREAK.format(count=streak))
    if controls.turn_here(app, session) is Turn.THEIRS:
        lines.append(captions.turn_in_words(record, Turn.THEIRS, session.you))
    points = (
        len(record.game.ui().points(scene)) if isinstance(session.mode, Finished) and not app.embed else 0
    )
    return [
        record.series is not None and _standings(record, scene),
        bool(lines) and h.p("#aftermath")[" · ".join(lines)],
        record.game.ui().has_art
        and not app.embed
        and h.p("#keepsakes")[
            button(
                wording.SHOW_POINTS if controls.shows_art(app, session) else wording.SHOW_ART,
                board.ToggleArt(),
                class_="link",
            ),
            bool(points)
            and button(wording.ALL_POINTS.format(count=points), page.OpenDialog("points"), class_="link"),
            button(wording.KEEP_ART, page.OpenDialog("art"), id="keep-art", class_="link"),
        ],
    ]


def _standings(record: Record, scene: Scene[Any, Any]) -> h.Element:
    rows = zip(record.seats, scene.names, record.totals, strict=True)
    return h.div("#standings")[
        h.span("#standings-title")[wording.SERIES_TOTALS],
        h.ol(aria_labelledby="standings-title")[
            (
                h.li[badge(player.colour), h.bdi[name], h.strong[total]]
                for player, name, total in sorted(rows, key=lambda row: -row[2])
            )
        ],
    ]


def _next_step(app: App, session: Session, chosen: Outcome) -> h.Node:
    record, resting = session.record, session.resting
    if session.can_play_on:
        return not (app.embed and app.embed.play == "no") and step(
            wording.PLAY_ON, page.PlayOn(), primary=False
        )
    if isinstance(resting, Paused):
        return step(wording.CONTINUE, board.Resume())
    if isinstance(resting, WaitingForFriend | Finished):
        return controls.turn_here(app, session) in (Turn.NOT_SENT, Turn.THEIRS) and send_button(
            app, session, id="send"
        )
    if not record.to_move:
        return None
    if not record.people:
        return step(wording.PAUSE, board.Pause(), primary=False)
    if captions.is_new_here(app, session) and not (chosen or app.embed):
        return h.button("#next-step", type="button", data_help=record.game.name)[wording.HOW_TO_PLAY]
    return step(wording.PLACE, board.Confirm(), enabled=isinstance(chosen, Position))


def send_button(app: App, session: Session, id: str) -> h.Element:
    """One link holds this game and, after it, the end of the one before if the others have not seen that."""
    record, unsent = session.record, session.turn is Turn.NOT_SENT
    code, previous = (
        to_code(record),
        app.storage.games.relatives(record, -1) if session.local.with_previous else (),
    )
    codes = [code, *(entry.code for entry, other in previous if not other.to_move)]
    if not unsent:
        label = wording.SEND_AGAIN
    elif not record.to_move or (len(codes) > 1 and not record.moves):
        label = wording.SEND_RESULT
    else:
        label = wording.SEND_MOVE if record.moves else wording.SEND_INVITATION
    link = app.device.shareable("-".join(codes))
    return share_button(label, captions.message(record), link, code, id=id, class_={"primary": unsent})
