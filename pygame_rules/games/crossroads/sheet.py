"""A Crossroads position."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from pygame_rules.core.phrases import either
from pygame_rules.core.position import Position
from pygame_rules.errors import IllegalMoveError
from pygame_rules.games.crossroads import wording
from pygame_rules.games.crossroads.geometry import Spot, in_square
from pygame_rules.games.crossroads.notation import parts, write
from pygame_rules.games.crossroads.rules import Turn, turns
from pygame_rules.games.crossroads.scoring import NEUTRAL, REACH, Point, Pyramid, points_of


@dataclass(frozen=True, kw_only=True, eq=False)
class Sheet(Position):
    #: Width and height in millimetres.
    extent: tuple[int, int]
    turns: tuple[Turn, ...]
    #: In the order in which they were placed.
    pyramids: tuple[Pyramid, ...] = ()

    @classmethod
    def empty(cls, players: int, start: int, extent: tuple[int, int]) -> Self:
        return cls(players=players, start=start, extent=extent, turns=turns(players, start))

    @property
    def owners(self) -> tuple[int, ...]:
        """The colours in play, in the order in which their triangles are traced."""
        seats = (*range(self.start, self.players + 1), *range(1, self.start))
        return (*seats, NEUTRAL) if self.players == 2 else seats

    @property
    def length(self) -> int:
        return len(self.turns)

    def seat_of(self, played: int) -> int:
        return self.turns[played % self.length].seat

    @property
    def placing(self) -> int:
        """Whose colour the next pyramid has."""
        return NEUTRAL if self.over else self.turns[self.played].owner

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

    @property
    def pieces(self) -> tuple[str, ...]:
        return tuple(f"{owner}:{write(size, centre)}" for owner, size, centre in self.pyramids)

    def set_up(self, pieces: Sequence[str]) -> Self:
        sheet = self
        for piece in pieces:
            owner, _, move = piece.partition(":")
            try:
                sheet = replace(sheet, pyramids=sheet._stand(owner, *parts(move)))
            except IllegalMoveError as error:
                raise IllegalMoveError(wording.IN_PIECE.format(piece=piece, problem=error)) from None
        order = turns(self.players, self.start, [pyramid.owner for pyramid in sheet.pyramids])
        sheet = replace(sheet, played=len(pieces), turns=order)
        if sheet.to_move not in (None, self.start):
            raise IllegalMoveError(wording.NOTHING_TO_PLACE.format(seat=self.start, other=sheet.to_move))
        return sheet

    def _stand(self, owner: str, size: str, centre: Spot) -> tuple[Pyramid, ...]:
        if owner not in map(str, self.owners):
            raise IllegalMoveError(wording.NO_SUCH_OWNER.format(fitting=either(sorted(self.owners))))
        if size not in self.held(int(owner)):
            raise IllegalMoveError(wording.SECOND_OF_A_SIZE.format(size=wording.SIZES[size]))
        return self._with(Pyramid(int(owner), size, centre))

    def check_place(self, place: str) -> None:
        (x, y), (width, height) = map(int, place.split(",")), self.extent
        if not (0 <= x <= width and 0 <= y <= height):
            raise IllegalMoveError(wording.NO_SUCH_POINT.format(place=place, width=width, height=height))

    def _play(self, move: str) -> Self:
        size, centre = parts(move)
        held = self.held(self.placing)
        if size not in held:
            problem = wording.NEUTRAL_ALREADY_PLACED if self.placing == NEUTRAL else wording.ALREADY_PLACED
            raise IllegalMoveError(problem.format(size=wording.SIZES[size], fitting=either(held)))
        pyramids = self._with(Pyramid(self.placing, size, centre))
        return replace(self, played=self.played + 1, move=move, before=self, pyramids=pyramids)

    def _with(self, new: Pyramid) -> tuple[Pyramid, ...]:
        if (inside := self.on_paper(new.size, new.centre)) != new.centre:
            raise IllegalMoveError(wording.OFF_THE_SHEET.format(fitting=write(new.size, inside)))
        if old := self.in_the_way(new.size, new.centre):
            raise IllegalMoveError(
                wording.TOUCHING.format(centre=write("", old.centre), distance=old.reach + new.reach + 1)
            )
        return *self.pyramids, new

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
