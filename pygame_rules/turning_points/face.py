"""How Turning Points answers a mouse, a finger and a keyboard."""

import math

from pygame_rules.drawing import CLEAR, XY, Drawing, swatch
from pygame_rules.face import Beat, Face, Tool
from pygame_rules.turning_points import motion, picture
from pygame_rules.turning_points.aim import Aim
from pygame_rules.turning_points.grid import COMPASS
from pygame_rules.turning_points.guide import GUIDE
from pygame_rules.turning_points.notation import parts, write
from pygame_rules.turning_points.picture import BoardScene, layout_for
from pygame_rules.turning_points.pieces import SOLO_COLOURS, icon, side_colours
from pygame_rules.turning_points.rules import Board
from pygame_rules.words import counted, listed

ARROWS = {"arrowup": (0, -1), "arrowdown": (0, 1), "arrowleft": (-1, 0), "arrowright": (1, 0)}
TURNS = {"r": 1, " ": 1, "shift+r": -1, "shift+ ": -1}
#: So near a cell's centre, a pointer names no direction.
HUB = 9


class BoardFace(Face[Board, Aim]):
    guide = GUIDE
    draws_seats = True
    draws_grid = True
    after_tap = "Adjust it below, then Place."

    def draw(self, scene: BoardScene) -> Drawing:
        return picture.draw(scene)

    def beats(self, position: Board) -> list[Beat]:
        return motion.beats(position)

    def no_aim(self) -> Aim:
        return Aim()

    def aim_of(self, position: Board, move: str) -> Aim:
        (cell, way, colour), grid = parts(move), position.grid
        return Aim(grid.cells.index(cell), grid.ways.index(way), grid.ways.index(colour) if colour else None)

    def move(self, position: Board, aim: Aim) -> str | None:
        if aim.cell is None:
            return None
        ways = position.grid.ways
        colour = ways[aim.colour_on(position)] if position.solo else None
        return write(position.grid.cells[aim.cell], ways[aim.way_on(position)], colour)

    def hover(self, scene: BoardScene, aim: Aim, at: XY | None) -> Aim:
        cell = self._empty_cell(scene.position, at)
        return aim._replace(cell=None) if at is None or cell is None else self._pointing(scene, aim, cell, at)

    def tap(self, scene: BoardScene, aim: Aim, at: XY) -> Aim:
        cell = self._empty_cell(scene.position, at)
        return (
            self.press(scene, aim, "r") if cell is not None and cell == aim.cell else aim._replace(cell=cell)
        )

    def drag(self, scene: BoardScene, aim: Aim, origin: XY, at: XY, fingertip: float) -> Aim:
        cell = self._empty_cell(scene.position, origin)
        if cell is None:
            return aim
        x, y = layout_for(scene.position).centres[cell]
        return self._pointing(scene, aim, cell, (x + at[0] - origin[0], y + at[1] - origin[1]))

    def press(self, scene: BoardScene, aim: Aim, key: str) -> Aim:
        board = scene.position
        ways, places = board.grid.ways, board.grid.places
        if key in ARROWS or key in TURNS:
            if aim.cell is None:
                return aim._replace(cell=board.facing.index(None) if board.laid is None else board.laid)
            if key in TURNS:
                return aim._replace(way=(aim.way_on(board) + TURNS[key]) % len(ways))
            place = places[aim.cell][0] + ARROWS[key][0], places[aim.cell][1] + ARROWS[key][1]
            return aim._replace(cell=places.index(place)) if place in places else aim
        if key == "c" and board.solo:
            later = ((aim.colour_on(board) + step) % len(ways) for step in range(1, len(ways) + 1))
            return aim._replace(colour=next(colour for colour in later if board.supply(colour)))
        kind, _, way = key.partition(":")
        if kind == "colour" and way in ways:
            return aim._replace(colour=ways.index(way))
        return aim._replace(way=ways.index(way)) if kind == "point" and way in ways else aim

    def tools(self, scene: BoardScene, aim: Aim) -> list[list[Tool]]:
        board, step = scene.position, layout_for(scene.position).step
        ways, sides = board.grid.ways, side_colours(board, scene.seats)
        own = SOLO_COLOURS[aim.colour_on(board)] if board.solo else None
        pointers = [
            Tool(
                f"point:{name}",
                f"Point {COMPASS[name]}",
                icon(own or sides.get(way, CLEAR), way * step),
                pressed=way == aim.way_on(board),
            )
            for way, name in enumerate(ways)
        ]
        if not board.solo:
            return [pointers]
        colours = [
            Tool(
                f"colour:{ways[side]}",
                f"Lay {colour}, {COMPASS[ways[side]]}'s colour, {board.supply(side)} left",
                swatch(colour),
                pressed=colour == own,
                enabled=board.supply(side) > 0,
            )
            for side, colour in sides.items()
        ]
        return [colours, pointers]

    def instruction(self, position: Board, touch: bool) -> str:
        how = "Tap a cell." if touch else "Click a cell, on the side to aim at."
        if position.solo:
            return f"Get all 16 pointing at their own colour. Aim at one to turn it. {how}"
        return f"Pyramids that point your way score. Aim at one to turn it. {how}"

    def explain(self, scene: BoardScene) -> str:
        board, seat = scene.position, scene.spotlight
        if not seat:
            return ""
        cells = [board.grid.cells[cell] for cell in board.scoring(seat)]
        goal = (
            "home"
            if board.solo
            else f"{COMPASS[board.grid.ways[board.seat_ways[seat - 1]]]} at {scene.names[seat - 1]}"
        )
        return f"{counted(len(cells), 'pyramid')} pointing {goal}" + (f": {listed(cells)}." if cells else ".")

    def _empty_cell(self, board: Board, at: XY | None) -> int | None:
        cell = layout_for(board).cell_at(at) if at else None
        return cell if cell is not None and board.facing[cell] is None else None

    def _pointing(self, scene: BoardScene, aim: Aim, cell: int, at: XY) -> Aim:
        layout = layout_for(scene.position)
        if math.dist(at, layout.centres[cell]) < HUB:
            return aim._replace(cell=cell)
        return aim._replace(cell=cell, way=layout.way_from(cell, at))
