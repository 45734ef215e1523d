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
