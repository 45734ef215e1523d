"""Small pieces of English that messages share."""

from collections.abc import Iterable

LONGEST_QUOTE = 30


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """Join items as in "a, b and c"."""
    *rest, last = map(str, items)
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def counted(number: int, noun: str) -> str:
    """Write "1 point" or "2 points"."""
    return f"{number} {noun}{'' if number == 1 else 's'}"


def sentence(words: str) -> str:
    """Give words a capital and a full stop."""
    return words[0].upper() + words[1:] + ("" if words[-1] in ".!?" else ".")


def quoted(value: object) -> str:
    """Echo what someone typed, kept short, on one line and free of terminal escapes."""
    text = str(value)
    if len(text) > LONGEST_QUOTE:
        text = text[:LONGEST_QUOTE] + "..."
    return '"' + "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text) + '"'
