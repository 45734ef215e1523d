"""What a game's UI must provide, and the tools for drawing."""
