"""The yardstick: PyScript and Pyodide as they come, importing svgwrite and drawing one shape."""

import io
import json
from collections.abc import Mapping
from importlib.metadata import Distribution, distribution
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from pygame_rules.cli import site
from tools.environment import CACHE, NODE_MODULES

CONFIG = {"interpreter": "./pyodide/pyodide.mjs", "files": {"./svgwrite.zip": "./*"}}
PAGE = f"""<!doctype html>
<link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<py-config>{json.dumps(CONFIG)}</py-config>
<div id="picture"></div>
<script type="py">
import svgwrite
from pyscript import document

drawing = svgwrite.Drawing()
drawing.add(drawing.circle((50, 50), 40))
document.getElementById("picture").innerHTML = drawing.tostring()
</script>
"""


def write() -> Path:
    files = {"index.html": PAGE.encode(), "svgwrite.zip": archive(library_sources(distribution("svgwrite")))}
    site.write_files(files | runtime(), CACHE / "stock")
    return CACHE / "stock"


def runtime() -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for folder, paths in {
        "pyscript": (NODE_MODULES / "@pyscript" / "core" / "dist").glob("*.js"),
        "pyodide": (NODE_MODULES / "pyodide").glob("py*"),
    }.items():
        files |= {f"{folder}/{path.name}": path.read_bytes() for path in paths}
    return files


def library_sources(library: Distribution) -> dict[str, bytes]:
    return {file.as_posix(): file.read_binary() for file in library.files or () if file.suffix == ".py"}


def archive(files: Mapping[str, bytes | str]) -> bytes:
    buffer = io.BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as zipped:
        for name, content in files.items():
            zipped.writestr(name, content)
    return buffer.getvalue()
