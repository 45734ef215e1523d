"""Checks on what a program passes to the public functions, so that a wrong type is refused at the door."""

import operator
import re
from types import UnionType
from typing import SupportsIndex

from pygame_rules.core import wording
from pygame_rules.core.phrases import quoted
from pygame_rules.errors import GameError, OptionError


def expect(value: object, kind: type | UnionType, refusal: str, error: type[GameError] = OptionError) -> None:
    """Refuse a value of another kind, in words that have a blank for what was `typed`."""
    if not isinstance(value, kind):
        raise error(refusal.format(typed=quoted(value)))


def flag(setting: str, value: object) -> bool:
    if value not in (True, False, None):
        raise OptionError(wording.NOT_A_FLAG.format(setting=setting, typed=quoted(value)))
    return bool(value)


def whole(setting: str, value: object) -> int:
    if isinstance(value, SupportsIndex) and not isinstance(value, bool):
        return operator.index(value)
    if isinstance(value, str) and re.fullmatch(r"\s*[-+]?\d{1,100}\s*", value):
        return int(value)
    raise OptionError(wording.NOT_WHOLE.format(setting=setting, typed=quoted(value)))
