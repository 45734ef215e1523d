"""What the computer says of Crossroads: its puzzle, and the reasons for its hints."""

from pygame_rules.core.wording import Plural

LAST_PYRAMID_PUZZLE = "Last pyramid puzzle"
LAST_PYRAMID_GOAL = "One pyramid is left. Find a spot where it wins the game outright."
NO_ROOM = "the sheet has no room left for another pyramid"

ASSUMES_SAMPLED_PLAY = (
    "Estimates assume that everyone goes on to take the best of a few spots for their own lead, "
    "and that nobody gangs up."
)

# Reasons
#: The reader, within a sentence.
YOU = "you"
CROSSES = Plural("Crosses {name} once.", "Crosses {name} {count} times.")
CROSSES_TWICE = "Crosses {name} twice."
RUNS_OVER = Plural("Runs over one of {whose} pyramids.", "Runs over {whose} pyramids in {count} places.")
STANDS_ON = Plural("Stands on one of {whose} paths.", "Stands on {count} of {whose} paths.")
UNDOES = Plural("Undoes a point that was already made.", "Undoes {count} points that were already made.")
FIRST_CORNER = "Starts a triangle. Its paths come with the next two pyramids."
NO_POINTS = "It scores nothing by itself."
WINS = "It wins the game."
