"""The private sheet of the Crossroads search, checked against the rules."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pygame_rules import IllegalMoveError, new, suggest
from pygame_rules.core.seeded_random import SeededRandom
from pygame_rules.games.crossroads.ai.fast_sheet import FastSheet
from pygame_rules.games.crossroads.ai.spots import Placing, Spots
from tests.harness import CASES

WORKED = (CASES / "crossroads.jsonl").read_text(encoding="utf-8").splitlines()


def sketched_scores(sheet):
    return tuple(FastSheet.of(sheet.pyramids).scores()[1 : sheet.players + 1])


def test_the_fast_scores_every_move_of_the_worked_cases():
    for case in map(json.loads, WORKED):
        record = new("crossroads", players=case["players"], start=case["start"], sheet=case["sheet"])
        for sheet in record.play(*case["moves"]).positions:
            assert sketched_scores(sheet) == sheet.scores, case["name"]


@settings(max_examples=120, derandomize=True, deadline=None)
@given(st.integers(2, 5), st.sampled_from([1, 7, 10, 28]), st.integers(0, 10**6))
def test_the_fast_follows_the_rules(players, pitch, seed):
    """Lined-up spots on a coarse grid make paths touch, overlap, and cross on a footprint's border."""
    sheet, rng = new("crossroads", players=players, seed=seed).position, SeededRandom(seed)
    while not sheet.over:
        x, y, reach = Spots(sheet, rng).promising()
        placing = Placing(x - (x - 13) % pitch, y - (y - 13) % pitch, reach)
        before, on_paper = sheet, min(placing.x, placing.y) >= reach
        with suppress(IllegalMoveError):
            sheet = sheet.play(str(placing))
        assert (on_paper and FastSheet.of(before.pyramids).has_room(*placing)) == (sheet is not before)
        assert sketched_scores(sheet) == sheet.scores


@pytest.mark.parametrize("seed", range(3))
def test_expert_lines_a_path_up_over_two_pyramids(seed):
    record = new("crossroads", players=3, start=1).play(
        "S120,100 S180,130 S20,50 M130,20 M250,20 M20,190 L200,20 L280,80"
    )
    sheet = record.play(suggest(record, seed=seed)).position
    run_over = [point.path for point in sheet.points if point.kind == "over" and point.path.owner == 3]
    assert max(map(run_over.count, run_over)) >= 2


def test_the_search_opens_elsewhere_when_every_corner_is_taken():
    record = new("crossroads", players=5, start=1).play("L20,20 L400,20 L20,277 L400,277")
    assert len(record.play(suggest(record, "hard", seed=1)).moves) == 5
