"""The one list of games. It is these imports: each folder defines one subclass of `Game`."""

from typing import Any

import pygame_rules.games.crossroads
import pygame_rules.games.turning_points
from pygame_rules.core.game import Game, one_of

_KINDS: list[Any] = Game.__subclasses__()
GAMES: tuple[Game[Any], ...] = tuple(sorted((kind() for kind in _KINDS), key=lambda game: game.number))


def game_named(name: str) -> Game[Any]:
    by_name = {game.name: game for game in GAMES}
    return by_name[one_of("the game", "-".join(name.replace("_", " ").split()), list(by_name))]
