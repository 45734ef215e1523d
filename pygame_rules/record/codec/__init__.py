"""A record as a code, and back. docs/code-format.md describes the format."""

from pygame_rules.errors import NewerCodeError
from pygame_rules.record import wording
from pygame_rules.record.codec import digits, envelope, format1
from pygame_rules.record.record import Record
from pygame_rules.record.series import follows


def to_code(record: Record) -> str:
    """Return the code that holds a game."""
    return envelope.seal(format1.VERSION, format1.write(record))


def from_code(text: str) -> Record:
    """Open the game in a code, a link, or a message that contains one."""
    return latest(games_in(text))


def games_in(text: str) -> list[Record]:
    """Open every code in a text. There is at least one, or an error."""
    return [read_code(code) for code in envelope.find(text)]


def latest(records: list[Record]) -> Record:
    """The first game, as far as any of the others takes it or its match."""
    best = records[0]
    for _ in records:
        best = next((other for other in records if follows(other, best) and not follows(best, other)), best)
    return best


def read_code(code: str) -> Record:
    """Open a code that `envelope` has found to be sound."""
    version, body = envelope.unseal(code)
    if version > format1.VERSION:
        raise NewerCodeError(wording.NEWER)
    return format1.read(body)


def id_digits(code: str) -> str:
    """The game's id as the code spells it. Comparing these spares replaying codes of other games."""
    return code[envelope.HEAD_DIGITS :][: format1.ID_DIGITS]


def spell_id(identity: int) -> str:
    return digits.fixed(identity, format1.ID_DIGITS)
