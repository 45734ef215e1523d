"""Cuts a study's text into tags and tokens, and knows how their special characters are escaped."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pygame_rules.core.move_parser import folded, is_prose
from pygame_rules.core.phrases import quoted
from pygame_rules.errors import GameError, StudyError
from pygame_rules.record.text import wording

QUOTES = "\"“”„‟«»'‘’＂"
BLANK = re.compile(r"[\s\ufeff\u200b-\u200f]*+(?:(?<![^\n])%.*+\s*+)*")
TAG = re.compile(
    rf"""\[ [^\S\n]*+ (?P<name>\w++(?:[^\S\n]?[0-9](?=[^\S\n]*+[{QUOTES}]))?) [^\S\n]*+ [:=]?+ [^\S\n]*+
    (?: [{QUOTES}] (?P<quoted>(?:\\.|[^\\\n])*?) [{QUOTES}] [^\S\n]*+
      | (?P<bare>[^\]\n"“”]*+)
    ) \]""",
    re.VERBOSE,
)
TOKEN = re.compile(
    r"""(?P<comment>\{) | (?P<brace>\})
    | (?P<judgement>[!?！？‼⁇⁈⁉]++) | \$(?P<glyph>[0-9]{1,3})
    | (?P<bracketed>\[[^\]\n]*+\]?)
    | (?P<numbers>\([-0-9,;\ \xa0]{1,20}\))  # "(3)" and "L(120, 85)" are no side lines
    | (?P<open>[(（]) | (?P<close>[)）])
    | ;(?P<remark>[^\n;{}()]++)(?![^\n])
    | (?P<newline>\n(?:%.*)?)""",
    re.VERBOSE,
)
BRACE = re.compile(r"(\\*+)([{}])|\\++")
ENDS_WITH_MOVE = re.compile(r"\b[a-z][0-9][0-9a-z,:]*[!?]*\s*\Z", re.IGNORECASE)


class Tag(NamedTuple):
    name: str
    value: str
    line: int


class Token(NamedTuple):
    #: "moves", "comment", "judgement", "glyph", "open" or "close".
    kind: str
    text: str
    line: int


def fault(line: int, problem: object) -> StudyError:
    return StudyError(wording.ON_LINE.format(line=line, problem=problem))


@contextmanager
def on_line(line: int) -> Iterator[None]:
    """Say of any refusal which line it is about."""
    try:
        yield
    except GameError as error:
        raise fault(line, error) from None


def read_tags(text: str) -> tuple[list[Tag], int]:
    """Return the tags, and where the moves begin. A heading above the first tag is passed over."""
    tags: list[Tag] = []
    at, line = 0, 1
    while blank := BLANK.match(text, at):
        at, line = blank.end(), line + blank[0].count("\n")
        if tag := TAG.match(text, at):
            value = tag["bare"] or re.sub(r'\\([\\\]"\xa0“”])|\xa0', _unescaped, tag["quoted"] or "")
            tags.append(Tag("".join(tag["name"].split()), value.strip(), line))
            at = tag.end()
            continue
        end = text.find("\n", at)
        rest = text[at:end] if end >= 0 else text[at:]
        if rest.startswith("[") and not rest.startswith("[%"):
            raise fault(line, wording.NOT_A_TAG.format(typed=quoted(rest)))
        if "\0" in rest and not tags:
            raise fault(line, wording.HAS_NUL)
        if tags or "{" in rest or not is_prose(rest):
            break
        at += len(rest)
    return tags, at


def _unescaped(escape: re.Match[str]) -> str:
    # Word processors make spaces non-breaking and quotation marks curly, escaped ones too.
    return (escape[1] or " ").replace("“", '"').replace("”", '"')


def write_tag(name: str, value: object) -> str:
    escaped = re.sub(rf'[\\"\xa0]|(?<=[{QUOTES}\s])\]', r"\\\g<0>", str(value))
    return f'[{name} "{escaped}"]'


def read_movetext(text: str, start: int) -> Iterator[Token]:
    """Yield the tokens from `start` on. Whatever lies between the others is "moves", a line at most."""
    closers, line, depth = _closers(text, start), text.count("\n", 0, start) + 1, 0
    at = start
    while match := TOKEN.search(text, at):
        kind, at = str(match.lastgroup), match.end()
        is_number = kind == "close" and not depth and text[match.start() - 1].isdigit()  # as in "2) a2w"
        if kind == "remark" and not is_prose(match[kind]):
            at = match.start() + 1  # The semicolon only parts two moves.
            continue
        if kind == "numbers" or is_number:
            continue
        if moves := folded(text[start : match.start()]).strip():
            yield Token("moves", moves, line)
        if kind == "comment":
            with on_line(line):
                at = _end_of_comment(text, match.start(), closers) + 1
            yield Token(kind, text[match.end() : at - 1], line)
        elif kind == "remark":
            yield Token("comment", match[kind], line)
        elif kind == "brace":
            raise fault(line, wording.STRAY_BRACE)
        elif kind == "bracketed":
            raise fault(line, _out_of_place(match[0]))
        elif kind != "newline":
            depth += (kind == "open") - (kind == "close")
            yield Token(kind, folded(match[kind]), line)
        start, line = at, line + text.count("\n", match.start(), at)
    if moves := folded(text[start:]).strip():
        yield Token("moves", moves, line)


def _out_of_place(bracketed: str) -> str:
    return wording.LATE_TAG if TAG.match(bracketed) else wording.LOOSE_COMMAND.format(typed=quoted(bracketed))


def _braces(text: str, start: int) -> Iterator[tuple[int, str]]:
    """The braces that are not escaped, with their places."""
    return (
        (brace.start(2), brace[2])
        for brace in BRACE.finditer(text, start)
        if brace[2] and not len(brace[1]) % 2
    )


def _closers(text: str, start: int) -> dict[int, int]:
    """Where each opening brace is closed, if braces are read in pairs."""
    closers, opened = {}, []
    for at, brace in _braces(text, start):
        if brace == "{":
            opened.append(at)
        elif opened:
            closers[opened.pop()] = at
    return closers


def _end_of_comment(text: str, start: int, closers: dict[int, int]) -> int:
    """A comment may hold braces in pairs. Failing that it ends at the first }, as it does in PGN."""
    if start in closers:
        return closers[start]
    for at, brace in _braces(text, start + 1):
        if brace == "}":
            return at
        if ENDS_WITH_MOVE.search(text[max(start, at - 30) : at]):
            break  # This begins the comment on a later move, which must not vanish into an open one.
    raise StudyError(wording.OPEN_COMMENT)
