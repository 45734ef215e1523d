"""The screens of the analysis board and the position editor."""

import htpy as h

from pygame_rules.app.state import App
from pygame_rules.app.study.board import AnalysisBoard
from pygame_rules.app.study.editor import PositionEditor
from pygame_rules.app.views.study.board import board_screen
from pygame_rules.app.views.study.editor import editor_screen


def study_screen(app: App, screen: AnalysisBoard | PositionEditor, notices: h.Node) -> tuple[str, h.Node]:
    """The status for screen readers, and the screen."""
    if isinstance(screen, PositionEditor):
        return editor_screen(app, screen, notices)
    return board_screen(app, screen, notices)
