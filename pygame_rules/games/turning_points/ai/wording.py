"""What the computer says of Turning Points: its puzzles, and the reasons for its hints."""

from pygame_rules.core.wording import Plural

ENDGAME_PUZZLE = "Endgame puzzle"
ENDGAME_GOAL = "Only one move wins. Find it, and beat the computer's best defence."
UNSOLVABLE = "There is no way to reach {total} from here. Undo a move, or try again."

# What the estimates assume
ASSUMES_BEST_PLAY = "Estimates assume that both players go on to find the best of the moves that look good."
ASSUMES_OWN_INTEREST = (
    "Estimates assume that everyone goes on to play well for their own lead, and that nobody gangs up."
)
ASSUMES_SEARCH_IS_ENOUGH = "Estimates assume that there is no solution where a wide search finds none."

# Reasons
#: The reader, within a sentence.
YOU = "you"
TURNS_TO = Plural("Turns a pyramid to {name}.", "Turns {count} pyramids to {name}.")
TURNS_FOR_GOOD = Plural(
    "Turns a pyramid to {name}, and the last cell can't turn it back.",
    "Turns {count} pyramids to {name}, and the last cell can't turn them back.",
)
TURNS_AWAY = Plural("Turns a pyramid away from {name}.", "Turns {count} pyramids away from {name}.")
POINTS_AT = "The new pyramid points at {name}."
ONLY_TURNS = Plural(
    "Turns a pyramid, but gains nothing for {name} yet.",
    "Turns {count} pyramids, but gains nothing for {name} yet.",
)
ONLY_FILLS = "Fills {cell}, so that nobody else can play there."
WINS = "It wins the game."
WINS_BY = Plural("With best play it wins by a point.", "With best play it wins by {count} points.")
HOLDS_A_TIE = "With best play it ends in a tie."

TURNS_HOME = Plural("Turns a pyramid to its own colour.", "Turns {count} pyramids to their own colours.")
LAID_HOME = "The new pyramid points at its own colour."
LAID_ASTRAY = "The new pyramid doesn't point at its own colour yet."
SOLVES = "All {total} are home."
SOLVABLE = "All {total} can still be brought home."
