"""What pictures and embeds say."""

# Pictures
ART_OR_ANIMATED = "a picture can be art or animated, not both"
PICTURE = "{description} Moves: {moves}."
NO_MOVES = "none"
BY_EYE = "{title}. {headline}."

# Embeds
NOT_A_SITE = "the site must be an address such as https://example.org/games/, not {typed}"
