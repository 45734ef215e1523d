"""The package's files that the page fetches only once something needs them."""

from collections.abc import Mapping


class NotFetchedError(LookupError):
    """The file is not here yet: fetch it and try again."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.name = name


def read(fetched: Mapping[str, bytes], name: str) -> bytes:
    if name not in fetched:
        raise NotFetchedError(name)
    return fetched[name]
