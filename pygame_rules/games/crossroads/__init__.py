"""Crossroads, by Chris Goodwin."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from pygame_rules.core.game import Game, Option, Options, Steps
from pygame_rules.core.seeded_random import SeededRandom
from pygame_rules.games.crossroads import rules
from pygame_rules.games.crossroads.notation import Moves
from pygame_rules.games.crossroads.rules import Sheet

if TYPE_CHECKING:
    from pygame_rules.svg.game_ui import GameUI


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

    def resolve_options(self, players: int, chosen: Options) -> Options:
        return rules.resolve_options(players, chosen)

    def opening(self, players: int, start: int, options: Options) -> Sheet:
        return Sheet(players=players, start=start, paper=str(options["sheet"]))

    def ui(self) -> GameUI[Sheet, Any]:
        from pygame_rules.games.crossroads.ui.controls import SheetUI

        return SheetUI()

    def think(self, position: Sheet, level: str, rng: SeededRandom) -> Steps[str]:
        from pygame_rules.games.crossroads.ai.opponent import think

        return think(position, level, rng)

    def strong_start(self, players: int) -> int:
        # Whoever places last is far ahead. With two, the start seat places the last neutral pyramid.
        return 1 if players == 2 else 2
