"""Codes of studies, and texts that hold several codes."""

import re
import tracemalloc
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pygame_rules import (
    CodeError,
    DamagedCodeError,
    GameError,
    NewerCodeError,
    from_code,
    from_text,
    new,
    puzzle,
    to_code,
)
from pygame_rules.core.seeded_random import SeededRandom
from pygame_rules.record.codec import envelope, format2, id_digits, spell_id
from pygame_rules.record.codec.digits import ALPHABET
from pygame_rules.record.series import next_game
from pygame_rules.record.study import checked, read_pieces, read_place
from pygame_rules.record.tree import Node, Note
from tests.harness import SITE, played_out, random_move
from tests.record.studies import EXAMPLE

STUDY = from_text(EXAMPLE)
BODY = envelope.unseal(to_code(STUDY))[1]


def forged(record, monkeypatch):
    """The code that a writer without any checks would make."""
    with monkeypatch.context() as patch:
        patch.setattr(format2, "cleaned", lambda record: record)
        return to_code(record)


def test_only_what_format_1_cannot_hold_is_format_2():
    game = new("crossroads", seed=1).play("L120,85")
    others = [replace(game, title="T"), game.set_up(["1:S9,9"], 1), new("crossroads", sheet="300x200"), STUDY]
    assert [to_code(record)[:3] for record in (game, *others)] == ["pg1"] + ["pg2"] * 4
    assert id_digits(to_code(STUDY)) == spell_id(STUDY.id)


def test_sixty_moves_with_2000_characters_of_english_fit_2500():
    rules = (Path(__file__).parents[2] / "docs/rules.md").read_text("utf-8")
    prose, rng = " ".join(re.findall(r"[A-Za-z]+[,.]?", rules))[:2040], SeededRandom(1)
    record, path = new("crossroads", players=5, seed=1), ()
    for number in range(60):
        path = path[: 3 if len(path) == 15 else None]
        tree, path = record.tree.with_move(path, random_move(record.line(path), rng))
        record = record.with_tree(tree.with_note(path, Note(prose[number * 34 :][:34])))
    assert len(to_code(record)) <= 2500


@pytest.mark.parametrize(
    ("tree", "says"),
    [
        (STUDY.tree.with_move((0, 1), "b1n")[0], r"move 3 \(b1n\): b1 is taken"),
        (Node(note=Note("x" * 8001)), "8,000 characters"),
        (Node(note=Note(marks=("h8",))), "h8 is not on"),
        (Node(variations=(Node("a1n", Note(marks=("a1", "a2", "b1", "b2", "c3"))),) * 401), "2,000 marks"),
        (Node(variations=(Node("a1n"),) * 501), "500 moves"),
        (Node(variations=(Node("a1n", Note(judgement="<b>")),)), "not a judgement"),
    ],
    ids=range(6),
)
def test_what_cannot_be_opened_cannot_be_written(tree, says, monkeypatch):
    study = STUDY.with_tree(tree)
    with pytest.raises(GameError, match=says):
        to_code(study)
    with pytest.raises(CodeError, match=says):
        from_code(forged(study, monkeypatch))


def test_a_small_code_is_never_inflated_to_megabytes(monkeypatch):
    code = forged(STUDY.with_tree(Node(note=Note("x" * 5_000_000))), monkeypatch)
    tracemalloc.start()
    with pytest.raises(CodeError, match="8,000 characters"):
        from_code(code)
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert most < 1_000_000


def test_digits_after_the_words_are_damage():
    with pytest.raises(DamagedCodeError):
        from_code(envelope.seal(2, BODY + "00000000"))


def test_side_lines_of_side_lines_are_counted():
    record, path = new("turning-points", size=5, seed=1), ()
    for _ in range(21):
        checked(record)
        first, second, *_ = record.line(path).legal_moves
        tree, path = record.tree.with_move(path, first)[0].with_move(path, second)
        record = record.with_tree(tree)
    with pytest.raises(GameError, match="20 deep"):
        checked(record)


def test_checking_cleans_what_was_typed():
    note = Note(" a\x1e\x00b\u202e\ud800\r\n", "!", marks=("B2", "b2"), ask=True)
    clean = checked(replace(STUDY.with_tree(Node(note=note)), title="one\ntwo\x07"))
    assert (clean.title, clean.tree.note) == ("one two", Note("a\nb", marks=("b2",)))


def test_typed_pieces_and_places():
    sheet = new("crossroads", seed=1)
    assert read_pieces(STUDY, "B2 east, c2s") == ("b2e", "c2s")
    assert read_pieces(sheet, "1: l 120 85,2:S30,40") == ("1:L120,85", "2:S30,40")
    assert (read_place(STUDY, " B2"), read_place(sheet, "(20, 030)")) == ("b2", "20,30")
    with pytest.raises(GameError, match="one place"):
        read_place(STUDY, "b2 b3")


def test_a_line_of_a_puzzle_keeps_what_is_given():
    start = puzzle("easy", seed=1)
    end, (first, second, *_) = (0,) * start.given, start.legal_moves
    tree, path = start.play(first).tree.with_move(end, second)
    assert from_code(to_code(start.with_tree(tree))).line(path) == start.play(second)


def test_a_puzzle_of_a_kind_that_we_lack_is_newer():
    with pytest.raises(NewerCodeError):
        from_code(to_code(replace(new("turning-points", players=4, seed=1).play("a1n"), given=1)))


@settings(max_examples=300)
@given(st.integers(0, len(BODY)), st.integers(0, 3), st.text(ALPHABET, max_size=4))
def test_any_body_opens_or_gives_our_own_error(at, cut, noise):
    try:
        study = from_code(envelope.seal(2, BODY[:at] + noise + BODY[at + cut :]))
    except CodeError as error:
        said = str(error)
    else:
        said = to_code(study)
        assert from_code(said) == study
    assert said.isprintable()


def test_the_furthest_of_several_codes_opens():
    ended = played_out(new("turning-points", size=2, series=True, seed=1))
    following, other = next_game(ended).play("a1n"), new("crossroads", seed=2)
    for records in ([following, ended], [ended.at(1), other, following, ended, following.at(0), ended.at(3)]):
        assert from_code(f"{SITE}#{'-'.join(map(to_code, records))}") == following


def test_a_sound_code_opens_beside_one_that_does_not():
    assert from_code(f"{envelope.seal(9, 'later')} {envelope.seal(1, '0')} {to_code(STUDY)}") == STUDY


def test_a_long_list_is_searched_and_a_hostile_one_given_up_on():
    game = new("crossroads", seed=1)
    codes = [to_code(replace(game, id=number)) for number in range(2000)]
    assert envelope.find(str([f"https://rpg1234.example/#{code}" for code in codes]), 10**6) == codes
    with pytest.raises(DamagedCodeError):
        envelope.find("pg1900" + "pg1900100" * 9000 + codes[0], 10**6)
