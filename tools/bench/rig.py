"""What every benchmark uses: a browser with a real profile, and a host that counts what it sends."""

import gzip
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from http import HTTPStatus
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Playwright

from tools import chromium
from tools.host import UnderSubPath, hosting

PACKET = 16_384


class Row(NamedTuple):
    figure: str
    measured: str
    target: str = ""
    """Printed only when it is not met."""
    met: bool = True


@dataclass
class Line:
    """The connection to the host. All downloads share it, as they would a real one."""

    bits_per_second: float | None = None
    round_trip: float = 0.0
    compressed: bool = True
    """Whether the host gzips what it sends."""
    sent: int = 0
    _free_at: float = 0.0
    _lock: Lock = field(default_factory=Lock)

    def carry(self, size: int) -> None:
        with self._lock:
            self.sent += size
            if not self.bits_per_second:
                return
            # A little credit, so that oversleeping on one packet is made up for on the next.
            self._free_at = max(self._free_at, time.monotonic() - 0.02) + 8 * size / self.bits_per_second
            wait = self._free_at - time.monotonic()
        time.sleep(max(0, wait))


@dataclass(frozen=True)
class Rig:
    playwright: Playwright
    site: Path
    runs: int

    @contextmanager
    def browser(self, *, scripts: bool = True) -> Iterator[BrowserContext]:
        """Start a browser with an empty profile on disk: a private window's cache is too small for Python."""
        with (
            TemporaryDirectory(ignore_cleanup_errors=True) as profile,
            self.playwright.chromium.launch_persistent_context(
                profile, reduced_motion="reduce", java_script_enabled=scripts, **chromium.launch_options()
            ) as context,
        ):
            context.set_default_timeout(120_000)
            yield context


@contextmanager
def metered(directory: Path, line: Line) -> Iterator[str]:
    """Host a folder whose files stay fresh for ten minutes, as on GitHub Pages."""

    class Metered(UnderSubPath):
        def do_GET(self) -> None:
            path = Path(self.translate_path(self.path))
            path = path / "index.html" if path.is_dir() else path
            if not path.is_file():
                return self.send_error(HTTPStatus.NOT_FOUND)
            body = _gzipped(path) if line.compressed else path.read_bytes()
            time.sleep(line.round_trip)
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", self.guess_type(path))
            if line.compressed:
                self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "max-age=600")
            self.end_headers()
            for offset in range(0, len(body), PACKET):
                packet = body[offset : offset + PACKET]
                line.carry(len(packet))
                self.wfile.write(packet)
            return None

    for path in filter(Path.is_file, directory.rglob("*")):
        _gzipped(path)  # Now, and not while the clock runs.
    with hosting(directory, Metered) as url:
        yield url


@cache
def _gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), compresslevel=6)
