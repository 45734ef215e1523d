"""The rules of Turning Points."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from pygame_rules.errors import IllegalMoveError, OptionError
from pygame_rules.game import Options, Position
from pygame_rules.turning_points.grid import COMPASS, EDGE, Grid, cell_name, grid_of
from pygame_rules.turning_points.notation import parts
from pygame_rules.words import counted, listed

DEFAULT_BOARDS = {
    1: ("square", 4),
    2: ("square", 4),
    3: ("hex", 3),
    4: ("square", 5),
    5: ("hex", 4),
    6: ("hex", 4),
}
GRID_PLAYERS = {"square": (1, 2, 4), "hex": (2, 3, 5, 6), "hexagon": (2, 3, 5, 6)}
SEAT_WAYS = {
    1: (),
    2: ("s", "n"),
    3: ("s", "nw", "ne"),
    4: ("s", "w", "n", "e"),
    5: ("s", "sw", "nw", "n", "ne"),
    6: ("s", "sw", "nw", "n", "ne", "se"),
}
DEFAULT_HEXAGON, LARGEST_HEXAGON = 3, 4
SOLO_SUPPLY = 4

#: For each cell, the index of a way; None where the cell is empty.
Ways = tuple[int | None, ...]


def settle(players: int, chosen: Options) -> Options:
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
    facing: Ways
    #: In solo, the side whose colour each pyramid has.
    colours: Ways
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
    def seat_ways(self) -> tuple[int, ...]:
        return tuple(self.grid.ways.index(way) for way in SEAT_WAYS[self.players])

    @cached_property
    def scores(self) -> tuple[int, ...]:
        return self.score(self.facing)

    @property
    def winners(self) -> tuple[int, ...]:
        return () if self.solo and self.scores[0] < self.length else super().winners

    def score(self, facing: Ways) -> tuple[int, ...]:
        """The scores if the pyramids faced so, as they do part of the way through a chain."""
        if self.solo:
            return (
                sum(way is not None and way == home for way, home in zip(facing, self.colours, strict=True)),
            )
        return tuple(facing.count(way) for way in self.seat_ways)

    def scoring(self, seat: int) -> list[int]:
        """The cells that score for a seat."""
        homes = self.colours if self.solo else (self.seat_ways[seat - 1],) * self.length
        return [cell for cell, way in enumerate(self.facing) if way is not None and way == homes[cell]]

    def supply(self, colour: int) -> int:
        return SOLO_SUPPLY - self.colours.count(colour)

    def _play(self, move: str) -> Self:
        cell_text, way_text, colour_text = parts(move)
        laid, way = self._free_cell(cell_text), self._way(way_text)
        facing, colours = list(self.facing), list(self.colours)
        facing[laid], colours[laid] = way, self._colour(colour_text)
        chain = []
        cell = self.grid.ahead[laid][way]
        while cell != EDGE and (was := facing[cell]) is not None:
            facing[cell] = way = (was + 1) % len(self.grid.ways)
            chain.append(cell)
            cell = self.grid.ahead[cell][way]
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

    def _way(self, name: str) -> int:
        if name not in self.grid.ways:
            raise IllegalMoveError(
                f"the {self.grid} has no direction {name}; use {listed(self.grid.ways, 'or')}"
            )
        return self.grid.ways.index(name)

    def _colour(self, name: str | None) -> int | None:
        if not self.solo:
            if name:
                raise IllegalMoveError(f"only solo moves have a colour; leave out :{name}")
            return None
        left = listed((f":{side}" for colour, side in enumerate(self.grid.ways) if self.supply(colour)), "or")
        if not name:
            raise IllegalMoveError(f"a solo move needs a colour; add {left}")
        if not self.supply(self._way(name)):
            raise IllegalMoveError(f"{COMPASS[name]}'s pyramids are used up; use {left}")
        return self._way(name)

    def effect(self) -> str:
        pyramids, turns = len(set(self.chain)), len(self.chain)
        if not turns:
            return ""
        return f"turns {counted(pyramids, 'pyramid')}" + (f" in {turns} steps" if turns > pyramids else "")

    def lines(self, names: Sequence[str], with_points: bool = True) -> list[str]:
        ways = self.grid.ways
        marks = {
            place: "." if way is None else ways[way] + ("" if colour is None else f":{ways[colour]}")
            for place, way, colour in zip(self.grid.places, self.facing, self.colours, strict=True)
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
        sides = [f"{COMPASS[ways[way]]} is {names[seat]}" for seat, way in enumerate(self.seat_ways)]
        return [row.rstrip() for row in rows] + (["", f"Sides: {', '.join(sides)}"] if sides else [])

    def facts(self) -> dict[str, Any]:
        def by_cell(ways: Ways) -> dict[str, str]:
            return {
                self.grid.cells[cell]: self.grid.ways[way] for cell, way in enumerate(ways) if way is not None
            }

        facts = {"board": by_cell(self.facing), "chain": [self.grid.cells[cell] for cell in self.chain]}
        return facts | {"pyramid_colours": by_cell(self.colours)} if self.solo else facts
