"""The bridge's own promises: a failed event changes nothing, and only well-formed events get in."""

from dataclasses import replace

import pytest

from pygame_rules import new
from pygame_rules.app import bridge, jobs, protocol
from pygame_rules.app.cursor import idle
from pygame_rules.app.device import Environment
from pygame_rules.app.downloads import NotFetchedError
from pygame_rules.app.events.results import ComputerMoved, HintFound
from pygame_rules.app.link_play import Local
from pygame_rules.app.session import (
    Finished,
    LookingBack,
    Playing,
    Session,
    WaitingForComputer,
    WaitingForHint,
    at_rest,
)
from pygame_rules.app.transition import transition
from tests.harness import link
from tests.tab import Tab
from tools import protocol as written
from tools.environment import ROOT

GAME = new("turning-points", start=1, seed=1)
VERSUS = new("turning-points", start=1, seed=1, computers={2: "easy"})


def failing(real):
    def fail(app, *rest):
        result = real(app, *rest)
        if not (app.notice and "went wrong" in app.notice.text):
            raise ZeroDivisionError
        return result

    return fail


@pytest.mark.parametrize("stage", ["update", "screen"])
@pytest.mark.parametrize("event", [{"type": "redo"}, {"type": "go-home"}, {"type": "typed", "text": "d4s"}])
def test_a_failed_event_keeps_the_old_state_whole(monkeypatch, stage, event):
    tab = Tab(link(GAME.play("a1n"))).type("b1n").press("Undo").send("tap", at=[100, 100]).press("Moves")
    state, storage, history = tab.bridge.app, dict(tab.storage), list(tab.history)
    monkeypatch.setattr(bridge, stage, failing(getattr(bridge, stage)))
    with pytest.raises(AssertionError, match="ZeroDivisionError"):
        tab.send(**event)
    assert "Your game is as it was" in tab.text
    assert replace(tab.bridge.app, notice=None) == state
    assert ([effect["type"] for effect in tab.reply["effects"]], tab.storage, tab.history) == (
        ["log"],
        storage,
        history,
    )
    monkeypatch.undo()
    assert tab.press("Redo").offers("Send your move")


def test_a_search_that_raises_is_not_tried_for_ever(monkeypatch):
    monkeypatch.setattr(jobs, "think", lambda *arguments: 1 / 0)
    tab = Tab.at_one_screen(VERSUS, reduced_motion=True).type("a1n")
    with pytest.raises(AssertionError, match="ZeroDivisionError"):
        tab.tick()
    assert (tab.wait, tab.offers("Continue")) == (None, True)


def test_events_wait_in_order_for_a_file_that_one_of_them_needs(monkeypatch):
    real, name = bridge.update, "games/turning_points/ai/tables/2-square-4.bin"

    def needing(app, event):
        if event == ("a1n",) and name not in app.fetched:
            raise NotFetchedError(name)
        return real(app, event)

    tab = Tab.at_one_screen(GAME)
    monkeypatch.setattr(bridge, "update", needing)
    with monkeypatch.context() as slow:
        slow.setattr(Tab, "_carry_out", lambda self, effect: None)
        tab.type("a1n").type("b1n")
    assert tab.screen.record == GAME
    assert tab.send("fetched", name=name, content="").game == GAME.play("a1n b1n")


@pytest.mark.parametrize(
    "message",
    [
        {"type": "no-such-event"},
        {"type": "computer-moved", "record": None, "move": "a1n"},
        {"type": "view"},
        {"type": "view", "move": "3"},
        {"type": "view", "move": True},
        {"type": "view", "move": 3, "more": 1},
        {"type": "tap", "at": [1, 2, 3]},
        {"type": "tap", "at": None},
        {"type": "toggle", "setting": "gravity"},
        {"type": "edit", "fields": {"players": 2}},
        {"type": "device-changed", "device": {"touch": "yes"}},
    ],
    ids=str,
)
def test_a_malformed_event_is_refused(message):
    with pytest.raises((KeyError, TypeError)):
        protocol.read_event(message)


@pytest.mark.parametrize(("path", "text"), written.files().items(), ids=written.files())
def test_javascript_and_the_docs_have_pythons_events(path, text):
    assert (ROOT / path).read_text(encoding="utf-8") == text, "run: python -m tools.protocol"


def test_a_result_for_an_earlier_position_is_ignored():
    earlier, now = VERSUS.play("a1n"), VERSUS.play("b2s")
    thinking = at_rest(now, Local(), seed=1)
    assert transition(thinking, ComputerMoved(earlier, "d4n"), Environment()) is thinking
    assert transition(thinking, ComputerMoved(now, "d4n"), Environment()).record == now.play("d4n")
    asking = Session(VERSUS, Local(), WaitingForHint(1), idle(VERSUS))
    assert transition(asking, HintFound(earlier.play("d4n"), "b1n", ""), Environment()) is asking


@pytest.mark.parametrize(
    ("record", "local", "mode"),
    [
        (GAME, Local(), Finished()),
        (GAME, Local(), WaitingForComputer(1)),
        (GAME, Local(seats=(2,)), Playing()),
        (VERSUS.play("a1n"), Local(), Playing()),
        (GAME.play("a1n"), Local(), LookingBack(1, Playing())),
    ],
)
def test_a_session_that_makes_no_sense_cannot_be_made(record, local, mode):
    with pytest.raises(ValueError, match="does not fit"):
        Session(record, local, mode, idle(record))
