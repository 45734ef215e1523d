"""Who sits in a seat."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pygame_rules.core.game import LEVELS, one_of
from pygame_rules.core.wording import counted, quoted
from pygame_rules.errors import OptionError

# Codes store a colour by its place here. Seats take them in this order unless told.
COLOURS = ("red", "blue", "yellow", "green", "pink", "violet")
LONGEST_NAME = 24
# Besides the control characters proper: line breaks, broken text, and the marks that would reorder
# the words around a name. Joiners and selectors stay, since emoji and several scripts need them.
REFUSED_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
REFUSED_MARKS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufffe\uffff"


@dataclass(frozen=True)
class Player:
    colour: str
    name: str | None = None
    #: The level, if the computer plays this seat.
    computer: str | None = None

    @property
    def label(self) -> str:
        """What to call the player in a sentence."""
        if self.name is None:
            return self.colour.capitalize()
        right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL") for char in self.name)
        # Isolated, or the scores beside such a name would change places.
        return f"\u2068{self.name}\u2069" if right_to_left else self.name


def labels_with_you(seats: Sequence[Player]) -> list[str]:
    """The players' labels, where the one nameless person among computers is "You"."""
    people = [player for player in seats if not player.computer]
    you = people[0] if len(people) == 1 and not people[0].name else None
    return ["You" if player is you else player.label for player in seats]


def check_name(name: str | None) -> str | None:
    name = name or ""
    if any(unicodedata.category(char) in REFUSED_CATEGORIES or char in REFUSED_MARKS for char in name):
        raise OptionError(f"the name {quoted(name)} holds a control character; leave it out")
    name = name.strip()
    if len(name) > LONGEST_NAME:
        raise OptionError(f"the name {quoted(name)} has {len(name)} characters; the limit is {LONGEST_NAME}")
    return name or None


def seat_players(
    count: int, names: Sequence[str | None], colours: Sequence[str], computers: Mapping[int, str]
) -> tuple[Player, ...]:
    """Fill the seats. Names and colours go to the first seats, and the rest get defaults."""
    for what, given in (("name", names), ("colour", colours)):
        if isinstance(given, str):
            raise OptionError(f"give the {what}s as a list, such as [{quoted(given)}]")
        if len(given) > count:
            raise OptionError(
                f"{counted(len(given), what)} for {counted(count, 'player')}; give at most {count}"
            )
    chosen = [one_of("a colour", colour, COLOURS) for colour in colours]
    for colour in chosen:
        if chosen.count(colour) > 1:
            raise OptionError(f"two players are {colour}; give each a colour of their own")
    chosen += [colour for colour in COLOURS if colour not in chosen]
    seats = range(1, count + 1)
    levels = {
        one_of("a computer's seat", seat, seats): one_of("a level", level, LEVELS)
        for seat, level in computers.items()
    }
    padded = [*names, *[None] * count]
    return tuple(Player(chosen[seat - 1], check_name(padded[seat - 1]), levels.get(seat)) for seat in seats)
