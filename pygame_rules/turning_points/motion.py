"""A chain in time: which turns are shown, for how long, and how the board stands at each."""

from collections import Counter

from pygame_rules.face import Beat
from pygame_rules.turning_points.rules import Board, Ways

LAYING, FIRST_TURN, FASTEST_TURN, SPEED_UP = 380, 380, 70, 0.86
LONGEST_CHAIN = 3800


def beats(board: Board) -> list[Beat]:
    """Turn slowly at first, then faster, and then several steps at a time to stay within the limit."""
    times = [LAYING]
    while len(times) <= len(board.chain):
        time = max(FASTEST_TURN, round(FIRST_TURN * SPEED_UP ** (len(times) - 1)))
        if sum(times) + time > LONGEST_CHAIN:
            break
        times.append(time)
    last = len(times) - 1
    slow = sum(time > FASTEST_TURN for time in times) - 1
    steps = [
        index if index <= slow else slow + (index - slow) * (len(board.chain) - slow) // (last - slow)
        for index in range(len(times))
    ]
    return [
        Beat(step, time, board.score(facing_at(board, step))) for step, time in zip(steps, times, strict=True)
    ]


def facing_at(board: Board, step: int) -> Ways:
    """How the pyramids faced after so many turns of the last chain."""
    to_come, ways = Counter(board.chain[step:]), len(board.grid.ways)
    return tuple(
        None if way is None else (way - to_come[cell]) % ways for cell, way in enumerate(board.facing)
    )


def windings(board: Board, step: int) -> dict[int, int]:
    """Each pyramid's way, counted on past a full circle, so that the page always turns it clockwise."""
    turns = Counter(board.chain[:step])
    earlier = board.before
    while earlier:
        turns.update(earlier.chain)
        earlier = earlier.before
    ways = len(board.grid.ways)
    return {
        cell: (way - turns[cell]) % ways + turns[cell]
        for cell, way in enumerate(facing_at(board, step))
        if way is not None
    }
