"""What a study draws on any game's board: marks, arrows, and the place where an arrow is being started."""

import math
from collections.abc import Callable
from typing import Any

from pygame_rules.svg.drawing import INK, XY, Drawing, Element, label, layer, outline, placed, short, toward
from pygame_rules.svg.scene import Scene


def annotate(
    svg: Drawing, scene: Scene[Any, Any], locate: Callable[[str], XY], radius: float, ink: str, edge: str
) -> None:
    """Add a layer of rings and arrows in `ink`, edged so that they show on any piece."""
    notes = layer(svg, "notes", fill="none", stroke_linecap="round", stroke_linejoin="round")

    def draw(shape: str, **style: object) -> None:
        for colour, width in ((edge, radius / 3.8), (ink, radius / 6.5)):
            notes.add(svg.path(shape, stroke=colour, stroke_width=short(width), **style))

    for place in scene.marks:
        draw(_ring(locate(place), radius))
    for start, end in scene.arrows:
        draw(_arrow(locate(start), locate(end), radius / 2))
    if scene.cursor:
        draw(_ring(locate(scene.cursor), radius), stroke_dasharray=f"0 {short(radius * math.tau / 16)}")


def _ring(centre: XY, radius: float) -> str:
    top, r = outline([toward(0, radius, centre)], closed=False), short(radius)
    return f"{top}a{r} {r} 0 000 {short(2 * radius)}a{r} {r} 0 000 {short(-2 * radius)}"


def _arrow(start: XY, end: XY, head: float) -> str:
    """It stops short of both places, so as not to hide what is on them."""
    angle = math.degrees(math.atan2(end[0] - start[0], start[1] - end[1]))
    gap = min(head * 0.7, math.dist(start, end) / 5)
    tip = toward(angle, -gap, end)
    barbs = toward(angle + 148, head, tip), tip, toward(angle - 148, head, tip)
    return outline([toward(angle, gap, start), tip], closed=False) + outline(barbs, closed=False)


def badge(svg: Drawing, text: object, at: XY, radius: float, fill: str = "#fff") -> Element:
    """A number on a disc."""
    disc = svg.g(transform=placed(at, scale=radius / 10))
    disc.add(svg.circle((0, 0), 10, fill=fill, stroke=INK))
    disc.add(label(svg, text, (0, 0), 13 if len(str(text)) < 2 else 11, fill=INK, font_weight=800))
    return disc
