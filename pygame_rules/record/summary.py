"""A game in words, for the page, the terminal and a picture's description alike."""

from collections.abc import Sequence
from typing import Any

from pygame_rules.core.game import Position, leaders
from pygame_rules.core.wording import counted, listed
from pygame_rules.record.codec import to_code
from pygame_rules.record.record import Record


def title(record: Record) -> str:
    if record.given:
        return f"{record.game.title} puzzle"
    if record.series:
        return f"{record.game.title}, round {record.series.round} of {record.series.length}"
    return record.game.title


def headline(record: Record) -> str:
    """Whose turn it is, or who has won."""
    position = record.position
    if record.players == 1:
        if not position.over:
            return f"{position.length - position.played} to place"
        return "Solved!" if record.winners else "Not solved"
    if record.to_move:
        return f"{record.labels[record.to_move - 1]} to move"
    seats = foremost(record)
    victory = f"wins {prize(record)}".strip() if len(seats) == 1 else f"share {prize(record) or 'the win'}"
    return f"{listed(record.labels[seat - 1] for seat in seats)} {victory}"


def prize(record: Record) -> str:
    return "the series" if _ends_series(record) else "the round" if record.series else ""


def foremost(record: Record) -> tuple[int, ...]:
    """The seats that the headline is about."""
    if record.to_move:
        return (record.to_move,)
    return leaders(record.totals) if _ends_series(record) else record.winners


def _ends_series(record: Record) -> bool:
    return record.series is not None and record.series.round == record.series.length


def score_line(record: Record, names: Sequence[str] = ()) -> str:
    if record.players == 1:
        return f"Score: {record.scores[0]} of {record.position.length}."
    names = names or record.labels
    line = "Score: " + ", ".join(f"{name} {score}" for name, score in zip(names, record.scores, strict=True))
    return f"{line}. Series: {standings(names, record.totals)}." if record.series else f"{line}."


def standings(names: Sequence[str], points: Sequence[int]) -> str:
    """Names and points, the leader first."""
    ranked = sorted(zip(names, points, strict=True), key=lambda entry: -entry[1])
    return ", ".join(f"{name} {score}" for name, score in ranked)


def last_move(position: Position, names: Sequence[str], with_effect: bool = True) -> str:
    """Tell the move that led to a position, and what it did."""
    if not position.played:
        return ""
    who = "You" if position.players == 1 else names[position.last_mover - 1]
    effect = position.effect() if with_effect else ""
    return f"{who} played {position.move}" + (f", which {effect}." if effect else ".")


def gains(before: Position, after: Position, names: Sequence[str]) -> str:
    """How the scores changed, as in "Red +2, Blue -1"."""
    changes = zip(names if after.players > 1 else ["score"], before.scores, after.scores, strict=True)
    return ", ".join(f"{name}\N{NO-BREAK SPACE}{new - old:+}" for name, old, new in changes if new != old)


def description(record: Record) -> str:
    """One paragraph that stands in for a picture."""
    moves = counted(len(record.moves), "move")
    return f"{title(record)} after {moves}. {headline(record).rstrip('!')}. {score_line(record)}"


def report(record: Record) -> str:
    """All of a game, for a person at a terminal."""
    setup = [
        counted(record.players, "player"),
        *(f"{name} {value}" for name, value in record.options.items()),
    ]
    computers = [
        f"{player.label} is the computer ({player.computer})." for player in record.seats if player.computer
    ]
    return "\n".join(
        [
            f"{title(record)}: {', '.join(setup)}",
            *computers,
            "",
            *record.position.lines(record.labels),
            "",
            f"Moves: {' '.join(record.moves) or 'none yet'}",
            score_line(record),
            headline(record),
        ]
    )


def facts(record: Record) -> dict[str, Any]:
    """All of a game, for a program. This is what `show --json` prints."""
    series = record.series
    return {
        "code": to_code(record),
        "id": record.id,
        "game": record.game.name,
        "players": record.players,
        "options": dict(record.options),
        "start": record.start,
        "names": list(record.names),
        "colours": [player.colour for player in record.seats],
        "computers": [player.computer for player in record.seats],
        "series": series and {"round": series.round, "length": series.length, "totals": list(record.totals)},
        "given": record.given,
        "moves": list(record.moves),
        "to_move": record.to_move,
        "scores": list(record.scores),
        "winners": list(record.winners),
        **record.position.facts(),
    }
