"""What is said of Crossroads."""

from pygame_rules.core.options import Value
from pygame_rules.core.wording import Plural

TITLE = "Crossroads"
TAGLINE = "Stand three pyramids so that your triangle crosses the most paths."
SHEET = "Sheet"
CUSTOM_SHEET = "In mm, like 600x400"
SHEETS: dict[Value, str] = {"a4": "A4", "letter": "Letter", "a3": "A3", "tabloid": "Tabloid"}
SIZES = {"S": "small", "M": "medium", "L": "large"}
#: The third colour in a game of two.
NEUTRAL = "Grey"

# Refusals
NO_SUCH_SHEET = "the sheet must be {fitting}, or a size in whole millimetres such as 300x200, not {typed}"
WRONG_SHEET_SIZE = "a sheet's sides must be {least} to {most} mm, not {width} by {height}"
ALREADY_PLACED = "this player's {size} pyramid is already placed; use {fitting}"
NEUTRAL_ALREADY_PLACED = "the {size} grey pyramid is already placed; use {fitting}"
OFF_THE_SHEET = "the pyramid would be off the sheet; the nearest on it is {fitting}"
TOUCHING = "it would touch the pyramid at {centre}; keep {distance} mm from its centre, across or down"
IN_PIECE = "{piece}: {problem}"
NO_SUCH_OWNER = "its seat must be {fitting}"
SECOND_OF_A_SIZE = "that colour has only one {size} pyramid, which is already on the sheet"
NOTHING_TO_PLACE = "seat {seat} is to move but has placed all three pyramids, while seat {other} has not"
HOW_TO_WRITE = "write a size (S, M or L) and a centre in millimetres, such as L120,85"
HOW_TO_SET_UP = "write a seat, a size and a centre in whole millimetres, such as 1:L120,85"
HOW_TO_PLACE = "write a point in whole millimetres, such as 120,85"
NO_SUCH_POINT = "{place} is off the sheet, which is {width} by {height} mm"
WHOLE_MILLIMETRES = "use whole millimetres only, such as L120,85"
WHOLE_MILLIMETRES_OR_SIZE = "use whole millimetres only, and begin each move with its size, such as L120,85"

# Narration
SCORES = Plural("Scores in {count} place.", "Scores in {count} places.")
UNDOES = Plural("Undoes {count} point.", "Undoes {count} points.")
PLACED = "{name} placed a {size} pyramid."
PLACED_AND_SCORED = Plural(
    "{name} placed a {size} pyramid, which scores in {count} place.",
    "{name} placed a {size} pyramid, which scores in {count} places.",
)
ON_THE_SHEET = "{name}: {pyramids}"
HOLDS = "(holds {sizes})"
POINTS = "Points:"
POINT_AT = "At {x},{y} {explanation}"
CROSSING = "{whose} path crosses {other} path: a point each"
CROSSING_FOR_ONE = "{whose} path crosses {other} path: a point for {name}"
OVER = "{whose} path runs over {other} {size} pyramid: a point each"
OVER_FOR_ONE = "{whose} path runs over {other} {size} pyramid: a point for {name}"
