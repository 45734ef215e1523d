"""The analysis board, which shows reviews, studies and lessons alike, and the position editor.

These are their states and transitions; update/study.py and views/study connect them to the page, which
fetches none of it until one of them is opened.
"""
