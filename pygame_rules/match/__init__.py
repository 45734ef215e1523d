"""Computer against computer, on all cores. This never runs in the browser."""

from pygame_rules.match.command import add_arguments, run
from pygame_rules.match.play import Plan, play
from pygame_rules.match.report import Report, Standing

__all__ = ["Plan", "Report", "Standing", "add_arguments", "play", "run"]
