"""Judging a move by playing the rest of the game out, roughly, many times."""

from pygame_rules.chance import Chance
from pygame_rules.crossroads.rules import Sheet
from pygame_rules.crossroads.scoring import NEUTRAL, REACH
from pygame_rules.crossroads.sketch import Sketch
from pygame_rules.game import Thought
from pygame_rules.search import Budget

#: How many spots a player compares in a play-out, by `paths_at_stake`.
OWN_GLANCES = (1, 5, 16)
RIVAL_GLANCES = (1, 3, 6)
#: A play-out of fewer turns than this can afford more glances in each.
SHORT = 6

#: For one turn: x, y, and a number that picks the size.
Glances = list[tuple[int, int, int]]


def advantage(sketch: Sketch, seat: int, players: int) -> int:
    """The lead over the best rival plus that over the average one, scaled to a whole number.

    The first wins a game and the second a series.
    """
    rivals = sketch.scores()[1 : players + 1]
    own = rivals.pop(seat - 1)
    return (players - 1) * (2 * own - max(rivals)) - sum(rivals)


def paths_at_stake(sheet: Sheet, played: int) -> int:
    """How many new paths can change the lead, in the turn after so many moves."""
    if sheet.players == 2:
        # Until the neutral pyramids come, every point goes to both players.
        return max(0, played - 2 * len(REACH))
    return played // sheet.players


class Lookahead:
    """Play-outs of the turns after the present one. Those of one number all glance at the same spots."""

    def __init__(self, sheet: Sheet, chance: Chance, budget: Budget) -> None:
        self._sheet, self._chance, self._budget = sheet, chance, budget
        self._seat = sheet.seat_of(sheet.played)
        self._futures: list[list[Glances]] = []
        #: For each turn to come: who moves, whose pyramid it is, and how many spots are compared.
        self._turns: list[tuple[int, int, int]] = []
        to_come = range(sheet.played + 1, sheet.length)
        for played in to_come:
            seat, paths = sheet.seat_of(played), paths_at_stake(sheet, played)
            glances = (OWN_GLANCES if seat == self._seat else RIVAL_GLANCES)[paths]
            if paths and len(to_come) < SHORT:
                glances = glances * SHORT // len(to_come)
            self._turns.append((seat, seat if played < len(REACH) * sheet.players else NEUTRAL, glances))

    def play_out(self, sketch: Sketch, number: int) -> Thought[int]:
        if number == len(self._futures):
            self._futures.append([self._glances(count) for _, _, count in self._turns])
        for (seat, owner, _), glances in zip(self._turns, self._futures[number], strict=True):
            sketch = self._reply(sketch, seat, owner, glances)
            if self._budget.spend(len(glances)):
                yield
        return advantage(sketch, self._seat, self._sheet.players)

    def _glances(self, count: int) -> Glances:
        (width, height), below = self._sheet.extent, self._chance.below
        # Six divides evenly among one, two or three sizes.
        return [(below(width), below(height), below(6)) for _ in range(count)]

    def _reply(self, sketch: Sketch, seat: int, owner: int, glances: Glances) -> Sketch:
        (width, height), players = self._sheet.extent, self._sheet.players
        placed = [reach for whose, _, _, reach, _ in sketch.stands if whose == owner]
        held = [reach for reach in REACH.values() if reach not in placed]
        options = []
        for x, y, size in glances:
            reach = held[size % len(held)]
            x, y = min(max(x, reach), width - reach), min(max(y, reach), height - reach)
            if sketch.has_room(x, y, reach):
                options.append(sketch.adding(owner, x, y, reach))
        if len(options) > 1:
            return max(options, key=lambda option: advantage(option, seat, players))
        # With no room at any glance, the last is taken anyway: a play-out need only be plausible.
        return options[0] if options else sketch.adding(owner, x, y, reach)
