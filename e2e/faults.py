"""A host that a test can break, and the few steps of play that show whether Python is running."""

import lzma
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from fnmatch import fnmatch
from http import HTTPStatus
from pathlib import Path
from threading import Event

from playwright.sync_api import FrameLocator, Page, expect

from pygame_rules import new, to_code
from tools.host import SUB_PATH, UnderSubPath, hosting

CODE = to_code(new("turning-points", players=2, start=1, seed=1).play("b2s"))
FAILED_REQUEST = "Failed to load resource"

#: Answers a request in place of the host, given the handler and the file's real content.
Fault = Callable[[UnderSubPath, bytes], None]


def play_a_move(page: Page) -> None:
    """Play on from CODE."""
    expect(page.locator("#screen")).to_have_attribute("data-played", "1")
    page.locator("#typed").fill("a2w")
    page.locator("#typed").press("Enter")
    expect(page.locator("#screen")).to_have_attribute("data-played", "2")


def go_to(page: Page, url: str) -> None:
    page.goto("about:blank")  # Or a change of the part after # would load nothing.
    page.goto(url)


def expect_state(page: Page | FrameLocator, state: str) -> None:
    expect(page.locator("html")).to_have_attribute("data-state", state)


@dataclass
class Host:
    folder: Path
    url: str = ""
    faults: dict[str, Fault] = field(default_factory=dict)
    """By a pattern of file names."""
    headers: dict[str, str] = field(default_factory=dict)
    requests: list[str] = field(default_factory=list)
    redirected: Event = field(default_factory=Event)


@contextmanager
def breakable_host(folder: Path) -> Iterator[Host]:
    host = Host(folder)

    class Breakable(UnderSubPath):
        def do_GET(self) -> None:
            self.directory = str(host.folder)
            name = self.path.removeprefix(SUB_PATH)
            host.requests.append(name)
            fault = next((fault for pattern, fault in host.faults.items() if fnmatch(name, pattern)), None)
            if fault:
                path = Path(self.translate_path(self.path))
                fault(self, (path / "index.html" if path.is_dir() else path).read_bytes())
            else:
                del self.headers["If-Modified-Since"]  # Versions made within a second are still different.
                super().do_GET()

        def redirect(self, status: HTTPStatus, location: str) -> None:
            super().redirect(status, location)
            host.redirected.set()

        def end_headers(self) -> None:
            always_ask = {"Cache-Control": "no-cache"} if self.path.startswith(SUB_PATH) else {}
            for name, value in (always_ask | host.headers).items():
                self.send_header(name, value)
            super().end_headers()

    with hosting(folder, Breakable) as host.url:
        yield host


def send(request: UnderSubPath, content: bytes, *, kind: str = "", promised: int | None = None) -> None:
    request.send_response(200)
    request.send_header("Content-Type", kind or request.guess_type(request.path))
    request.send_header("Content-Length", str(promised or len(content)))
    request.end_headers()
    request.wfile.write(content)


def missing(request: UnderSubPath, content: bytes) -> None:
    request.send_error(404)


def half_uploaded(request: UnderSubPath, content: bytes) -> None:
    send(request, content[: len(content) // 2])


def dropped_half_way(request: UnderSubPath, content: bytes) -> None:
    send(request, content[: len(content) // 2], promised=len(content))


def hung_up(request: UnderSubPath, content: bytes) -> None:
    request.close_connection = True


def untyped(request: UnderSubPath, content: bytes) -> None:
    send(request, content, kind="application/octet-stream")


def zeroed(request: UnderSubPath, content: bytes) -> None:
    send(request, bytes(len(content)))


def with_pretty_urls(request: UnderSubPath, content: bytes) -> None:
    send(request, content.replace(b'.html"', b'"'), kind="text/html")


def not_webassembly(request: UnderSubPath, content: bytes) -> None:
    send(request, lzma.compress(bytes(2_000_000), check=lzma.CHECK_CRC32))
