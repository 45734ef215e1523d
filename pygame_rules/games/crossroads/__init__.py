"""Crossroads, by Chris Goodwin."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame_rules.core.data import Files
from pygame_rules.core.game import Game, PuzzleKind, PuzzleStart
from pygame_rules.core.options import Option, Options
from pygame_rules.core.search import Steps
from pygame_rules.core.seeded_random import SeededRandom
from pygame_rules.games.crossroads import rules, wording
from pygame_rules.games.crossroads.narrator import SheetNarrator
from pygame_rules.games.crossroads.notation import Moves
from pygame_rules.games.crossroads.sheet import Sheet

if TYPE_CHECKING:
    from pygame_rules.core.analysis import Analyst
    from pygame_rules.games.crossroads.ui.controls import SheetUI


def _last_pyramid_puzzle(level: str, rng: SeededRandom, files: Files) -> Steps[PuzzleStart]:
    from pygame_rules.games.crossroads.ai.puzzles import make_puzzle

    return make_puzzle(level, rng)


class Crossroads(Game[Sheet, "SheetUI"]):
    name = "crossroads"
    number = 2
    title = wording.TITLE
    tagline = wording.TAGLINE
    credit = "Chris Goodwin"
    player_counts = range(2, 6)
    default_players = 3
    options = (
        Option(
            "sheet",
            wording.SHEET,
            tuple(rules.PAPERS),
            wording.SHEETS,
            rules.custom_paper,
            wording.CUSTOM_SHEET,
        ),
    )
    notation = Moves()
    narrator = SheetNarrator()
    puzzles = (
        PuzzleKind(
            "last-pyramid",
            wording.LAST_PYRAMID_PUZZLE,
            wording.LAST_PYRAMID_GOAL,
            range(3, 4),
            _last_pyramid_puzzle,
            by_analysis=True,
        ),
    )

    def resolve_options(self, players: int, chosen: Options) -> Options:
        return rules.resolve_options(players, chosen)

    def opening(self, players: int, start: int, options: Options) -> Sheet:
        return Sheet.empty(players, start, rules.extent_of(str(options["sheet"])))

    def ui(self) -> SheetUI:
        from pygame_rules.games.crossroads.ui.controls import SheetUI

        return SheetUI()

    def think(self, position: Sheet, level: str, rng: SeededRandom, files: Files) -> Steps[str]:
        from pygame_rules.games.crossroads.ai.opponent import think

        return think(position, level, rng)

    def analyst(self, position: Sheet, files: Files) -> Analyst[Sheet]:
        from pygame_rules.games.crossroads.ai.analysis import SheetAnalyst

        return SheetAnalyst(position, files)
