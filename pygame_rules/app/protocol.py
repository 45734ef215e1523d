"""Events and effects as JSON. An event is checked here, once, against its class's annotations."""

import re
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from pygame_rules.app.effects import Effect
from pygame_rules.app.events.board import BoardEvent
from pygame_rules.app.events.browser import BrowserEvent
from pygame_rules.app.events.page import PageEvent
from pygame_rules.app.events.study import StudyEvent

Event = BoardEvent | BrowserEvent | PageEvent | StudyEvent


def name_of(kind: type) -> str:
    """
    >>> name_of(UnionType)
    'union-type'
    """
    return re.sub(r"\B(?=[A-Z])", "-", kind.__name__).lower()


EVENTS = {name_of(kind): kind for kind in get_args(Event)}
fields_of = cache(get_type_hints)


def read_event(message: dict[str, Any]) -> Event:
    details = {name: value for name, value in message.items() if name != "type"}
    event: Event = read(EVENTS[message["type"]], details)
    return event


def write_effect(effect: Effect) -> dict[str, Any]:
    return {"type": name_of(type(effect)), **effect._asdict()}


def read(kind: Any, value: Any) -> Any:
    """Return a JSON value as the given type, or raise TypeError."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return None if value is None and NoneType in parts else read(parts[0], value)
    if origin is Literal and value in parts:
        return value
    if origin is tuple and isinstance(value, list) and (Ellipsis in parts or len(parts) == len(value)):
        return tuple(read(parts[0], item) for item in value)
    if origin is dict and isinstance(value, dict):
        return {key: item if type(item) is parts[1] else read(parts[1], item) for key, item in value.items()}
    if hasattr(kind, "_fields") and isinstance(value, dict) and value.keys() <= fields_of(kind).keys():
        return kind(**{name: read(fields_of(kind)[name], item) for name, item in value.items()})
    if type(value) is kind or (kind is float and type(value) is int):
        return value
    raise TypeError(f"expected {kind}, not {value!r:.80}")
