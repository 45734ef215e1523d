"""Playing, through the bridge that the page uses."""

import re
from html import unescape

import pytest

from pygame_rules import from_code, new, puzzle, to_code
from pygame_rules.app.events import moves
from pygame_rules.games.turning_points import TurningPoints
from pygame_rules.record.series import next_game
from tests.harness import HOSTILE_NAMES, SITE, Tab, Tags, link, played_out

BOARD = new("turning-points", start=1, seed=1)
SHEET = new("crossroads", start=1, seed=2)
VERSUS = new("turning-points", start=1, seed=3, computers={2: "easy"})


def test_hovering_previews_and_a_click_plays():
    tab = Tab(link(BOARD.play("b2s a2w"))).rest().send("hover", at=[100, 30])
    assert "Turns 2 pyramids: Blue +1 (b1s)." in tab.text
    assert tab.game.moves == ("b2s", "a2w")
    tab.send("click", at=[100, 30])
    assert "Red played b1s. Turns 2 pyramids. Score: Red 1, Blue 1. Blue to move" in tab.text


def test_the_preview_can_be_switched_off_for_good():
    tab = Tab(link(BOARD.play("b2s"))).send("toggle", "preview")
    tab = Tab(link(tab.game), tab.storage).send("hover", at=[100, 30])
    assert 'class="ghost"' in tab.markup
    assert tab.caption == "b1s."
    assert 'id="chain"' not in tab.markup


def test_no_touch_plays_until_it_is_confirmed():
    tab = Tab(link(BOARD)).send("tap", at=[100, 100]).send("tap", at=[100, 100])
    assert "b2w" in tab.text
    tab.send("drag", origin=[200, 0], at=[260, 10], fingertip=40)
    assert tab.game.moves == ()
    assert tab.press("confirm").send("confirm").game.moves == ("c1e",)


def test_an_upright_sheet_turns_taps_and_nudges_with_it():
    tab = Tab(link(SHEET), upright=True).send("tap", at=[60, 100]).press("press", "s")
    tab.press("press", "shift+arrowdown").press("press", "shift+arrowleft").press("confirm")
    assert tab.game.moves == ("S101,151",)


def test_a_dragged_ghost_stays_clear_of_the_finger_and_an_illegal_spot_says_why():
    tab = Tab(link(SHEET.play("L100,100"))).rest().send("drag", origin=[0, 0], at=[100, 150], fingertip=25)
    assert "it would touch the pyramid at 100,100" in tab.text
    assert len(tab.send("confirm").game.moves) == 1


def test_input_skips_a_chain_and_is_not_lost():
    tab = Tab(link(BOARD)).type("b2s a2w b1s")
    assert "data-moving" in tab.markup
    tab.send("tap", at=[300, 300])
    assert "data-moving" not in tab.markup
    assert tab.press("confirm").game.moves[-1] == "d4n"


def test_nothing_plays_out_for_those_who_want_less_motion():
    assert Tab(link(BOARD), reduced_motion=True).type("b2s a2w b1s").wait is None


def test_the_ending_traces_lifts_and_then_marks():
    game = played_out(SHEET)
    tab, seen = Tab(link(game.at(8))).type(game.moves[8]), []
    while tab.wait is not None:
        parts = ('id="trace-', 'id="footprint-', 'href="#(?:crossing|over)-')
        seen.append(tuple(len(re.findall(part, tab.markup)) for part in parts))
        tab.tick()
    assert seen[:6] == [(0, 0, 0), (1, 0, 0), (2, 0, 0), (3, 0, 0), (3, 3, 0), (4, 3, 0)]
    assert seen[12:] == [(9, 9, marks) for marks in range(len(game.position.points) + 1)]


def test_the_ending_says_why_the_scores_start_again():
    game = played_out(SHEET)
    tab, said = Tab(link(game.at(8))).type(game.moves[8]).tick(), []
    while tab.wait is not None:
        said.append(tab.caption)
        tab.tick()
    tracing = [f"Tracing {name}'s triangle…" for name in ("Red", "Blue", "Yellow")]
    assert list(dict.fromkeys(said)) == [*tracing, "Counting the points…"]


def test_a_series_shows_earlier_totals_during_a_round_and_the_standings_after_it():
    first = new("turning-points", size=2, start=1, series=True).play("a1n b1n a2w b2e")
    second = next_game(first).play("a1s b1s a2s")
    tab = Tab(link(second)).rest()
    assert "Before it: Blue 2, Red 0" in tab.text
    words = " ".join(tab.type("b2e").rest().text.split())
    assert "Before it" not in words
    assert "Series totals Red 3 Blue 2" in words


def test_marks_and_scores_explain_themselves_unless_play_is_by_eye():
    tab = Tab(link(SHEET.play("S20,100 S150,107 S250,20 M280,100"))).rest()
    assert "Red scores for 0 crossings and 1 path over a pyramid" in tab.send("spotlight", "1").text
    tab.send("spotlight", "").send("toggle", "aids")
    assert "Score:" not in tab.text
    assert "runs over" not in tab.text
    game = played_out(SHEET)
    tab = Tab(link(game)).rest().send("tap", at=[float(part) for part in game.position.points[0].place])
    assert tab.caption.endswith(": a point each.")


def test_a_wrong_typed_move_changes_nothing():
    tab = Tab(link(BOARD)).type("a1n a1s")
    assert "a1 is taken" in tab.text
    assert tab.game == BOARD
    assert {"type": "clear", "id": "typed"} not in tab.effects


def test_undo_goes_back_to_the_persons_turn_and_redo_restores_the_reply():
    tab = Tab(link(VERSUS)).type("a1s").rest()
    replied = tab.game
    assert len(replied.moves) == 2
    assert tab.press("undo").rest().game == VERSUS
    assert tab.saved == {to_code(VERSUS)}
    assert tab.press("redo").rest().game == replied


@pytest.mark.parametrize("interruption", [("undo",), ("home",), ("pause",)])
def test_a_pending_answer_is_dropped(interruption):
    tab = Tab(link(VERSUS)).type("a1s").tick()
    tab.send(*interruption).rest()
    assert all(len(from_code(code).moves) < 2 for code in tab.saved)


def test_a_shared_position_opens_paused():
    tab = Tab(link(VERSUS.play("a1s"))).rest()
    assert len(tab.game.moves) == 1
    assert len(Tab(link(tab.game), dict(tab.storage), reloaded=True).rest().game.moves) == 2
    assert len(tab.press("resume").rest().game.moves) == 2


def test_beating_the_computer_offers_the_next_level():
    won = new("turning-points", size=2, start=1, computers={2: "easy"}).play("a2s b2s a1w b1e")
    tab = Tab(link(won)).rest()
    assert "You win!" in tab.text
    assert tab.press("next-game", "medium").game.seats[1].computer == "medium"


def test_the_neutral_pyramids_are_explained():
    assert "grey pyramid" in Tab(link(played_out(new("crossroads", players=2), moves=6))).rest().caption


def test_the_snippet_in_the_box_is_the_one_that_is_copied():
    markup = Tab(link(played_out(SHEET))).send("dialog", "embed").markup
    shown = unescape(re.search(r'id="snippet"[^>]*>(.*?)</textarea>', markup)[1])
    assert [shown] == [tag["data-copy"] for tag in Tags(markup).all if "data-copy" in tag]


@pytest.mark.parametrize("game", ["turning-points", "crossroads"])
def test_play_on_the_home_page_gives_the_person_the_last_move(game):
    started = Tab().press("quick", game).send("quick", game)
    assert len(started.saved) == 1
    assert [player.computer for player in started.game.seats[:2]] == [None, "easy"]
    position = started.game.position
    assert position.seat_of(position.length - 1) == 1


def test_a_hint_is_only_a_preview():
    tab = Tab(link(played_out(BOARD, moves=14))).press("hint").rest()
    assert "Hint: " in tab.text
    assert len(tab.game.moves) == 14
    assert len(tab.press("confirm").game.moves) == 15


def test_tables_are_fetched_when_first_needed_and_a_failure_pauses(monkeypatch):
    def think(self, position, level, rng, files):
        yield
        return files("late.bin").decode()

    monkeypatch.setattr(TurningPoints, "think", think)
    monkeypatch.setattr(Tab, "fetch", lambda self, name: None)
    tab = Tab(link(VERSUS)).type("a1s").rest()
    assert "could not be fetched" in tab.text
    monkeypatch.setattr(Tab, "fetch", lambda self, name: "ZDRu")
    assert tab.press("resume").rest().game.moves == ("a1s", "d4n")


def test_stepping_and_auto_play_change_nothing():
    game = played_out(BOARD)
    tab = Tab(link(game)).rest().press("view", "3")
    assert "Move 3 of 16" in tab.text
    assert "Move 4 of 16" in tab.send("key", "arrowright").rest().text
    assert "Move " not in tab.press("auto-play").rest().text
    assert (tab.history, tab.saved) == ([to_code(game)], {to_code(game)})


def test_playing_on_from_an_earlier_move_makes_another_game():
    game = played_out(BOARD)
    tab = Tab(link(game)).rest().press("view", "3").press("play-on")
    assert (tab.game.moves, len(tab.saved)) == (game.moves[:3], 2)
    assert tab.game.id != game.id


def test_the_daily_puzzle_follows_the_local_date_and_hints_solve_it():
    tab = Tab(zone=9 * 60).press("puzzle", "turning-points daily").rest()
    today = tab.bridge.app.device.today
    assert (today.isoformat(), tab.game.moves) == ("2027-01-14", puzzle(day=today).moves)
    assert "Today's puzzle" in tab.text
    assert "undo" not in {button["data-do"] for button in tab.buttons()}
    while tab.game.to_move:
        tab.press("hint").rest().press("confirm")
    assert "Solved!" in tab.rest().text


def test_a_puzzle_from_a_link_becomes_a_game_of_its_own_and_can_be_tried_again():
    given = puzzle("easy", seed=1)
    tab = Tab(link(given)).type(played_out(given).moves[-2])
    assert tab.game.id != given.id
    assert tab.saved == {to_code(tab.game)}
    assert tab.send("retry").game.moves == given.moves


def test_the_form_keeps_its_choices_consistent():
    tab = Tab().press("setup", "turning-points")
    tab.send(
        "edit", fields={"players": "2", "grid": "square", "size": "8", "name1": "Ada", "colour1": "blue"}
    )
    tab.send("edit", fields={"players": "6", "grid": "square", "size": "8"})
    tab.send("edit", fields={"players": "6", "grid": "hex", "size": "8"})
    game = tab.send("begin", fields={"players": "6", "grid": "hexagon", "size": "8", "series": "on"}).game
    assert game.options == {"grid": "hexagon", "size": 3}
    assert [(player.name, player.colour) for player in game.seats[:2]] == [("Ada", "blue"), (None, "red")]
    assert game.series.length == 6


@pytest.mark.parametrize("dialog", ["", "share", "embed", "pictures", "art"])
def test_names_stay_text_on_every_screen(dialog):
    def tags(names):
        tab = Tab(link(played_out(new("crossroads", players=5, names=names, seed=1)))).rest()
        seen = [tab.send("dialog", dialog).markup, tab.send("setup").markup, tab.send("home").markup]
        return [(tag["tag"], sorted(tag)) for markup in seen for tag in Tags(markup).all]

    assert tags(HOSTILE_NAMES[:5]) == tags(list("ABCDE"))


def test_a_fault_in_our_code_loses_no_game(monkeypatch):
    tab = Tab(link(BOARD)).type("a1n")
    monkeypatch.setattr(moves, "_play", lambda app, table, text: table.become(None) or 1 / 0)
    with pytest.raises(AssertionError, match="ZeroDivisionError"):
        tab.type("b1n")
    assert "Your game is as it was" in tab.text
    monkeypatch.undo()
    assert tab.type("b1n").game.moves == ("a1n", "b1n")


@pytest.mark.parametrize(
    ("query", "shown", "absent"),
    [
        ("at=3", "Move 3 of 16", "Place"),
        ("at=3&play=0", "Move 3 of 16", "Play on from here"),
        ("at=3&play=1", "Place", "Move 3"),
        ("at=99&theme=plaid&controls=0", "Score:", 'id="stepper"'),
    ],
)
def test_embed_options(query, shown, absent):
    tab = Tab(f"{SITE}embed.html?{query}#{to_code(played_out(BOARD))}", embedded=True).rest()
    assert shown in tab.text
    assert absent not in tab.markup


def test_an_embed_touches_neither_storage_nor_the_address():
    tab = Tab(f"{SITE}embed.html#{to_code(VERSUS.play('a1s'))}", embedded=True).rest()
    assert 'data-played="1"' in tab.send("click", at=[300, 300]).rest().markup
    assert 'data-played="4"' in tab.press("play-on").rest().send("hint").rest().press("confirm").rest().markup
    assert {effect["type"] for effect in tab.effects} <= {"fetch"}
