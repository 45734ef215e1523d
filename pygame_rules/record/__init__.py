"""A game as it is kept: its tree of lines, its code, its text, and what can be worked out about it."""
