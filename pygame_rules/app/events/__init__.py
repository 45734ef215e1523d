"""Every event that the page can send. Importing a module here registers its handlers."""

from pygame_rules.app.events import browser, moves, opening, saved, sharing, stepping
from pygame_rules.app.events.registry import HANDLERS

__all__ = ["HANDLERS", "browser", "moves", "opening", "saved", "sharing", "stepping"]
