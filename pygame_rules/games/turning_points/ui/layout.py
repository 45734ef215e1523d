"""Where things lie in the picture: the cells, the seats around them, and the table under both."""

import math
from dataclasses import dataclass
from functools import cache

from pygame_rules.games.turning_points.grid import Grid
from pygame_rules.svg.drawing import XY, toward

#: From one cell's centre to the next.
PITCH = 100
#: In `Layout.unit`s: the gap that holds the coordinates, the depth of a seat's band, and its greatest width.
MARGIN, BAND, SQUARE_BAND, HEX_BAND = 24, 46, 300, 180


@dataclass(frozen=True)
class Layout:
    centres: tuple[XY, ...]
    #: Degrees from one direction to the next.
    step: float
    #: Grows with the board, so that text is the same size on screen whatever the board.
    unit: float
    #: For each direction, the middle of the band of a seat on that side.
    sides: tuple[XY, ...]
    band_width: int
    #: The table's left, top, width and height.
    bounds: tuple[float, float, float, float]

    def cell_at(self, at: XY) -> int | None:
        cell = min(range(len(self.centres)), key=lambda cell: math.dist(at, self.centres[cell]))
        offset = at[0] - self.centres[cell][0], at[1] - self.centres[cell][1]
        inside = all(
            _reach(offset, direction * self.step) <= PITCH / 2 + 0.01 for direction in range(len(self.sides))
        )
        return cell if inside else None

    def direction_from(self, cell: int, at: XY) -> int:
        x, y = self.centres[cell]
        return round(math.degrees(math.atan2(at[0] - x, y - at[1])) / self.step) % len(self.sides)


@cache
def layout_of(grid: Grid, seated: tuple[int, ...]) -> Layout:
    """Lay out a grid with room for a seat on each of the given directions."""
    step, square = 360 / len(grid.directions), grid.kind == "square"
    across = toward(90 if square else 120, PITCH)
    centres = tuple((column * across[0], column * across[1] + row * PITCH) for column, row in grid.places)
    unit = max(max(axis) - min(axis) + PITCH for axis in zip(*centres, strict=True)) / 400
    sides = tuple(
        _side(centres, direction * step, step, (MARGIN + BAND / 2 - 4) * unit)
        for direction in range(len(grid.directions))
    )
    band_width = SQUARE_BAND if square else HEX_BAND
    # The table is the smallest box around some discs: one for each cell, and one at each end of a band.
    discs = [(centre, PITCH / 2 + (MARGIN + (0 if square else 6)) * unit) for centre in centres]
    for direction in seated:
        ends = (
            toward(direction * step + turn, (band_width - 20) / 2 * unit, sides[direction])
            for turn in (90, -90)
        )
        discs += [(end, (BAND / 2 + 4) * unit) for end in ends]
    left, top = (min(at[axis] - radius for at, radius in discs) for axis in (0, 1))
    right, bottom = (max(at[axis] + radius for at, radius in discs) for axis in (0, 1))
    return Layout(centres, step, unit, sides, band_width, (left, top, right - left, bottom - top))


def _side(centres: tuple[XY, ...], angle: float, step: float, gap: float) -> XY:
    """The middle of one side of the polygon that has a side for each direction and just holds the cells."""
    before, ahead, after = (max(_reach(at, angle + turn) for at in centres) for turn in (-step, 0, step))
    along = (after - before) / 2 / math.sin(math.radians(step))
    return toward(angle + 90, along, toward(angle, ahead + PITCH / 2 + gap))


def _reach(at: XY, angle: float) -> float:
    """How far a place lies in a direction."""
    x, y = toward(angle, 1)
    return at[0] * x + at[1] * y
