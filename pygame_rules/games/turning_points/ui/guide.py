"""How to play Turning Points."""

from pygame_rules.games.turning_points import wording
from pygame_rules.svg.game_ui import Guide, Sample, Topic

SMALL = {"size": 3}
PUZZLE = "a1n:n b1n:n c1n:n d1n:n d2e:e d3e:e d4e:e a4s:s b4s:s c4s:s a2w:w a3w:w b2s:w"


def guide() -> Guide:
    return Guide(
        cover=Sample(4, "b2e c2s a4s d1n c3w a1e b4n d3s d4w c1n a3s b1w", {"size": 4}),
        topics=(
            Topic(*wording.SCORING, Sample(2, "a2s c1n c3s", SMALL)),
            Topic(*wording.CHAINS, Sample(2, "b2n c2e", SMALL, aim="a2e")),
            Topic(*wording.ENDING, Sample(2, "a1n b1n c1e a3s b3s c3s a2w c2e b2n", SMALL)),
            Topic(*wording.SOLO, Sample(1, PUZZLE)),
        ),
        rulings=wording.RULINGS,
        keys=wording.KEYS,
    )
