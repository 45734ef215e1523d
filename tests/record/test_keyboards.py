"""Whatever a keyboard types for a digit or a mark is read as that, and people's own words stay as typed."""

import random
import re
from dataclasses import replace

import pytest
from markdown import markdown

from pygame_rules import GameError, new, to_code
from pygame_rules.cli.arguments import parse
from pygame_rules.core.language import _
from pygame_rules.export.embed import embed
from pygame_rules.export.markdown_extension import PyramidGames
from pygame_rules.games.turning_points.grid import DIRECTION_NAMES
from pygame_rules.locale import files, find, speaking
from pygame_rules.record.notes import cleaned
from pygame_rules.record.reading import read_one
from pygame_rules.record.record import Series
from pygame_rules.record.text import from_text, to_text
from pygame_rules.record.tree import Note

KEYS = {",": "،、", ".": "。", "?": "؟", "%": "٪", "x": "×", "-": "ー−–", ";": "؛", '"': "“”„«»「」"}
KEYS |= {" ": "\xa0\u202f\u3000"} | {
    str(digit): chr(0x660 + digit) + chr(0x6F0 + digit) for digit in range(10)
}
OWN_WORDS = "Ａda、٣؟「x」"
STUDIES = [
    '[Game "turning-points"]\n[Size "3"]\n[Name1 "@"]\n[SeriesRound "2 3"]\n[Position "c3n, c1w"]\n'
    "{@} 1. b2s 2. a2w?! {@ [%mark a2, b2]} (2. b1s! {[%arrow b1 b2]}) 3. b1s {[%ask]} ;@",
    '[Game "crossroads"]\n[Title "@"]\n[Players "2"]\n[Sheet "300x200"]\n[Position "1:S20,20"]\n'
    "1. L120,85? {[%mark 30,40] @} 2) M(200, 100)",
]
BOARD = '[Game "turning-points"]\n'
GAME = new("turning-points", seed=1).play("b2s a2w")


def retyped(text, rng):
    def key(char):
        wide = chr(ord(char) + 0xFEE0) if "!" <= char <= "~" else char
        unseen = "\u200f" * (char.isalnum() and rng.random() < 0.3)
        return rng.choice(char + wide + KEYS.get(char, "")) + unseen

    # Brackets are retyped in pairs, and the spaces next to people's own words are part of those.
    brackets = rng.choice(["[]{}", "［］｛｝", "【】｛｝", "[]｛｝"])
    text = text.translate(str.maketrans("[]{}", brackets))
    return re.sub(r"(?<!@)[^@\[\]{}](?!@)", lambda found: key(found[0]), text)


@pytest.mark.parametrize("study", STUDIES)
def test_a_study_is_the_same_on_any_keyboard(study):
    rng, expected = random.Random(1), from_text(study.replace("@", OWN_WORDS))
    assert OWN_WORDS in to_text(expected)
    for _try in range(100):
        text = retyped(study, rng).replace("@", OWN_WORDS)
        assert to_text(read_one(text)) == to_text(expected), text


def test_moves_options_and_codes_are_the_same_on_any_keyboard():
    rng = random.Random(2)
    expected = new("crossroads", players=2, sheet="300x200", rounds=12, seed=5).play("L120,85 S30,40")
    for _try in range(100):
        typed = {"game": "crossroads", "players": "2", "sheet": "300 x 200", "rounds": "12"}
        game = new(seed=5, **{name: retyped(value, rng) for name, value in typed.items()})
        assert game.play(retyped("1. L120,85? 2. S(30; 40)", rng)) == expected
        assert read_one(retyped(to_code(expected), rng)) == expected


def test_titles_and_comments_come_back_as_typed():
    rng = random.Random(3)
    parts = [*"[]{}［］｛｝【】「」“”\"'\\＼%％ …\u200f\u200d¿٣", "ask", "[％ask]", "「％ask」"]
    for _try in range(1000):
        title, comment = ("".join(rng.choices(parts, k=rng.randrange(1, 7))) for _each in range(2))
        study = cleaned(replace(GAME.with_tree(GAME.tree.with_note((0,), Note(comment))), title=title))
        assert from_text(to_text(study)) == study, (title, comment)


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        (BOARD + "b2s ｛「％は記号」｝", BOARD + "b2s {「％は記号」}"),
        ("「Game ”turning-points”」\nb2s ｛「％ask」｝", BOARD + "b2s {[%ask]}"),
        ("[Game « turning-points »] b2s ¿a2w? b1s¡!", BOARD + "b2s a2w? b1s!"),
        ("【速報】対局\n" + BOARD + "b2s {a｝", BOARD + "b2s {a}"),
        ("＞ ［Game 「turning-points」］\n＞ 1。b2s", BOARD + "b2s"),
        (BOARD + "[Title 対局「一」]", BOARD + '[Title "対局「一」"]'),
    ],
)
def test_a_language_s_own_habits(typed, plain):
    assert read_one(typed) == from_text(plain)


@pytest.mark.parametrize("language", files())
def test_a_language_s_own_directions_are_read(language):
    with speaking(language):
        for letters, name in DIRECTION_NAMES.items():
            game = new("turning-points", grid="hex" if letters[1:] else "square")
            assert game.play(f"b2 {_(name)} a1 south").moves == (f"b2{letters}", "a1s")


@pytest.mark.parametrize(
    ("language", "text"), [("de", "b2 Süd a2 links"), ("ja", "b2南a2左"), ("ar", "b2 جنوب، a2 غرب")]
)
def test_everyday_words_for_directions_are_read(language, text):
    with speaking(language):
        assert new("turning-points").play(text).moves == ("b2s", "a2w")


def test_another_language_s_direction_is_named_as_the_cause():
    with pytest.raises(
        GameError, match=r'move 1: .* "süden" is not a direction; use one such as north or south'
    ):
        new("turning-points").play("b2 Süden")


@pytest.mark.parametrize("length", [1, 100, 268435455])
def test_a_series_outside_the_rules_is_refused_as_text_and_opens_as_a_code(length):
    with pytest.raises(GameError, match="line 2: a series must have 2 to 99 rounds"):
        from_text(f'{BOARD}[SeriesRound "1 {length}"]')
    stored = replace(GAME, series=Series(1, length, (0, 0)))
    assert read_one(to_code(stored)) == stored


def page(before="", options="", after="", body=None):
    text = f"{before}```pyramid-game {options}\n{body or to_code(GAME)}\n```{after}"
    return markdown(text, extensions=[PyramidGames(), "fenced_code", "tables"])


def test_a_fence_s_options_are_the_same_on_any_keyboard():
    rng, expected = random.Random(4), embed(GAME, at=1, theme="dark")
    for _try in range(10):
        assert page(options=retyped('at=1, theme=" dark " lang = en', rng)) == expected


def test_a_block_is_read_in_its_language():
    assert page(options="lang=de", body=BOARD + "b2 Süden") == page(options="lang=de", body=BOARD + "b2s")


def test_a_fence_after_a_byte_order_mark_under_a_table_or_in_a_text_box():
    assert page("\ufeff") == embed(GAME)
    assert page("a | b\n- | -\n1 | 2\n").endswith(f"</table>\n{embed(GAME)}")
    assert f"{to_code(GAME)}\n```\n</textarea>" in page("<textarea>\n", after="\n</textarea>")


def test_a_command_s_values_are_the_same_on_any_keyboard():
    assert parse(["new", "crossroads", "--computer", "２＝ｅａｓｙ", "--seed", "－٥"]) == parse(
        ["new", "crossroads", "--computer", "2=easy", "--seed", "-5"]
    )
    assert parse(["embed", "code", "--theme", "ＤＡＲＫ"]).theme == "dark"
    assert find("ｚｈーＣＮ") == "zh-Hans"
