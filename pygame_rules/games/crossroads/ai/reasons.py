"""What a move does to the sheet, in sentences."""

from collections import Counter
from collections.abc import Sequence

from pygame_rules.core import wording as common
from pygame_rules.core.phrases import possessive
from pygame_rules.games.crossroads import wording
from pygame_rules.games.crossroads.scoring import Point
from pygame_rules.games.crossroads.sheet import Sheet

MOST_FACTS = 3


def effects(before: Sheet, move: str, names: Sequence[str]) -> list[str]:
    """At least one sentence. The facts that involve the most points come first."""
    after = before.play(move)
    new, by_owner = after.pyramids[-1], (wording.NEUTRAL, *names)
    crossed, run_over, stood_on = Counter[int](), Counter[int](), Counter[int]()
    for point in after.points:
        if point.met == new:
            stood_on[point.path.owner] += 1
        elif point.kind == "crossing" and (new in point.path or new in point.met):
            crossed[_other(point, new.owner)] += 1
        elif new in point.path:
            run_over[point.met.owner] += 1

    facts = []
    for owner, count in crossed.items():
        name = wording.YOU if by_owner[owner] == common.YOU else by_owner[owner]
        template = wording.CROSSES_TWICE if count == 2 else wording.CROSSES
        facts.append((count, template.format(count=count, name=name)))
    for plural, counts in ((wording.RUNS_OVER, run_over), (wording.STANDS_ON, stood_on)):
        for owner, count in counts.items():
            facts.append((count, plural.format(count=count, whose=possessive(by_owner[owner]))))
    if undone := len(set(before.points) - set(after.points)):
        facts.append((undone, wording.UNDOES_MADE.format(count=undone)))

    sentences = [sentence for _, sentence in sorted(facts, key=lambda fact: -fact[0])[:MOST_FACTS]]
    if after.winners == (before.to_move,):
        sentences.append(wording.WINS)
    first = all(pyramid.owner != new.owner for pyramid in before.pyramids)
    return sentences or [wording.FIRST_CORNER if first else wording.NO_POINTS]


def _other(point: Point, owner: int) -> int:
    one, other = point.owners
    return other if one == owner else one
