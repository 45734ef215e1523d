"""Judging a move by playing the rest of the game out, roughly, many times."""

from pygame_rules.chance import Chance
from pygame_rules.crossroads.rules import Sheet
from pygame_rules.crossroads.scoring import NEUTRAL, REACH
from pygame_rules.crossroads.sketch import Sketch
from pygame_rules.game import Thought
from pygame_rules.search import Budget

#: How many spots a player compares in a play-out, for a colour's first, second and third pyramid.
OWN_GLANCES = (1, 5, 16)
RIVAL_GLANCES = (1, 3, 6)
#: Spots are drawn from a sheet this much too large and pulled in, so that many lie at the edge.
MARGIN = 30

#: For one turn: x, y, and a number that picks the size.
Glances = list[tuple[int, int, int]]


def advantage(sketch: Sketch, seat: int, players: int) -> int:
    """The lead over the best rival plus that over the average one, scaled to a whole number.

    The first wins a game and the second a series.
    """
    rivals = sketch.scores()[1 : players + 1]
    own = rivals.pop(seat - 1)
    return (players - 1) * (2 * own - max(rivals)) - sum(rivals)


class Lookahead:
    """Play-outs of the turns after the present one. Those of one number all glance at the same spots."""

    def __init__(self, sheet: Sheet, chance: Chance, budget: Budget) -> None:
        self.sheet, self.chance, self.budget = sheet, chance, budget
        self.seat = sheet.seat_of(sheet.played)
        self.turns: list[tuple[int, int, int]] = []
        for played in range(sheet.played + 1, sheet.length):
            seat, neutral = sheet.seat_of(played), played - len(REACH) * sheet.players
            owner, nth = (seat, played // sheet.players) if neutral < 0 else (NEUTRAL, neutral)
            self.turns.append((seat, owner, (OWN_GLANCES if seat == self.seat else RIVAL_GLANCES)[nth]))
        self.futures: list[list[Glances]] = []

    def play_out(self, sketch: Sketch, number: int) -> Thought[int]:
        if number == len(self.futures):
            self.futures.append([self._glances(count) for _, _, count in self.turns])
        for (seat, owner, _), glances in zip(self.turns, self.futures[number], strict=True):
            sketch = self._reply(sketch, seat, owner, glances)
            if self.budget.spend(len(glances)):
                yield
        return advantage(sketch, self.seat, self.sheet.players)

    def _glances(self, count: int) -> Glances:
        (width, height), below = self.sheet.extent, self.chance.below
        return [
            (below(width + 2 * MARGIN) - MARGIN, below(height + 2 * MARGIN) - MARGIN, below(6))
            for _ in range(count)
        ]

    def _reply(self, sketch: Sketch, seat: int, owner: int, glances: Glances) -> Sketch:
        (width, height), players = self.sheet.extent, self.sheet.players
        placed = [stand[3] for stand in sketch.stands if stand[0] == owner]
        held = [reach for reach in REACH.values() if reach not in placed]
        options = []
        for x, y, size in glances:
            reach = held[size % len(held)]
            x, y = min(max(x, reach), width - reach), min(max(y, reach), height - reach)
            # A lone glance is taken even if it touches a pyramid: a play-out need only be plausible.
            if sketch.has_room(x, y, reach):
                options.append(sketch.adding(owner, x, y, reach))
        if not options:
            return sketch.adding(owner, x, y, reach)
        return max(options, key=lambda option: advantage(option, seat, players))
