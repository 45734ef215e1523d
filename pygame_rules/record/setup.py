"""Starting a game: from what someone asked for to a record, or to a message that names what is wrong."""

from collections.abc import Iterator, Mapping, Sequence

from pygame_rules.core.options import Options, ReadOnlyOptions, Value, one_of
from pygame_rules.core.phrases import listed, quoted
from pygame_rules.core.players import seat_players
from pygame_rules.core.seeded_random import SeededRandom
from pygame_rules.errors import OptionError
from pygame_rules.games import AnyGame, game_named
from pygame_rules.record import wording
from pygame_rules.record.record import IDS, Record, Series

MOST_ROUNDS = 99


def new(
    game: str,
    *,
    players: int | None = None,
    start: int | None = None,
    names: Sequence[str | None] = (),
    colours: Sequence[str] = (),
    computers: Mapping[int, str] | None = None,
    series: bool = False,
    rounds: int | None = None,
    seed: int | None = None,
    **options: Value,
) -> Record:
    """Start a game. The seed, if any, fixes its id and a start seat that is left open."""
    rules, rng = game_named(game), SeededRandom(seed)
    count = rules.default_players if players is None else players
    count = one_of(wording.THE_PLAYERS.format(game=rules.title), count, rules.player_counts)
    resolved = ReadOnlyOptions(rules.resolve_options(count, dict(_checked(rules, options))))
    seats = seat_players(count, names, colours, computers or {})
    identity = rng.below(IDS)
    start = rng.below(count) + 1 if start is None else one_of(wording.THE_START, start, range(1, count + 1))
    first_round = (
        _first_round(count, count if rounds is None else rounds) if series or rounds is not None else None
    )
    return Record(
        identity, rules, resolved, seats, start, rules.opening(count, start, resolved), series=first_round
    )


def _first_round(players: int, rounds: int) -> Series:
    if players == 1:
        raise OptionError(wording.SERIES_NEEDS_RIVALS)
    if rounds not in range(2, MOST_ROUNDS + 1):
        raise OptionError(wording.WRONG_ROUNDS.format(limit=MOST_ROUNDS, typed=quoted(rounds)))
    return Series(1, rounds, (0,) * players)


def _checked(game: AnyGame, options: Options) -> Iterator[tuple[str, Value]]:
    known = {option.name: option for option in game.options}
    for name, value in options.items():
        if name not in known:
            raise OptionError(
                wording.NO_SUCH_OPTION.format(
                    game=game.title, typed=quoted(name), options=listed(known or "-")
                )
            )
        yield name, known[name].read(wording.THE_OPTION.format(option=name), value)
