"""How Turning Points answers a mouse, a finger and a keyboard."""

import math

from pygame_rules.core.phrases import counted, listed
from pygame_rules.games.turning_points.board import Board
from pygame_rules.games.turning_points.notation import parts, write
from pygame_rules.games.turning_points.rules import SEAT_DIRECTIONS
from pygame_rules.games.turning_points.ui import motion, picture
from pygame_rules.games.turning_points.ui.aim import Aim
from pygame_rules.games.turning_points.ui.guide import GUIDE
from pygame_rules.games.turning_points.ui.picture import BoardScene, layout_for
from pygame_rules.games.turning_points.ui.pieces import SOLO_COLOURS, icon, side_colours
from pygame_rules.games.turning_points.wording import COMPASS
from pygame_rules.svg.drawing import CLEAR, XY, Drawing, swatch
from pygame_rules.svg.game_ui import Frame, GameUI, Tool

ARROWS = {"arrowup": (0, -1), "arrowdown": (0, 1), "arrowleft": (-1, 0), "arrowright": (1, 0)}
TURNS = {"r": 1, " ": 1, "shift+r": -1, "shift+ ": -1}
#: So near a cell's centre, a pointer names no direction.
HUB = 9


class BoardUI(GameUI[Board, Aim]):
    guide = GUIDE
    draws_seats = True
    draws_grid = True
    after_tap = "Adjust it below, then Place."

    def draw(self, scene: BoardScene) -> Drawing:
        return picture.draw(scene)

    def frames(self, position: Board) -> list[Frame]:
        return motion.frames(position)

    def no_aim(self) -> Aim:
        return Aim()

    def aim_of(self, position: Board, move: str) -> Aim:
        (cell, direction, colour), grid = parts(move), position.grid
        return Aim(
            grid.cells.index(cell),
            grid.directions.index(direction),
            grid.directions.index(colour) if colour else None,
        )

    def move(self, position: Board, aim: Aim) -> str | None:
        if aim.cell is None:
            return None
        directions = position.grid.directions
        colour = directions[aim.colour_on(position)] if position.solo else None
        return write(position.grid.cells[aim.cell], directions[aim.direction_on(position)], colour)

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
        directions, places = board.grid.directions, board.grid.places
        if key in ARROWS or key in TURNS:
            if aim.cell is None:
                return aim._replace(cell=board.facing.index(None) if board.laid is None else board.laid)
            if key in TURNS:
                return aim._replace(direction=(aim.direction_on(board) + TURNS[key]) % len(directions))
            place = places[aim.cell][0] + ARROWS[key][0], places[aim.cell][1] + ARROWS[key][1]
            return aim._replace(cell=places.index(place)) if place in places else aim
        if key == "c" and board.solo:
            later = (
                (aim.colour_on(board) + step) % len(directions) for step in range(1, len(directions) + 1)
            )
            return aim._replace(colour=next(colour for colour in later if board.supply(colour)))
        kind, _, direction = key.partition(":")
        if kind == "colour" and direction in directions:
            return aim._replace(colour=directions.index(direction))
        return (
            aim._replace(direction=directions.index(direction))
            if kind == "point" and direction in directions
            else aim
        )

    def tools(self, scene: BoardScene, aim: Aim) -> list[list[Tool]]:
        board, step = scene.position, layout_for(scene.position).step
        directions, sides = board.grid.directions, side_colours(board, scene.seats)
        own = SOLO_COLOURS[aim.colour_on(board)] if board.solo else None
        pointers = [
            Tool(
                f"point:{name}",
                f"Point {COMPASS[name]}",
                icon(own or sides.get(direction, CLEAR), direction * step),
                pressed=direction == aim.direction_on(board),
            )
            for direction, name in enumerate(directions)
        ]
        if not board.solo:
            return [pointers]
        colours = [
            Tool(
                f"colour:{directions[side]}",
                f"Lay {colour}, {COMPASS[directions[side]]}'s colour, {board.supply(side)} left",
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
            else f"{COMPASS[SEAT_DIRECTIONS[board.players][seat - 1]]} at {scene.names[seat - 1]}"
        )
        return f"{counted(len(cells), 'pyramid')} pointing {goal}" + (f": {listed(cells)}." if cells else ".")

    def _empty_cell(self, board: Board, at: XY | None) -> int | None:
        cell = layout_for(board).cell_at(at) if at else None
        return cell if cell is not None and board.facing[cell] is None else None

    def _pointing(self, scene: BoardScene, aim: Aim, cell: int, at: XY) -> Aim:
        layout = layout_for(scene.position)
        if math.dist(at, layout.centres[cell]) < HUB:
            return aim._replace(cell=cell)
        return aim._replace(cell=cell, direction=layout.direction_from(cell, at))
