"""The worked cases in tests/cases: whole games with known results, and input that must be refused."""

import json
import re

import pytest

from pygame_rules import GameError, from_code, new, to_code
from tests.harness import CASES


def cases(name):
    lines = (CASES / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [pytest.param(case, id=case.get("name") or case["because"]) for case in map(json.loads, lines)]


@pytest.mark.parametrize("case", cases("turning-points"))
def test_turning_points(case):
    expect = case["expect"]
    for start in range(1, case["players"] + 1):
        game = new(
            "turning-points", players=case["players"], start=start, grid=case["grid"], size=case["size"]
        )
        game = from_code(to_code(game.play(*case["moves"])))
        assert game.position.facts()["board"] == expect["board"]
        assert [position.facts()["chain"] for position in game.positions[1:]] == expect["chains"]
        assert (list(game.scores), list(game.winners)) == (expect["scores"], expect["winners"])


@pytest.mark.parametrize("case", cases("crossroads"))
def test_crossroads(case):
    game = new("crossroads", players=case["players"], start=case["start"], sheet=case["sheet"])
    game = from_code(to_code(game.play(*case["moves"])))
    kinds = [point.kind for point in game.position.points]
    assert case["expect"] == {
        "crossings": kinds.count("crossing"),
        "overs": kinds.count("over"),
        "scores": list(game.scores),
        "winners": list(game.winners),
    }


@pytest.mark.parametrize("case", cases("refused"))
def test_refused(case):
    with pytest.raises(GameError) as refusal:
        new(case["game"], **case["options"]).play(*case["moves"])
    assert re.findall(r"^move \d+", str(refusal.value)) == re.findall(r"^move \d+", case["because"])
