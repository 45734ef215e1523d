"""The saved games: links that arrive, tabs that share them, and the list as a file."""

import base64

import pytest

from pygame_rules import new, to_code
from pygame_rules.record.codec import envelope
from tests.harness import SITE, Tab, Tags, link, played_out

GAME = new("turning-points", start=1, seed=1, names=["Ada", "Grace"])
OTHER = new("crossroads", seed=2)


def codes(*games):
    return set(map(to_code, games))


def test_moves_replace_the_saved_game_and_the_address():
    tab = Tab().follow(GAME).type("a1n").type("b1n")
    assert tab.saved == codes(GAME.play("a1n b1n"))
    assert tab.history == ["", to_code(GAME.play("a1n b1n"))]


@pytest.mark.parametrize(
    ("setup", "moves", "who", "state"),
    [
        ({"computers": {2: "easy"}}, "a2s b2s", "You and Blue (easy)", "Your turn"),
        ({"computers": {2: "easy"}}, "a2s b2s a1w b1e", "You and Blue (easy)", "You win!"),
        ({"computers": {2: "easy"}, "names": ["Ada"]}, "a2s", "Ada and Blue (easy)", "Blue to move"),
        ({}, "a2s b2s", "Red and Blue", "Red to move"),
    ],
)
def test_the_list_speaks_of_a_game_as_its_table_does(setup, moves, who, state):
    tab = Tab(link(new("turning-points", size=2, start=1, **setup).play(moves))).rest()
    assert state in tab.text
    listing = tab.press("home").text
    assert who in listing
    assert f"{state} · " in listing


def test_playing_by_link():
    mine = GAME.play("a1n")
    friend = Tab(link(mine))
    assert "data-moving" in friend.markup
    assert friend.rest().caption.startswith("Ada played a1n. Pyramids that point your way score.")
    assert "Grace to move" in friend.text
    friend.type("b1w")
    (send,) = (tag for tag in Tags(friend.markup).all if tag.get("id") == "send")
    assert send["data-share"] == link(friend.game)
    assert "Send your move" in Tab(link(friend.game), friend.storage).text
    assert "Waiting for Ada" in friend.send("sent", how="shared", text=send["data-share"]).rest().text
    assert "Send again" in Tab(link(friend.game), friend.storage).text

    me = Tab(link(mine)).follow(friend.game)
    assert me.saved == codes(friend.game)
    assert 'id="send"' in Tab(link(friend.game), me.storage).type("c1n").markup


def test_a_stray_tap_does_not_take_send_away():
    tab = Tab(link(GAME.play("a1n"))).type("b1w").rest().send("tap", at=[300, 300])
    steps = [tag["id"] for tag in Tags(tab.markup).all if tag.get("id") in ("next-step", "send")]
    assert steps == ["next-step", "send"]


def test_an_older_link_says_so_and_offers_the_newer():
    newer = GAME.play("a1n b1n")
    tab = Tab(link(newer)).follow(newer.at(1))
    assert "older than your saved game" in tab.text
    assert tab.saved == codes(newer)
    assert tab.press("continue").game == newer


def test_playing_on_from_an_older_link_and_undoing_never_costs_the_newer():
    newer = GAME.play("a1n b1n")
    tab = Tab(link(newer)).follow(newer.at(1)).type("c1n")
    assert "playing on from an older link" in tab.text
    assert tab.saved == codes(newer, GAME.play("a1n c1n"))
    assert tab.press("undo").saved == codes(newer)
    assert tab.type("b1n").type("c1n").saved == codes(newer.play("c1n"))


def test_a_diverging_link_is_kept_beside():
    ours, theirs = GAME.play("a1n b1n"), GAME.play("a1n c1n d1n")
    tab = Tab(link(ours)).follow(theirs)
    assert "Both are kept" in tab.text
    assert tab.saved == codes(ours, theirs)
    assert "Both are kept" not in tab.follow(theirs.play("a2w")).text
    assert tab.saved == codes(ours, theirs.play("a2w"))


def test_the_same_moves_under_another_id_are_another_game():
    twin = new("turning-points", start=1, seed=9, names=["Ada", "Grace"]).play("a1n")
    assert Tab(link(GAME)).follow(twin).saved == codes(GAME, twin)


@pytest.mark.parametrize("hearing", [True, False])
def test_two_tabs_lose_nothing(hearing):
    first = Tab(link(GAME))
    second, third = Tab(link(GAME), first.storage), Tab(link(OTHER), first.storage)
    first.type("a1n")
    if hearing:
        second.hear_other_tabs()
    second.type("d4s")
    assert third.type("L50,50").saved == codes(first.game, second.game, third.game)


def test_a_damaged_link_leaves_the_game_alone():
    tab = Tab(link(GAME))
    tab.history.append("cut")
    tab.send("address", url=link(OTHER)[:-3])
    assert "This link is damaged or cut short" in tab.text
    assert 'id="dialog-open"' in tab.markup
    assert (tab.game, tab.saved) == (GAME, codes(GAME))
    assert tab.send("open", fields={"link": f"Here: {link(OTHER)}!"}).game == OTHER


def test_damaged_entries_harm_only_themselves():
    storage = {
        "pyramid-games:game:pg1junk": "{}",
        f"pyramid-games:game:{envelope.seal(2, '0')}": '{"at": 1e99}',
        f"pyramid-games:game:{to_code(GAME)}": "\0not json",
        "pyramid-games:settings": "[]",
    }
    tab = Tab(storage=storage)
    assert "A damaged game" in tab.text
    assert "A game from a newer version" in tab.text
    assert tab.press("continue").game == GAME


def test_deleting_has_a_way_back():
    tab = Tab(link(GAME)).follow(OTHER).press("home")
    before = dict(tab.storage)
    assert tab.press("delete").press("delete").saved == set()
    assert tab.press("restore").storage == before


def test_play_goes_on_without_storage_and_says_so():
    tab = Tab(link(GAME)).send("saving", works=False).type("a1n")
    assert "isn't saving" in tab.text
    assert tab.game.moves == ("a1n",)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\n \n\n"])
def test_the_list_survives_an_editor(encoding, line_end):
    tab = Tab(link(played_out(GAME))).follow(OTHER).press("home").press("export-list")
    edited = tab.effects[-1]["text"].replace("\n", line_end).encode(encoding)
    elsewhere = Tab().send("import-list", content=base64.b64encode(edited).decode())
    assert elsewhere.saved == tab.saved
    assert "Loaded 2 games." in elsewhere.text
    assert "Line" not in elsewhere.text


def test_a_bad_line_is_reported_and_the_rest_load():
    text = f"{link(GAME)}\n\n{link(OTHER)[:-1]}\n{link(OTHER)}\n"
    tab = Tab().send("import-list", content=base64.b64encode(text.encode()).decode())
    assert "Loaded 2 games. Line 3: This link is damaged" in tab.text
    assert tab.saved == codes(GAME, OTHER)


@pytest.mark.parametrize(
    ("url", "site", "shared"),
    [
        (f"{SITE}index.html?utm_source=x", "", f"{SITE}#"),
        ("http://localhost:8000/", "", ""),
        ("http://127.0.0.1:8000/", SITE, f"{SITE}#"),
        ("file:///home/pyramid-games.html", "", ""),
    ],
)
def test_share_offers_the_code_where_a_link_would_be_useless(url, site, shared):
    tab = Tab(f"{url}#{to_code(GAME)}", site=site).press("dialog", "share")
    assert f'data-copy="{shared}{to_code(GAME)}"' in tab.markup
    assert ("no use to anyone else" in tab.text) == (not shared)


def test_share_can_send_the_position_being_viewed():
    game = played_out(GAME)
    tab = (
        Tab(link(game)).press("view", "5").press("dialog", "share").send("edit", fields={"part": "position"})
    )
    assert f'data-copy="{link(game.at(5))}"' in tab.markup
