"""Reading stored JSON, which anything may have damaged."""

import json
from typing import Any, TypeVar

T = TypeVar("T")
#: Far more than any value of ours has, and far too few to overflow the parser's stack.
MOST_BRACKETS = 100


def read_object(text: str | None) -> dict[str, Any]:
    """A JSON object, or an empty one if the text is anything else."""
    if not text or text.count("[") + text.count("{") > MOST_BRACKETS:
        return {}
    try:
        value = json.loads(text)
    except ValueError:
        return {}
    return value if isinstance(value, dict) else {}


def field(values: dict[str, Any], name: str, default: T) -> T:
    """A value, if it has the type of its default."""
    value: T = values.get(name, default)
    return value if type(value) is type(default) else default
