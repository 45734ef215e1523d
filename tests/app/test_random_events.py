"""People who press anything at any moment, and links that come late, twice and out of order."""

import pytest

from pygame_rules import from_code, new, to_code
from pygame_rules.app.link_play import Turn
from pygame_rules.app.session import Session
from pygame_rules.app.state import Home
from pygame_rules.core.seeded_random import SeededRandom
from pygame_rules.record.codec import games_in
from pygame_rules.record.series import has_next_round
from tests.harness import SITE, Tags, default_setups, link, random_move
from tests.tab import Tab, event_of

KEYS = [
    "arrowup",
    "arrowleft",
    "arrowright",
    "shift+arrowdown",
    "r",
    "c",
    "s",
    "enter",
    "escape",
    "pageup",
    "é",
]
MAY_ADD_ONE = {"confirm", "click", "key", "typed", "tick"}
MAY_REWRITE = {"undo", "redo", "retry", "open-saved", "navigated", "submit"}
# These think for a second, or draw for one.
SLOW = {"ask-hint", "export", "new-puzzle"}
LEAVING = {"open-analysis", "open-editor", "open-lesson"}


def random_event(tab, rng, seen, avoiding):
    """An event from this screen or, as after a double tap, from one that has just gone."""
    place = [rng.below(450) - 50, rng.below(450) - 50]
    kind = rng.pick(
        ["button"] * 5 + ["stale", "pointer", "pointer", "key", "typed", "typed", "tick", "back", "form"]
    )
    if kind in ("button", "stale"):
        tags = [tag for tag in Tags(tab.markup if kind == "button" else seen).all if "data-do" in tag]
        return event_of(rng.pick([tag for tag in tags if tag["data-do"] not in avoiding]))
    if kind == "pointer":
        drag = {"type": "drag", "origin": [0, 0], "fingertip": 30}
        return {"at": place, **rng.pick([{"type": "hover"}, {"type": "click"}, {"type": "tap"}, drag])}
    if kind == "typed" and not isinstance(tab.screen, Home) and tab.screen.shown.to_move:
        return {"type": "typed", "text": random_move(tab.screen.shown, rng)}
    if kind == "back" and len(tab.history) > 1 and not rng.below(3):
        del tab.history[-1], tab.views[-1]
        return {
            "type": "navigated",
            "url": f"{SITE}#{tab.history[-1]}",
            "reloaded": False,
            "view": tab.views[-1],
        }
    if kind == "form":
        return {"type": rng.pick(["edit", "submit"]), "fields": {"players": str(2 + rng.below(4))}}
    return {"type": "key", "key": rng.pick(KEYS)} if kind == "key" else {"type": "tick"}


@pytest.mark.parametrize(("seed", "setup"), list(enumerate(default_setups())))
def test_no_move_is_lost_or_doubled(seed, setup):
    rng = SeededRandom(seed)
    computers = {seat: "easy" for seat in range(2, setup["players"] + 1) if rng.below(2)}
    tab = Tab.at_one_screen(new(**setup, computers=computers, seed=seed))
    seen, played = tab.markup, 0
    for _ in range(300):
        if not rng.below(60):
            tab = Tab(f"{SITE}#{tab.history[-1]}", tab.storage)
        before = tab.game if tab.history[-1] else None
        kept, markup = list(map(from_code, tab.saved)), tab.markup
        event = random_event(tab, rng, seen, SLOW | LEAVING)
        kind, seen = event["type"], markup
        tab.now += rng.below(400)
        tab.send(**event)

        record = tab.screen.record if isinstance(tab.screen, Session) else None
        assert tab.history[-1] == (to_code(record) if record else "")
        if before and record and record.id == before.id and kind not in MAY_REWRITE:
            added = len(record.moves) - len(before.moves)
            assert record.continues(before)
            assert added <= (kind in MAY_ADD_ONE)
            played += added
        saved = list(map(from_code, tab.saved))
        if kind not in ("undo", "retry", "delete"):
            assert all(any(game.continues(old) for game in saved) for old in kept)
        assert not record or record in saved
    assert played >= 5


@pytest.mark.parametrize("seed", range(8))
def test_the_analysis_board_and_the_editor_take_anything(seed):
    rng, setup = SeededRandom(seed), [{"game": "turning-points", "size": 3}, {"game": "crossroads"}][seed % 2]
    game = new(**setup, seed=seed)
    for _ in range(6):
        game = game.play(random_move(game, rng))
    opening = [
        {"type": "open-editor"},
        *({"type": "open-analysis", "purpose": p} for p in ("review", "explore", "annotate")),
    ]
    tab = Tab.at_one_screen(game).send(**opening[seed // 2])
    seen, screens = tab.markup, set()
    for _ in range(250):
        if isinstance(tab.screen, Session | Home):
            tab.follow(game).send(**rng.pick(opening))
        event, seen = random_event(tab, rng, seen, SLOW | {"delete", "open-lesson"}), tab.markup
        tab.send(**event)
        screens.add(type(tab.screen))
        assert "went wrong" not in tab.text
    assert len(screens) > 1
    assert all(map(from_code, tab.saved))


def told_to_act(tab):
    """The steps that a device's list asks of it."""
    games = tab.bridge.app.storage.games
    return [entry for entry in games.in_order if games.turn_of(entry) in (Turn.YOURS, Turn.NOT_SENT)]


def act(tab, rng, post):
    """Do as a person would whom the list tells to act, dithering included."""
    tab.send("open-saved", code=told_to_act(tab)[0].code).rest()
    if tab.offers("Take it back") and not rng.below(4):
        tab.press("Take it back")
    elif tab.offers("Next round") and not (tab.offers("Send the result") and rng.below(2)):
        tab.press("Next round").rest()
    elif tab.screen.turn is Turn.NOT_SENT:
        post(tab.press("Send").outbox[-1])
    else:
        tab.type(random_move(tab.game, rng)).rest()


@pytest.mark.parametrize(
    ("game", "options", "seats"),
    [
        ("turning-points", {"size": 2}, [[1], [2]]),
        ("turning-points", {"size": 3}, [[1], [2]]),
        ("turning-points", {"size": 2, "players": 3}, [[1], [2], [3]]),
        ("turning-points", {"size": 3, "players": 6}, [[1], [2, 5], [3], [4], [6]]),
        ("turning-points", {"size": 3, "players": 4, "computers": {3: "easy"}}, [[1], [2], [4]]),
        ("crossroads", {}, [[1], [2], [3]]),
    ],
)
@pytest.mark.parametrize("seed", range(2))
def test_links_that_come_late_twice_and_out_of_order(game, options, seats, seed):
    rng, names = SeededRandom(seed), ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]
    opening = new(game, **options, start=1, rounds=3, seed=seed)
    opening = opening.renamed(names[: opening.players])
    named = {f"name{seat}": name for seat, name in enumerate(names, 1)}
    tabs = [Tab(link(opening), reduced_motion=True, seed=place) for place in range(len(seats))]
    for tab, own in zip(tabs, seats, strict=True):
        tab.press("I am").submit(**named, **{f"here{seat}": "on" for seat in own})
    sent, under_way = [], []

    def post(message):
        sent.append(message)
        under_way.extend((tab, message) for tab in tabs)

    while under_way or any(map(told_to_act, tabs)):
        acting = [tab for tab in tabs if told_to_act(tab)]
        assert under_way or len(acting) == 1
        if acting and rng.below(2):
            act(rng.pick(acting), rng, post)
        elif under_way:
            tab, message = under_way.pop(rng.below(len(under_way)))
            tab.paste(message if rng.below(3) else f"{rng.pick(sent)} {message}").rest()
            if not rng.below(4):
                tab.go(rng.pick(sent).split()[-1]).rest()
        for tab, own in zip(tabs, seats, strict=True):
            assert not any(f"Waiting for {names[seat - 1]}" in tab.text for seat in own)

    games = [from_code(code) for code in tabs[0].saved]
    assert [game.to_move for game in games] == [None] * 3
    assert sum(map(has_next_round, games)) == 2
    assert all(tab.saved == tabs[0].saved for tab in tabs)
    assert all(any(game.continues(old) for game in games) for message in sent for old in games_in(message))
