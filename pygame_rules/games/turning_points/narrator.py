"""A Turning Points position in words."""

from collections.abc import Sequence

from pygame_rules.core.narrator import Narrator
from pygame_rules.games.turning_points import wording
from pygame_rules.games.turning_points.board import Board
from pygame_rules.games.turning_points.grid import cell_name
from pygame_rules.games.turning_points.rules import SEAT_DIRECTIONS


class BoardNarrator(Narrator[Board]):
    def effect(self, position: Board) -> str:
        count, steps = len(set(position.chain)), len(position.chain)
        words = wording.TURNS_IN_STEPS if steps > count else wording.TURNS
        return words.format(count=count, steps=steps) if count else ""

    def deed(self, position: Board, name: str) -> str:
        count = len(set(position.chain))
        return (wording.LAID_AND_TURNED if count else wording.LAID).format(name=name, count=count)

    def lines(self, position: Board, names: Sequence[str], with_points: bool = True) -> list[str]:
        if position.solo:
            return _rows(position)
        sides = (
            wording.SIDE.format(side=wording.COMPASS[side], name=name)
            for side, name in zip(SEAT_DIRECTIONS[position.players], names, strict=True)
        )
        return [*_rows(position), "", wording.SIDES.format(sides=", ".join(sides))]

    def headline(self, position: Board) -> str:
        if not position.solo:
            return ""
        if position.over:
            return wording.SOLVED if position.winners else wording.NOT_SOLVED
        return wording.SOLO_UNDER_WAY.format(left=position.length - position.played, home=position.scores[0])

    def score_line(self, position: Board) -> str:
        return (
            wording.SOLO_SCORE.format(home=position.scores[0], total=position.length) if position.solo else ""
        )


def _rows(board: Board) -> list[str]:
    names = board.grid.directions
    marks = {
        place: "."
        if direction is None
        else names[direction] + ("" if colour is None else f":{names[colour]}")
        for place, direction, colour in zip(board.grid.places, board.facing, board.colours, strict=True)
    }
    span = range(max(row for _, row in marks) + 1)
    # On hexes each column sits half a cell lower, so a cell takes two lines.
    rise, slant = (1, 0) if board.grid.kind == "square" else (2, 1)
    page: dict[int, list[str]] = {}
    for (column, row), mark in marks.items():
        label = f"{cell_name(column, row)} {mark}" if slant else mark
        page.setdefault(row * rise + column * slant, [""] * len(span))[column] = label
    if slant:
        rows = ["".join(f"{label:7}" for label in page[line]) for line in sorted(page)]
    else:
        rows = ["   " + "".join(f"{cell_name(column, 0)[0]:4}" for column in span)]
        rows += [f"{row + 1:<3}" + "".join(f"{label:4}" for label in page[row]) for row in span]
    return [row.rstrip() for row in rows]
