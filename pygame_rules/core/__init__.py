"""What a game's rules must provide, and the tools that every game shares."""
