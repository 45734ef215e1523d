"""Crossroads, by Chris Goodwin."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from pygame_rules.chance import Chance
from pygame_rules.crossroads import rules
from pygame_rules.crossroads.notation import Moves
from pygame_rules.crossroads.rules import Sheet
from pygame_rules.game import Game, Option, Options, Thought

if TYPE_CHECKING:
    from pygame_rules.face import Face


class Crossroads(Game[Sheet]):
    name = "crossroads"
    number = 2
    title = "Crossroads"
    tagline = "Stand three pyramids so that your triangle crosses the most paths."
    credit = "Chris Goodwin"
    player_counts = range(2, 6)
    default_players = 3
    options = (Option("sheet", "Sheet", tuple(rules.PAPERS)),)
    notation = Moves()

    def settle(self, players: int, chosen: Options) -> Options:
        return rules.settle(players, chosen)

    def opening(self, players: int, start: int, options: Options) -> Sheet:
        return Sheet(players=players, start=start, paper=str(options["sheet"]))

    def face(self) -> Face[Sheet, Any]:
        from pygame_rules.crossroads.face import SheetFace

        return SheetFace()

    def think(self, position: Sheet, level: str, chance: Chance) -> Thought[str]:
        from pygame_rules.crossroads.opponent import think

        return think(position, level, chance)

    def strong_start(self, players: int) -> int:
        # Whoever places last is far ahead. With two, the start seat places the last neutral pyramid.
        return 1 if players == 2 else 2
