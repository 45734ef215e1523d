"""How to play Crossroads."""

from pygame_rules.games.crossroads import wording
from pygame_rules.svg.game_ui import Guide, Sample, Topic

OPENING = "L45,45 L250,40 L118,188 M255,120 M40,125 M112,28"
DUEL = "L40,40 L260,40 M150,60 M270,170 S70,180 S130,150 L30,110 M170,25 S120,110"


def guide() -> Guide:
    return Guide(
        cover=Sample(3, f"{OPENING} S75,180 S225,178"),
        topics=(
            Topic(*wording.PLACING, Sample(3, OPENING, aim="S75,180")),
            Topic(*wording.HELP_CROSSING, Sample(3, f"{OPENING} S75,180 S225,178 S200,22")),
            Topic(*wording.HELP_OVER, Sample(3, "L40,110 L150,104 L240,40 M260,110")),
            Topic(*wording.TWO_PLAYERS, Sample(2, DUEL)),
        ),
        rulings=wording.RULINGS,
        keys=wording.KEYS,
    )
