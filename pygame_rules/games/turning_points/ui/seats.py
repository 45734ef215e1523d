"""The coloured band on each side of the table that someone owns."""

from typing import Any

from pygame_rules.games.turning_points.board import Board
from pygame_rules.games.turning_points.ui.layout import Layout
from pygame_rules.svg.drawing import (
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
from pygame_rules.svg.game_ui import Scene

HEIGHT, NAME_SIZE, NARROWEST = 36, 18, 150
#: What the symbol and the score take of a band's width.
SYMBOL_ROOM, SCORE_ROOM = 34, 46


def draw_seats(svg: Drawing, scene: Scene[Board, Any], layout: Layout, sides: dict[int, str]) -> None:
    board = scene.position
    seats = layer(svg, "seats", font_weight=600)
    for seat, (direction, colour) in enumerate(sides.items(), 1):
        tilt = _tilt(direction * layout.step)
        band = seats.add(
            svg.g(id=f"side-{direction}", transform=placed(layout.sides[direction], tilt, layout.unit))
        )
        room = layout.band_width
        if board.solo:
            _band(svg, band, colour, f"{board.supply(direction)} left", None, room, tilt, lit=True)
            continue
        name, score = _name(scene, seat, room), scene.scores[seat - 1]
        _band(svg, band, colour, name, score, room, tilt, scene.is_lit(seat))


def draw_gains(svg: Drawing, scene: Scene[Board, Any], layout: Layout) -> None:
    """Beside each score, what the aimed move would do to it."""
    if not scene.outcome:
        return
    board, gains, room = scene.position, layer(svg, "gains"), layout.band_width
    for seat, direction in enumerate(board.seat_directions, 1):
        if gain := scene.gain(seat):
            tilt = _tilt(direction * layout.step)
            band = gains.add(svg.g(transform=placed(layout.sides[direction], tilt, layout.unit)))
            _gain(svg, band, gain, _width(_name(scene, seat, room), room), tilt)


def _tilt(side: float) -> float:
    """A band lies along its side, but never upside down."""
    return 90 if side == 90 else (side + 90) % 180 - 90


def _name(scene: Scene[Board, Any], seat: int, room: float) -> str:
    """With a computer's level, if that fits."""
    name, level = scene.names[seat - 1], scene.seats[seat - 1].computer
    return f"{name} · {level}" if level and _width(f"{name} · {level}", room) < room else name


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
