"""What build.py's commands do, once the environment is ready."""

from argparse import Namespace
from collections.abc import Collection
from pathlib import Path

from pygame_rules.cli import site
from pygame_rules.errors import GameError
from tools.environment import CACHE, BuildError, say
from tools.site.build import build_site


def run(arguments: Namespace) -> int:
    """Run a command. Some are imported late, because `serve` and `site` don't install what they need."""
    try:
        match arguments.command:
            case "serve":
                serve(arguments.port, open_browser=not arguments.no_open)
            case "site":
                write_site(arguments.directory, arguments.url)
            case "test":
                from tools import checks

                return checks.run(_chosen(arguments.names, checks.CHECKS))
            case "bench":
                from tools.bench import run as bench

                bench.run(_chosen(arguments.names, bench.BENCHMARKS), arguments.runs)
            case "browsers":
                from tools import other_browsers

                other_browsers.run(_chosen(arguments.names, other_browsers.BROWSERS))
    except GameError as error:
        raise BuildError(error) from None
    return 0


def serve(port: int, *, open_browser: bool) -> None:
    directory = CACHE / "served"
    # The port comes first, so that nobody waits for a build only to hear that it is taken.
    with site.listen(directory, port) as server:
        site.write_files(build_site(), directory)
        site.run(server, open_browser)


def write_site(directory: Path, url: str | None) -> None:
    site.write_files(build_site(url), directory)
    say(f"The site is in {directory}")


def _chosen(names: list[str], known: Collection[str]) -> list[str]:
    for name in names:
        if name not in known:
            raise BuildError(f"{name!r} is not one of: {', '.join(known)}")
    return names or list(known)
