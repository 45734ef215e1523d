"""Every place where we rely on a library's private parts, or replace a module with a stub.

The build stops when one of these libraries is not at the version given. Read each of its patches against
the new source, run `build.py test`, and write the new version here. docs/runtime.md says more.
"""

import json
from importlib.metadata import version
from typing import NamedTuple

from tools.environment import NODE_MODULES, BuildError


class Library(NamedTuple):
    name: str
    checked_against: str
    patches: dict[str, str]
    """The reason for each, by the file and the name in it."""


IN_PAGE, IN_BUNDLER, STUBS = "web/runtime/patches.js", "web/tools/patches.js", "tools/site/stubs"

LIBRARIES = (
    Library(
        "@pyscript/core",
        "0.7.31",
        {
            f"{IN_BUNDLER} leanPyScript": "Its editor, terminal and installer are never used, nor is "
            "its Python package, which it would write out and import at every start.",
            f"{IN_PAGE} dropWorkerHook": "The hook goes to the worker as text, and would need 'unsafe-eval'.",
        },
    ),
    Library(
        "polyscript",
        "0.20.20",
        {
            "web/runtime/interpreter.js": "PyScript's core needs only `loadPyodide` of its interpreter, so "
            "ours can wrap Pyodide and hand it files that are already here.",
            f"{IN_PAGE} hideIndexedDB": "It opens a cache for packages, and fails where storage is denied.",
        },
    ),
    Library(
        "pyodide",
        "314.0.8",
        {
            f"{IN_PAGE} supplyWasm": "It has no option that takes the WebAssembly, and when that fails to "
            "compile it only logs, and waits for ever.",
            f"{IN_PAGE} crashesOnWasmGc": "Its wasm-gc modules crash the tab on iOS (WebKit bug 293113).",
            f"{IN_BUNDLER} editPyodide": "It does without them only where they fail to compile.",
            f"{IN_PAGE} refuseWasmGc": "This makes them fail.",
            "web/tools/exports.js": "It binds 4,900 exports at boot, nearly all for extension modules.",
            "web/tools/trim-wasm.js": "Those exports, and the code behind them, are 0.2 MB of the download.",
            "web/runtime/pyodide.js": "Its two scripts go as one, without the list of packages to install.",
            "tools/site/pack.py": "The library is cut down, so what C and JavaScript import is listed.",
            f"{STUBS}/sitecustomize.py": "Its zipimport is slow. Ours reads its private table of entries.",
            f"{STUBS}/_pyodide/docstring.py": "It inspects 42 signatures at boot, only for help().",
            f"{STUBS}/_colorize.py": "It is the slowest import of the boot, and there is no terminal.",
            f"{STUBS}/asyncio/__init__.py": "Nothing is awaited, and it is a quarter of the Python.",
            f"{STUBS}/logging/__init__.py": "Only hashlib imports it, and it would bring threading.",
            f"{STUBS}/pyodide/webloop.py": "The event loop needs asyncio.",
            f"{STUBS}/pyodide/_package_loader.py": "It would bring zipfile, shutil and tempfile.",
        },
    ),
    Library(
        "xz-decompress",
        "0.2.3",
        {f"{IN_PAGE} releaseDecoder": "It would keep its 8 MB dictionary until the page is closed."},
    ),
    Library(
        "svgwrite",
        "1.4.3",
        {
            f"{STUBS}/svgwrite/validator2.py": "Only debug mode validates, and it is slow to import.",
            f"{STUBS}/pathlib/__init__.py": "Meant for font files, it would bring glob and ntpath.",
            f"{STUBS}/urllib/request.py": "Meant for web fonts, it would bring http, email and ssl.",
        },
    ),
    Library(
        "segno",
        "1.6.6",
        {f"{STUBS}/urllib/request.py": "It is imported by way of xml.sax."},
    ),
)


def check_versions() -> None:
    for library in LIBRARIES:
        if (installed := _installed(library.name)) != library.checked_against:
            places = "".join(f"\n  {place}: {reason}" for place, reason in library.patches.items())
            raise BuildError(
                f"{library.name} is {installed}, but these were checked against {library.checked_against}:"
                f"{places}\nCheck each of them, then write the new version in tools/site/patches.py."
            )


def _installed(name: str) -> str:
    from_npm = NODE_MODULES / name / "package.json"
    return json.loads(from_npm.read_text("utf-8"))["version"] if from_npm.exists() else version(name)
