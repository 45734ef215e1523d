"""A Crossroads move that is still being chosen."""

from typing import NamedTuple

from pygame_rules.games.crossroads.geometry import Spot
from pygame_rules.games.crossroads.sheet import Sheet


class Aim(NamedTuple):
    size: str | None = None
    centre: Spot | None = None

    def size_on(self, sheet: Sheet) -> str:
        """The chosen size if it is still held, and otherwise the largest that is."""
        held = sheet.held(sheet.placing)
        return self.size if self.size and self.size in held else held[-1]

    def centre_on(self, sheet: Sheet) -> Spot | None:
        """The chosen centre, stopped at the sheet's edge."""
        return self.centre and sheet.on_paper(self.size_on(sheet), self.centre)
