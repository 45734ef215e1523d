"""A Turning Points position as SVG."""

import math
from itertools import pairwise

from pygame_rules.drawing import (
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
from pygame_rules.face import Scene
from pygame_rules.steady import steady
from pygame_rules.turning_points import motion
from pygame_rules.turning_points.aim import Aim
from pygame_rules.turning_points.grid import COMPASS, EDGE
from pygame_rules.turning_points.layout import PITCH, Layout, layout_of
from pygame_rules.turning_points.pieces import SILHOUETTE, SOLO_COLOURS, colour_of, pyramid, side_colours
from pygame_rules.turning_points.rules import Board
from pygame_rules.turning_points.seats import draw_gains, draw_seats

BoardScene = Scene[Board, Aim]
TILE, FAINT, RIM = "#2c3753", "#98a4c2", "#39456a"


def layout_for(board: Board) -> Layout:
    return layout_of(board.grid, (0, 1, 2, 3) if board.solo else board.seat_ways)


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


@steady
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
    top_face = svg.rect(corner, size, rx=short(20 * layout.unit), fill=SLATE, stroke=RIM, stroke_width=2)
    layer(svg, "tabletop").add(top_face)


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
    corners = tuple(toward((way + 0.5) * layout.step, radius) for way in range(len(grid.ways)))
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
    way, own = board.facing[cell], board.colours[cell]
    if way is None:
        return "empty"
    pointing = f"pointing {COMPASS[board.grid.ways[way]]}"
    if own is not None:
        return f"{COMPASS[board.grid.ways[own]]}'s {SOLO_COLOURS[own]} pyramid, {pointing}"
    return f"{pointing} at {scene.names[board.seat_ways.index(way)] if way in board.seat_ways else 'nobody'}"


def _coordinates(svg: Drawing, board: Board, layout: Layout) -> None:
    labels = layer(svg, "coordinates", fill=FAINT)
    # The last way is west or north-west: back along the row.
    for way, part in ((0, slice(1)), (-1, slice(1, None))):
        for cell, name in enumerate(board.grid.cells):
            if board.grid.ahead[cell][way] == EDGE:
                at = toward(way * layout.step, PITCH / 2 + 9 * layout.unit, layout.centres[cell])
                labels.add(label(svg, name[part], at, 13 * layout.unit))


def _marks(svg: Drawing, scene: BoardScene, layout: Layout) -> None:
    """Light up solo pyramids that are home, the last move, the turning pyramid, and a seat's points."""
    board, marks = scene.position, layer(svg, "marks", fill="#fff")

    def light(cell: int, **style: object) -> None:
        marks.add(svg.use("#tile", transform=placed(layout.centres[cell]), **style))

    if board.solo and not scene.beat:
        for cell in board.scoring(1):
            light(cell, fill=LOOKS[SOLO_COLOURS[board.colours[cell] or 0]].glow, fill_opacity=0.24)
    if board.laid is not None:
        light(board.laid, fill_opacity=0.12, stroke="#fff", stroke_opacity=0.7, stroke_width=2.5)
    if scene.beat and scene.beat.step:
        light(board.chain[scene.beat.step - 1], fill_opacity=0.24)
    if scene.spotlight:
        for cell in board.scoring(scene.spotlight):
            light(cell, fill_opacity=0.24)


def _pyramids(svg: Drawing, scene: BoardScene, layout: Layout, sides: dict[int, str]) -> None:
    board, pieces = scene.position, layer(svg, "pyramids")
    for cell, winding in motion.windings(board, scene.beat.step if scene.beat else len(board.chain)).items():
        name, angle = board.grid.cells[cell], short(winding * layout.step)
        piece = pieces.add(svg.g(id=f"at-{name}", transform=placed(layout.centres[cell])))
        cog = piece.add(svg.g(id=f"cog-{name}", transform=f"rotate({angle})"))
        colour = colour_of(sides, winding % len(board.grid.ways), board.colours[cell])
        shape = cog.add(svg.use(f"#pyramid-{colour}"))
        if scene.live:
            # Only the style, and not the attribute, can be given a transition everywhere.
            cog.update({"class": "turns", "style": f"transform:rotate({angle}deg)"})
            if scene.beat and cell == board.laid:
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
    way = aim.way_on(board)
    colour = colour_of(sides, way, aim.colour_on(board) if board.solo else None)
    preview.add(
        svg.use(f"#pyramid-{colour}", transform=placed(at, way * layout.step), opacity=0.8, class_="ghost")
    )
    if scene.outcome and scene.outcome.chain:
        _chain(svg, aim.cell, scene.outcome, layout, sides)


def _chain(svg: Drawing, laid: int, outcome: Board, layout: Layout, sides: dict[int, str]) -> None:
    """Show the route that a chain would take, and how it would leave each pyramid."""
    chain = layer(svg, "chain", fill="none", stroke_linejoin="round", stroke_linecap="round")
    for first, second in dict.fromkeys(pairwise((laid, *outcome.chain))):
        angle = layout.way_from(first, layout.centres[second]) * layout.step
        border = toward(angle, PITCH / 2 + 3, layout.centres[first])
        arrow = outline([(-9, 4), (0, -5), (9, 4)], closed=False)
        chain.add(svg.path(arrow, transform=placed(border, angle), stroke="#ffd166", stroke_width=4.5))
    for order, cell in enumerate(dict.fromkeys(outcome.chain), 1):
        way = outcome.facing[cell] or 0
        glow = LOOKS[colour_of(sides, way, outcome.colours[cell])].glow
        ending = svg.path(SILHOUETTE, transform=placed(layout.centres[cell], way * layout.step), fill=glow)
        ending.update({"fill-opacity": 0.3, "stroke": glow, "stroke-width": 3, "stroke-dasharray": "7 6"})
        chain.add(ending)
        chain.add(svg.circle(tuple(map(short, layout.centres[cell])), 11, fill="#ffd166"))
        chain.add(label(svg, order, layout.centres[cell], 15, fill=INK, font_weight=800))
