"""The page. An event comes in at `bridge`, `update` turns the state into the next, and `views` draw it."""
