"""The script that PyScript runs."""

__export__ = ["load", "handle"]


def load() -> None:
    """Import the app. PyScript only logs an error at the top level; in a call it reaches the page."""
    import pygame_rules.app.door  # noqa: F401


def handle(event: str) -> str:
    from pygame_rules.app import door

    return door.handle(event)
