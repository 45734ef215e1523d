"""Turning Points, by Joseph Kisenwether."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from pygame_rules.core.game import Game, Option, Options, PuzzleMaker, Steps
from pygame_rules.core.seeded_random import SeededRandom
from pygame_rules.games.turning_points import rules
from pygame_rules.games.turning_points.grid import grid_of
from pygame_rules.games.turning_points.notation import Moves
from pygame_rules.games.turning_points.rules import Board

if TYPE_CHECKING:
    from pygame_rules.svg.game_ui import GameUI


class TurningPoints(Game[Board]):
    name = "turning-points"
    number = 1
    title = "Turning Points"
    tagline = "Lay a pyramid, set off a chain, and get them pointing at you."
    credit = "Joseph Kisenwether, 2004"
    player_counts = range(1, 7)
    default_players = 2
    options = (
        Option("grid", "Board", ("square", "hex", "hexagon"), {"hex": "Hex rhombus"}),
        Option("size", "Size", tuple(range(2, 9))),
    )
    notation = Moves()
    has_puzzles = True

    def resolve_options(self, players: int, chosen: Options) -> Options:
        return rules.resolve_options(players, chosen)

    def opening(self, players: int, start: int, options: Options) -> Board:
        return Board.empty(players, start, grid_of(str(options["grid"]), int(options["size"])))

    def ui(self) -> GameUI[Board, Any]:
        from pygame_rules.games.turning_points.ui.controls import BoardUI

        return BoardUI()

    def think(self, position: Board, level: str, rng: SeededRandom) -> Steps[str]:
        from pygame_rules.games.turning_points.ai.opponent import think

        return think(position, level, rng)

    def puzzle_maker(self) -> PuzzleMaker:
        from pygame_rules.games.turning_points.ai.puzzles import make_puzzle

        return make_puzzle

    def seats_differ(self, position: Board) -> bool:
        return position.grid.kind != "square" and position.players > 2

    def strong_start(self, players: int) -> int:
        # Against easy, whoever lays the last pyramid does best: nobody can answer its chain.
        cells = len(grid_of(*rules.DEFAULT_BOARDS[players]).cells)
        return (1 - cells) % players + 1
