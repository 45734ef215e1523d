"""Between the sheet's millimetres and the picture, which may show the sheet turned upright."""

from dataclasses import dataclass

from pygame_rules.games.crossroads.geometry import Place, Spot
from pygame_rules.svg.drawing import XY


@dataclass(frozen=True)
class View:
    extent: tuple[int, int]
    #: Turned a quarter clockwise.
    upright: bool = False

    @property
    def size(self) -> tuple[int, int]:
        return (self.extent[1], self.extent[0]) if self.upright else self.extent

    @property
    def unit(self) -> float:
        """Grows with the sheet, so that lines are as thick on screen whatever the sheet."""
        return self.extent[0] / 297

    def show(self, place: Spot | Place) -> XY:
        x, y = float(place[0]), float(place[1])
        return (self.extent[1] - y, x) if self.upright else (x, y)

    def spot(self, at: XY) -> Spot:
        x, y = (at[1], self.extent[1] - at[0]) if self.upright else at
        return round(x), round(y)
