"""A Turning Points position as SVG."""

import math
from itertools import pairwise

from pygame_rules.games.turning_points.board import Board
from pygame_rules.games.turning_points.grid import EDGE
from pygame_rules.games.turning_points.ui import motion
from pygame_rules.games.turning_points.ui.aim import Aim
from pygame_rules.games.turning_points.ui.layout import PITCH, Layout, layout_of
from pygame_rules.games.turning_points.ui.pieces import (
    SILHOUETTE,
    SOLO_COLOURS,
    colour_of,
    pyramid,
    side_colours,
)
from pygame_rules.games.turning_points.ui.seats import draw_gains, draw_seats
from pygame_rules.games.turning_points.wording import COMPASS
from pygame_rules.svg.drawing import (
    CLEAR,
    INK,
    LOOKS,
    SLATE,
    XY,
    Drawing,
    canvas,
    label,
    layer,
    outline,
    placed,
    short,
    toward,
)
from pygame_rules.svg.game_ui import Scene
from pygame_rules.svg.layer_cache import cached_layers

BoardScene = Scene[Board, Aim]
TILE, FAINT, RIM = "#2c3753", "#98a4c2", "#39456a"


def layout_for(board: Board) -> Layout:
    return layout_of(board.grid, (0, 1, 2, 3) if board.solo else board.seat_directions)


def draw(scene: BoardScene) -> Drawing:
    board = scene.position
    layout, sides = layout_for(board), side_colours(board, scene.seats)
    svg = canvas(*layout.bounds)
    _standing(svg, scene)
    _ghost(svg, scene, layout, sides)
    draw_gains(svg, scene, layout)
    if scene.live:
        svg["role"] = "grid"
        if scene.aim and scene.aim.cell is not None:
            svg["aria-activedescendant"] = f"cell-{board.grid.cells[scene.aim.cell]}"
    return svg


@cached_layers
def _standing(svg: Drawing, scene: BoardScene) -> None:
    board = scene.position
    layout, sides = layout_for(board), side_colours(board, scene.seats)
    _table(svg, layout)
    for colour in (*sides.values(), CLEAR):
        svg.defs.add(pyramid(svg, colour, id=f"pyramid-{colour}"))
    _cells(svg, scene, layout)
    _coordinates(svg, board, layout)
    _marks(svg, scene, layout)
    draw_seats(svg, scene, layout, sides)
    _pyramids(svg, scene, layout, sides)


def _table(svg: Drawing, layout: Layout) -> None:
    left, top, width, height = layout.bounds
    corner, size = (short(left + 1), short(top + 1)), (short(width - 2), short(height - 2))
    top_ui = svg.rect(corner, size, rx=short(20 * layout.unit), fill=SLATE, stroke=RIM, stroke_width=2)
    layer(svg, "tabletop").add(top_ui)


def _rounded(corners: tuple[XY, ...], radius: float) -> str:
    def short_of(corner: XY, other: XY) -> str:
        part = min(0.5, radius / math.dist(corner, other))
        return " ".join(
            short(here + (there - here) * part) for here, there in zip(corner, other, strict=True)
        )

    bends = [
        f"{short_of(corner, corners[index - 1])}Q{short(corner[0])} {short(corner[1])} "
        + short_of(corner, corners[(index + 1) % len(corners)])
        for index, corner in enumerate(corners)
    ]
    return "M" + "L".join(bends) + "z"


def _cells(svg: Drawing, scene: BoardScene, layout: Layout) -> None:
    grid = scene.position.grid
    radius = (PITCH / 2 - 2.5) / math.cos(math.radians(layout.step / 2))
    corners = tuple(
        toward((direction + 0.5) * layout.step, radius) for direction in range(len(grid.directions))
    )
    svg.defs.add(svg.path(_rounded(corners, 10), id="tile"))
    cells, rows = svg.add(svg.g(id="cells", fill=TILE)), {}
    for cell, (name, (_, row)) in enumerate(zip(grid.cells, grid.places, strict=True)):
        tile = svg.use("#tile", tuple(map(short, layout.centres[cell])))
        if not scene.live:
            cells.add(tile)
            continue
        tile.update(
            {"id": f"cell-{name}", "role": "gridcell", "aria-label": f"{name}, {_contents(scene, cell)}"}
        )
        if row not in rows:
            rows[row] = cells.add(svg.g(role="row"))
        rows[row].add(tile)


def _contents(scene: BoardScene, cell: int) -> str:
    board = scene.position
    direction, own = board.facing[cell], board.colours[cell]
    if direction is None:
        return "empty"
    pointing = f"pointing {COMPASS[board.grid.directions[direction]]}"
    if own is not None:
        return f"{COMPASS[board.grid.directions[own]]}'s {SOLO_COLOURS[own]} pyramid, {pointing}"
    owners = dict(zip(board.seat_directions, scene.names, strict=True))
    return f"{pointing} at {owners.get(direction, 'nobody')}"


def _coordinates(svg: Drawing, board: Board, layout: Layout) -> None:
    labels = layer(svg, "coordinates", fill=FAINT)
    # The last direction is west or north-west: back along the row.
    for direction, part in ((0, slice(1)), (-1, slice(1, None))):
        for cell, name in enumerate(board.grid.cells):
            if board.grid.ahead[cell][direction] == EDGE:
                at = toward(direction * layout.step, PITCH / 2 + 9 * layout.unit, layout.centres[cell])
                labels.add(label(svg, name[part], at, 13 * layout.unit))


def _marks(svg: Drawing, scene: BoardScene, layout: Layout) -> None:
    """Light up solo pyramids that are home, the last move, the turning pyramid, and a seat's points."""
    board, marks = scene.position, layer(svg, "marks", fill="#fff")

    def light(cell: int, **style: object) -> None:
        marks.add(svg.use("#tile", transform=placed(layout.centres[cell]), **style))

    if board.solo and not scene.frame:
        for cell in board.scoring(1):
            light(cell, fill=LOOKS[SOLO_COLOURS[board.colours[cell] or 0]].glow, fill_opacity=0.24)
    if board.laid is not None:
        light(board.laid, fill_opacity=0.12, stroke="#fff", stroke_opacity=0.7, stroke_width=2.5)
    if scene.frame and scene.frame.step:
        light(board.chain[scene.frame.step - 1], fill_opacity=0.24)
    if scene.spotlight:
        for cell in board.scoring(scene.spotlight):
            light(cell, fill_opacity=0.24)


def _pyramids(svg: Drawing, scene: BoardScene, layout: Layout, sides: dict[int, str]) -> None:
    board, pieces = scene.position, layer(svg, "pyramids")
    for cell, winding in motion.windings(
        board, scene.frame.step if scene.frame else len(board.chain)
    ).items():
        name, angle = board.grid.cells[cell], short(winding * layout.step)
        piece = pieces.add(svg.g(id=f"at-{name}", transform=placed(layout.centres[cell])))
        cog = piece.add(svg.g(id=f"cog-{name}", transform=f"rotate({angle})"))
        colour = colour_of(sides, winding % len(board.grid.directions), board.colours[cell])
        shape = cog.add(svg.use(f"#pyramid-{colour}"))
        if scene.live:
            # Only the style, and not the attribute, can be given a transition everywhere.
            cog.update({"class": "turns", "style": f"transform:rotate({angle}deg)"})
            if scene.frame and cell == board.laid:
                shape["class"] = "lands"


def _ghost(svg: Drawing, scene: BoardScene, layout: Layout, sides: dict[int, str]) -> None:
    board, aim, preview = scene.position, scene.aim, layer(svg, "preview")
    if not aim or aim.cell is None:
        return
    at = layout.centres[aim.cell]
    for turned in dict.fromkeys(scene.outcome.chain if scene.outcome else ()):
        # A veil, so that how a pyramid would end up stands out from how it lies.
        preview.add(svg.use("#tile", transform=placed(layout.centres[turned]), fill=TILE, opacity=0.6))
    preview.add(svg.use("#tile", transform=placed(at), fill="none", stroke="#ffd166", stroke_width=4))
    if board.facing[aim.cell] is not None:
        return
    direction = aim.direction_on(board)
    colour = colour_of(sides, direction, aim.colour_on(board) if board.solo else None)
    preview.add(
        svg.use(
            f"#pyramid-{colour}", transform=placed(at, direction * layout.step), opacity=0.8, class_="ghost"
        )
    )
    if scene.outcome and scene.outcome.chain:
        _chain(svg, aim.cell, scene.outcome, layout, sides)


def _chain(svg: Drawing, laid: int, outcome: Board, layout: Layout, sides: dict[int, str]) -> None:
    """Show the route that a chain would take, and how it would leave each pyramid."""
    chain = layer(svg, "chain", fill="none", stroke_linejoin="round", stroke_linecap="round")
    for first, second in dict.fromkeys(pairwise((laid, *outcome.chain))):
        angle = layout.direction_from(first, layout.centres[second]) * layout.step
        border = toward(angle, PITCH / 2 + 3, layout.centres[first])
        arrow = outline([(-9, 4), (0, -5), (9, 4)], closed=False)
        chain.add(svg.path(arrow, transform=placed(border, angle), stroke="#ffd166", stroke_width=4.5))
    for order, cell in enumerate(dict.fromkeys(outcome.chain), 1):
        direction = outcome.facing[cell] or 0
        glow = LOOKS[colour_of(sides, direction, outcome.colours[cell])].glow
        ending = svg.path(
            SILHOUETTE, transform=placed(layout.centres[cell], direction * layout.step), fill=glow
        )
        ending.update({"fill-opacity": 0.3, "stroke": glow, "stroke-width": 3, "stroke-dasharray": "7 6"})
        chain.add(ending)
        chain.add(svg.circle(tuple(map(short, layout.centres[cell])), 11, fill="#ffd166"))
        chain.add(label(svg, order, layout.centres[cell], 15, fill=INK, font_weight=800))
