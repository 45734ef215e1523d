"""The winner's prize: the sheet in marker and wash, at its true size."""

import math
from binascii import crc32
from collections.abc import Iterator
from itertools import combinations

from pygame_rules.chance import Chance
from pygame_rules.crossroads.geometry import meets_square
from pygame_rules.crossroads.picture import SheetScene
from pygame_rules.crossroads.pieces import colour_of, square
from pygame_rules.crossroads.rules import Sheet
from pygame_rules.crossroads.scoring import paths_between
from pygame_rules.drawing import (
    INK,
    LOOKS,
    PAPER,
    SERIF,
    XY,
    Drawing,
    canvas,
    fitted,
    label,
    layer,
    outline,
    placed,
    short,
    symbol,
    toward,
)

CAPTION_WIDTH, CAPTION_LINE = 56, 5.6
#: Clear of the edge that home printers can't reach.
MARGIN = 12


def art(scene: SheetScene, caption: bool) -> Drawing:
    sheet = scene.position
    width, height = sheet.extent
    svg = canvas(0, 0, width, height)
    svg.update({"width": f"{width}mm", "height": f"{height}mm"})
    # The same game always comes from the same unsteady hand.
    hand = Chance(crc32(repr([piece.centre for piece in sheet.pyramids]).encode()))
    _filters(svg, sheet)
    svg.add(svg.rect((0, 0), sheet.extent, fill=PAPER))
    washes = layer(svg, "washes", filter="url(#bleed)", stroke_linejoin="round")
    footprints = layer(svg, "footprints")
    strokes = layer(svg, "strokes", fill="none", stroke_linecap="round", stroke_linejoin="round")
    for owner in sheet.owners:
        colour = colour_of(owner, scene.seats)
        look, own = LOOKS[colour], [piece for piece in sheet.pyramids if piece.owner == owner]
        if len(own) == 3:
            # Paint gathers at the edge of a wash.
            wash = svg.path(outline(piece.centre for piece in own), fill=look.glow, fill_opacity=0.3)
            washes.add(wash).update({"stroke": look.glow, "stroke-opacity": 0.35, "stroke-width": 3})
        for piece in own:
            stamp = footprints.add(svg.g(transform=placed(piece.centre)))
            stamp.add(
                square(svg, piece.reach, fill=look.glow, fill_opacity=0.2, stroke=look.ink, stroke_width=0.25)
            )
            stamp.add(symbol(svg, colour, (3 - piece.reach, 3 - piece.reach), 1.3, look.ink))
        for first, second in combinations(own, 2):
            for data, thickness, opacity in _marker(first.centre, second.centre, hand):
                strokes.add(svg.path(data, stroke=look.ink, stroke_width=thickness, stroke_opacity=opacity))
    for point in sheet.points:
        ring = _ring((float(point.place[0]), float(point.place[1])), hand)
        strokes.add(svg.path(ring, stroke=INK, stroke_width=0.4, stroke_opacity=0.8))
    svg.add(svg.rect((0, 0), sheet.extent, filter="url(#grain)", opacity=0.5))
    if caption:
        _caption(svg, scene)
    return svg


def _filters(svg: Drawing, sheet: Sheet) -> None:
    whole = {"start": (0, 0), "size": sheet.extent, "filterUnits": "userSpaceOnUse"}
    bleed = svg.defs.add(svg.filter(id="bleed", color_interpolation_filters="sRGB", **whole))
    bleed.feTurbulence(type="fractalNoise", baseFrequency=0.09, numOctaves=3, result="ripple")
    bleed.feDisplacementMap(
        "SourceGraphic", in2="ripple", scale=5, xChannelSelector="R", yChannelSelector="G"
    )
    bleed.feGaussianBlur(stdDeviation=0.25, result="paint")
    bleed.feTurbulence(type="fractalNoise", baseFrequency=0.018, numOctaves=4, seed=7)
    bleed.feColorMatrix(values="0 0 0 0 0  0 0 0 0 0  0 0 0 0 0  1.5 0 0 0 0.1", result="pools")
    bleed.feComposite("paint", in2="pools", operator="in")
    grain = svg.defs.add(svg.filter(id="grain", color_interpolation_filters="sRGB", **whole))
    grain.feTurbulence(type="fractalNoise", baseFrequency=1.4, numOctaves=2)
    grain.feColorMatrix(values="0 0 0 0 1  0 0 0 0 0.98  0 0 0 0 0.94  2.2 0 0 0 -1")


def _marker(start: XY, end: XY, hand: Chance) -> Iterator[tuple[str, float, float]]:
    """One pull of a felt tip: a broad wet stroke, and the streaks that its fibres leave."""
    length = math.dist(start, end)
    angle = math.degrees(math.atan2(end[0] - start[0], start[1] - end[1]))
    bow, run_on = (hand.fraction() - 0.5) * 2.4, 1 + 3 * hand.fraction()

    def pull(offset: float, begin: float, finish: float) -> str:
        places = [
            toward(angle + 90, offset + sway, toward(angle, begin + (finish - begin) * part, start))
            for part, sway in ((0, 0), (0.3, bow), (0.7, bow * 0.4), (1, 0))
        ]
        first, *rest = (f"{short(x)} {short(y)}" for x, y in places)
        return f"M{first}C{' '.join(rest)}"

    yield pull(0, -1, length + run_on), 2.8, 0.6
    for offset in (-0.9, -0.1, 0.8):
        yield pull(offset, length * 0.12 * hand.fraction(), length * (1 - 0.3 * hand.fraction())), 0.7, 0.35
    # Ink pools where the pen first touches.
    yield pull(0, -1, 0.6), 3, 0.45


def _ring(centre: XY, hand: Chance) -> str:
    """A quick loop of a fine pen, which doesn't quite close on itself."""
    begin, radius = 360 * hand.fraction(), 3.1 + 0.5 * hand.fraction()
    return outline(
        (toward(begin + 15 * part, radius + 0.03 * part, centre) for part in range(28)), closed=False
    )


def _caption(svg: Drawing, scene: SheetScene) -> None:
    sheet = scene.position
    height = CAPTION_LINE * (sheet.players + 1.8)
    block = layer(svg, "caption", font_family=SERIF, fill=INK, transform=placed(_quietest(sheet, height)))
    block.add(svg.rect((-3, -3), (CAPTION_WIDTH + 6, short(height + 5)), rx=1, fill=PAPER, opacity=0.85))
    block.add(label(svg, "Crossroads", (0, 2.5), 6.4, "start", font_style="italic"))
    block.add(svg.path(f"M0 7.6h{CAPTION_WIDTH}", stroke=INK, stroke_width=0.2))
    ranked = sorted(range(sheet.players), key=lambda index: -sheet.scores[index])
    for line, index in enumerate(ranked):
        y, colour = CAPTION_LINE * (line + 2.1), scene.seats[index].colour
        weight = "bold" if index + 1 in sheet.winners else "normal"
        block.add(symbol(svg, colour, (1.5, y), 1.4, LOOKS[colour].ink))
        block.add(fitted(svg, scene.names[index], (5, y), 3.8, CAPTION_WIDTH - 12, font_weight=weight))
        block.add(label(svg, sheet.scores[index], (CAPTION_WIDTH, y), 3.8, "end", font_weight=weight))


def _quietest(sheet: Sheet, height: float) -> XY:
    """Where along the bottom or top edge the caption would cover least."""
    right, bottom = sheet.extent[0] - MARGIN - CAPTION_WIDTH, sheet.extent[1] - MARGIN - height
    lines = [path.ends for path in paths_between(sheet.pyramids)]

    def covered(corner: XY) -> int:
        middle = round(corner[1] + height / 2)
        squares = [(round(corner[0] + CAPTION_WIDTH * part), middle) for part in (0.25, 0.75)]
        return sum(
            meets_square(*line, centre, round(height / 2) + 10) for line in lines for centre in squares
        )

    return min(((x, y) for x in (right, MARGIN, (right + MARGIN) / 2) for y in (bottom, MARGIN)), key=covered)
