"""What any game's UI may say."""

NO_ART = "this game leaves no art; draw its position instead"
