"""What the Turning Points board, its buttons and its help say."""

from pygame_rules.core.wording import Plural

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
