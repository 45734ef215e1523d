"""Plays the matches behind the figures in docs/opponents.md, and prints them as table rows.

    python -m tools.strength --only levels/turning-points/3/hard --games 1800

Below, a cell is a level's percentage of the wins against a table of the level below, the number of games,
and the 95% Wilson interval. A shared win counts as its share, and one player goes round the seats.

Turning Points, on the default boards:

    Level   2 players       3 players         4 players         5 players          6 players
    2       75/600 (71–78)  56/1,800 (54–58)  33/600 (29–37)    30/1,200 (27–33)   24/1,200 (21–26)
    3       74/600 (70–77)  41/1,800 (38–43)  36/600 (32–40)    25/1,200 (23–28)   20/1,200 (18–22)
    medium  82/600 (79–85)  44/1,800 (42–46)  39/600 (35–43)    26/1,200 (23–28)   25/1,200 (22–27)
    5       75/600 (72–79)  39/1,800 (36–41)  34/3,600 (32–35)  23/3,600 (22–24)   20/3,600 (19–21)
    hard    77/600 (73–80)  37/1,800 (34–39)  40/3,600 (38–41)  24/3,600 (22–25)   20/3,600 (19–21)
    7       70/60 (57–80)   39/1,800 (37–41)  28/3,600 (27–30)  22/14,400 (21–23)  18/14,400 (18–19)
    expert  70/240 (64–76)  50/360 (45–55)    39/400 (34–43)    43/400 (39–48)     38/360 (33–43)

Crossroads, in series of one round from each seat:

    Level   2 players       3 players       4 players       5 players
    2       68/100 (58–76)  48/200 (41–54)  46/100 (37–56)  48/100 (38–58)
    3       65/100 (55–74)  47/200 (41–54)  45/100 (36–55)  41/100 (32–51)
    medium  66/100 (56–75)  45/200 (38–52)  38/100 (29–48)  39/100 (30–49)
    5       57/300 (52–63)  42/200 (35–49)  36/100 (27–45)  36/100 (27–46)
    hard    76/300 (71–80)  68/200 (61–74)  66/40 (51–79)   51/160 (43–59)
    7       69/200 (62–75)  43/240 (37–50)  36/120 (28–45)  38/40 (24–53)
    expert  70/60 (57–80)   44/160 (37–52)  40/40 (26–55)   36/40 (23–52)

Against "greedy", level 3 wins 50% (46–54) in Turning Points, and level 5 wins 46% (37–56) in Crossroads.
There "expert" wins 95% (91–97), 83% (77–88), 82% (76–86) and 85% (79–89) with two to five players:

    pygame-rules match crossroads --players 2 --between expert greedy --series --games 200 --seed 2004

`--only seats` counts wins by place. In Crossroads, over 600 games between "medium" players:

    Players  1st          2nd          3rd          4th          5th
    2        90% (87–92)  10% (8–13)
    3        8% (6–10)    12% (10–15)  80% (76–83)
    4        6% (5–9)     10% (8–13)   23% (20–27)  61% (57–64)
    5        7% (5–9)     9% (7–11)    13% (10–16)  26% (23–30)  46% (42–50)
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from pygame_rules import GameError
from pygame_rules.cli.match import Plan, Report, Standing, play
from pygame_rules.core.levels import LEVELS
from pygame_rules.games import GAMES

SEED = 2004
#: How many games, or series, a match has: by whether a level that searches takes part.
GAMES_PLAYED = {False: 600, True: 60}
SERIES_PLAYED = {False: 100, True: 40}
#: The levels that may search, in each game.
SEARCHING = {"turning-points": {"7", "expert"}, "crossroads": {"hard", "7", "expert"}}
#: The level in each game that plays about as well as "greedy".
LIKE_GREEDY = {"turning-points": "3", "crossroads": "5"}
#: Games whose scores are compared over a series, since a single round goes to whoever places last.
IN_SERIES = {"crossroads"}
#: The game that the sparring program plays, and the sizes of its board.
SPARRING_GAME, SPARRING_SIZES = "turning-points", (4, 5, 6)


def tables() -> Iterator[tuple[str, int]]:
    """Every game with every number of players that makes a match."""
    return ((game.name, players) for game in GAMES for players in game.player_counts if players > 1)


def planned(game: str, players: int, *contestants: str) -> Plan:
    series = game in IN_SERIES and len(contestants) > 1
    games = (SERIES_PLAYED if series else GAMES_PLAYED)[bool(SEARCHING[game] & set(contestants))]
    return Plan(game=game, players=players, contestants=contestants, games=games, series=series, seed=SEED)


def matches(sparring: str | None) -> Iterator[tuple[str, Plan]]:
    """Each match, with the name by which `--only` picks it."""
    for size in SPARRING_SIZES if sparring else ():
        plan = Plan(
            game=SPARRING_GAME,
            players=2,
            options={"size": size},
            contestants=("expert", "program"),
            games=GAMES_PLAYED[True],
            program=sparring,
            seed=SEED,
        )
        yield f"sparring/{SPARRING_GAME}/size-{size}", plan
    for game, players in tables():
        if players == 2:
            for level in (LIKE_GREEDY[game], "expert"):
                yield f"greedy/{game}/{level}", planned(game, players, level, "greedy")
        for lower, higher in pairwise(LEVELS):
            yield f"levels/{game}/{players}/{higher}", planned(game, players, higher, lower)
        yield f"seats/{game}/{players}", planned(game, players, "medium")


def cell(standing: Standing) -> str:
    return f"{100 * standing.share:.0f}% ({100 * standing.low:.0f}–{100 * standing.high:.0f})"


def row(name: str, report: Report) -> str:
    """A contest shows its first player. Self-play shows each turn, then each seat if the seats differ."""
    plan = report.plan
    shown = report.by_player[:1]
    if len(plan.contestants) == 1:
        shown = report.by_turn + (report.by_seat if plan.start_moves else [])
    length = f"{plan.games} {'series' if plan.series else 'games'}"
    return f"| {' | '.join([name, length, *map(cell, shown)])} |"


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.strength", description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument(
        "--sparring", metavar="COMMAND", help="an outside program, as `match --program` takes it"
    )
    parser.add_argument("--only", default="", metavar="TEXT", help="play only matches whose name holds this")
    parser.add_argument("--jobs", type=int, metavar="N", help="how many cores to use (default: all)")
    parser.add_argument("--games", type=int, metavar="N", help="play so many in every match")
    args = parser.parse_args()
    try:
        chosen = [(name, plan) for name, plan in matches(args.sparring) if args.only in name]
        if not chosen:
            parser.error(
                "no match has that in its name; try greedy, levels, seats, or sparring with --sparring"
            )
        for name, usual in chosen:
            plan = usual if args.games is None else replace(usual, games=args.games)
            print(row(name, Report.of(plan, play(plan, args.jobs))), flush=True)
    except GameError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
