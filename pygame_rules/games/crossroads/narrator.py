"""A Crossroads position in words."""

from collections.abc import Sequence

from pygame_rules.core.narrator import Narrator
from pygame_rules.core.phrases import possessive
from pygame_rules.games.crossroads import wording
from pygame_rules.games.crossroads.notation import write
from pygame_rules.games.crossroads.scoring import NEUTRAL, Path, Point
from pygame_rules.games.crossroads.sheet import Sheet


class SheetNarrator(Narrator[Sheet]):
    def effect(self, position: Sheet) -> str:
        changes = zip((wording.SCORES, wording.UNDOES), _made_and_undone(position), strict=True)
        return " ".join(words.format(count=count) for words, count in changes if count)

    def deed(self, position: Sheet, name: str) -> str:
        made, _ = _made_and_undone(position)
        words = wording.PLACED_AND_SCORED if made else wording.PLACED
        return words.format(name=name, size=wording.SIZES[position.pyramids[-1].size], count=made)

    def lines(self, position: Sheet, names: Sequence[str], with_points: bool = True) -> list[str]:
        lines = []
        for owner in position.owners:
            pyramids = [write(size, centre) for whose, size, centre in position.pyramids if whose == owner]
            if held := position.held(owner):
                pyramids.append(wording.HOLDS.format(sizes=" ".join(held)))
            lines.append(
                wording.ON_THE_SHEET.format(name=owner_name(owner, names), pyramids=" ".join(pyramids))
            )
        if with_points and position.points:
            lines += ["", wording.POINTS]
            for point in position.points:
                x, y = map(round, point.place)
                lines.append(wording.POINT_AT.format(x=x, y=y, explanation=explain(point, names)))
        return lines


def _made_and_undone(sheet: Sheet) -> tuple[int, int]:
    now, earlier = set(sheet.points), set(sheet.before.points if sheet.before else ())
    return len(now - earlier), len(earlier - now)


def owner_name(owner: int, names: Sequence[str]) -> str:
    return wording.NEUTRAL if owner == NEUTRAL else names[owner - 1]


def explain(point: Point, names: Sequence[str]) -> str:
    """Say where a point came from and whose it is."""
    whose, other = (possessive(owner_name(owner, names)) for owner in point.owners)
    shared = NEUTRAL not in point.owners
    if isinstance(point.met, Path):
        words, size = wording.CROSSING if shared else wording.CROSSING_FOR_ONE, ""
    else:
        words, size = wording.OVER if shared else wording.OVER_FOR_ONE, wording.SIZES[point.met.size]
    return words.format(whose=whose, other=other, size=size, name=names[max(point.owners) - 1])
