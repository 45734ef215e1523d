"""A Crossroads position as SVG."""

import math

from pygame_rules.games.crossroads.scoring import REACH, Path, Point, paths_between
from pygame_rules.games.crossroads.sheet import Sheet
from pygame_rules.games.crossroads.ui import motion
from pygame_rules.games.crossroads.ui.aim import Aim
from pygame_rules.games.crossroads.ui.pieces import colour_of, footprint, point_mark, pyramid, square
from pygame_rules.games.crossroads.ui.view import View
from pygame_rules.svg.drawing import (
    INK,
    LOOKS,
    PAPER,
    Drawing,
    Element,
    canvas,
    label,
    layer,
    outline,
    placed,
    short,
)
from pygame_rules.svg.game_ui import Scene
from pygame_rules.svg.layer_cache import cached_layers

SheetScene = Scene[Sheet, Aim]
PENCIL, WARNING = "#7d745f", "#b3122e"
STRING, MARKER = 0.8, 2.4
#: How much larger a point's mark is while it is being explained or promised.
PROMINENT = 1.4


def view_of(scene: SheetScene) -> View:
    return View(scene.position.extent, scene.upright)


def draw(scene: SheetScene) -> Drawing:
    sheet, view = scene.position, view_of(scene)
    step = scene.frame.step if scene.frame else motion.last_step(sheet)
    svg = canvas(0, 0, *view.size)
    svg.update({"width": view.size[0] * 2, "height": view.size[1] * 2})
    shown, lit = shown_points(scene), tuple(pointed_at(scene))
    coming = scene.outcome.points if scene.outcome else shown
    _paper(svg, scene, view)
    _halos(svg, scene, view, lit)
    _paths(svg, scene, view, step)
    _pyramids(svg, scene, view, step)
    _ghost(svg, scene, view)
    _points(svg, scene, view, tuple(point for point in shown if point in coming), lit)
    _promises(svg, scene, view, [point for point in coming if point not in shown])
    return svg


def shown_points(scene: SheetScene) -> tuple[Point, ...]:
    sheet = scene.position
    if sheet.over:
        return sheet.points[: motion.marked(sheet, scene.frame.step)] if scene.frame else sheet.points
    return sheet.points if scene.aids else ()


def pointed_at(scene: SheetScene) -> list[Point]:
    """The points of the seat in the spotlight, or else the nearest under the pointer."""
    points, view, pointer = shown_points(scene), view_of(scene), scene.pointer
    if scene.spotlight:
        return [point for point in points if scene.spotlight in point.owners]
    if not pointer or not points:
        return []
    # A finger needs more room than a mouse, and has it once there is nothing left to place.
    within = view.unit * (4 if scene.aim else 11)
    nearest = min(points, key=lambda point: math.dist(pointer, view.show(point.place))).place
    if math.dist(pointer, view.show(nearest)) > within:
        return []
    return [point for point in points if point.place == nearest]


@cached_layers
def _paper(svg: Drawing, scene: SheetScene, view: View) -> None:
    paper, (width, height) = layer(svg, "paper", fill=PENCIL), view.extent
    paper.add(svg.rect((0, 0), view.size, rx=1.5, fill=PAPER, stroke="#ddd2b8", stroke_width=0.6))
    # A ruler along two edges, for reading and typing moves.
    ticks = [((x, 0), (x, 2 if x % 50 else 4)) for x in range(10, width, 10)]
    ticks += [((0, y), (2 if y % 50 else 4, y)) for y in range(10, height, 10)]
    ruler = "".join(outline(map(view.show, tick), closed=False) for tick in ticks)
    paper.add(svg.path(ruler, stroke=PENCIL, stroke_width=0.3, opacity=0.6))
    inset = round(4 + 5 * view.unit)
    numbers = [(x, (x, inset)) for x in range(50, width - 9, 50)] + [
        (y, (inset, y)) for y in range(50, height - 5, 50)
    ]
    for number, spot in numbers:
        paper.add(label(svg, number, view.show(spot), 4.2 * view.unit, opacity=0.75))


def _line(
    svg: Drawing, path: Path, view: View, ink: str, width: float, dashes: tuple[float, ...] = ()
) -> Element:
    line = svg.path(
        outline(map(view.show, path.ends), closed=False), stroke=ink, stroke_width=short(width * view.unit)
    )
    if dashes:
        line["stroke-dasharray"] = " ".join(short(dash * STRING * 1.2 * view.unit) for dash in dashes)
    return line


def _string(svg: Drawing, scene: SheetScene, path: Path, view: View) -> Element:
    look = LOOKS[colour_of(path.owner, scene.seats)]
    return _line(
        svg, path, view, look.ink, STRING * (1 if not look.dashes or look.dashes[0] > 1 else 1.4), look.dashes
    )


def _halos(svg: Drawing, scene: SheetScene, view: View, lit: tuple[Point, ...]) -> None:
    """Light up the paths that made the points being explained."""
    halos = layer(svg, "halos", fill="none", stroke_linecap="round", stroke_opacity=0.45)
    for path in dict.fromkeys(part for point in lit for part in point[:2] if isinstance(part, Path)):
        if scene.spotlight in (None, path.owner):
            halos.add(_line(svg, path, view, LOOKS[colour_of(path.owner, scene.seats)].glow, 6))


@cached_layers
def _paths(svg: Drawing, scene: SheetScene, view: View, step: int) -> None:
    sheet = scene.position
    strings, traces = (
        layer(svg, name, fill="none", stroke_linecap="round") for name in ("strings", "traces")
    )
    for owner in sheet.owners:
        look = LOOKS[colour_of(owner, scene.seats)]
        paths = paths_between([piece for piece in sheet.pyramids if piece.owner == owner])
        if len(paths) == 3:
            # Round the triangle without lifting the pen.
            paths = [paths[0], paths[2], Path(paths[1].second, paths[1].first)]
        for number, path in enumerate(paths):
            if number >= motion.progress(sheet, owner, step):
                if scene.aids:
                    strings.add(_string(svg, scene, path, view))
                continue
            trace = traces.add(svg.g(id=f"trace-{owner}-{number}"))
            stroke = trace.add(_line(svg, path, view, look.ink, MARKER))
            if scene.live and scene.frame:
                stroke.update({"class": "traces", "pathLength": 1})
            if look.dashes:
                trace.add(_line(svg, path, view, PAPER, STRING, look.dashes))


@cached_layers
def _pyramids(svg: Drawing, scene: SheetScene, view: View, step: int) -> None:
    sheet, pieces = scene.position, layer(svg, "pyramids")
    for number, (owner, size, centre) in enumerate(sheet.pyramids, 1):
        colour, at = colour_of(owner, scene.seats), view.show(centre)
        lifted = motion.progress(sheet, owner, step) == motion.STEPS_PER_COLOUR
        moving = scene.live and scene.frame
        if lifted:
            pieces.add(footprint(svg, colour, size, at, view.unit))["id"] = f"footprint-{number}"
        if lifted and not moving:
            continue
        stand = pieces.add(svg.g(id=f"pyramid-{number}", transform=placed(at)))
        piece = stand.add(pyramid(svg, colour, size))
        if moving and (lifted or number == sheet.played):
            piece["class"] = "lifts" if lifted else "lands"
        if number == sheet.played and not sheet.over:
            stand.add(
                square(svg, REACH[size] + 2, rx=2, fill="none", stroke=INK, stroke_width=0.5, opacity=0.5)
            )


def _ghost(svg: Drawing, scene: SheetScene, view: View) -> None:
    sheet, aim = scene.position, scene.aim
    preview = layer(svg, "preview", fill="none", stroke_linecap="round")
    if not aim or not (centre := aim.centre_on(sheet)):
        return
    size = aim.size_on(sheet)
    if scene.outcome:
        for path in paths_between(scene.outcome.pyramids):
            if path.second.centre == centre:
                preview.add(_string(svg, scene, path, view))
    ghost = preview.add(svg.g(transform=placed(view.show(centre)), class_="ghost"))
    ghost.add(pyramid(svg, colour_of(sheet.placing, scene.seats), size, opacity=0.7))
    blocker = sheet.in_the_way(size, centre)
    ghost.add(
        square(svg, REACH[size] + 2, rx=2, stroke=WARNING if blocker else INK, stroke_dasharray="2 2.5")
    )
    if blocker:
        clash = preview.add(svg.g(transform=placed(view.show(blocker.centre)), stroke=WARNING))
        clash.add(square(svg, blocker.reach, stroke_width=1.4, fill=WARNING, fill_opacity=0.2))
        ghost.add(svg.path("M-5-5L5 5M5-5L-5 5", stroke=WARNING, stroke_width=2.2))


@cached_layers
def _points(
    svg: Drawing, scene: SheetScene, view: View, points: tuple[Point, ...], lit: tuple[Point, ...]
) -> None:
    marks, defined = layer(svg, "points"), set()
    for point in points:
        # Strong players make a hundred points, but of few kinds.
        name = "-".join((point.kind, *(colour_of(owner, scene.seats) for owner in sorted(point.owners))))
        if name not in defined:
            defined.add(name)
            svg.defs.add(point_mark(svg, point, scene.seats, id=name))
        scale = view.unit * (PROMINENT if point in lit else 1.2 if scene.position.over else 0.9)
        stand = marks.add(svg.g(transform=placed(view.show(point.place), scale=scale)))
        mark = stand.add(svg.use(f"#{name}"))
        if lit and point not in lit:
            stand["opacity"] = 0.3
        if scene.live and scene.frame and scene.position.over:
            mark["class"] = "lands"


def _promises(svg: Drawing, scene: SheetScene, view: View, points: list[Point]) -> None:
    """Mark the points that the aimed move would make."""
    marks = layer(svg, "promises")
    for point in points:
        at = placed(view.show(point.place), scale=view.unit * PROMINENT)
        marks.add(point_mark(svg, point, scene.seats, transform=at))
