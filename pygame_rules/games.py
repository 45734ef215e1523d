"""The one list of games."""

from typing import Any

from pygame_rules import crossroads, turning_points
from pygame_rules.game import Game, one_of

GAMES: tuple[Game[Any], ...] = (
    turning_points.TurningPoints(),
    crossroads.Crossroads(),
)


def game_named(name: str) -> Game[Any]:
    by_name = {game.name: game for game in GAMES}
    return by_name[one_of("the game", "-".join(name.replace("_", " ").split()), list(by_name))]
