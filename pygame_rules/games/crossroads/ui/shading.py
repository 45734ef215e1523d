"""The map on the sheet: where a last pyramid wins or ties, or where an earlier one gains most at once."""

from typing import Any, Literal, NamedTuple

from pygame_rules.core.language import _
from pygame_rules.core.search import Steps
from pygame_rules.games.crossroads.geometry import Spot
from pygame_rules.games.crossroads.narrator import share_of_sheet
from pygame_rules.games.crossroads.sheet import Sheet
from pygame_rules.games.crossroads.sheet_map import map_of
from pygame_rules.games.crossroads.spot_set import SpotSet
from pygame_rules.games.crossroads.ui.aim import Aim
from pygame_rules.games.crossroads.ui.pieces import colour_of, size_label
from pygame_rules.games.crossroads.ui.view import View
from pygame_rules.svg.drawing import INK, LOOKS, PAPER, Drawing, Element, layer, placed, short, sketch
from pygame_rules.svg.layer_cache import cached_layers
from pygame_rules.svg.scene import KeyLine, Scene

Kind = Literal["wins", "ties", "gains"]
#: An area with a smaller share of the sheet is easy to overlook, and gets a ring.
SPECK = 0.002


class Area(NamedTuple):
    kind: Kind
    outline: str
    #: Its part of the legal spots, and the spot in it that is easiest to hit.
    share: float
    middle: Spot
    #: For "gains": what a spot there does to the mover's lead.
    gain: int


class Shading(NamedTuple):
    """The areas for one size of the next pyramid."""

    sheet: Sheet
    size: str
    areas: tuple[Area, ...]


def shadings(sheet: Sheet) -> Steps[tuple[Shading, ...]]:
    """One for each size that the mover holds."""
    found, seat = [], sheet.seat_of(sheet.played)
    for size in sheet.held(sheet.placing):
        sheet_map = yield from map_of(sheet, size)
        by_lead, gain = (yield from sheet_map.by_lead(seat)), 0
        kinds: dict[Kind, list[int]] = {"wins": [lead for lead in by_lead if lead > 0], "ties": [0]}
        if not sheet.is_last_move:
            # Where every spot does the same, there is nothing to show.
            kinds = {"gains": [max(by_lead)]} if len(by_lead) > 1 else {}
            gain = max(by_lead, default=0) - sheet.lead(seat)
        areas = []
        for kind, leads in kinds.items():
            if spots := SpotSet(sheet.extent).union(by_lead[lead] for lead in leads if lead in by_lead):
                share = len(spots) / len(sheet_map.legal)
                areas.append(Area(kind, spots.outline(), share, spots.middle(), gain))
                yield
        found.append(Shading(sheet, size, tuple(areas)))
    return tuple(found)


def shown(scene: Scene[Sheet, Aim]) -> Shading | None:
    """The shading for the size that is being aimed."""
    size = scene.shadings and (scene.aim or Aim()).size_on(scene.shadings[0].sheet)
    return next((shading for shading in scene.shadings if shading.size == size), None)


@cached_layers
def draw(svg: Drawing, scene: Scene[Sheet, Any], view: View, shading: Shading) -> None:
    group = layer(svg, "map", transform=placed((view.size[0], 0), 90) if view.upright else placed((0, 0)))
    for area in shading.areas:
        group.add(_filled(svg, "map", area.kind, _colour(scene, shading), area.outline, view.unit))
        if area.share < SPECK and area.kind != "ties":
            group.add(
                svg.circle(
                    area.middle,
                    short(9 * view.unit),
                    fill="none",
                    stroke=INK,
                    stroke_width=short(0.7 * view.unit),
                )
            )


def _colour(scene: Scene[Sheet, Any], shading: Shading) -> str:
    return colour_of(shading.sheet.seat_of(shading.sheet.played), scene.seats)


def _filled(svg: Drawing, name: str, kind: Kind, colour: str, outline: str, unit: float) -> Element:
    """A tie is dotted, and anything better is striped, so that the map reads without colour."""
    group = svg.g()
    tile = group.add(svg.pattern(size=(4, 4), id=f"{name}-{kind}", patternUnits="userSpaceOnUse"))
    tile["patternTransform"] = placed((0, 0), 45, unit)
    if kind == "ties":
        tile.add(svg.circle((2, 2), 0.55, fill=INK, opacity=0.6))
    else:
        tile.add(svg.rect(size=(4, 4), fill=LOOKS[colour].glow, opacity=0.45))
        tile.add(svg.rect(size=(0.6, 4), fill=INK, opacity=0.35))
    # The border keeps an area of a single spot in sight.
    border = {"stroke": INK, "stroke_width": short((0.15 if kind == "ties" else 0.35) * unit)}
    group.add(svg.path(outline, fill=f"url(#{tile['id']})", fill_rule="evenodd", **border))
    return group


def key(scene: Scene[Sheet, Aim]) -> list[KeyLine]:
    if not (shading := shown(scene)):
        return []
    words = {
        "wins": _("Wins: {share}"),
        "ties": _("Ties: {share}"),
        # Translators: {size} is such as "Large pyramid". {gain} is a change in the lead, such as +2.
        "gains": _("{size}: gains most at once ({gain})"),
    }
    played = shading.sheet.played
    whose = _("Map of move {move}: {name}").format(
        move=played + 1, name=scene.names[shading.sheet.seat_of(played) - 1]
    )
    lines = []
    if shading.sheet.is_last_move and "wins" not in [area.kind for area in shading.areas]:
        lines.append(KeyLine(None, _("No spot wins")))
    for kind, _outline, share, (x, y), gain in shading.areas:
        icon = sketch(0, 0, 14, 14)
        icon.add(icon.rect(size=(14, 14), fill=PAPER, stroke=INK, stroke_opacity=0.5))
        icon.add(_filled(icon, "key", kind, _colour(scene, shading), "M0 0h14v14h-14z", 1))
        said = words[kind].format(
            share=share_of_sheet(share), size=size_label(shading.size), gain=f"{gain:+}"
        )
        lines.append(KeyLine(icon, said, _("For example at {x},{y}.").format(x=x, y=y)))
    return [KeyLine(None, whose), *lines] if lines else []
