"""A game's lessons are the studies in its `lessons` folder, named like `1-first-pyramid.txt`."""

from collections.abc import Iterable

from pygame_rules.app.storage.progress import Fact


def lessons_of(game: str, file_names: Iterable[str]) -> tuple[str, ...]:
    folder = f"games/{game.replace('-', '_')}/lessons/"
    return tuple(
        sorted(
            (path for path in file_names if path.startswith(folder)), key=lambda path: int(_parts(path)[0])
        )
    )


def fact_of(game: str, path: str) -> Fact:
    """It leaves out the number, so that a lesson stays done if another is put before it."""
    return "lesson", game, _parts(path)[1]


def _parts(path: str) -> list[str]:
    return path.rpartition("/")[2].removesuffix(".txt").split("-", 1)
