"""The `pygame-rules` command."""

from pygame_rules.cli.commands import main

__all__ = ["main"]
