"""Remembers what the build's slow steps made."""

import os
from collections.abc import Callable, Iterable

from tools.environment import CACHE, fingerprint


def cached(step: str, inputs: Iterable[bytes], make: Callable[[], bytes]) -> bytes:
    """Return what `make` makes, which must depend on nothing but `inputs`."""
    product = CACHE / "steps" / f"{step}-{fingerprint(inputs)}"
    if not product.exists():
        product.parent.mkdir(parents=True, exist_ok=True)
        draft = product.with_suffix(f".{os.getpid()}")  # Another build may be making the same thing.
        draft.write_bytes(make())
        draft.replace(product)
    return product.read_bytes()
