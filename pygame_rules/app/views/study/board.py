"""The analysis board's screen."""

from dataclasses import replace
from typing import Any

import htpy as h

from pygame_rules.app import wording as page_wording
from pygame_rules.app.cursor import Outcome, outcome_of
from pygame_rules.app.events import board as events
from pygame_rules.app.events import page
from pygame_rules.app.events.study import Analysis, Annotate
from pygame_rules.app.state import App
from pygame_rules.app.study import wording
from pygame_rules.app.study.board import (
    AnalysisBoard,
    Exploring,
    Learning,
    Marking,
    Overview,
    Tried,
    Writing,
)
from pygame_rules.app.study.lessons import fact_of
from pygame_rules.app.study.transition import scene_of
from pygame_rules.app.views import controls, prompt
from pygame_rules.app.views.board import board as picture
from pygame_rules.app.views.board import tool_rows, tray
from pygame_rules.app.views.parts import button, icon_button
from pygame_rules.app.views.seats import seats
from pygame_rules.app.views.study import captions
from pygame_rules.app.views.study.panel import panel, stepper
from pygame_rules.app.views.table import heading, table, unsaved
from pygame_rules.core.phrases import sentence
from pygame_rules.core.position import Position
from pygame_rules.record import summary
from pygame_rules.svg.game_ui import Scene


def board_screen(app: App, board: AnalysisBoard, notices: h.Node) -> tuple[str, h.Node]:
    record, purpose, shown = board.record, board.purpose, board.shown
    aiming = board.takes_moves and not board.playback
    outcome = outcome_of(shown, board.cursor) if aiming else None
    scene = _scene(app, board, aiming, outcome)
    headline, caption = captions.headline(board, scene), captions.caption(app, board, scene, outcome)
    tools = board.takes_moves and tool_rows(record.game.ui().tools(scene, board.cursor.aim))
    learning = isinstance(purpose, Learning)
    screen = table(
        app,
        record,
        scene,
        studying=not (learning or app.embed),
        learning=learning,
        aiming=board.cursor.chosen,
        marking=isinstance(board.mode, Marking),
    )[
        heading(board.title),
        _lesson_bar(app, board, purpose)
        if isinstance(purpose, Learning)
        else not app.embed and _bar(app, board),
        notices,
        not isinstance(purpose, Exploring | Writing)
        and h.p("#subtitle.fine")[h.strong(".retold", dir="auto")[board.title]],
        seats(shown, scene),
        picture(record.game, scene),
        tray([tools, h.div("#actions")[_actions(app, board)]], controls.tool_count(shown.at(0))),
        h.div(
            "#prompt",
            class_={"won": board.ends_lesson or (isinstance(board.mode, Tried) and board.mode.right)},
        )[
            h.div(".words")[
                prompt.headline(shown, captions.seats_meant(board), headline),
                prompt.caption(caption, board.cursor, outcome),
            ],
            _next_step(board, outcome if board.cursor.chosen else None),
        ],
        unsaved(app),
        controls.embed_frame(app, record, stepper(board)) if app.embed else not learning and panel(board),
    ]
    told = [
        summary.last_move(shown, board.you),
        sentence(headline),
        captions.standing(app, board),
        summary.score_line(shown, board.you),
    ]
    return " ".join(told), screen


def _scene(app: App, board: AnalysisBoard, aiming: bool, outcome: Outcome) -> Scene[Any, Any]:
    scene, mode = scene_of(board, app.device, aiming), board.mode
    if isinstance(mode, Marking):
        here = board.record.game.ui().place_of(scene.position, board.cursor.aim)
        coming = ((mode.start, here),) if mode.start and here and here != mode.start else ()
        return replace(scene, cursor=here or mode.start, arrows=(*scene.arrows, *coming))
    if board.playback:
        return scene
    previewing = isinstance(outcome, Position) and app.storage.settings.is_on("preview")
    return replace(
        scene,
        outcome=outcome if previewing else None,
        suggestions=tuple(found.move for found in board.best_here or ()),
    )


def _bar(app: App, board: AnalysisBoard) -> h.Element:
    purpose, review = board.purpose, board.review
    best = icon_button(
        "best",
        wording.BEST_MOVES,
        Analysis("best-moves"),
        id="best",
        aria_pressed=str(board.best is not None).lower(),
    )
    if isinstance(purpose, Writing):
        history = controls.undo_and_redo(bool(purpose.earlier), bool(purpose.undone))
        return controls.toolbar(
            app,
            controls.home_button(),
            [history, best, icon_button("done", wording.DONE, Annotate("end"), id="done")],
        )
    if not isinstance(purpose, Exploring):
        return controls.toolbar(
            app,
            controls.home_button(),
            [best, icon_button("edit", wording.EDIT, Annotate("begin"), id="edit")],
        )
    way_back = wording.BACK_TO_EDITOR if purpose.editor else page_wording.BACK_TO_GAME
    leave = icon_button("leave", way_back, Analysis("leave"), id="back-to-game")
    ready = not review or review.next_to_judge is None
    return controls.toolbar(
        app,
        leave,
        [best, icon_button("edit", wording.MAKE_STUDY, Annotate("begin"), id="edit", enabled=ready)],
    )


def _lesson_bar(app: App, board: AnalysisBoard, lesson: Learning) -> h.Element:
    game = board.record.game.name

    def dot(number: int, name: str) -> h.Element:
        done = fact_of(game, name) in app.storage.progress.facts
        return button(
            number + 1,
            page.OpenLesson(game, number),
            class_=["dot", {"done": done}],
            aria_label=(wording.LESSON_DONE if done else wording.LESSON).format(number=number + 1),
            aria_current="step" if number == lesson.number else None,
        )

    return h.nav("#bar", aria_label=wording.LESSONS)[
        controls.home_button(),
        h.div("#lessons")[(dot(number, name) for number, name in enumerate(lesson.lessons))],
        button(wording.SKIP, page.QuickPlay(game), id="skip", class_="link"),
    ]


def _actions(app: App, board: AnalysisBoard) -> h.Node:
    """Under the board: what can be done with the move that is shown."""
    mode, review, purpose = board.mode, board.review, board.purpose
    found = review and not isinstance(mode, Overview) and review.at(board.path)
    if isinstance(purpose, Writing):
        note, is_move = board.node.note, len(board.path) > board.record.given
        return [
            button(wording.MARKS, Annotate("marking"), aria_pressed=str(isinstance(mode, Marking)).lower()),
            button(
                wording.QUESTION, Annotate("question"), enabled=is_move, aria_pressed=str(note.ask).lower()
            ),
            button(wording.PROMOTE, Annotate("promote"), enabled=any(board.path)),
            button(wording.DELETE, Annotate("delete"), enabled=is_move),
        ]
    if board.wants_move or board.is_wrong:
        return board.is_wrong and button(wording.SHOW_ANSWER, Analysis("answer"))
    if found and found.verdict != "good":
        return [
            button(wording.SHOW_BETTER, Analysis("better-move")),
            button(wording.TRY_FROM_HERE, Analysis("try-again")),
        ]
    allowed = board.can_play_on and not (app.embed and app.embed.play == "no")
    return allowed and button(
        wording.PLAY_ON if board.record.players > 1 else page_wording.PLAY_ON, page.PlayOn()
    )


def _next_step(board: AnalysisBoard, chosen: Outcome) -> h.Node:
    purpose = board.purpose
    if board.is_wrong:
        return prompt.step(wording.TRY_AGAIN, Analysis("try-again"))
    if chosen:
        return prompt.step(page_wording.PLACE, events.Confirm(), enabled=isinstance(chosen, Position))
    if board.wants_move:
        return prompt.step(wording.SHOW_ANSWER, Analysis("answer"), primary=False)
    if board.review and (number := board.next_mistake):
        deciding = isinstance(board.mode, Overview) and number == board.review.decided_by
        label = wording.SHOW_ME if deciding else wording.NEXT_MISTAKE
        return prompt.step(label, Analysis("next-mistake"), primary=deciding)
    if not isinstance(purpose, Learning):
        return None
    game = board.record.game.name
    if board.node.variations:
        return prompt.step(wording.NEXT, events.Step(1))
    if purpose.number + 1 < len(purpose.lessons):
        return prompt.step(wording.NEXT_LESSON, page.OpenLesson(game, purpose.number + 1))
    return prompt.step(wording.PLAY_A_GAME, page.QuickPlay(game))
