"""The rules of Crossroads."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from pygame_rules.core.game import Options, Position
from pygame_rules.core.wording import counted, listed
from pygame_rules.errors import IllegalMoveError
from pygame_rules.games.crossroads.geometry import Spot, in_square
from pygame_rules.games.crossroads.notation import parts, write
from pygame_rules.games.crossroads.scoring import NEUTRAL, REACH, Path, Point, Pyramid, points_of

#: Width and height in millimetres.
PAPERS = {"a4": (297, 210), "letter": (279, 216), "a3": (420, 297), "tabloid": (432, 279)}
SIZE_NAMES = {"S": "small", "M": "medium", "L": "large"}


def resolve_options(players: int, chosen: Options) -> Options:
    return {"sheet": chosen.get("sheet", "a3" if players == 5 else "a4")}


def owner_name(owner: int, names: Sequence[str]) -> str:
    return "Neutral" if owner == NEUTRAL else names[owner - 1]


def explain(point: Point, names: Sequence[str]) -> str:
    """Say where a point came from and whose it is."""
    mine, theirs = (owner_name(owner, names) for owner in point.owners)
    if isinstance(point.met, Path):
        cause = f"{mine}'s path crosses {theirs}'s"
    else:
        cause = f"{mine}'s path runs over {theirs}'s {SIZE_NAMES[point.met.size]} pyramid"
    if NEUTRAL in point.owners:
        return f"{cause}: a point for {owner_name(max(point.owners), names)}"
    return f"{cause}: a point each"


@dataclass(frozen=True, kw_only=True, eq=False)
class Sheet(Position):
    paper: str
    #: In the order in which they were placed.
    pyramids: tuple[Pyramid, ...] = ()

    @property
    def extent(self) -> tuple[int, int]:
        return PAPERS[self.paper]

    @property
    def owners(self) -> tuple[int, ...]:
        """The colours in play, in the order in which their triangles are traced."""
        seats = tuple(self.seat_of(turn) for turn in range(self.players))
        return (*seats, NEUTRAL) if self.players == 2 else seats

    @property
    def length(self) -> int:
        return len(REACH) * len(self.owners)

    @property
    def placing(self) -> int:
        """Whose colour the next pyramid has."""
        return self.seat_of(self.played) if self.played < len(REACH) * self.players else NEUTRAL

    @cached_property
    def points(self) -> tuple[Point, ...]:
        return points_of(self.pyramids)

    @cached_property
    def scores(self) -> tuple[int, ...]:
        return self.score(self.points)

    def score(self, points: Sequence[Point]) -> tuple[int, ...]:
        return tuple(sum(seat in point.owners for point in points) for seat in range(1, self.players + 1))

    def held(self, owner: int) -> tuple[str, ...]:
        """The sizes of that colour that are still to be placed."""
        placed = {pyramid.size for pyramid in self.pyramids if pyramid.owner == owner}
        return tuple(size for size in REACH if size not in placed)

    def in_the_way(self, size: str, centre: Spot) -> Pyramid | None:
        """A pyramid whose footprint would touch that of a new one."""
        return next(
            (old for old in self.pyramids if in_square(centre, old.centre, old.reach + REACH[size])), None
        )

    def on_paper(self, size: str, centre: Spot) -> Spot:
        """The nearest centre whose footprint lies on the sheet."""
        reach, (width, height) = REACH[size], self.extent
        return min(max(centre[0], reach), width - reach), min(max(centre[1], reach), height - reach)

    def _play(self, move: str) -> Self:
        size, centre = parts(move)
        held = self.held(self.placing)
        if size not in held:
            whose = "the neutral" if self.placing == NEUTRAL else "this player's"
            raise IllegalMoveError(
                f"{whose} {SIZE_NAMES[size]} pyramid is already placed; use {listed(held, 'or')}"
            )
        if (inside := self.on_paper(size, centre)) != centre:
            raise IllegalMoveError(
                f"the pyramid would be off the sheet; the nearest on it is {write(size, inside)}"
            )
        if old := self.in_the_way(size, centre):
            raise IllegalMoveError(
                f"it would touch the pyramid at {write('', old.centre)}; "
                f"keep {old.reach + REACH[size] + 1} mm from its centre, across or down"
            )
        pyramids = (*self.pyramids, Pyramid(self.placing, size, centre))
        return replace(self, played=self.played + 1, move=move, before=self, pyramids=pyramids)

    def effect(self) -> str:
        now, earlier = set(self.points), set(self.before.points if self.before else ())
        made, undone = len(now - earlier), len(earlier - now)
        changes = {f"scores in {counted(made, 'place')}": made, f"undoes {counted(undone, 'point')}": undone}
        return " and ".join(words for words, number in changes.items() if number)

    def lines(self, names: Sequence[str], with_points: bool = True) -> list[str]:
        lines = []
        for owner in self.owners:
            placed = [
                write(pyramid.size, pyramid.centre) for pyramid in self.pyramids if pyramid.owner == owner
            ]
            held = [f"(holds {' '.join(self.held(owner))})"] if self.held(owner) else []
            lines.append(f"{owner_name(owner, names)}: {' '.join(placed + held)}")
        if with_points and self.points:
            lines += ["", "Points:"]
            lines += [f"At {round(p.place[0])},{round(p.place[1])} {explain(p, names)}" for p in self.points]
        return lines

    def facts(self) -> dict[str, Any]:
        def seat(owner: int) -> int | None:
            return None if owner == NEUTRAL else owner

        return {
            "pyramids": [
                {"seat": seat(owner), "size": size, "x": x, "y": y} for owner, size, (x, y) in self.pyramids
            ],
            "points": [
                {
                    "kind": point.kind,
                    "seats": [seat(owner) for owner in point.owners],
                    "x": round(float(point.place[0]), 2),
                    "y": round(float(point.place[1]), 2),
                }
                for point in self.points
            ],
        }
