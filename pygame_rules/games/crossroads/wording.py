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

# Playing
TAP = "Your three pyramids make a triangle, which scores where it crosses others. Tap the sheet."
CLICK = "Your three pyramids make a triangle, which scores where it crosses others. Click the sheet."
AFTER_TAP = "Drag it if you like, then press Place."
NEUTRAL_TURN = "Now place one of Grey's pyramids. Where Grey's paths cross yours, only you score."
AIDS = "Show strings and the score so far"
SIZE_TOOLS = {"S": "Small pyramid", "M": "Medium pyramid", "L": "Large pyramid"}
NUDGES = {
    "arrowleft": "Nudge left",
    "arrowup": "Nudge up",
    "arrowdown": "Nudge down",
    "arrowright": "Nudge right",
}

# Scoring
TRACING = "Tracing {whose} triangle…"
COUNTING = "Counting the points…"
POINT_LISTED = "At {x},{y} {explanation}."
POINTS_HERE = Plural("Here {explanations}.", "{count} points here: {explanations}.")
REPEATED = Plural("{explanation}", "{explanation} ({count} times)")
CAUSES = "Where {whose} points come from: {crossings} from crossings, {overs} from paths over pyramids."

# Setting up
EDIT_TAP = "Choose a colour and a size, then tap the sheet. Drag a pyramid to move it."
EDIT_CLICK = "Choose a colour and a size, then click the sheet. Drag a pyramid to move it."
EDIT_KEYS = (
    "Arrows move the cursor, Enter stands a pyramid or picks one, Shift with an arrow nudges it, "
    "Delete removes it. S, M and L choose the size, and C the colour."
)
COLOUR = "Place {whose} pyramids"
REMOVE = "Remove this pyramid"
MISSING = Plural("Still to place: {pyramids}.", "{count} still to place: {pyramids}.")
SOME_OF = "{whose} {sizes}"
ALL_OF = "{whose} three"

# Help: headings with their paragraphs
PLACING = (
    "Stand three pyramids",
    "You have a small, a medium and a large. Take turns to stand one anywhere on the sheet, clear of the "
    "others. Yours will be the corners of your triangle.",
)
HELP_CROSSING = (
    "Cross their paths",
    "When all are placed, the triangles are traced. Wherever two colours cross, both score a point, so cross "
    "everyone, and more than they cross each other. The most points wins, and keeps the sheet.",
)
HELP_OVER = (
    "Run over a pyramid",
    "A path that runs over another colour's pyramid is one point for each of the two. A diamond marks it.",
)
TWO_PLAYERS = (
    "Two players",
    "After your own six come three grey pyramids, placed in turn. Grey has no score, but crossing its paths "
    "scores for you alone.",
)
RULINGS = (
    "Positions are whole millimetres. A footprint is a square of 14, 20 or 26 mm; it stays on the sheet and "
    "touches no other.",
    "Paths that only touch, or run along each other, don't cross. Nor do paths that meet inside a footprint.",
    "A path over a pyramid scores nothing extra when it plainly crosses both of that pyramid's paths.",
    "Grey gives points and has none.",
    "Tied leaders share the win.",
)
KEYS = "Arrows move the pyramid 10 mm, or 1 mm with Shift. S, M and L choose its size, Enter places it."

# The computer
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
UNDOES_MADE = Plural("Undoes a point that was already made.", "Undoes {count} points that were already made.")
FIRST_CORNER = "Starts a triangle. Its paths come with the next two pyramids."
NO_POINTS = "It scores nothing by itself."
WINS = "It wins the game."
