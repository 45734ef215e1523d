"""A pyramid lying on its side, and whose colour it shows."""

from collections.abc import Sequence
from functools import cache

from pygame_rules.core.players import Player
from pygame_rules.games.turning_points.board import Board
from pygame_rules.svg.drawing import CLEAR, INK, LOOKS, Drawing, Element, canvas, placed, symbol

SILHOUETTE = "M0-44L25 33 19 38H-19L-25 33z"
#: North, east, south and west.
SOLO_COLOURS = ("blue", "yellow", "red", "green")


def side_colours(board: Board, seats: Sequence[Player]) -> dict[int, str]:
    """The colour of each side that has one, by direction."""
    if board.solo:
        return dict(enumerate(SOLO_COLOURS))
    return {direction: player.colour for direction, player in zip(board.seat_directions, seats, strict=True)}


def colour_of(sides: dict[int, str], direction: int, own: int | None) -> str:
    """In solo a pyramid keeps its own colour. Otherwise it takes that of the seat it points at."""
    return sides.get(direction if own is None else own, CLEAR)


def pyramid(svg: Drawing, colour: str, **attributes: object) -> Element:
    """Pointing up. Its top face is lit, and the two beside it show through the plastic."""
    glow, clear = LOOKS[colour].glow, colour == CLEAR
    piece = svg.g(stroke_linejoin="round", **attributes)
    piece.add(svg.path(SILHOUETTE, fill="#000", opacity=0.22, transform="translate(0 2) scale(1.06)"))
    piece.add(
        svg.path(SILHOUETTE, fill=glow, fill_opacity=0.2 if clear else 0.5, stroke=glow, stroke_width=1.8)
    )
    piece.add(svg.path("M0-44L16 28H-16z", fill=glow, fill_opacity=0.3 if clear else 0.88))
    piece.add(svg.path("M0-44L-16 28-25 33z", fill="#fff", opacity=0.25))
    edges = "M0-44L16 28H-16zM16 28L25 33M-16 28L-25 33"
    piece.add(svg.path(edges, fill="none", stroke="#fff", stroke_opacity=0.55, stroke_width=0.9))
    piece.add(svg.path("M0-45L6.5-24 0-27-6.5-24z", fill="#fff"))
    pips = "M-7 23.5h.1M0 23.5h.1M7 23.5h.1"
    piece.add(
        svg.path(pips, stroke="#fff" if clear else INK, stroke_width=3.4, stroke_linecap="round", opacity=0.6)
    )
    piece.add(symbol(svg, colour, (0, 9), 7.5, INK))
    return piece


@cache
def icon(colour: str, angle: float) -> Drawing:
    svg = canvas(-48, -48, 96, 96)
    svg.add(pyramid(svg, colour, transform=placed((0, 0), angle)))
    return svg
