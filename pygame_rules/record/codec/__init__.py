"""A record as a code, and back. docs/code-format.md describes the format."""

from pygame_rules.errors import NewerCodeError
from pygame_rules.record.codec import envelope, format1
from pygame_rules.record.record import Record


def to_code(record: Record) -> str:
    """Return the code that holds a game."""
    return envelope.seal(format1.VERSION, format1.write(record))


def from_code(text: str) -> Record:
    """Open the game in a code, a link, or a message that contains one."""
    version, body = envelope.find(text)
    if version > format1.VERSION:
        raise NewerCodeError(envelope.NEWER)
    return format1.read(body)


def share_id(code: str, other: str) -> bool:
    """A quick test that spares replaying codes which cannot be the same game."""
    digits = slice(envelope.HEAD_DIGITS, envelope.HEAD_DIGITS + format1.ID_DIGITS)
    return code[digits] == other[digits]
