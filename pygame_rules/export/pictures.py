"""Pictures that stand alone: a position, a sheet as art, a whole game playing itself."""

from typing import Any

from pygame_rules.errors import OptionError
from pygame_rules.record import summary
from pygame_rules.record.codec.digits import fixed
from pygame_rules.record.codec.format1 import ID_DIGITS
from pygame_rules.record.record import Record
from pygame_rules.svg.animation import animated
from pygame_rules.svg.drawing import INK, LOOKS, PAPER, Drawing, fitted, label, layer, short, symbol
from pygame_rules.svg.game_ui import Frame, Scene

#: In milliseconds: the rest after each move, and on the final position before a animation starts again.
REST, FINAL_REST = 350, 3500
#: A animation shows at most so many frames of a move before the last, which bounds its size.
MOST_FRAMES = 10


def picture(record: Record, *, art: bool = False, animate: bool = False, caption: bool = True) -> str:
    if art and animate:
        raise OptionError("a picture can be art or animated, not both")
    if art:
        svg = record.game.ui().art(Scene(record.position, record.seats), caption)
    else:
        svg = _whole_game(record) if animate else still(record, Scene(record.position, record.seats))
    svg.set_desc(
        summary.title(record), f"{summary.description(record)} Moves: {' '.join(record.moves) or 'none'}."
    )
    svg["role"] = "img"
    return str(svg.tostring())


def file_name(record: Record, subject: str, suffix: str) -> str:
    """Made of nothing that a player typed, so that it is safe on any system."""
    detail = f"move-{len(record.moves)}" if subject == "position" else subject
    return f"{record.game.name}-{fixed(record.id, ID_DIGITS)}-{detail}.{suffix}"


def still(record: Record, scene: Scene[Any, Any]) -> Drawing:
    """Draw a scene so that it needs no page around it."""
    ui = record.game.ui()
    svg = ui.draw(scene)
    if not ui.draws_seats:
        _add_legend(svg, scene)
    return svg


def _add_legend(svg: Drawing, scene: Scene[Any, Any]) -> None:
    left, top, width, height = map(float, svg["viewBox"].split())
    size, column = width / 36, width / max(len(scene.seats), 3)
    band = size * 3
    svg["viewBox"] = " ".join(map(short, (left, top, width, height + band)))
    svg["height"] = round(svg["height"] * (height + band) / height)
    legend, y = layer(svg, "legend", fill=INK, font_weight=600), top + height + band * 0.55
    legend.add(svg.rect((left, short(y - band * 0.45)), (width, short(band * 0.9)), rx=1.5, fill=PAPER))
    for index, player in enumerate(scene.seats):
        x = left + column * index + size * 1.2
        legend.add(symbol(svg, player.colour, (x, y), size * 0.45, LOOKS[player.colour].ink))
        legend.add(label(svg, scene.scores[index], (x + size * 1.45, y), size * 1.15, font_weight=800))
        legend.add(fitted(svg, scene.names[index], (x + size * 2.5, y), size * 0.9, column - size * 3.7))


def _whole_game(record: Record) -> Drawing:
    ui, stills = record.game.ui(), []
    for position in record.positions[record.given :]:
        frames = ui.frames(position) if position.played > record.given else []
        for frame in _thinned(frames, MOST_FRAMES * (4 if position.over else 1)):
            stills.append((frame.milliseconds, still(record, Scene(position, record.seats, frame))))
        rest = FINAL_REST if position is record.position else REST
        stills.append((rest, still(record, Scene(position, record.seats))))
    return animated(stills)


def _thinned(frames: list[Frame], most: int) -> list[Frame]:
    if len(frames) <= most:
        return frames
    return [frames[index * (len(frames) - 1) // (most - 1)] for index in range(most)]
