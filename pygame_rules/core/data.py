"""The package's data files, such as learned tables. Whatever needs one is handed a way to read it."""

import os
from collections.abc import Callable
from functools import cache

#: Returns a file by its path in the package. The page has its own, which downloads on demand.
Files = Callable[[str], bytes]


@cache
def from_disk(name: str) -> bytes:
    with open(os.path.join(os.path.dirname(__file__), os.pardir, name), "rb") as file:
        return file.read()
