"""What is said of Turning Points."""

from pygame_rules.core.options import Value
from pygame_rules.core.wording import Plural

TITLE = "Turning Points"
TAGLINE = "Lay a pyramid, set off a chain, and get them pointing at you."
GRID = "Board"
GRIDS: dict[Value, str] = {"square": "Square", "hex": "Hex rhombus", "hexagon": "Hexagon"}
SIZE = "Size"
SOLO_PUZZLE = "Solo puzzle"
SOLO_GOAL = "Lay the pyramids that are left, so that all 16 point at their own colour."
COMPASS = {
    "n": "north",
    "ne": "north-east",
    "e": "east",
    "se": "south-east",
    "s": "south",
    "sw": "south-west",
    "w": "west",
    "nw": "north-west",
}

# Refusals
WRONG_GRID = Plural(
    "for {count} player the grid must be {fitting}, not {grid}",
    "for {count} players the grid must be {fitting}, not {grid}",
)
WRONG_SOLO_SIZE = "for 1 player the size must be {fitting}, not {size}"
HEXAGON_TOO_LARGE = "a hexagon's size must be 2 to {limit}, not {size}"
TOO_FEW_CELLS = "size {size} has fewer cells than the {players} players; use {fitting} or more"
HEXAGON_BOARD = "hexagon of side {size}"
OTHER_BOARD = "{size}x{size} {grid} board"
TAKEN = "{cell} is taken; choose an empty cell, such as {free}"
OFF_THE_BOARD = "{cell} is not on the {board}; choose an empty cell, such as {free}"
BOARD_FULL = "the board has room for only {count} pyramids"
NO_SUCH_DIRECTION = "the {board} has no direction {direction}; use {fitting}"
COLOUR_NOT_SOLO = "only solo moves have a colour; leave out :{colour}"
COLOUR_MISSING = "a solo move needs a colour; add {fitting}"
COLOUR_USED_UP = "{side}'s pyramids are used up; use {fitting}"
HOW_TO_WRITE = "write a cell and a direction, such as b3e (in solo add a colour: b3e:n)"
HOW_TO_PLACE = "write a cell, such as b3"
NO_SUCH_CELL = "{cell} is not on the {board}"

# Narration
TURNS = Plural("Turns {count} pyramid.", "Turns {count} pyramids.")
TURNS_IN_STEPS = Plural("Turns {count} pyramid in {steps} steps.", "Turns {count} pyramids in {steps} steps.")
LAID = "{name} laid a pyramid."
LAID_AND_TURNED = Plural(
    "{name} laid a pyramid and turned {count}.", "{name} set off a chain that turned {count} pyramids."
)
SIDES = "Sides: {sides}"
SIDE = "{side} is {name}"
SOLO_UNDER_WAY = "{left} to place · {home} home"
SOLVED = "Solved!"
NOT_SOLVED = "Not solved"
SOLO_SCORE = "Score: {home} of {total}."

# Playing
TAP = "Pyramids that point to your side score for you. Tap an empty cell."
CLICK = "Pyramids that point to your side score for you. Click an empty cell, near the edge to point at."
SOLO_TAP = "Get all 16 pointing to the side of their own colour. Tap an empty cell."
SOLO_CLICK = "Get all 16 pointing to the side of their own colour. Click a cell, near the edge to point at."
AFTER_TAP = "Choose its direction, then press Place."
POINT = "Point {direction}"
LAY_COLOUR = "Lay {colour}, {side}'s colour, {count} left"
LEFT = "{count} left"
WITH_LEVEL = "{name} · {level}"

# A cell, for a screen reader
EMPTY = "{cell}, empty"
AT_SEAT = "{cell}, pointing {direction} at {name}"
AT_YOU = "{cell}, pointing {direction} at you"
AT_NOBODY = "{cell}, pointing {direction} at nobody"
SOLO_PYRAMID = "{cell}, {side}'s {colour} pyramid, pointing {direction}"

# A score, explained
SCORES_FOR = Plural("{count} pyramid points at {name}.", "{count} pyramids point at {name}.")
SCORES_FOR_YOU = Plural("{count} pyramid points at you.", "{count} pyramids point at you.")
SCORES_SOLO = Plural(
    "{count} pyramid points at its own colour.", "{count} pyramids point at their own colour."
)

# Setting up
EDIT_TAP = "Tap an empty cell to lay a pyramid, or a pyramid to turn it."
EDIT_CLICK = "Click an empty cell to lay a pyramid, or a pyramid to turn it."
EDIT_KEYS = (
    "Arrows choose a cell, Enter lays or turns a pyramid, R turns it, C changes the colour in solo, "
    "Delete removes it."
)
ERASER = "Remove pyramids"

# Help: headings with their paragraphs
SCORING = (
    "Point them your way",
    "Take turns to lay a pyramid in an empty cell, pointing wherever you like. Each one that points to your "
    "side of the table is a point for you, whoever laid it.",
)
CHAINS = (
    "Set off a chain",
    "Point at a neighbour and it turns one step clockwise. Then that one turns the pyramid it now points at, "
    "and so on, until one points at an empty cell or off the board.",
)
ENDING = (
    "Fill the board",
    "The game ends with the last cell's chain. The most pyramids pointing your way wins. Nothing is safe "
    "until then: one chain can turn the whole board.",
)
SOLO = (
    "Or solve a puzzle",
    "Alone, each side has a colour and four pyramids. Lay the ones that are left so that all 16 end up "
    "pointing at their own colour, which lights their cell. Some must be turned on the way.",
)
RULINGS = (
    "A pyramid points at you when it points in your side's direction, whatever lies between.",
    "The first seat is south, and the seats go clockwise.",
    "The hex boards for 3, 5 and 6 players are rhombi. A turn there is a sixth of a circle.",
    "Tied leaders share the win.",
    "The solo goal and the puzzles are ours.",
)
KEYS = "Arrows choose a cell, R or Space turns the pyramid, C changes its colour in solo, Enter lays it."

# The computer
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
