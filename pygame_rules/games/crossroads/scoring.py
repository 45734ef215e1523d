"""Pyramids, the paths between them, and the points that the paths make."""

from collections.abc import Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from pygame_rules.games.crossroads.geometry import Place, Spot, crossing, in_square, meets_square, nearest

#: How far each size's footprint reaches from its centre, in millimetres.
REACH = {"S": 7, "M": 10, "L": 13}
#: The owner of the third colour in a game of two.
NEUTRAL = 0


class Pyramid(NamedTuple):
    #: A seat, or `NEUTRAL`.
    owner: int
    size: str
    centre: Spot

    @property
    def reach(self) -> int:
        return REACH[self.size]


class Path(NamedTuple):
    first: Pyramid
    second: Pyramid

    @property
    def owner(self) -> int:
        return self.first.owner

    @property
    def ends(self) -> tuple[Spot, Spot]:
        return self.first.centre, self.second.centre


class Point(NamedTuple):
    """One point for each of two colours: a path crosses another, or runs over a pyramid."""

    path: Path
    met: Path | Pyramid
    place: Place

    @property
    def kind(self) -> Literal["crossing", "over"]:
        return "crossing" if isinstance(self.met, Path) else "over"

    @property
    def owners(self) -> tuple[int, int]:
        return self.path.owner, self.met.owner


def paths_between(pyramids: Sequence[Pyramid]) -> list[Path]:
    return [Path(first, second) for first, second in combinations(pyramids, 2) if first.owner == second.owner]


def points_of(pyramids: Sequence[Pyramid]) -> tuple[Point, ...]:
    paths = paths_between(pyramids)
    points = []
    crossed: dict[Path, list[Path]] = {path: [] for path in paths}
    for path, other in combinations(paths, 2):
        place = crossing(*path.ends, *other.ends) if path.owner != other.owner else None
        if place and not any(in_square(place, pyramid.centre, pyramid.reach) for pyramid in pyramids):
            points.append(Point(path, other, place))
            crossed[path].append(other)
            crossed[other].append(path)
    for path in paths:
        for pyramid in pyramids:
            if pyramid.owner != path.owner and meets_square(*path.ends, pyramid.centre, pyramid.reach):
                # With both of the pyramid's paths plainly crossed, nothing there is in doubt.
                in_doubt = sum(pyramid in other for other in crossed[path]) < 2
                if in_doubt:
                    points.append(Point(path, pyramid, nearest(*path.ends, pyramid.centre)))
    return tuple(points)
