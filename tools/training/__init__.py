"""Learns the Turning Points tables by self-play: `python -m tools.training`, with the `training` extra."""
