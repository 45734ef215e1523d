"""Computer against computer, on all cores. This never runs in the browser."""

from pygame_rules.cli.match.command import add_arguments, run
from pygame_rules.cli.match.play import Plan, play
from pygame_rules.cli.match.report import Report, Standing

__all__ = ["Plan", "Report", "Standing", "add_arguments", "play", "run"]
