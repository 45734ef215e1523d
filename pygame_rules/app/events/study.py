"""Events of the analysis board and of the position editor."""

from typing import Literal, NamedTuple


class GoTo(NamedTuple):
    """Show a node of the tree."""

    path: tuple[int, ...]


class Analysis(NamedTuple):
    """A button of the analysis board."""

    action: Literal["best-moves", "better-move", "try-again", "answer", "next-mistake", "leave"]


class Annotate(NamedTuple):
    """A button that changes the study, or begins or ends writing it."""

    action: Literal["begin", "end", "marking", "question", "promote", "delete"]


class Judge(NamedTuple):
    """Give the move that is shown a judgement such as "?!", or take it away again."""

    judgement: str


class Write(NamedTuple):
    """Set the study's title, or the comment on the node whose path is spelled in `where`, as in "0.1"."""

    where: str
    text: str


class SetMover(NamedTuple):
    """Say who moves first in the position that is being set up."""

    seat: int


class UsePosition(NamedTuple):
    """Leave the editor with its position."""

    purpose: Literal["play", "explore", "annotate"]


StudyEvent = GoTo | Analysis | Annotate | Judge | Write | SetMover | UsePosition
