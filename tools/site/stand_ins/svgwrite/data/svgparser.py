"""Takes the place of svgwrite's grammars in the browser.

Only its debug mode uses them, yet compiling them is a fifth of the time that importing the app takes.
"""


def _accept(text: str) -> bool:
    return True


is_valid_transferlist = is_valid_pathdata = is_valid_animation_timing = _accept
