"""Beside the analysis board: the review, the best moves, the tree of moves, and the boxes for writing."""

from collections.abc import Iterator
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from pygame_rules.app.events.board import Typed
from pygame_rules.app.events.page import OpenDialog
from pygame_rules.app.events.study import GoTo, Judge, Write
from pygame_rules.app.study import wording, writing
from pygame_rules.app.study.board import AnalysisBoard, Writing
from pygame_rules.app.study.review import SIGNS, Review, is_certain
from pygame_rules.app.views import controls
from pygame_rules.app.views.graph import Mark, graph
from pygame_rules.app.views.panel import move_box, move_button, panel_frame
from pygame_rules.app.views.parts import button, sending
from pygame_rules.app.views.study import captions
from pygame_rules.core.analysis import Candidate
from pygame_rules.record.analysis import assumption
from pygame_rules.record.record import Record
from pygame_rules.record.tree import JUDGEMENTS, Node, Path, main_path, spell

VERDICT_COLOURS = {"mistake": "#ffd166", "blunder": "#ff9d9d"}


def panel(board: AnalysisBoard) -> h.Element:
    record, purpose, review = board.record, board.purpose, board.review
    hidden = frozenset(path for path, node in _questions(record) if board.asks_at(path))
    return panel_frame(
        stepper(board),
        h.div("#notes")[
            isinstance(purpose, Writing) and _writing_desk(board, purpose),
            review and _review(board, review),
        ],
        h.div("#lines")[
            board.shows_best and not board.shown.position.over and _best_moves(board),
            _tree(record, board.path, board.you, review, hidden),
            (bool(review) or board.shows_best) and h.p("#assumption.fine")[_assumption(record.at(0))],
            board.takes_moves and move_box(board.shown, board.you),
        ],
    )


_assumption = lru_cache(maxsize=1)(assumption)


@lru_cache(maxsize=1)
def _questions(record: Record) -> list[tuple[Path, Node]]:
    return [(path, node) for path, node in record.tree.walk() if node.answers()]


def stepper(board: AnalysisBoard) -> h.Element:
    can_go_on = bool(board.node.variations) and not board.asks_at(board.path)
    return controls.stepper(len(board.path) > board.record.given, can_go_on)


def _review(board: AnalysisBoard, review: Review) -> h.Node:
    left = next((depth for depth, index in enumerate(board.path) if index), len(board.path))
    total, words = len(review.judgements) - review.record.given, captions.conclusion(board, review)
    working = review.next_to_judge is not None
    return [
        review.record.players > 1 and _graph(review, min(left, len(review.judgements))),
        h.div("#conclusion")[
            working and h.progress(max=total, value=sum(map(bool, review.judgements)), aria_label=words),
            h.p(aria_live="off" if working else "polite")[words],
        ],
    ]


@lru_cache(maxsize=1)
def _graph(review: Review, shown: int) -> Markup:
    judgements = review.judgements
    first = judgements[review.record.given] if judgements[review.record.given :] else None
    leads = [None, *(found and found.played.leads for found in judgements)]
    leads[review.record.given] = first and first.best.leads
    marks = {
        number: Mark(SIGNS[found.verdict], VERDICT_COLOURS[found.verdict], is_certain(found))
        for number, found in enumerate(judgements, 1)
        if found and found.verdict != "good"
    }
    estimates = [number for number, found in enumerate(judgements, 1) if not (found and found.played.proven)]
    proven_from = max(estimates, default=0) + 1
    if proven_from > len(judgements):
        return Markup(graph(review.record, leads, shown, wording.GRAPH_ESTIMATED, marks))
    return Markup(graph(review.record, leads, shown, wording.GRAPH, marks, proven_from))


def _best_moves(board: AnalysisBoard) -> h.Element:
    def row(found: Candidate) -> h.Element:
        margin = (
            (f"{found.margin:+}" if found.margin else wording.TIE)
            if found.proven
            else f"≈ {found.margin:+.1f}"
        )
        words = [
            h.span(translate="no")[found.move],
            h.strong[margin.replace("-", "\N{MINUS SIGN}")],
            h.span(".fine")[wording.PROVEN if found.proven else wording.ESTIMATED],
        ]
        return h.li[
            button(words, Typed(found.move), class_={"proven": found.proven}, title=wording.MARGIN_IS)
        ]

    rows = h.li(".fine")[wording.THINKING] if board.best_here is None else map(row, board.best_here)
    return h.ol("#best-moves", aria_label=wording.BEST_MOVES)[rows]


def _writing_desk(board: AnalysisBoard, purpose: Writing) -> h.Element:
    """A box's id changes with what it is about, since the page never overwrites what has been typed."""
    note, where, is_move = board.node.note, spell(board.path), len(board.path) > board.record.given
    label = wording.COMMENT_ON_MOVE if board.path else wording.COMMENT_ON_START
    return h.div("#desk.stack.tight")[
        h.textarea(
            sending(Write(where, "")),
            id=f"comment-{where.replace('.', '-')}-r{purpose.revision}",
            rows=3,
            placeholder=label,
            aria_label=label,
            dir="auto",
        )[note.comment],
        h.div("#judgements", role="group", aria_label=wording.JUDGEMENT)[
            (
                button(
                    sign,
                    Judge(sign),
                    enabled=is_move,
                    title=wording.JUDGEMENTS[sign],
                    aria_label=f"{sign} {wording.JUDGEMENTS[sign]}",
                    aria_pressed=str(sign == note.judgement).lower(),
                )
                for sign in JUDGEMENTS
            )
        ],
        h.div("#titling")[
            h.input(
                sending(Write(writing.TITLE, "")),
                id=f"title-r{purpose.revision}",
                value=board.record.title,
                aria_label=wording.TITLE,
                placeholder=wording.TITLE,
                dir="auto",
            ),
            button(wording.TEXT, OpenDialog("text")),
        ],
    ]


@lru_cache(maxsize=1)
def _tree(
    record: Record, shown: Path, you: int | None, review: Review | None, hidden: frozenset[Path]
) -> Markup:
    """The moves as a book prints them: each side line after the move that it replaces.

    Whatever follows a node in `hidden` is left out, as it would answer a question.
    """

    def move(path: Path, node: Node) -> h.Node:
        found = review and review.at(path)
        sign: h.Node = node.note.judgement and h.b[node.note.judgement]
        if found and found.verdict != "good":
            certain = is_certain(found)
            name = wording.VERDICT_MARKS[found.verdict, certain]
            sign = h.b(class_=["verdict", found.verdict, {"proven": certain}], title=name)[
                SIGNS[found.verdict], h.span(".unseen")[f" {name}"]
            ]
        return [
            move_button(record, you, len(path), [node.move, sign], GoTo(path), path == shown),
            comment(node),
        ]

    def comment(node: Node) -> h.Node:
        return node.note.comment and h.span(".comment", dir="auto", translate="yes")[node.note.comment]

    def line(path: Path, node: Node) -> Iterator[h.Node]:
        while node.variations and path not in hidden:
            yield move((*path, 0), node.variations[0])
            for index, other in enumerate(node.variations[1:], 1):
                yield h.div(".side-line")[move((*path, index), other), list(line((*path, index), other))]
            path, node = (*path, 0), node.variations[0]

    start = main_path(record.given)
    return Markup(h.div("#move-list.tree", translate="no")[list(line(start, record.tree.at(start)))])
