"""Numbers and text in the 32 characters that survive every chat app."""

# Without i, l, o and u: the first three are misread, and the last makes rude words.
ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
BASE = len(ALPHABET)
HALF = BASE // 2


def fixed(number: int, width: int) -> str:
    """Write a number in so many digits, the most significant first."""
    if not 0 <= number < BASE**width:
        raise OverflowError(f"{number} does not fit {width} digits")
    return "".join(ALPHABET[number >> 5 * place & BASE - 1] for place in reversed(range(width)))


def small(number: int) -> str:
    """Write a number four bits to a digit, lowest first. A digit's fifth bit says that more follow."""
    rest, low = divmod(number, HALF)
    return ALPHABET[low + HALF] + small(rest) if rest else ALPHABET[low]


def text(string: str) -> str:
    data = string.encode()
    return small(len(data)) + fixed(int.from_bytes(data), _width_of(len(data)))


def _width_of(size: int) -> int:
    return (size * 8 + 4) // 5


class Reader:
    """Reads back what the functions above wrote. Anything else raises ValueError or OverflowError."""

    def __init__(self, digits: str) -> None:
        self.rest = digits

    def fixed(self, width: int) -> int:
        if width > len(self.rest):
            raise ValueError("too few digits")
        digits, self.rest = self.rest[:width], self.rest[width:]
        number = 0
        for digit in digits:
            number = number * BASE + ALPHABET.index(digit)
        return number

    def small(self) -> int:
        number, weight = 0, 1
        while (digit := self.fixed(1)) >= HALF:
            number, weight = number + (digit - HALF) * weight, weight * HALF
            if weight > HALF**6:
                raise ValueError("too many digits")
        return number + digit * weight

    def text(self) -> str:
        size = self.small()
        return self.fixed(_width_of(size)).to_bytes(size).decode()
