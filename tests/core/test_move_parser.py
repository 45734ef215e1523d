"""Moves as people type them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pygame_rules import GameError, IllegalMoveError, MalformedMoveError, new
from pygame_rules.core.move_parser import read_moves
from pygame_rules.games import GAMES, game_named

BOARD, SHEET = "turning-points", "crossroads"


@pytest.mark.parametrize(
    ("game", "text", "moves"),
    [
        (BOARD, "1. B3E, 2. c2 nw", "b3e c2nw"),
        (BOARD, "b3e:N;a1 s : w", "b3e:n a1s:w"),
        (BOARD, "\ufeff1 b3e\r\n2\tc2n\r\n\r\n", "b3e c2n"),
        (BOARD, "1.b3e 2.c2-n. (3) a1\xa0s", "b3e c2n a1s"),
        (BOARD, '- "b3e"\n- “ｃ２ｎ”', "b3e c2n"),
        (BOARD, "b3 e e4 s", "b3e e4s"),
        (BOARD, "", ""),
        (SHEET, "1) L120,85 2) s 30, 40, M200,100", "L120,85 S30,40 M200,100"),
        (SHEET, "l(120, 85); m 20 030.", "L120,85 M20,30"),
        (SHEET, "1: L120,85,2: S30,40", "L120,85 S30,40"),
        (SHEET, "L120;85;S30;40", "L120,85 S30,40"),
    ],
)
def test_understood(game, text, moves):
    assert list(read_moves(text, game_named(game).notation)) == moves.split()


@pytest.mark.parametrize(
    ("game", "text", "says"),
    [
        (SHEET, "L120,85,5", "whole millimetres only, and begin each move with its size"),
        (SHEET, "L120,85,5 M30,40", "whole millimetres"),
        (SHEET, "L120,85.5", "whole millimetres"),
        (SHEET, "L120.5,85", "whole millimetres"),
        (SHEET, "L120 12. S30,40", "move 1"),
        (SHEET, "S20,20 120,85", "move 2"),
        (SHEET, "b3e", "such as L120,85"),
        (BOARD, "b3 e4s", "move 1"),
        (BOARD, "b3e c2", 'move 2: "c2" is not a move'),
        (BOARD, "b3eats", "a cell and a direction"),
        (BOARD, "b3e:x", "a cell and a direction"),
        (BOARD, "\x1b[31m", r'"\\x1b\[31m"'),
        (BOARD, "b3e " * 3000, "too long"),
    ],
)
def test_malformed(game, text, says):
    with pytest.raises(MalformedMoveError, match=says):
        new(game).play(text)


@pytest.mark.parametrize(
    ("game", "text", "says"),
    [
        (BOARD, "a1n a1s", r"move 2 \(a1s\): a1 is taken; choose an empty cell, such as b1"),
        (BOARD, "a1ne", "use n, e, s or w"),
        (BOARD, "a1n:n", "only solo moves have a colour"),
        (SHEET, "S6,100", "the nearest on it is S7,100"),
        (SHEET, "S-5,100", "off the sheet"),
        (SHEET, "S100,100 M117,117", "keep 18 mm from its centre"),
    ],
)
def test_illegal_says_what_would_be_right(game, text, says):
    with pytest.raises(IllegalMoveError, match=says):
        new(game).play(text)


@given(st.sampled_from(GAMES), st.text() | st.text("abeLSnsw0123456789,.:;() \n-"))
def test_any_text_is_played_or_refused_in_one_line(game, text):
    try:
        said = " ".join(new(game.name).play(text).moves)
    except GameError as error:
        said = str(error)
    assert said.isprintable()
