"""Measures how often the review is right, for docs/analysis.md. Brackets hold 95% Wilson intervals.

`exact 80` compares its blunders at moves 5 to 7 of two-player 4×4, judged without hindsight, with the
solver's, so it needs a C compiler. The search was tuned on other games.

    Move  Moves  Called a blunder, and is one  Blunders found
    5     80     95% (21 of 22)                62% (21 of 34)
    6     80     100% (26 of 26)               72% (26 of 36)
    7     80     100% (19 of 19)               79% (19 of 24)
    All   240    99% (66 of 67)                70% (66 of 94)

The intervals of the last row are 92–100% and 60–79%.

`losses 60` asks whether it names the move that lost a game of 4×4 to `expert`, and needs the solver too.
It did in 51 games (74–92%), and called that move good in 8. Where it named one of moves 3 to 7, the better
move that it offered kept the tie in 15 of 23.

`deeper 4` looks at each mark again with far more effort, where nothing can be solved. For an ending that
is searched in full, that only repeats the second look.
`experts 8` counts the marks in games between experts, which should have hardly any.

    Game                       Marks that still lose half a point or more  Experts' moves that are marked
    4×4, moves 1 to 4          2 of 2                                      0 of 32
    5×5, moves 1 to 17         14 of 14                                    0 of 136
    Turning Points, 3 players  8 of 8                                      0 of 64
    Turning Points, 4 players  23 of 23                                    5 of 160
    Crossroads, 2 players      7 of 7                                      1 of 64
    Crossroads, 3 players      3 of 3                                      3 of 64
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from pygame_rules import Record, new, review, suggest
from pygame_rules.core.analysis import SECOND_LOOK, Judgement
from pygame_rules.core.data import from_disk
from pygame_rules.core.levels import LEVELS
from pygame_rules.core.search import finish
from pygame_rules.core.seeded_random import SeededRandom
from pygame_rules.games.turning_points.ai.fast_board import facing_of
from pygame_rules.games.turning_points.ai.patterns import POINT
from pygame_rules.games.turning_points.board import Board
from pygame_rules.record.review import judge
from tools.solver.native import Solver

SEED = 2004
#: A game's first so many moves are made by a level that looks at few cells, so that openings vary.
OPENING_MOVES, OPENING_LEVEL = 2, "medium"
#: The numbers of the moves that are compared with the solver.
CHECKED = (5, 6, 7)
#: The numbers of the moves whose better move comes from neither the book nor an exact search.
ESTIMATED = range(3, 8)
LOSERS = LEVELS[2:6]
#: With fewer moves played an exact search takes minutes, so the solver trusts the table to within this doubt.
SOLVED_FROM, ROUGH_DOUBT = 4, 7 * POINT // 2
DEEPER = 4 * SECOND_LOOK
#: A game, its options, and how many of its first moves can't be checked against the solver.
UNSOLVED: dict[str, tuple[str, dict[str, Any], int]] = {
    "4×4, moves 1 to 4": ("turning-points", {}, 4),
    "5×5, moves 1 to 17": ("turning-points", {"size": 5}, 17),
    "Turning Points, 3 players": ("turning-points", {"players": 3}, 8),
    "Turning Points, 4 players": ("turning-points", {"players": 4}, 20),
    "Crossroads, 2 players": ("crossroads", {"players": 2}, 8),
    "Crossroads, 3 players": ("crossroads", {"players": 3}, 8),
}
#: How many moves were, or were not, called a blunder; and were, or were not, one.
Counts = Counter[tuple[bool, bool]]


def games(opening: Record, count: int, moves: int, levels: Sequence[str], varied: int) -> Iterator[Record]:
    """Each seat gets one of the levels at random, which takes over after `varied` moves."""
    rng = SeededRandom(SEED)
    for _ in range(count):
        record, seats = opening, [rng.pick(levels) for _ in range(opening.players)]
        for played in range(moves):
            level = OPENING_LEVEL if played < varied else seats[played % opening.players]
            record = record.play(suggest(record, level, seed=rng.below(10**6)))
        yield record


def is_blunder(solver: Solver, board: Board, move: str) -> bool:
    """Whether another move has a better result with best play. South must have started."""
    result = -solver.result(facing_of(board.play(move).facing))
    return result < 1 and solver.reaches(facing_of(board.facing), result + 1)


def share(part: int, whole: int) -> str:
    return f"{part / whole:.0%} ({part} of {whole})" if whole else "none"


def row(name: str, counts: Counts) -> str:
    found = counts[True, True]
    called, real = found + counts[True, False], found + counts[False, True]
    return f"| {name} | {counts.total()} | {share(found, called)} | {share(found, real)} |"


def exact(count: int) -> Iterator[str]:
    solver, counts = Solver(25), {number: Counts() for number in CHECKED}
    for record in games(new("turning-points", start=1), count, max(CHECKED), LEVELS, OPENING_MOVES):
        for number in reversed(CHECKED):
            board = record.positions[number - 1]
            assert isinstance(board, Board)
            called = finish(judge(record, number - 1, from_disk)).verdict == "blunder"
            counts[number][called, is_blunder(solver, board, record.moves[number - 1])] += 1
    yield from (row(f"Move {number}", counted) for number, counted in counts.items())
    yield row("All", sum(counts.values(), Counts()))


def lost_games(seed: int) -> Iterator[tuple[Record, int]]:
    """Losses to `expert`, each with the number of the loser's last move from a position that wasn't lost."""
    rng, solver, rough = SeededRandom(seed), Solver(25), Solver(25, ROUGH_DOUBT)

    def holds(board: Board) -> bool:
        return (solver if board.played >= SOLVED_FROM else rough).reaches(facing_of(board.facing), 0)

    while True:
        record, loser, level = new("turning-points", start=1), rng.below(2), rng.pick(LOSERS)
        for played in range(record.position.length):
            seat_level = level if played % 2 == loser else LEVELS[-1]
            record = record.play(suggest(record, seat_level, seed=rng.below(10**6)))
        if record.position.scores[loser] < record.position.scores[1 - loser]:
            boards = [board for board in record.positions[loser:-1:2] if isinstance(board, Board)]
            # The game is a tie, so neither player is lost before their first move.
            last = next(board for board in reversed(boards) if board is boards[0] or holds(board))
            yield record, last.played + 1


def losses(count: int) -> Iterator[str]:
    named = praised = 0
    solver, better = Solver(25, ROUGH_DOUBT), []
    for record, number in islice(lost_games(SEED), count):
        found = review(record)
        named += found["learn_from"][(number - 1) % 2] == number
        praised += found["moves"][number - 1]["verdict"] == "good"
        if (offered := found["learn_from"][(number - 1) % 2]) in ESTIMATED:
            board = record.at(offered - 1).play(found["moves"][offered - 1]["best"]).position
            assert isinstance(board, Board)
            better.append(not solver.reaches(facing_of(board.facing), 1))
    yield f"| {count} | {share(named, count)} | {share(praised, count)} | {share(sum(better), len(better))} |"


def unsolved(only: str) -> dict[str, tuple[str, dict[str, Any], int]]:
    return {name: setup for name, setup in UNSOLVED.items() if only in name}


def marks(record: Record) -> dict[int, Judgement]:
    judged = {index: finish(judge(record, index, from_disk)) for index in range(len(record.moves))}
    return {index: judgement for index, judgement in judged.items() if judgement.verdict != "good"}


def deeper(count: int, only: str) -> Iterator[str]:
    """A mark holds if the deeper search still has the move at least half a point behind."""
    for name, (game, options, moves) in unsolved(only).items():
        held = []
        for record in games(new(game, start=1, **options), count, moves, LEVELS[:-2], 0):
            for index, mark in marks(record).items():
                analyst = record.game.analyst(record.positions[index], from_disk)
                again = finish(analyst.look_again(mark.best.move, mark.played.move, DEEPER))
                held.append(again.best.margin - again.played.margin >= 0.5)
        yield f"| {name} | {count * moves} | {share(sum(held), len(held))} |"


def experts(count: int, only: str) -> Iterator[str]:
    for name, (game, options, moves) in unsolved(only).items():
        played = games(new(game, start=1, **options), count, moves, LEVELS[-1:], 0)
        yield f"| {name} | {share(sum(len(marks(record)) for record in played), count * moves)} |"


def main() -> None:
    solved = {measure.__name__: measure for measure in (exact, losses)}
    measures = {measure.__name__: measure for measure in (deeper, experts)}
    parser = argparse.ArgumentParser(
        prog="python -m tools.accuracy", description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("measure", choices=[*solved, *measures])
    parser.add_argument("games", type=int, help="how many games to play for each row")
    parser.add_argument("--only", default="", metavar="TEXT", help="measure only rows whose name holds this")
    args = parser.parse_args()
    if args.measure in solved and args.only:
        parser.error("--only is for deeper and experts")
    if not unsolved(args.only):
        parser.error(f"no row has that in its name; the rows are: {'; '.join(UNSOLVED)}")
    lines = (
        solved[args.measure](args.games)
        if args.measure in solved
        else measures[args.measure](args.games, args.only)
    )
    for line in lines:
        print(line, flush=True)


if __name__ == "__main__":
    main()
