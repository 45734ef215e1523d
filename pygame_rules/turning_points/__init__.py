"""Turning Points, by Joseph Kisenwether."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from pygame_rules.chance import Chance
from pygame_rules.game import Game, Option, Options, PuzzleMaker, Thought
from pygame_rules.turning_points import rules
from pygame_rules.turning_points.grid import grid_of
from pygame_rules.turning_points.notation import Moves
from pygame_rules.turning_points.rules import Board

if TYPE_CHECKING:
    from pygame_rules.face import Face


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

    def settle(self, players: int, chosen: Options) -> Options:
        return rules.settle(players, chosen)

    def opening(self, players: int, start: int, options: Options) -> Board:
        return Board.empty(players, start, grid_of(str(options["grid"]), int(options["size"])))

    def face(self) -> Face[Board, Any]:
        from pygame_rules.turning_points.face import BoardFace

        return BoardFace()

    def think(self, position: Board, level: str, chance: Chance) -> Thought[str]:
        from pygame_rules.turning_points.opponent import think

        return think(position, level, chance)

    def puzzle_maker(self) -> PuzzleMaker:
        from pygame_rules.turning_points.puzzles import make_puzzle

        return make_puzzle

    def seats_differ(self, position: Board) -> bool:
        return position.grid.kind != "square" and position.players > 2

    def strong_start(self, players: int) -> int:
        # Against easy, whoever lays the last pyramid does best: nobody can answer its chain.
        cells = len(grid_of(*rules.DEFAULT_BOARDS[players]).cells)
        return (1 - cells) % players + 1
