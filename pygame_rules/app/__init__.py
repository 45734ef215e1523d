"""The page's state, the events that change it, and its views. `bridge` is the only way in."""
