"""A game as it is kept: who plays what, and the moves, replayed into positions."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from pygame_rules.core.game import Game, Options, Position, Value, one_of
from pygame_rules.core.move_parser import read_moves
from pygame_rules.core.players import Player, seat_players
from pygame_rules.core.seeded_random import SeededRandom
from pygame_rules.core.wording import listed, quoted
from pygame_rules.errors import IllegalMoveError, MalformedMoveError, OptionError
from pygame_rules.games import game_named

T = TypeVar("T")
IDS = 2**30


@dataclass(frozen=True)
class Series:
    round: int
    length: int
    #: The points from earlier rounds, in this round's seat order.
    carried: tuple[int, ...]


@dataclass(frozen=True)
class Record:
    """One game. It never changes: `play` returns a new record."""

    id: int
    game: Game[Any] = field(repr=False)
    options: Options = field(hash=False)
    seats: tuple[Player, ...]
    start: int
    position: Position = field(compare=False, repr=False)
    moves: tuple[str, ...] = ()
    series: Series | None = None
    #: How many of the moves a puzzle gives.
    given: int = 0

    @property
    def players(self) -> int:
        return len(self.seats)

    @property
    def names(self) -> tuple[str | None, ...]:
        return tuple(player.name for player in self.seats)

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(player.label for player in self.seats)

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that no computer plays."""
        return tuple(seat for seat, player in enumerate(self.seats, 1) if not player.computer)

    @property
    def scores(self) -> tuple[int, ...]:
        return self.position.scores

    @property
    def to_move(self) -> int | None:
        return self.position.to_move

    @property
    def winners(self) -> tuple[int, ...]:
        return self.position.winners

    @property
    def totals(self) -> tuple[int, ...]:
        """The scores with those of a series' earlier rounds added."""
        carried = self.series.carried if self.series else (0,) * self.players
        return tuple(map(sum, zip(carried, self.scores, strict=True)))

    @property
    def positions(self) -> list[Position]:
        """Every position so far, from the opening."""
        positions = [self.position]
        while earlier := positions[-1].before:
            positions.append(earlier)
        return positions[::-1]

    def play(self, *moves: str) -> Record:
        """Play moves, written as people type them. An error says which move was wrong, and why."""
        return self.replay(read_moves(" ".join(moves), self.game.notation))

    def replay(self, moves: Iterable[str]) -> Record:
        """Play moves that are already in their tidy spelling."""
        position, played, move = self.position, list(self.moves), ""
        try:
            for move in moves:
                position = position.play(move)
                played.append(move)
        except IllegalMoveError as error:
            raise IllegalMoveError(f"move {len(played) + 1} ({move}): {error}") from None
        except MalformedMoveError as error:
            raise MalformedMoveError(f"move {len(played) + 1}: {error}") from None
        return replace(self, position=position, moves=tuple(played))

    def at(self, move: int) -> Record:
        """The game as it stood after so many moves."""
        if not 0 <= move <= len(self.moves):
            raise OptionError(f"the move must be 0 to {len(self.moves)}, not {move}")
        return replace(
            self, position=self.positions[move], moves=self.moves[:move], given=min(self.given, move)
        )

    def forked(self, rng: SeededRandom) -> Record:
        """The same moves as a game of its own."""
        return replace(self, id=rng.below(IDS))

    def continues(self, earlier: Record) -> bool:
        """Whether this is the same game as `earlier`, with the same or further moves."""
        count = len(earlier.moves)
        return count <= len(self.moves) and self.at(count) == earlier

    def next_game(self, rng: SeededRandom) -> Record:
        """The next round of a series, or else a rematch. Either passes the advantage on."""
        moving = self.game.seats_differ(self.position)
        start = self.start if moving else self.start % self.players + 1

        def reseated(by_seat: tuple[T, ...]) -> tuple[T, ...]:
            return by_seat[-1:] + by_seat[:-1] if moving else by_seat

        series, identity = self.series, rng.below(IDS)
        if series and series.round < series.length:
            # Friends who both press "Next round" get the same game.
            series, identity = (
                replace(series, round=series.round + 1, carried=reseated(self.totals)),
                (self.id + 1) % IDS,
            )
        elif series:
            series = Series(1, series.length, (0,) * self.players)
        opening = self.game.opening(self.players, start, self.options)
        return Record(identity, self.game, self.options, reseated(self.seats), start, opening, series=series)


def new(
    game: str,
    *,
    players: int | None = None,
    start: int | None = None,
    names: Sequence[str | None] = (),
    colours: Sequence[str] = (),
    computers: Mapping[int, str] | None = None,
    series: bool = False,
    seed: int | None = None,
    **options: Value,
) -> Record:
    """Start a game. The seed, if any, fixes its id and a start seat that is left open."""
    rules, rng = game_named(game), SeededRandom(seed)
    count = rules.default_players if players is None else players
    count = one_of(f"the number of players for {rules.title}", count, rules.player_counts)
    settled = rules.resolve_options(count, dict(_checked(rules, options)))
    seats = seat_players(count, names, colours, computers or {})
    identity = rng.below(IDS)
    start = rng.below(count) + 1 if start is None else one_of("the start seat", start, range(1, count + 1))
    if series and count == 1:
        raise OptionError("a series needs at least 2 players")
    rounds = Series(1, count, (0,) * count) if series else None
    return Record(identity, rules, settled, seats, start, rules.opening(count, start, settled), series=rounds)


def _checked(game: Game[Any], options: Options) -> Iterator[tuple[str, Value]]:
    known = {option.name: option.choices for option in game.options}
    for name, value in options.items():
        if name not in known:
            raise OptionError(
                f"{game.title} has no option {quoted(name)}; it has {listed(known or ['none'])}"
            )
        yield name, one_of(f"the {name}", value, known[name])
