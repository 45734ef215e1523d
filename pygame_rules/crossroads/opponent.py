"""The computer's move in Crossroads."""

from pygame_rules.chance import Chance
from pygame_rules.crossroads.notation import write
from pygame_rules.crossroads.rules import Sheet
from pygame_rules.crossroads.scoring import REACH
from pygame_rules.crossroads.sketch import Sketch
from pygame_rules.game import Thought

#: How many random spots each level compares.
GLANCES = {"easy": 4, "medium": 30, "greedy": 200, "hard": 400, "expert": 4000}


def think(position: Sheet, level: str, chance: Chance) -> Thought[str]:
    sketch, (width, height) = Sketch.of(position.pyramids), position.extent
    leads: list[tuple[int, str]] = []
    while len(leads) < GLANCES[level]:
        size = chance.pick(position.held(position.placing))
        reach = REACH[size]
        x, y = reach + chance.below(width - 2 * reach + 1), reach + chance.below(height - 2 * reach + 1)
        if sketch.has_room(x, y, reach):
            scores = sketch.adding(position.placing, x, y, reach).scores()[1 : position.players + 1]
            leads.append((scores.pop(position.seat_of(position.played) - 1) - max(scores), write(size, (x, y))))
            if len(leads) % 100 == 0:
                yield
    return max(leads, key=lambda tried: tried[0])[1]
