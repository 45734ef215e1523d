"""The tools for wording.

Each `wording` module holds whole sentences as constants with named blanks, and is always read as
`wording.NAME`, at the moment of use. So a translation is one module that assigns those names.
"""

from collections.abc import Iterable

from pygame_rules.core import wording

LONGEST_QUOTE = 30


def listed(items: Iterable[object]) -> str:
    """Join items as in "a, b and c"."""
    return _joined(items, wording.ALL_OF)


def either(items: Iterable[object]) -> str:
    """Join items as in "a, b or c"."""
    return _joined(items, wording.ONE_OF)


def _joined(items: Iterable[object], template: str) -> str:
    *rest, last = map(str, items)
    return template.format(rest=", ".join(rest), last=last) if rest else last


def possessive(name: str) -> str:
    return wording.YOUR if name == wording.YOU else wording.POSSESSIVE.format(name=name)


def sentence(words: str) -> str:
    """Give an error's message, which is written to follow a colon, a capital and a full stop."""
    is_word = not any(map(str.isdigit, words.split()[0]))  # A cell or a move stays as it is written.
    return (words[0].upper() if is_word else words[0]) + words[1:] + ("" if words[-1] in ".!?" else ".")


def quoted(value: object, limit: int = LONGEST_QUOTE) -> str:
    """Echo what someone typed, kept short, on one line and free of terminal escapes."""
    text = str(value)
    if len(text) > limit:
        text = text[:limit] + "..."
    return '"' + "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text) + '"'
