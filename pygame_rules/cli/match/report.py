"""What a match showed: shares of the wins by player and by seat, with 95% intervals."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from math import sqrt
from statistics import NormalDist, fmean
from typing import Any, Self

from pygame_rules.cli.match.play import Plan, Round
from pygame_rules.core.position import leaders

Z_95 = NormalDist().inv_cdf(0.975)


def interval(share: float, count: int) -> tuple[float, float]:
    """Wilson's 95% interval. Shared wins vary less than whole ones, so it errs on the wide side.

    >>> [round(end, 3) for end in interval(0.5, 100)]
    [0.404, 0.596]
    """
    weight = Z_95 * Z_95 / count
    middle, spread = share + weight / 2, sqrt(weight * (share * (1 - share) + weight / 4))
    return max(0.0, (middle - spread) / (1 + weight)), min(1.0, (middle + spread) / (1 + weight))


@dataclass(frozen=True)
class Standing:
    name: str
    #: The part of the wins, the ends of its interval, and what equal players would get.
    share: float
    low: float
    high: float
    fair: float
    mean_score: float

    @classmethod
    def of(cls, name: str, places: Sequence[int], results: Sequence[Sequence[int]]) -> Self:
        """Sum up how some places did, given the scores of every place in each result."""
        shares = []
        for scores in results:
            winners = leaders(scores)
            shares.append(sum(place + 1 in winners for place in places) / len(winners))
        share, mean = fmean(shares), fmean(scores[place] for scores in results for place in places)
        return cls(name, share, *interval(share, len(results)), len(places) / len(results[0]), mean)


@dataclass(frozen=True)
class Report:
    plan: Plan
    by_player: list[Standing]
    #: Seats and turns are judged by single rounds, in a series too.
    by_seat: list[Standing]
    #: By place in the order of play. The same as by seat, unless the start moves.
    by_turn: list[Standing]

    @classmethod
    def of(cls, plan: Plan, games: Sequence[Sequence[Round]]) -> Self:
        places = range(plan.players)
        rounds = [played for game in games for played in game]
        totals = [
            [sum(played.scores[played.seated.index(place)] for played in game) for place in places]
            for game in games
        ]
        in_seats = [played.scores for played in rounds]
        in_turn = [scores[start - 1 :] + scores[: start - 1] for start, _, scores in rounds]
        return cls(
            plan,
            [
                Standing.of(name, [place for place in places if plan.lineup[place] == name], totals)
                for name in dict.fromkeys(plan.lineup)
            ],
            [Standing.of(str(place + 1), [place], in_seats) for place in places],
            [Standing.of(str(place + 1), [place], in_turn) for place in places],
        )

    def facts(self) -> "Facts":
        plan = self.plan
        settings = vars(plan) | {"options": dict(plan.options), "contestants": list(plan.contestants)}
        del settings["functions"]
        tables = {name: list(map(asdict, rows)) for name, rows in vars(self).items() if name != "plan"}
        return Facts(settings | tables, self.text())

    def text(self) -> str:
        plan = self.plan
        opening = plan.opening(start=1)
        options = "".join(f", {name} {value}" for name, value in opening.options.items())
        length = f"{plan.games} game{'' if plan.games == 1 else 's'}"
        if plan.series:
            length = f"{plan.games} series of {plan.players} rounds"
        start = "so does the start" if plan.start_moves else "seat 1 starts"
        lines = [
            f"{opening.game.title}, {plan.players} players{options}: {length}, seed {plan.seed}",
            f"The players go round the seats, and {start}. A shared win counts as its share.",
            *_table("Player", self.by_player),
            *_table("Seat", self.by_seat),
        ]
        return "\n".join(lines + _table("Turn", self.by_turn) if plan.start_moves else lines)


class Facts(dict[str, Any]):
    """A report as plain values, which prints as its tables."""

    def __init__(self, values: dict[str, Any], text: str) -> None:
        super().__init__(values)
        self._text = text

    def __str__(self) -> str:
        return self._text


def _table(heading: str, standings: Sequence[Standing]) -> list[str]:
    width = max(8, *(len(row.name) for row in standings))
    layout = "{:<" + str(width) + "}{:>8}{:>18}{:>12}{:>12}"
    rows = [
        (
            row.name,
            f"{row.share:.1%}",
            f"{row.low:.1%} to {row.high:.1%}",
            f"{row.fair:.1%}",
            f"{row.mean_score:.2f}",
        )
        for row in standings
    ]
    return [
        "",
        *(
            layout.format(*row)
            for row in [(heading, "Wins", "95% interval", "Fair share", "Mean score"), *rows]
        ),
    ]
