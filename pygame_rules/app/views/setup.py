"""The form for a new game, made from the options that the game declares."""

import htpy as h

from pygame_rules.app import setup
from pygame_rules.app.views.parts import badge, checkbox, field, select
from pygame_rules.core.options import LEVELS, Value
from pygame_rules.core.players import COLOURS
from pygame_rules.games import game_named

PLAYED_BY = {"": "Person", **{level: f"{level.title()} computer" for level in LEVELS}}


def setup_form(fields: setup.Fields) -> h.Node:
    players = int(fields["players"])
    seats = range(1, players + 1)
    starters = {"": "At random", **{str(seat): _label(fields, seat) for seat in seats}}
    return h.form("#setup.stack", data_submit="begin", data_live=True)[
        h.fieldset(".segments")[
            h.legend["Players"],
            (
                h.label[
                    h.input(
                        type="radio",
                        name="players",
                        id=f"players-{count}",
                        value=count,
                        checked=count == players,
                    ),
                    count,
                ]
                for count in game_named(fields["game"]).player_counts
            ),
        ],
        players > 1
        and checkbox(
            f"A series of {players} rounds, which is fairer",
            bool(fields.get("series")),
            id="field-series",
            name="series",
        ),
        h.div("#seat-rows.stack")[players > 1 and [_seat_row(fields, seat) for seat in seats]],
        h.div("#options.row")[
            _options(fields, players),
            players > 1 and field("Who starts", select("start", starters, fields.get("start", ""))),
        ],
        players > 1 and h.p(".fine")["Friends far away? Make your move, then Share the link."],
        h.button("#begin.primary")["Start"],
    ]


def _label(fields: setup.Fields, seat: int) -> str:
    return fields.get(f"name{seat}", "").strip() or fields[f"colour{seat}"].title()


def _seat_row(fields: setup.Fields, seat: int) -> h.Element:
    colour, colours = fields[f"colour{seat}"], {colour: colour.title() for colour in COLOURS}
    return h.div(".seat-row", id=f"seat-row-{seat}")[
        h.span(".colour")[
            badge(colour), select(f"colour{seat}", colours, colour, aria_label=f"Player {seat}'s colour")
        ],
        h.input(
            id=f"field-name{seat}",
            name=f"name{seat}",
            value=fields.get(f"name{seat}", ""),
            placeholder=colour.title(),
            aria_label=f"Player {seat}'s name",
            autocomplete="off",
            dir="auto",
        ),
        select(
            f"level{seat}",
            PLAYED_BY,
            fields.get(f"level{seat}", ""),
            aria_label=f"Player {seat} is played by",
        ),
    ]


def _options(fields: setup.Fields, players: int) -> h.Node:
    game, controls = game_named(fields["game"]), []
    earlier: dict[str, Value] = {}
    for option in game.options:
        choices = setup.choices(game, players, earlier, option)
        captions = {str(choice): option.captions.get(choice, str(choice).title()) for choice in choices}
        controls.append(field(option.label, select(option.name, captions, fields[option.name])))
        earlier[option.name] = next(choice for choice in choices if str(choice) == fields[option.name])
    return controls
