"""The form for a new game: from its fields to a game, with only choices that go together on offer."""

from collections.abc import Mapping
from typing import Any

from pygame_rules.core.options import Option, Value
from pygame_rules.core.players import COLOURS
from pygame_rules.errors import OptionError
from pygame_rules.games import AnyGame, game_named
from pygame_rules.record.record import Record
from pygame_rules.record.setup import new

Fields = Mapping[str, str]


def fields_of(record: Record) -> dict[str, str]:
    """The form as it would set up another game like this one."""
    fields = {
        "game": record.game.name,
        "players": str(record.players),
        "series": "on" if record.series else "",
    }
    fields |= {name: str(value) for name, value in record.options.items()}
    for seat, player in enumerate(record.seats, 1):
        fields[f"name{seat}"], fields[f"colour{seat}"] = player.name or "", player.colour
        fields[f"level{seat}"] = player.computer or ""
    return fields


def changed(old: Fields, typed: Fields) -> dict[str, str]:
    """Take in an edit, and adjust whatever no longer fits it."""
    fields = {**old, "series": "", **typed}
    game, players = game_named(fields["game"]), int(fields["players"])
    if fields["players"] != old.get("players"):
        # Each number of players has a board of its own, and may lack the chosen start seat.
        fields = {name: value for name, value in fields.items() if name not in ("start", *_names(game))}
    chosen: dict[str, Value] = {}
    for option in game.options:
        fitting = {str(choice): choice for choice in choices(game, players, chosen, option)}
        default = game.resolve_options(players, chosen)[option.name]
        chosen[option.name] = fitting.get(fields.get(option.name, ""), default)
    return fields | {name: str(value) for name, value in chosen.items()} | _distinct_colours(old, fields)


def choices(game: AnyGame, players: int, earlier: Mapping[str, Value], option: Option) -> list[Value]:
    """The choices of an option that go with the options before it."""

    def fits(choice: Value) -> bool:
        try:
            game.resolve_options(players, {**earlier, option.name: choice})
        except OptionError:
            return False
        return True

    return list(filter(fits, option.choices))


def start(fields: Fields) -> Record:
    game, players = game_named(fields["game"]), int(fields["players"])
    seats = range(1, players + 1)
    options: dict[str, Any] = {name: fields[name] for name in _names(game)}
    return new(
        game.name,
        players=players,
        start=int(fields["start"]) if fields.get("start") else None,
        names=[fields.get(f"name{seat}") for seat in seats],
        colours=[fields[f"colour{seat}"] for seat in seats],
        computers={seat: level for seat in seats if (level := fields.get(f"level{seat}"))},
        series=bool(fields.get("series")) and players > 1,
        **options,
    )


def _names(game: AnyGame) -> list[str]:
    return [option.name for option in game.options]


def _distinct_colours(old: Fields, fields: Fields) -> dict[str, str]:
    """A colour for every possible seat. Taking another seat's colour gives that seat yours."""
    keys = [f"colour{seat}" for seat in range(1, len(COLOURS) + 1)]
    had = [old[key] for key in keys if key in old]
    colours = had + [colour for colour in COLOURS if colour not in had]
    for seat, key in enumerate(keys):
        if fields.get(key, old.get(key)) != old.get(key):
            other = colours.index(fields[key])
            colours[seat], colours[other] = colours[other], colours[seat]
    return dict(zip(keys, colours, strict=True))
