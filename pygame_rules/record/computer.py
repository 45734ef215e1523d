"""What the computer does for any game: choose a move, set a puzzle."""

from dataclasses import replace
from datetime import date

from pygame_rules.core.game import LEVELS, Steps, finish, one_of
from pygame_rules.core.seeded_random import SeededRandom
from pygame_rules.errors import IllegalMoveError, OptionError
from pygame_rules.games import GAMES, game_named
from pygame_rules.record.record import IDS, Record, new

DAILY_LEVEL = "medium"


def suggest(record: Record, level: str = "expert", *, seed: int | None = None) -> str:
    """Return the move that the computer would play. A seed gives the same move everywhere."""
    level = one_of("the level", level, LEVELS)
    if record.to_move is None:
        raise IllegalMoveError("the game is over, so there is no move to suggest")
    return finish(record.game.think(record.position, level, SeededRandom(seed)))


def puzzle(level: str = DAILY_LEVEL, *, seed: int | None = None, day: date | None = None) -> Record:
    """Return a solo puzzle that can be solved. A seed or a day gives the same one everywhere."""
    if seed is not None and day is not None:
        raise OptionError("give a puzzle a seed or a date, not both")
    game = next(game for game in GAMES if game.has_puzzles)
    return finish(set_puzzle(game.name, level, day.toordinal() if day else seed))


def set_puzzle(game: str, level: str, seed: int | None) -> Steps[Record]:
    rng = SeededRandom(seed)
    options, moves = yield from game_named(game).puzzle_maker()(one_of("the level", level, LEVELS), rng)
    record = new(
        game, players=1, start=1, names=(), colours=(), computers=None, series=False, seed=0, **options
    )
    # The id is drawn after the puzzle is made, so it says nothing of the seed or the solution.
    return replace(record, id=rng.below(IDS), given=len(moves)).replay(moves)
