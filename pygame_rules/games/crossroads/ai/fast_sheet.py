"""A bare sheet for searching, which scores one more pyramid without scoring the rest again.

It follows `scoring.py` exactly. Its only floats are the places of crossings: each is one correctly
rounded division, so comparing it with a whole millimetre gives the exact answer.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pygame_rules.games.crossroads.scoring import Pyramid

MOST_OWNERS = 6

# Plain tuples, since unpacking them is most of what a search does.
#: Owner, x, y, reach, and the pyramid's own power of 4.
Piece = tuple[int, int, int, int, int]
#: Owner, one end's x and y, the step to the other end, the sum of both ends' powers, and its own index.
Line = tuple[int, int, int, int, int, int, int]
#: x, y, and the two lines.
Crossing = tuple[float, float, Line, Line]
#: A line and a pyramid that it runs over.
Over = tuple[Line, Piece]


class FastSheet(NamedTuple):
    pieces: list[Piece]
    lines: list[Line]
    crossings: list[Crossing]
    #: Those that score nothing too, since a later pyramid may cover a crossing that excused one.
    overs: list[Over]

    @staticmethod
    def of(pyramids: Sequence[Pyramid]) -> "FastSheet":
        fast = FastSheet([], [], [], [])
        for pyramid in pyramids:
            fast = fast.adding(pyramid.owner, pyramid.centre[0], pyramid.centre[1], pyramid.reach)
        return fast

    def has_room(self, x: int, y: int, reach: int) -> bool:
        for _, old_x, old_y, old_reach, _ in self.pieces:
            apart = reach + old_reach
            if -apart <= x - old_x <= apart and -apart <= y - old_y <= apart:
                return False
        return True

    def adding(self, owner: int, x: int, y: int, reach: int) -> "FastSheet":
        old_pieces, old_lines, crossings, overs = self
        digit = 4 ** len(old_pieces)
        new = (owner, x, y, reach, digit)
        pieces, lines, overs = [*old_pieces, new], old_lines.copy(), overs.copy()
        left, right, top, bottom = x - reach, x + reach, y - reach, y + reach
        crossings = [old for old in crossings if not (left <= old[0] <= right and top <= old[1] <= bottom)]

        # Each foreign line, with its start as seen from the new pyramid, and which side of it that is on.
        foreign = []
        for line in old_lines:
            line_owner, from_x, from_y, across, down, _, _ = line
            if line_owner != owner:
                from_x, from_y = from_x - x, from_y - y
                side = from_x * down - from_y * across
                foreign.append((line, from_x, from_y, across, down, side))
                if abs(side) <= reach * (abs(across) + abs(down)) and _spans(line, new):
                    overs.append((line, new))

        for partner_owner, partner_x, partner_y, _, partner_digit in old_pieces:
            if partner_owner != owner:
                continue
            run, rise = partner_x - x, partner_y - y
            path = (owner, x, y, run, rise, digit + partner_digit, len(lines))
            lines.append(path)
            # A crossing can lie only in a footprint that the path meets.
            met, width = [], abs(run) + abs(rise)
            for piece in pieces:
                piece_owner, piece_x, piece_y, piece_reach, _ = piece
                if abs(run * (piece_y - y) - rise * (piece_x - x)) <= piece_reach * width:
                    met.append(piece)
                    if piece_owner != owner and _spans(path, piece):
                        overs.append((path, piece))
            for line, from_x, from_y, across, down, side in foreign:
                # They meet side/whole of the way along the path, and part/whole along the line.
                whole = run * down - rise * across
                if 0 < side < whole or whole < side < 0:
                    part = from_x * rise - from_y * run
                    if 0 < part < whole or whole < part < 0:
                        at_x, at_y = x + run * side / whole, y + rise * side / whole
                        if not _covered(at_x, at_y, met):
                            crossings.append((at_x, at_y, path, line))
        return FastSheet(pieces, lines, crossings, overs)

    def scores(self) -> list[int]:
        """The points of each owner, the neutral colour first."""
        scores = [0] * MOST_OWNERS
        # For each line, how many of each pyramid's paths it crosses: a digit in base 4 for each pyramid.
        crossed = [0] * len(self.lines)
        for _, _, one, other in self.crossings:
            scores[one[0]] += 1
            scores[other[0]] += 1
            crossed[one[6]] += other[5]
            crossed[other[6]] += one[5]
        for line, (owner, _, _, _, digit) in self.overs:
            if not crossed[line[6]] & 2 * digit:
                scores[line[0]] += 1
                scores[owner] += 1
        return scores


def _spans(line: Line, piece: Piece) -> bool:
    """Whether the box around a line meets a footprint."""
    _, from_x, from_y, across, down, _, _ = line
    _, x, y, reach, _ = piece
    # Doubled, to measure from the line's middle in whole numbers.
    return (
        abs(2 * (x - from_x) - across) <= abs(across) + 2 * reach
        and abs(2 * (y - from_y) - down) <= abs(down) + 2 * reach
    )


def _covered(at_x: float, at_y: float, pieces: list[Piece]) -> bool:
    for _, x, y, reach, _ in pieces:
        if x - reach <= at_x <= x + reach and y - reach <= at_y <= y + reach:
            return True
    return False
