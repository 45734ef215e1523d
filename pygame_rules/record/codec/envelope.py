"""The part of a code that never changes: prefix, version, length, body, checksum."""

import re
from binascii import crc32
from collections.abc import Iterator

from pygame_rules.core.move_parser import LONGEST_TEXT, visible
from pygame_rules.errors import CodeError, DamagedCodeError
from pygame_rules.record import wording
from pygame_rules.record.codec import digits

PREFIX = "pg"
LENGTH_DIGITS, CHECK_DIGITS = 3, 7
#: The length's first digit is at most 9, since no longer code is ever opened.
HEAD = re.compile(f"{PREFIX}[{digits.ALPHABET[1:]}]([0-9][{digits.ALPHABET}]{{{LENGTH_DIGITS - 1}}})")
#: How many times its own length a text may cost in checksums that fail. Only a hostile one comes near.
MOST_WASTE = 100
HEAD_DIGITS = len(PREFIX) + 1 + LENGTH_DIGITS
# What mail and chat programs put into a link: escapes (perhaps escaped again) and markup at a wrap.
ESCAPE = re.compile(r"%(?:25)*([0-9a-f]{2})")
MARKUP = re.compile(
    r"</?(?:wbr|br|span|div|p)\b[^<>]*>|&(?:[a-z]{2,6}|#x?[0-9a-f]{1,6});|=(?:20|0d|0a)|\\[rn]"
)
# A code's remains: a fragment, a start like ours, or a long run of letters and digits.
REMAINS = re.compile(rf"#\w|^\W*{PREFIX[0]}\W*$|\b{PREFIX}(?:[0-9]|\b)|(?=[a-z]{{0,11}}[0-9])[0-9a-z]{{12}}")


def seal(version: int, body: str) -> str:
    head = PREFIX + digits.fixed(version, 1) + digits.fixed(len(body), LENGTH_DIGITS)
    return head + body + digits.fixed(crc32((head + body).encode()), CHECK_DIGITS)


def unseal(code: str) -> tuple[int, str]:
    """Return a sound code's version and body."""
    return digits.ALPHABET.index(code[len(PREFIX)]), code[HEAD_DIGITS:-CHECK_DIGITS]


def find(text: str, limit: int = LONGEST_TEXT) -> list[str]:
    """Return the sound codes in a text, each once, in order. There is at least one, or an error."""
    if len(text) > limit:
        raise CodeError(wording.LINK_TOO_LONG.format(limit=limit))
    plain = visible(text).lower()
    unescaped = _unescaped(plain)
    for reading in (MARKUP.sub("", unescaped), plain):
        if codes := list(dict.fromkeys(_sound_codes(_run(reading)))):
            return codes
    if REMAINS.search(unescaped):
        raise DamagedCodeError(wording.DAMAGED)
    raise CodeError(wording.NO_CODE.format(prefix=PREFIX))


def damaged(text: str, count: int) -> Iterator[tuple[int, str]]:
    """For each code that is not sound: the length that its body should have, and its first digits."""
    run = _run(MARKUP.sub("", _unescaped(visible(text).lower())))
    sound = {code[: HEAD_DIGITS + count] for code in _sound_codes(run)}
    for head in HEAD.finditer(run):
        if (start := run[head.start() : head.end() + count]) not in sound:
            yield digits.Reader(head[1]).fixed(LENGTH_DIGITS), start[HEAD_DIGITS:]


def _unescaped(text: str) -> str:
    return ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text).lower()


def _run(text: str) -> str:
    """The length says where a code ends, so whatever broke it up can simply be thrown away."""
    return re.sub(r"[^0-9a-z]+", "", text)


def _sound_codes(run: str) -> Iterator[str]:
    at = wasted = 0
    while head := HEAD.search(run, at):
        end = head.end() + digits.Reader(head[1]).fixed(LENGTH_DIGITS) + CHECK_DIGITS
        at = head.start() + 1
        # A checksum has 32 bits in 35, so its first digit rules out most false starts for nothing.
        if end > len(run) or run[end - CHECK_DIGITS] > "3":
            continue
        code = run[head.start() : end]
        if seal(*unseal(code)) == code:
            yield code
            at = end
        elif (wasted := wasted + len(code)) > MOST_WASTE * len(run):
            raise DamagedCodeError(wording.DAMAGED)
