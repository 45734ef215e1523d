"""Exact plane geometry on whole millimetres. Nothing here is a float."""

from fractions import Fraction

Spot = tuple[int, int]
Place = tuple[Fraction, Fraction]


def side(a: Spot, b: Spot, spot: Spot) -> int:
    """Positive on one side of the line through a and b, negative on the other, zero on it."""
    return (b[0] - a[0]) * (spot[1] - a[1]) - (b[1] - a[1]) * (spot[0] - a[0])


def crossing(a: Spot, b: Spot, c: Spot, d: Spot) -> Place | None:
    """Where segments ab and cd pass through each other. Touching and running along don't count."""
    from_a, from_b = side(c, d, a), side(c, d, b)
    if from_a * from_b >= 0 or side(a, b, c) * side(a, b, d) >= 0:
        return None
    return _along(a, b, from_a, from_a - from_b)


def in_square(place: Spot | Place, centre: Spot, reach: int) -> bool:
    """Whether a place lies in the square that reaches so far each way, border included."""
    return (
        centre[0] - reach <= place[0] <= centre[0] + reach
        and centre[1] - reach <= place[1] <= centre[1] + reach
    )


def meets_square(a: Spot, b: Spot, centre: Spot, reach: int) -> bool:
    """Whether segment ab meets the square: neither an axis nor the segment's own line parts them."""
    for axis in (0, 1):
        if min(a[axis], b[axis]) > centre[axis] + reach or max(a[axis], b[axis]) < centre[axis] - reach:
            return False
    return abs(side(a, b, centre)) <= reach * (abs(b[0] - a[0]) + abs(b[1] - a[1]))


def nearest(a: Spot, b: Spot, spot: Spot) -> Place:
    """The place on segment ab that is nearest to a spot."""
    right, down = b[0] - a[0], b[1] - a[1]
    whole = right * right + down * down
    part = (spot[0] - a[0]) * right + (spot[1] - a[1]) * down
    return _along(a, b, min(max(part, 0), whole), whole)


def _along(a: Spot, b: Spot, part: int, whole: int) -> Place:
    return (
        Fraction(a[0] * whole + (b[0] - a[0]) * part, whole),
        Fraction(a[1] * whole + (b[1] - a[1]) * part, whole),
    )
