"""The body of a version 1 code."""

from dataclasses import replace

from pygame_rules.core.options import LEVELS
from pygame_rules.core.players import COLOURS
from pygame_rules.errors import CodeError, DamagedCodeError, GameError, NewerCodeError
from pygame_rules.games import GAMES
from pygame_rules.record import wording
from pygame_rules.record.codec import digits
from pygame_rules.record.record import Record, Series
from pygame_rules.record.setup import new

VERSION = 1
ID_DIGITS = 6
# Flags for the sections that follow the options, in this order.
# A puzzle with rivals has its own, so that a reader which knows only solo ones calls it newer.
SEATS, NAMES, SERIES, PUZZLE, RIVAL_PUZZLE, TALLY = 1, 2, 4, 8, 16, 32
PLAYED_BY = (None, *LEVELS)


def write(record: Record) -> str:
    game, sections = record.game, _sections(record)
    choices = [option.choices.index(record.options[option.name]) for option in game.options]
    head = (game.number, record.players, record.start, *choices, sum(sections))
    moves = (digits.fixed(game.notation.pack(move), game.notation.digits) for move in record.moves)
    return "".join([digits.fixed(record.id, ID_DIGITS), *map(digits.small, head), *sections.values(), *moves])


def _sections(record: Record) -> dict[int, str]:
    sections = {}
    seats = [
        PLAYED_BY.index(seat.computer) * len(COLOURS) + COLOURS.index(seat.colour) for seat in record.seats
    ]
    if seats != list(range(record.players)):
        sections[SEATS] = "".join(digits.fixed(seat, 1) for seat in seats)
    if any(record.names):
        sections[NAMES] = "".join(digits.text(name or "") for name in record.names)
    if series := record.series:
        sections[SERIES] = "".join(map(digits.small, (series.round, series.length, *series.carried)))
    if record.given:
        sections[PUZZLE if record.players == 1 else RIVAL_PUZZLE] = digits.small(record.given)
    if record.tally:
        sections[TALLY] = "".join(map(digits.small, record.tally))
    return sections


def read(body: str) -> Record:
    try:
        return _read(digits.Reader(body))
    except CodeError:
        raise
    except GameError as error:
        raise CodeError(wording.CANNOT_OPEN.format(problem=error)) from None
    except (ValueError, OverflowError, IndexError):
        raise DamagedCodeError(wording.DAMAGED) from None


def _read(reader: digits.Reader) -> Record:
    identity, number = reader.fixed(ID_DIGITS), reader.small()
    game = next((game for game in GAMES if game.number == number), None)
    # A sound code with a game, choice or section that we lack comes from a release that has it.
    if game is None:
        raise NewerCodeError(wording.NEWER)
    players, start = reader.small(), reader.small()
    choices = [(option, reader.small()) for option in game.options]
    flags = reader.small()
    if flags >= 2 * TALLY or any(index >= len(option.choices) for option, index in choices):
        raise NewerCodeError(wording.NEWER)

    seats = [divmod(reader.fixed(1), len(COLOURS)) for _ in range(players)] if flags & SEATS else []
    names = [reader.text() for _ in range(players)] if flags & NAMES else []
    series = None
    if flags & SERIES:
        series = Series(reader.small(), reader.small(), tuple(reader.small() for _ in range(players)))
    given = reader.small() if flags & (PUZZLE | RIVAL_PUZZLE) else 0
    tally = tuple(reader.small() for _ in range(players)) if flags & TALLY else ()
    moves = []
    while reader.rest:
        moves.append(game.notation.unpack(reader.fixed(game.notation.digits)))
    if (
        given > len(moves)
        or (flags & PUZZLE and players > 1)
        or (series and not 1 <= series.round <= series.length)
    ):
        raise ValueError("sections that contradict the game")

    record = new(
        game.name,
        players=players,
        start=start,
        names=names,
        colours=[COLOURS[colour] for _, colour in seats],
        computers={seat: LEVELS[level - 1] for seat, (level, _) in enumerate(seats, 1) if level},
        series=bool(series),
        rounds=None,
        seed=0,
        **{option.name: option.choices[index] for option, index in choices},
    )
    return replace(record, id=identity, series=series, tally=tally, given=given).replay(moves)
