"""Builds the static site. Start reading at build.py in this folder."""
