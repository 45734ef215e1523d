"""The package's `.bin` files, which the browser fetches only once something needs them."""

import os

_supplied: dict[str, bytes] = {}


class NotFetchedError(LookupError):
    """The file is not here yet: `supply` it and try again."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.name = name


def read(name: str) -> bytes:
    """Return a file by its path in the package, such as `games/turning_points/ai/tables/2-square-4.bin`."""
    if name in _supplied:
        return _supplied[name]
    try:
        with open(os.path.join(os.path.dirname(__file__), os.pardir, name), "rb") as file:
            return file.read()
    except OSError:
        raise NotFetchedError(name) from None


def supply(name: str, content: bytes) -> None:
    _supplied[name] = content
