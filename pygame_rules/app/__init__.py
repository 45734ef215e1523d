"""The page's state, the events that change it, and its views. `door` is the only way in."""
