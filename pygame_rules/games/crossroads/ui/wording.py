"""What the Crossroads sheet, its buttons and its help say."""

from pygame_rules.core.wording import Plural

# Playing
TAP = "Your three pyramids make a triangle, which scores where it crosses others. Tap the sheet."
CLICK = "Your three pyramids make a triangle, which scores where it crosses others. Click the sheet."
AFTER_TAP = "Drag it if you like, then press Place."
NEUTRAL_TURN = "Now place one of Grey's pyramids. Where Grey's paths cross yours, only you score."
AIDS = "Show strings and the score so far"
SIZES = {"S": "Small pyramid", "M": "Medium pyramid", "L": "Large pyramid"}
NUDGES = {
    "arrowleft": "Nudge left",
    "arrowup": "Nudge up",
    "arrowdown": "Nudge down",
    "arrowright": "Nudge right",
}

# Scoring
TRACING = "Tracing {whose} triangle…"
COUNTING = "Counting the points…"
POINT_AT = "At {x},{y} {explanation}."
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
CROSSING = (
    "Cross their paths",
    "When all are placed, the triangles are traced. Wherever two colours cross, both score a point, so cross "
    "everyone, and more than they cross each other. The most points wins, and keeps the sheet.",
)
OVER = (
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
