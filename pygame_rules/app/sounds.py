"""Which sound goes with a change on the board."""

from pygame_rules.app.effects import Sound
from pygame_rules.app.playback import Playback

PLACEMENT = Sound((-5,), "knock")
WIN = Sound((12, 16, 19, 24), "chime")
#: A pentatonic scale, so that any run of its notes sounds well.
SCALE = tuple(12 * octave + step for octave in range(3) for step in (0, 2, 4, 7, 9))


def of_move(before: Playback | None, after: Playback | None, moved: bool) -> Sound | None:
    """A knock as a pyramid lands, then a higher note for each frame, which rings if it brings a point."""
    if not (before and after and before.frames is after.frames):
        return PLACEMENT if moved or after else None
    if after.showing == before.showing:
        return None
    scored = any(new > old for new, old in zip(after.frame.scores, before.frame.scores, strict=True))
    return Sound((SCALE[min(after.showing, len(SCALE)) - 1],), "chime" if scored else "knock")
