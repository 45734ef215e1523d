"""News and problems, above a screen or inside a dialog."""

import htpy as h

from pygame_rules.app import wording
from pygame_rules.app.events.page import Dismiss, Undelete
from pygame_rules.app.state import Home, Notice, Offer, Screen
from pygame_rules.app.views.parts import button, icon_button


def notices(notice: Notice | None, place: str, screen: "Screen | None" = None) -> h.Element:
    if not notice and isinstance(screen, Home) and screen.deleted:
        notice = Notice(wording.DELETED.format(count=len(screen.deleted)), Offer(wording.UNDO, Undelete()))
    box = (
        None
        if notice is None
        else h.div(class_=["notice", {"problem": notice.is_problem}])[
            h.p[notice.text],
            notice.offer and button(*notice.offer),
            icon_button("close", wording.DISMISS, Dismiss()),
        ]
    )
    is_problem = bool(notice and notice.is_problem)
    return h.div(".notices", id=f"{place}-notices")[
        h.div(id=f"{place}-problem", role="alert")[box if is_problem else None],
        h.div(id=f"{place}-news", aria_live="polite")[None if is_problem else box],
    ]
