"""The coloured band on each side of the table that someone owns."""

from typing import Any

from pygame_rules.drawing import (
    INK,
    LOOKS,
    Drawing,
    Element,
    fitted,
    label,
    layer,
    placed,
    symbol,
    text_width,
)
from pygame_rules.face import Scene
from pygame_rules.turning_points.layout import Layout
from pygame_rules.turning_points.rules import Board

HEIGHT, NAME_SIZE, NARROWEST = 36, 18, 150
#: What the symbol and the score take of a band's width.
SYMBOL_ROOM, SCORE_ROOM = 34, 46


def draw_seats(svg: Drawing, scene: Scene[Board, Any], layout: Layout, sides: dict[int, str]) -> None:
    board = scene.position
    seats = layer(svg, "seats", font_weight=600)
    for seat, (way, colour) in enumerate(sides.items(), 1):
        angle = way * layout.step
        # Along its side, but never upside down.
        tilt = 90 if angle == 90 else (angle + 90) % 180 - 90
        band = seats.add(svg.g(id=f"side-{way}", transform=placed(layout.sides[way], tilt, layout.unit)))
        room = layout.band_width
        if board.solo:
            _band(svg, band, colour, f"{board.supply(way)} left", None, room, tilt, lit=True)
            continue
        name, level = scene.seat_labels[seat - 1], scene.seats[seat - 1].computer
        if level and _width(f"{name} · {level}", room) < room:
            name = f"{name} · {level}"
        on_turn = board.seat_of(board.played - 1) if scene.beat else board.to_move
        lit = seat == on_turn or (seat in board.winners and not scene.beat)
        _band(svg, band, colour, name, scene.scores[seat - 1], room, tilt, lit)
        if scene.outcome and (gain := scene.outcome.scores[seat - 1] - board.scores[seat - 1]):
            _gain(svg, band, gain, _width(name, room), tilt)


def _width(name: str, room: float) -> float:
    return min(room, max(NARROWEST, text_width(name) * NAME_SIZE + SYMBOL_ROOM + SCORE_ROOM))


def _band(
    svg: Drawing,
    band: Element,
    colour: str,
    name: str,
    score: int | None,
    room: float,
    tilt: float,
    lit: bool,
) -> None:
    glow, width = LOOKS[colour].glow, _width(name, room)
    left, ink = -width / 2, INK if lit else "#fff"
    shape = svg.rect((round(left), -HEIGHT / 2), (round(width), HEIGHT), rx=HEIGHT / 2, class_="band")
    shape.update({"fill": glow, "fill-opacity": 1 if lit else 0.16, "stroke": glow, "stroke-width": 1.5})
    band.add(shape)
    band.add(symbol(svg, colour, (left + 19, 0), 8, INK if lit else glow))
    text_room = width - SYMBOL_ROOM - (SCORE_ROOM - 6 if score is not None else 0)
    band.add(fitted(svg, name, (left + SYMBOL_ROOM, 0), NAME_SIZE, text_room, fill=ink))
    if score is not None:
        band.add(
            label(svg, score, (0, 0), 24, fill=ink, font_weight=800, transform=placed((-left - 22, 0), -tilt))
        )


def _gain(svg: Drawing, band: Element, gain: int, width: float, tilt: float) -> None:
    badge = band.add(svg.g(transform=placed((width / 2 + 9, -5), -tilt)))
    badge.add(svg.circle((0, 0), 15, fill="#fff"))
    badge.add(label(svg, f"{gain:+}".replace("-", "\N{MINUS SIGN}"), (0, 0), 16, fill=INK, font_weight=800))
