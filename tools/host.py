"""A static host on loopback, in the background, for tests and benchmarks."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from pathlib import Path
from threading import Thread

from pygame_rules.cli import site

SUB_PATH = "/some/games/"


class UnderSubPath(site.Handler):
    """Has the site in a folder, as a project's page on GitHub does, and nothing anywhere else."""

    def do_GET(self) -> None:
        if f"{self.path}/" == SUB_PATH:
            return self.redirect(HTTPStatus.MOVED_PERMANENTLY, SUB_PATH)
        return super().do_GET()

    def translate_path(self, path: str) -> str:
        inside = path.startswith(SUB_PATH)
        return super().translate_path(path.removeprefix(SUB_PATH) if inside else "/not/part/of/the/site")


@contextmanager
def hosting(directory: Path, handler: type[site.Handler] = UnderSubPath, port: int = 0) -> Iterator[str]:
    """Serve a folder, by default on a free port, and give its address."""
    with site.listen(directory, port, handler) as server:
        Thread(target=server.serve_forever, kwargs={"poll_interval": 0.05}, daemon=True).start()
        path = SUB_PATH if issubclass(handler, UnderSubPath) else "/"
        try:
            yield f"http://127.0.0.1:{server.server_port}{path}"
        finally:
            server.shutdown()
