"""The part of a code that never changes: prefix, version, length, body, checksum."""

import re
from binascii import crc32

from pygame_rules.core.move_parser import LONGEST_TEXT, visible
from pygame_rules.errors import CodeError, DamagedCodeError
from pygame_rules.record.codec import digits

PREFIX = "pg"
LENGTH_DIGITS, CHECK_DIGITS = 3, 7
HEAD = re.compile(f"(?={PREFIX}([{digits.ALPHABET[1:]}])([{digits.ALPHABET}]{{{LENGTH_DIGITS}}}))")
HEAD_DIGITS = len(PREFIX) + 1 + LENGTH_DIGITS
# What mail and chat programs put into a link: escapes (perhaps escaped again) and markup at a wrap.
ESCAPE = re.compile(r"%(?:25)*([0-9a-f]{2})")
MARKUP = re.compile(
    r"</?(?:wbr|br|span|div|p)\b[^<>]*>|&(?:[a-z]{2,6}|#x?[0-9a-f]{1,6});|=(?:20|0d|0a)|\\[rn]"
)
# A code's remains: a fragment, a start like ours, or a long run of letters and digits.
REMAINS = re.compile(rf"#\w|^\W*{PREFIX[0]}\W*$|\b{PREFIX}(?:[0-9]|\b)|(?=[a-z]*[0-9])[0-9a-z]{{12}}")

DAMAGED = "This link is damaged or cut short. Ask for it again, or paste the whole of it."
NEWER = "This link is from a newer version of Pyramid Games. Reload the page, or upgrade, to open it."
MISSING = f"There is no game here. Give a game's link, or its code, which begins with {PREFIX}."


def seal(version: int, body: str) -> str:
    head = PREFIX + digits.fixed(version, 1) + digits.fixed(len(body), LENGTH_DIGITS)
    return head + body + digits.fixed(crc32((head + body).encode()), CHECK_DIGITS)


def find(text: str) -> tuple[int, str]:
    """Return the version and body of the first sound code in a text."""
    if len(text) > LONGEST_TEXT:
        raise CodeError(
            f"This text is too long; the limit is {LONGEST_TEXT:,} characters. Give just the link."
        )
    plain = visible(text).lower()
    unescaped = ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), plain).lower()
    # The length says where a code ends, so whatever broke it up can simply be thrown away.
    for reading in (MARKUP.sub("", unescaped), plain):
        run = re.sub(r"[^0-9a-z]", "", reading)
        for head in HEAD.finditer(run):
            version, length = digits.ALPHABET.index(head[1]), digits.Reader(head[2]).fixed(LENGTH_DIGITS)
            body = run[head.start() + HEAD_DIGITS :][:length]
            if run.startswith(seal(version, body), head.start()):
                return version, body
    if REMAINS.search(unescaped):
        raise DamagedCodeError(DAMAGED)
    raise CodeError(MISSING)
