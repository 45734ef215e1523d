"""Starting a game: from what someone asked for to a record, or to a message that names what is wrong."""

from collections.abc import Mapping, Sequence

from pygame_rules.core.arguments import flag, whole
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
    names: Sequence[str | None] | None = None,
    colours: Sequence[str] | None = None,
    computers: Mapping[int, str] | None = None,
    series: bool = False,
    rounds: int | None = None,
    seed: int | None = None,
    **options: Value,
) -> Record:
    """Start a game.

    :param game: "turning-points" or "crossroads".
    :param players: how many play; each game has its usual number.
    :param start: the seat that moves first; at random unless given.
    :param names: for the first seats, in order. So are `colours`.
    :param computers: a level for each seat that the computer plays, such as `{2: "easy"}`.
    :param series: play as many rounds as there are players, or as `rounds` says.
    :param seed: fixes the game's id, and a start seat that is left open.
    :param options: the game's own: `grid` and `size`, or `sheet`.
    :raises OptionError: if the game can't be set up that way.

    >>> new("crossroads", players=2, start=1, sheet="300x200")
    <Record crossroads, players 2, sheet 300x200, scores (0, 0), seat 1 to move: no moves>
    """
    rules, rng = game_named(str(game)), SeededRandom(seed)
    count = rules.default_players if players is None else players
    count = one_of(wording.THE_PLAYERS.format(game=rules.title), count, rules.player_counts)
    resolved = ReadOnlyOptions(resolved_options(rules, count, options))
    seats = seat_players(
        count, () if names is None else names, () if colours is None else colours, computers or {}
    )
    identity = rng.below(IDS)
    start = rng.below(count) + 1 if start is None else one_of(wording.THE_START, start, range(1, count + 1))
    first_round = None
    if flag("series", series) or rounds is not None:
        first_round = _first_round(count, count if rounds is None else whole("rounds", rounds))
    return Record(
        identity, rules, resolved, seats, start, rules.opening(count, start, resolved), series=first_round
    )


def _first_round(players: int, rounds: int) -> Series:
    if players == 1:
        raise OptionError(wording.SERIES_NEEDS_RIVALS)
    if rounds not in range(2, MOST_ROUNDS + 1):
        raise OptionError(wording.WRONG_ROUNDS.format(limit=MOST_ROUNDS, typed=quoted(rounds)))
    return Series(1, rounds, (0,) * players)


def resolved_options(game: AnyGame, players: int, typed: Options) -> Options:
    """All of a game's options, given those that someone chose. None leaves one open."""
    known, chosen = {option.name: option for option in game.options}, {}
    for name, value in typed.items():
        if name not in known:
            raise OptionError(
                wording.NO_SUCH_OPTION.format(
                    game=game.title, typed=quoted(name), options=listed(known or "-")
                )
            )
        if value is not None:
            chosen[name] = known[name].read(wording.THE_OPTION.format(option=name), value)
    return game.resolve_options(players, chosen)
