"""Small pieces that several views share."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any
from urllib.parse import quote

import htpy as h
from markupsafe import Markup

from pygame_rules.app.state import Notice
from pygame_rules.app.views.icons import icon, inline
from pygame_rules.games import AnyGame
from pygame_rules.record.setup import new
from pygame_rules.svg.drawing import Drawing, swatch
from pygame_rules.svg.game_ui import Sample, Scene


def button(
    label: h.Node, event: str, value: object = "", *, enabled: bool = True, **more: h.Attribute
) -> h.Element:
    """A button that sends an event. When it is off it can still hold the focus, unlike a disabled one."""
    return h.button(
        type="button",
        data_do=event,
        data_value=str(value) or None,
        aria_disabled=None if enabled else "true",
        **more,
    )[label]


# The game screen has a dozen, and is written out again for every twitch of the mouse.
@lru_cache(maxsize=32)
def icon_button(
    name: str, label: str, event: str, value: str = "", *, enabled: bool = True, **more: str
) -> Markup:
    return Markup(
        button(
            icon(name), event, value, enabled=enabled, class_="icon", aria_label=label, title=label, **more
        )
    )


def select(name: str, choices: Mapping[str, str], chosen: str, **more: h.Attribute) -> h.Element:
    return h.select(id=f"field-{name}", name=name, **more)[
        (h.option(value=value, selected=value == chosen)[caption] for value, caption in choices.items())
    ]


def field(label: str, control: h.Node) -> h.Element:
    return h.label(".field")[h.span[label], control]


def checkbox(label: str, checked: bool, **more: h.Attribute) -> h.Element:
    return h.label(".check")[h.input(type="checkbox", checked=checked, **more), h.span[label]]


def readout(label: str, text: str, name: str, rows: int = 2) -> h.Element:
    """Text to select and copy."""
    return field(label, h.textarea(id=name, readonly=True, rows=rows, class_="code")[text])


def copy_button(label: str, text: str, primary: bool = False) -> h.Element:
    return h.button(type="button", data_copy=text, class_={"primary": primary})[label]


def notices(notice: Notice | None, place: str) -> h.Element:
    def shown(is_problem: bool) -> h.Node:
        if not notice or notice.is_problem != is_problem:
            return None
        offer = notice.offer
        return h.div(class_=["notice", {"problem": is_problem}])[
            h.p[notice.text],
            offer and button(offer.label, offer.event, offer.value),
            icon_button("close", "Dismiss", "dismiss"),
        ]

    return h.div(".notices", id=f"{place}-notices")[
        h.div(id=f"{place}-problem", role="alert")[shown(True)],
        h.div(id=f"{place}-news", aria_live="polite")[shown(False)],
    ]


def badge(colour: str) -> Markup:
    return inline(swatch(colour))


def image_address(svg: str) -> str:
    return "data:image/svg+xml," + quote(svg.replace('"', "'") if "'" not in svg else svg, safe=" '=:/,;()")


def sample_picture(game: AnyGame, sample: Sample, upright: bool = False) -> str:
    """The address of a picture from the real renderer. As an image, its ids can't clash with the board's."""
    return image_address(sample_drawing(game, sample, upright).tostring())


def sample_drawing(game: AnyGame, sample: Sample, upright: bool = False) -> Drawing:
    options: dict[str, Any] = dict(sample.options)
    record, ui = new(game.name, players=sample.players, start=1, **options).play(sample.moves), game.ui()
    aim = ui.aim_of(record.position, sample.aim) if sample.aim else None
    outcome = record.position.play(sample.aim) if sample.aim else None
    return ui.draw(Scene(record.position, record.seats, aim=aim, outcome=outcome, upright=upright))
