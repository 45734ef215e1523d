"""Writes down the page's events and effects for TypeScript and for readers: `python -m tools.protocol`.

A test fails if the files differ from what this would write, so JavaScript is type-checked against Python.
"""

import json
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from pygame_rules.app.device import Clock, Device
from pygame_rules.app.effects import Effect
from pygame_rules.app.events import board, browser, page, study
from pygame_rules.app.protocol import Event, fields_of, name_of
from tools.environment import ROOT

SIMPLE = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
TYPES_HEAD = """// Written by `python -m tools.protocol` from pygame_rules/app. Don't edit it.
// biome-ignore-all format: it is generated.
"""
DOCS_HEAD = """# Events and effects

<!-- Written by `python -m tools.protocol` from pygame_rules/app. Don't edit it. -->

The page calls `app.bridge.handle` with `{"event": {"type": …, …}, "clock": {"now", "time", "zone"}}`. The
reply has the screen's `markup` (null if unchanged), its `title` and `theme`, the `effects` to carry out, and
`wait`: the milliseconds until a `tick` is wanted, or null. An event with a missing, extra or mistyped field
is refused whole.

Markup names its own events, so a new button needs no JavaScript: `data-do` is the type, and `data-with`
holds the other fields. None of this is public; it may change in any release.
"""
SECTIONS = {
    "Events from the browser": browser.BrowserEvent,
    "Events at a board": board.BoardEvent,
    "Events of the page": page.PageEvent,
    "Events of the analysis board and the editor": study.StudyEvent,
    "Effects": Effect,
}


def typescript(kind: Any) -> str:
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return " | ".join(map(typescript, parts))
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin is tuple:
        return f"{typescript(parts[0])}[]" if Ellipsis in parts else f"[{', '.join(map(typescript, parts))}]"
    if origin is dict:
        return f"Record<string, {typescript(parts[1])}>"
    return SIMPLE.get(kind) or str(kind.__name__)


def _fields(kind: Any) -> list[str]:
    return [f"{name}: {typescript(annotation)}" for name, annotation in fields_of(kind).items()]


def _union(name: str, union: Any) -> str:
    members = ("; ".join([f'type: "{name_of(kind)}"', *_fields(kind)]) for kind in get_args(union))
    return f"export type {name} =" + "".join(f"\n  | {{ {member} }}" for member in members) + ";\n"


def _table(heading: str, union: Any) -> str:
    def row(kind: Any) -> str:
        fields = ", ".join(f"`{name}`" for name in kind._fields)
        return f"| `{name_of(kind)}` | {fields} | {' '.join(kind.__doc__.split())} |\n"

    return f"## {heading}\n\n| Type | Fields | Meaning |\n|---|---|---|\n{''.join(map(row, get_args(union)))}"


def files() -> dict[str, str]:
    records = [
        f"export type {kind.__name__} = {{ {'; '.join(_fields(kind))} }};\n" for kind in (Clock, Device)
    ]
    return {
        "web/page/protocol.d.ts": "\n".join(
            [TYPES_HEAD, *records, _union("PageEvent", Event), _union("Effect", Effect)]
        ),
        "docs/events.md": "\n".join([DOCS_HEAD, *(_table(*section) for section in SECTIONS.items())]),
    }


if __name__ == "__main__":
    for path, text in files().items():
        (ROOT / path).write_text(text, encoding="utf-8")
