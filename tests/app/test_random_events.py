"""Someone who presses anything at any moment: no exception escapes, and no move is lost or doubled."""

import pytest

from pygame_rules import from_code, new, to_code
from pygame_rules.core.seeded_random import SeededRandom
from tests.harness import SITE, Tab, Tags, default_setups, link, random_move

KEYS = [
    "arrowup",
    "arrowleft",
    "arrowright",
    "shift+arrowdown",
    "r",
    "c",
    "s",
    "l",
    "enter",
    "escape",
    "pageup",
    "é",
]
MAY_ADD_ONE = {"confirm", "click", "key", "typed", "tick"}
MAY_REWRITE = {"undo", "redo", "retry", "continue", "address"}
# These think for a second, or draw for one.
SLOW = {"hint", "export", "puzzle"}


def random_event(tab, rng, seen):
    """An event from this screen or, as after a double tap, from one that has just gone."""
    place = [rng.below(450) - 50, rng.below(450) - 50]
    kind = rng.pick(
        ["button"] * 5 + ["stale", "pointer", "pointer", "key", "typed", "tick", "tick", "back", "form"]
    )
    if kind in ("button", "stale"):
        buttons = [tag for tag in Tags(tab.markup if kind == "button" else seen).all if "data-do" in tag]
        tag = rng.pick([tag for tag in buttons if tag["data-do"] not in SLOW])
        return tag["data-do"], {"value": tag.get("data-value", "")}
    if kind == "pointer":
        return rng.pick(["hover", "click", "tap", "drag"]), {
            "at": place,
            "origin": [0, 0],
            "fingertip": 30,
        }
    if kind == "typed" and tab.history[-1] and tab.game.to_move:
        return "typed", {"fields": {"moves": random_move(tab.game, rng)}}
    if kind == "back" and len(tab.history) > 1 and not rng.below(3):
        tab.history.pop()
        return "address", {"url": f"{SITE}#{tab.history[-1]}"}
    if kind == "form":
        return rng.pick(["edit", "begin"]), {"fields": {"players": str(2 + rng.below(4))}}
    return ("key", {"value": rng.pick(KEYS)}) if kind == "key" else ("tick", {})


@pytest.mark.parametrize(("seed", "setup"), list(enumerate(default_setups())))
def test_random_events(seed, setup):
    rng = SeededRandom(seed)
    computers = {seat: "easy" for seat in range(2, setup["players"] + 1) if rng.below(2)}
    tab = Tab(link(new(**setup, computers=computers, seed=seed)))
    seen, played = tab.markup, 0
    for _ in range(400):
        if not rng.below(60):
            tab = Tab(f"{SITE}#{tab.history[-1]}", tab.storage)
        before = tab.game if tab.history[-1] else None
        kept, markup = list(map(from_code, tab.saved)), tab.markup
        kind, details = random_event(tab, rng, seen)
        tab.now += rng.below(400)
        tab.send(kind, **details)
        seen = markup

        table = tab.bridge.app.table
        assert tab.history[-1] == (to_code(table.record) if table else "")
        if before and table and table.record.id == before.id and kind not in MAY_REWRITE:
            added = len(table.record.moves) - len(before.moves)
            assert table.record.continues(before)
            assert added <= (kind in MAY_ADD_ONE)
            played += added
        saved = list(map(from_code, tab.saved))
        if kind not in ("undo", "retry", "delete"):
            assert all(any(game.continues(old) for game in saved) for old in kept)
        if table and kind != "delete":
            assert any(game.continues(table.record) for game in saved)
    assert played >= 5
