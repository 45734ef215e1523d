"""Analysis of Turning Points. Solo, two players and more each need a search of their own."""

from pygame_rules.core.analysis import Analyst
from pygame_rules.core.data import Files
from pygame_rules.games.turning_points.ai.analysis.multiplayer import MultiplayerAnalyst
from pygame_rules.games.turning_points.ai.analysis.solo import SoloAnalyst
from pygame_rules.games.turning_points.ai.analysis.two_player import TwoPlayerAnalyst
from pygame_rules.games.turning_points.board import Board


def analyst_for(board: Board, files: Files) -> Analyst[Board]:
    if board.solo:
        return SoloAnalyst(board, files)
    return TwoPlayerAnalyst(board, files) if board.players == 2 else MultiplayerAnalyst(board, files)
