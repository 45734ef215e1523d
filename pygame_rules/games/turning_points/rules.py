"""The rules of Turning Points."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from pygame_rules.core.game import Options, Position
from pygame_rules.core.wording import counted, listed
from pygame_rules.errors import IllegalMoveError, OptionError
from pygame_rules.games.turning_points.grid import COMPASS, EDGE, Grid, cell_name, grid_of
from pygame_rules.games.turning_points.notation import parts

DEFAULT_BOARDS = {
    1: ("square", 4),
    2: ("square", 4),
    3: ("hex", 3),
    4: ("square", 5),
    5: ("hex", 4),
    6: ("hex", 4),
}
GRID_PLAYERS = {"square": (1, 2, 4), "hex": (2, 3, 5, 6), "hexagon": (2, 3, 5, 6)}
SEAT_DIRECTIONS = {
    1: (),
    2: ("s", "n"),
    3: ("s", "nw", "ne"),
    4: ("s", "w", "n", "e"),
    5: ("s", "sw", "nw", "n", "ne"),
    6: ("s", "sw", "nw", "n", "ne", "se"),
}
DEFAULT_HEXAGON, LARGEST_HEXAGON = 3, 4
SOLO_SUPPLY = 4

#: For each cell, the index of a direction; None where the cell is empty.
Directions = tuple[int | None, ...]


def resolve_options(players: int, chosen: Options) -> Options:
    default_kind, default_size = DEFAULT_BOARDS[players]
    kind = str(chosen.get("grid", default_kind))
    size = int(chosen.get("size", DEFAULT_HEXAGON if kind == "hexagon" else default_size))
    if players not in GRID_PLAYERS[kind]:
        fitting = listed((name for name, counts in GRID_PLAYERS.items() if players in counts), "or")
        raise OptionError(f"for {counted(players, 'player')} the grid must be {fitting}, not {kind}")
    if players == 1 and size != default_size:
        raise OptionError(f"for 1 player the size must be {default_size}, not {size}")
    if kind == "hexagon" and size > LARGEST_HEXAGON:
        raise OptionError(f"a hexagon's size must be 2 to {LARGEST_HEXAGON}, not {size}")
    if len(grid_of(kind, size).cells) < players:
        raise OptionError(f"size {size} has fewer cells than the {players} players; use {size + 1} or more")
    return {"grid": kind, "size": size}


@dataclass(frozen=True, kw_only=True, eq=False)
class Board(Position):
    grid: Grid
    facing: Directions
    #: In solo, the side whose colour each pyramid has.
    colours: Directions
    #: The cell that the last move filled, and the cells that it then turned, in order.
    laid: int | None = None
    chain: tuple[int, ...] = ()

    @classmethod
    def empty(cls, players: int, start: int, grid: Grid) -> Self:
        nothing = (None,) * len(grid.cells)
        return cls(players=players, start=start, grid=grid, facing=nothing, colours=nothing)

    @property
    def length(self) -> int:
        return len(self.grid.cells)

    @property
    def solo(self) -> bool:
        return self.players == 1

    @cached_property
    def seat_directions(self) -> tuple[int, ...]:
        return tuple(self.grid.directions.index(direction) for direction in SEAT_DIRECTIONS[self.players])

    @cached_property
    def scores(self) -> tuple[int, ...]:
        return self.score(self.facing)

    @property
    def winners(self) -> tuple[int, ...]:
        return () if self.solo and self.scores[0] < self.length else super().winners

    def score(self, facing: Directions) -> tuple[int, ...]:
        """The scores if the pyramids faced so, as they do part of the way through a chain."""
        if self.solo:
            return (
                sum(
                    direction is not None and direction == home
                    for direction, home in zip(facing, self.colours, strict=True)
                ),
            )
        return tuple(facing.count(direction) for direction in self.seat_directions)

    def scoring(self, seat: int) -> list[int]:
        """The cells that score for a seat."""
        homes = self.colours if self.solo else (self.seat_directions[seat - 1],) * self.length
        return [
            cell
            for cell, direction in enumerate(self.facing)
            if direction is not None and direction == homes[cell]
        ]

    def supply(self, colour: int) -> int:
        return SOLO_SUPPLY - self.colours.count(colour)

    def _play(self, move: str) -> Self:
        cell_text, direction_text, colour_text = parts(move)
        laid, direction = self._free_cell(cell_text), self._direction(direction_text)
        facing, colours = list(self.facing), list(self.colours)
        facing[laid], colours[laid] = direction, self._colour(colour_text)
        chain = []
        cell = self.grid.ahead[laid][direction]
        while cell != EDGE and (was := facing[cell]) is not None:
            facing[cell] = direction = (was + 1) % len(self.grid.directions)
            chain.append(cell)
            cell = self.grid.ahead[cell][direction]
        return replace(
            self,
            played=self.played + 1,
            move=move,
            before=self,
            facing=tuple(facing),
            colours=tuple(colours),
            laid=laid,
            chain=tuple(chain),
        )

    def _free_cell(self, name: str) -> int:
        cells = self.grid.cells
        if name in cells and self.facing[cells.index(name)] is None:
            return cells.index(name)
        problem = "is taken" if name in cells else f"is not on the {self.grid}"
        raise IllegalMoveError(
            f"{name} {problem}; choose an empty cell, such as {cells[self.facing.index(None)]}"
        )

    def _direction(self, name: str) -> int:
        if name not in self.grid.directions:
            raise IllegalMoveError(
                f"the {self.grid} has no direction {name}; use {listed(self.grid.directions, 'or')}"
            )
        return self.grid.directions.index(name)

    def _colour(self, name: str | None) -> int | None:
        if not self.solo:
            if name:
                raise IllegalMoveError(f"only solo moves have a colour; leave out :{name}")
            return None
        left = listed(
            (f":{side}" for colour, side in enumerate(self.grid.directions) if self.supply(colour)), "or"
        )
        if not name:
            raise IllegalMoveError(f"a solo move needs a colour; add {left}")
        if not self.supply(self._direction(name)):
            raise IllegalMoveError(f"{COMPASS[name]}'s pyramids are used up; use {left}")
        return self._direction(name)

    def effect(self) -> str:
        pyramids, turns = len(set(self.chain)), len(self.chain)
        if not turns:
            return ""
        return f"turns {counted(pyramids, 'pyramid')}" + (f" in {turns} steps" if turns > pyramids else "")

    def lines(self, names: Sequence[str], with_points: bool = True) -> list[str]:
        directions = self.grid.directions
        marks = {
            place: "."
            if direction is None
            else directions[direction] + ("" if colour is None else f":{directions[colour]}")
            for place, direction, colour in zip(self.grid.places, self.facing, self.colours, strict=True)
        }
        span = range(max(row for _, row in marks) + 1)
        # On hexes each column sits half a cell lower, so a cell takes two lines.
        rise, slant = (1, 0) if self.grid.kind == "square" else (2, 1)
        page: dict[int, list[str]] = {}
        for (column, row), mark in marks.items():
            label = f"{cell_name(column, row)} {mark}" if slant else mark
            page.setdefault(row * rise + column * slant, [""] * len(span))[column] = label
        if slant:
            rows = ["".join(f"{label:7}" for label in page[line]) for line in sorted(page)]
        else:
            rows = ["   " + "".join(f"{cell_name(column, 0)[0]:4}" for column in span)]
            rows += [f"{row + 1:<3}" + "".join(f"{label:4}" for label in page[row]) for row in span]
        sides = [
            f"{COMPASS[directions[direction]]} is {names[seat]}"
            for seat, direction in enumerate(self.seat_directions)
        ]
        return [row.rstrip() for row in rows] + (["", f"Sides: {', '.join(sides)}"] if sides else [])

    def facts(self) -> dict[str, Any]:
        def by_cell(directions: Directions) -> dict[str, str]:
            return {
                self.grid.cells[cell]: self.grid.directions[direction]
                for cell, direction in enumerate(directions)
                if direction is not None
            }

        facts = {"board": by_cell(self.facing), "chain": [self.grid.cells[cell] for cell in self.chain]}
        return facts | {"pyramid_colours": by_cell(self.colours)} if self.solo else facts
