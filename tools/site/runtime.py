"""The files that run Python in the browser, and the listing by which web/runtime/files.js finds them."""

import base64
import zlib
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import TypedDict

from tools.environment import NODE_MODULES, fingerprint
from tools.site import node, python

FOLDER = "runtime/"


class Listing(TypedDict):
    url: str
    size: int
    packed: bool


def files() -> dict[str, bytes]:
    scripts = node.bundle("@pyscript/core", "./runtime/interpreter.js", "./runtime/pyodide.js")
    pyscript, interpreter, pyodide = map(str.encode, scripts)
    return {
        "pyscript.js": pyscript,
        "interpreter.js": interpreter,
        "pyodide.js": pyodide,
        "pyodide.wasm": (NODE_MODULES / "pyodide" / "pyodide.asm.wasm").read_bytes(),
        "libraries.zip": python.libraries_archive(),
        "app.zip": python.app_archive(),
        **python.data_files(),
    }


def published(runtime: Mapping[str, bytes]) -> tuple[dict[str, Listing], dict[str, bytes]]:
    """Return the listing for a hosted site, and the files to host."""
    listings, hosted = {}, {}
    for name, content in runtime.items():
        path = PurePosixPath(name)
        # Hosts compress scripts and WebAssembly, often better than we could, but no type they don't know.
        packed = path.suffix not in (".js", ".wasm") or "/" in name
        sent = zlib.compress(content) if packed else content
        # Named after its content, so that caches may keep it for ever and versions never mix.
        url = f"{FOLDER}{path.stem}-{fingerprint([sent])}{'.bin' if packed else path.suffix}"
        listings[name], hosted[url] = Listing(url=url, size=len(content), packed=packed), sent
    return listings, hosted


def inlined(runtime: Mapping[str, bytes]) -> dict[str, Listing]:
    """Return a listing that holds the files themselves."""
    return {
        name: Listing(
            url=data_url("application/zlib", zlib.compress(content)), size=len(content), packed=True
        )
        for name, content in runtime.items()
    }


def data_url(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"
