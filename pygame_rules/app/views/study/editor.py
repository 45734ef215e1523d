"""The position editor's screen."""

import htpy as h

from pygame_rules.app.events.board import Retry
from pygame_rules.app.events.study import SetMover, UsePosition
from pygame_rules.app.state import App
from pygame_rules.app.study import wording
from pygame_rules.app.study.editor import PositionEditor
from pygame_rules.app.views import controls
from pygame_rules.app.views.board import board, tool_rows, tray
from pygame_rules.app.views.panel import panel_frame, typing_box
from pygame_rules.app.views.parts import button, icon_button, segments
from pygame_rules.app.views.prompt import headline
from pygame_rules.app.views.seats import seats
from pygame_rules.app.views.table import heading, table
from pygame_rules.core.phrases import sentence
from pygame_rules.record import summary


def editor_screen(app: App, editor: PositionEditor, notices: h.Node) -> tuple[str, h.Node]:
    record, tool = editor.record, editor.record.game.ui().editor()
    scene, over = tool.shown(editor.scene(app.device), editor.hand), record.position.over
    guidance = "" if over else tool.instruction(record.position, app.device.touch)
    words = (
        sentence(editor.problem)
        if editor.problem
        else f"{guidance} {tool.missing(scene) if record.setup else ''}"
    )
    clear = icon_button("delete", wording.CLEAR, Retry(), enabled=bool(record.setup))
    movers = {str(seat): name for seat, name in enumerate(record.labels, 1)}
    screen = table(app, record, scene, studying=True, editing=True)[
        heading(editor.title),
        controls.toolbar(
            app,
            controls.home_button(),
            [controls.undo_and_redo(bool(editor.earlier), bool(editor.undone)), clear],
        ),
        notices,
        seats(record, scene),
        board(record.game, scene, keys=tool.keys, draggable=True),
        tray(tool_rows(tool.tools(scene, editor.hand))),
        h.div("#prompt")[
            h.div(".words")[
                headline(record, summary.foremost(record), summary.headline(record)),
                h.p("#caption", class_={"wrong": bool(editor.problem)}, aria_live="polite")[words],
            ]
        ],
        panel_frame(
            None,
            h.div(".actions")[
                button(wording.SCORE_IT if over else wording.PLAY_IT, UsePosition("play"), class_="primary"),
                not over and button(wording.ANALYSE_IT, UsePosition("explore")),
                button(wording.ASK_ABOUT_IT, UsePosition("annotate")),
            ],
            record.players > 1
            and not over
            and segments(
                wording.TO_MOVE,
                "mover",
                movers,
                str(record.start),
                {seat: SetMover(int(seat)) for seat in movers},
            ),
            bool(record.setup) and h.p("#pieces.fine", translate="no")[" ".join(record.setup)],
            typing_box(
                wording.TYPE_PIECES, wording.TYPE_PIECES_LIKE.format(example=_example(editor)), wording.ADD
            ),
        ),
    ]
    return f"{summary.score_line(record)} {summary.headline(record)}", screen


def _example(editor: PositionEditor) -> str:
    """A piece as it is typed: the one that the game's example move leaves on an empty board."""
    record = editor.record
    return record.set_up((), 1).play(record.game.notation.example(record.players)).position.pieces[0]
