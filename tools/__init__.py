"""Building, checking, measuring and training. Nothing here ships."""
