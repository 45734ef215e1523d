"""The outlines that judge a reader's move agree with the rules."""

import re
from contextlib import suppress
from functools import reduce

import pytest
from shapely import Point, Polygon, make_valid

from pygame_rules import GameError, new
from pygame_rules.core.seeded_random import SeededRandom
from pygame_rules.games.crossroads.notation import parts
from pygame_rules.svg.scene import Scene
from tests.harness import played_out


def shape_of(outline):
    rings = []
    for x, y, steps in re.findall(r"M([0-9.]+) ([0-9.]+)([^z]*)z", outline):
        corners = [(float(x), float(y))]
        for axis, length in re.findall(r"([hv])(-?[0-9]+)", steps):
            x, y = corners[-1]
            corners.append((x + int(length), y) if axis == "h" else (x, y + int(length)))
        assert corners[0] == corners[-1]
        rings.append(make_valid(Polygon(corners)))
    return reduce(lambda one, other: one.symmetric_difference(other), rings, Polygon())


def scores_after(game, move):
    with suppress(GameError):
        return game.play(move).scores


@pytest.mark.parametrize(("players", "moves"), [(2, 9), (3, 5), (3, 9), (4, 11)])
def test_a_move_is_right_if_it_scores_as_the_answer_does(players, moves):
    game, rng = (
        played_out(new("crossroads", players=players, seed=1), seed=moves, moves=moves),
        SeededRandom(1),
    )
    before, answer = game.at(moves - 1), game.moves[-1]
    question = game.game.ui().question(Scene(before.position, game.seats), [answer])
    shapes = {question.pieces[zone.piece].label[0]: shape_of(zone.outline) for zone in question.zones}
    size, (x, y) = parts(answer)
    tries = [(size, x, y)] + [
        (rng.pick([*shapes]), x + rng.below(61) - 30, y + rng.below(61) - 30) for _ in range(150)
    ]
    tries += [(rng.pick([*shapes]), rng.below(297), rng.below(210)) for _ in range(150)]
    verdicts = []
    for size, x, y in tries:
        move = f"{size}{x},{y}"
        verdicts.append(scores_after(before, move) == game.scores)
        assert shapes[size].contains(Point(x, y)) == verdicts[-1], move
    assert 1 < sum(verdicts) < len(verdicts)


def test_an_answer_is_right_even_if_no_other_spot_scores_the_same():
    game = new("crossroads", start=1).play(
        "M105,10 M232,104 L159,115 S282,45 S128,174 S56,159 L172,197 L33,146"
    )
    (zone,) = game.game.ui().question(Scene(game.position, game.seats), ["M196,187"]).zones
    assert shape_of(zone.outline).bounds == (195.5, 186.5, 196.5, 187.5)
