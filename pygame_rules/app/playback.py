"""A move playing out by the clock, so that a slow device skips frames instead of lagging."""

from __future__ import annotations

from typing import NamedTuple

from pygame_rules.app.device import Environment
from pygame_rules.record.record import Record
from pygame_rules.svg.game_ui import Frame


class Playback(NamedTuple):
    frames: tuple[Frame, ...]
    #: The frame that is showing, and when it ends.
    showing: int
    ends: int

    @property
    def frame(self) -> Frame:
        return self.frames[self.showing]

    def at(self, now: int) -> Playback | None:
        """Move on to the frame that is due. None once all is over."""
        if now < self.ends:
            return self
        following = self.showing + 1
        if following == len(self.frames):
            return None
        return Playback(self.frames, following, self.ends + self.frames[following].milliseconds).at(now)


def play_out(record: Record, environment: Environment) -> Playback | None:
    """Begin to show the last move, if there is one and motion is welcome."""
    if environment.device.reduced_motion or len(record.moves) == record.given:
        return None
    frames = tuple(record.game.ui().frames(record.position))
    return Playback(frames, 0, environment.clock.now + frames[0].milliseconds)
