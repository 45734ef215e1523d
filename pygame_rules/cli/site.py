"""Serve a built site on this computer, or write it into a folder that may hold other things."""

import errno
import hashlib
import os
import webbrowser
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from pygame_rules.errors import GameError

CARRIED = Path(__file__).parent.with_name("built_site")
"""Where a wheel holds the site. A checkout has none."""

RECEIPT = ".pyramid-games-files"
"""Lists what was written into a folder, in the format of `sha256sum`, so the next write knows its own."""

MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
"""Python's own table comes from the system, and on Windows it is often wrong."""


def serve(port: int, open_browser: bool) -> None:
    """Serve the site that the package carries, until interrupted."""
    with listen(_carried("serve"), port) as server:
        run(server, open_browser)


def write(directory: Path) -> None:
    """Write the site that the package carries."""
    site = _carried("site DIR")
    files = (path for path in site.rglob("*") if path.is_file() and path.name != RECEIPT)
    write_files({path.relative_to(site).as_posix(): path.read_bytes() for path in files}, directory)


def _carried(command: str) -> Path:
    if not CARRIED.is_dir():
        raise GameError(f"a checkout carries no built site: run `python3 build.py {command}` instead")
    return CARRIED


class Handler(SimpleHTTPRequestHandler):
    """Answers as a static host does: the right types, and the site's own page for what is missing."""

    extensions_map = MEDIA_TYPES

    def handle(self) -> None:
        with suppress(ConnectionError):  # A tab was closed in the middle of a download.
            super().handle()

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        page = Path(self.directory, "404.html")
        if code == HTTPStatus.NOT_FOUND and page.is_file():
            self.error_message_format = page.read_text(encoding="utf-8").replace("%", "%%")
        super().send_error(code, message, explain)

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal quiet."""


class Server(ThreadingHTTPServer):
    # On Windows this would let two servers share one port without complaint.
    allow_reuse_address = os.name != "nt"
    request_queue_size = 64


def listen(directory: Path, port: int, handler: type[Handler] = Handler) -> Server:
    """Take a port on loopback for serving `directory`. Port 0 takes any free one."""
    if not 0 <= port <= 65535:
        raise GameError(f"the port must be from 0 to 65535, not {port}")
    try:
        return Server(("127.0.0.1", port), partial(handler, directory=str(directory)))
    except OSError as error:
        reason = "is taken" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
        raise GameError(
            f"port {port} {reason}: choose another with --port, or any free one with --port 0"
        ) from None


def run(server: Server, open_browser: bool) -> None:
    address = f"http://127.0.0.1:{server.server_port}/"
    print(f"Pyramid Games is at {address} (Ctrl+C stops it)", flush=True)
    if open_browser:
        webbrowser.open(address)
    with suppress(KeyboardInterrupt):
        server.serve_forever()


def write_files(files: Mapping[str, bytes], directory: Path) -> None:
    """Write a site, replacing and removing only files that an earlier call wrote and nobody has changed."""
    try:
        _write_files(files, directory)
    except OSError as error:
        raise GameError(f"cannot write {error.filename or directory}: {error.strerror}") from None


def _write_files(files: Mapping[str, bytes], directory: Path) -> None:
    if directory.exists() and not directory.is_dir():
        raise GameError(f"{directory} is a file: name a folder")
    new = {_entry(name, content) for name, content in files.items()}
    old = _read_receipt(directory)

    def is_ours(name: str) -> bool:
        path = directory / name
        inside = path.resolve().is_relative_to(directory.resolve())
        return inside and path.is_file() and _entry(name, path.read_bytes()) in old | new

    for name in files:
        if os.path.lexists(directory / name) and not is_ours(name):
            raise GameError(
                f"{directory / name} is someone else's or was edited: move it, or name another folder"
            )

    # Both versions are on the receipt meanwhile, so that a write that is interrupted can be repeated.
    _write_receipt(directory, old | new)
    for name, content in files.items():
        _replace(directory / name, content)
    for name in {entry.partition("  ")[2] for entry in old} - files.keys():
        if is_ours(name):
            (directory / name).unlink()
    _write_receipt(directory, new)


def _entry(name: str, content: bytes) -> str:
    return f"{hashlib.sha256(content).hexdigest()}  {name}"


def _read_receipt(directory: Path) -> set[str]:
    receipt = directory / RECEIPT
    return set(receipt.read_text("utf-8", "replace").splitlines()) if receipt.exists() else set()


def _write_receipt(directory: Path, entries: set[str]) -> None:
    _replace(directory / RECEIPT, "".join(f"{entry}\n" for entry in sorted(entries)).encode())


def _replace(path: Path, content: bytes) -> None:
    """Write in one step, so that a server never sends half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    draft.write_bytes(content)
    draft.replace(path)
