"""The lead, move by move."""

import htpy as h

from pygame_rules.app.views.icons import inline
from pygame_rules.record.record import Record
from pygame_rules.svg.drawing import LOOKS, SLATE, canvas, label, outline, short, symbol

WIDTH, HEIGHT, PAD = 320, 96, 12


def lead_graph(record: Record, shown: int) -> h.Element:
    """A line for each seat: its score less the best of the others'. Keyboards use the move list."""
    scores = [position.scores for position in record.positions]
    leads = [
        [now[seat] - max(now[:seat] + now[seat + 1 :]) for now in scores] for seat in range(record.players)
    ]
    most, least = max(1, *map(max, leads)), min(-1, *map(min, leads))
    stride = (WIDTH - 3 * PAD - 8) / len(record.moves)

    def at(move: float, lead: int) -> tuple[float, float]:
        return 2 * PAD + 4 + move * stride, PAD + (most - lead) / (most - least) * (HEIGHT - 2 * PAD)

    svg = canvas(0, 0, WIDTH, HEIGHT)
    svg.add(svg.rect((0, 0), (WIDTH, HEIGHT), rx=10, fill=SLATE))
    svg.add(svg.path(outline([at(0, 0), at(len(record.moves), 0)], closed=False), stroke="#56628a"))
    for lead in (most, 0):
        svg.add(
            label(svg, f"{lead:+}" if lead else 0, (2 * PAD - 2, at(0, lead)[1]), 10, "end", fill="#c3cbe0")
        )
    svg.add(svg.path(f"M{short(at(shown, 0)[0])} 4V{HEIGHT - 4}", stroke="#fff", stroke_opacity=0.6))
    for player, line in zip(record.seats, leads, strict=True):
        look, corners = LOOKS[player.colour], [at(move, lead) for move, lead in enumerate(line)]
        path = svg.add(
            svg.path(outline(corners, closed=False), fill="none", stroke=look.glow, stroke_width=2)
        )
        path.update({"stroke-linejoin": "round", "stroke-linecap": "round"})
        if look.dashes:
            path["stroke-dasharray"] = " ".join(short(dash * 1.6) for dash in look.dashes)
        svg.add(symbol(svg, player.colour, corners[shown], 4.5, look.glow))
    for move in range(len(scores)):
        column = svg.add(
            svg.rect((short(at(move - 0.5, 0)[0]), 0), (short(stride), HEIGHT), fill="#fff", opacity=0)
        )
        column.update({"data-do": "view", "data-value": str(move)})
    return h.figure("#graph")[
        inline(svg), h.figcaption(".fine")["The lead, move by move. Choose a move to go there."]
    ]
