"""Every lesson replays, and what it says is so."""

import re
from itertools import product
from pathlib import Path

import pytest

import pygame_rules.games
from pygame_rules.games import GAMES
from pygame_rules.record.text import from_text

FILES = sorted(Path(pygame_rules.games.__file__).parent.glob("*/lessons/*.txt"))
LESSONS = {f"{file.parts[-3]}/{file.stem}": from_text(file.read_text(encoding="utf-8")) for file in FILES}
SOUTH, B2, C2 = 2, 4, 5


def wins(board):
    """Whether seat 1 wins against every defence."""
    if board.over:
        return board.winners == (1,)
    return (any if board.to_move == 1 else all)(wins(board.play(move)) for move in moves_on(board))


def moves_on(board):
    return [
        cell + way
        for cell, facing in zip(board.grid.cells, board.facing, strict=True)
        if facing is None
        for way in "nesw"
    ]


#: What each Turning Points lesson asks for, as a test of the board after a move.
GOALS = {
    "1-first-pyramid": lambda board: board.scores == (1, 0),
    "2-turn": lambda board: board.facing[B2] == SOUTH,
    "3-score-and-spoil": lambda board: board.scores == (1, 0),
    "4-chain": lambda board: {B2, C2} <= set(board.chain),
    "5-chain-comes-back": lambda board: board.facing[B2] == SOUTH and board.chain.count(B2) == 2,
    "6-last-move": wins,
    "7-think-ahead": wins,
}
#: The scores before and after each Crossroads answer, and the kinds of point that the learner then has.
POINTS = {
    "1-first-pyramid": ((0, 0, 0), (0, 0, 0), set()),
    "2-cross-a-path": ((0, 0, 0), (1, 1, 0), {"crossing"}),
    "3-triangle": ((0, 0, 0), (2, 2, 0), {"crossing"}),
    "4-over-a-pyramid": ((0, 0, 0), (1, 1, 0), {"over"}),
    "5-two-at-once": ((0, 0, 0), (2, 1, 1), {"over"}),
    "6-last-move": ((0, 2, 2), (8, 6, 6), {"crossing"}),
    "7-grey": ((0, 0), (4, 0), {"crossing"}),
}


def test_each_game_has_five_to_eight():
    assert all(5 <= [lesson.game for lesson in LESSONS.values()].count(game) <= 8 for game in GAMES)


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_asks_seat_1_briefly_and_without_notation(name):
    lesson = LESSONS[name]
    assert lesson.title
    assert any(node.answers() for _, node in lesson.tree.walk())
    for path, node in lesson.tree.walk():
        assert 0 < len(node.note.comment) <= 140
        assert not re.search(r"\b[a-h][1-8]|[0-9],[0-9]", node.note.comment)
        if node.answers():
            assert lesson.line(path).to_move == 1
            assert node.note.marks or node.note.arrows


@pytest.mark.parametrize("name", LESSONS)
def test_a_score_that_a_comment_gives_is_the_score(name):
    lesson = LESSONS[name]
    for path, node in lesson.tree.walk():
        line = lesson.line(path)
        for verb, mine, theirs in re.findall(r"(win|trail|ties),? ([0-9]+) to ([0-9]+)", node.note.comment):
            assert (line.scores[0], max(line.scores[1:])) == (int(mine), int(theirs))
            assert (line.winners == (1,)) == (verb == "win")


@pytest.mark.parametrize("name", GOALS)
def test_exactly_the_moves_that_do_what_is_asked_are_right(name):
    lesson = LESSONS[f"turning_points/{name}"]
    start, right = (
        lesson.positions[0],
        {lesson.tree.variations[index].move for index in lesson.tree.answers()},
    )
    assert {move for move in moves_on(start) if GOALS[name](start.play(move))} == right


def test_the_wrong_cell_lets_blue_win_from_the_corner():
    assert LESSONS["turning_points/7-think-ahead"].at(0).play("b3s c1n").scores == (3, 4)


@pytest.mark.parametrize("name", POINTS)
def test_anywhere_in_the_ring_scores_what_is_promised(name):
    lesson, (before, after, kinds) = LESSONS[f"crossroads/{name}"], POINTS[name]
    start, (ring,) = lesson.positions[0], lesson.tree.note.marks
    x, y = map(int, ring.split(","))
    assert (start.scores, lesson.scores) == (before, after)
    for size, right, down in product(start.held(start.placing), (-8, 0, 8), (-8, 0, 8)):
        sheet = start.play(f"{size}{x + right},{y + down}")
        assert (sheet.scores, {point.kind for point in sheet.points if 1 in point.owners}) == (after, kinds)
