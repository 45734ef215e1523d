"""Compiles modules into archives of bytecode. This runs inside Pyodide, through web/tools/pack.js."""

import ast
import io
import marshal
import sys
from collections.abc import Iterable, Mapping, Sequence
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER, decode_source
from zipfile import ZipFile, ZipInfo

from tools.site.imports import module_name, reachable

HIDDEN_IMPORTS = """
    _pyodide._core_docs _pyodide._future_helper _pyodide.docstring _pyodide.jsbind
    pyodide._package_loader pyodide.code pyodide.ffi pyodide.webloop asyncio site sitecustomize zipimport
    encodings.ascii encodings.cp437 encodings.cp1252 encodings.latin_1 encodings.shift_jis encodings.utf_8
    encodings.utf_8_sig encodings.utf_16 encodings.utf_16_be encodings.utf_16_le _pylong
""".split()  # noqa: SIM905 (it reads better as words)
"""Modules that are imported from C, from JavaScript or by a computed name, and so by no import statement."""

UNUSED_LAZY_IMPORTS = """
    _pyrepl argparse bz2 compression.zstd ctypes difflib email getopt html http importlib.metadata
    importlib.readers importlib.resources locale logging lzma pickle pkgutil pprint py_compile pydoc
    rlcompleter shutil statistics subprocess tarfile tempfile threading tracemalloc urllib.error webbrowser
    xml.dom xml.sax.expatreader zipfile
""".split()  # noqa: SIM905
"""Libraries import these only inside functions that we never call. The app itself may import them."""

FALLBACKS = """
    _py_abc.py _pydatetime.py _threading_local.py importlib/_bootstrap.py importlib/_bootstrap_external.py
""".split()  # noqa: SIM905
"""Imported only by a Python that has no built-in version."""


def app(sources: Mapping[str, str]) -> bytes:
    trees = ((path, _stripped(source)) for path, source in sorted(sources.items()))
    return _archive((path, _bytecode(path, tree, optimize=0)) for path, tree in trees)


def _stripped(source: str) -> ast.Module:
    """Drop docstrings and the annotations of functions, which Pyodide's Python compiles to more functions.

    A class's own docstring stays, or a dataclass would slowly write one. So do the annotations of its fields.
    """
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.FunctionDef) and ast.get_docstring(node):
            node.body = node.body[1:] or [ast.copy_location(ast.Pass(), node.body[0])]
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return tree


def libraries(packages: Mapping[str, str], wanted: Sequence[str], earlier: Sequence[str]) -> bytes:
    """Pack what `wanted` can reach in the standard library and `packages`.

    If an earlier archive was packed for other modules, `earlier` names those, and what it holds is left out.
    """
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as stdlib:
        sources = {
            path: decode_source(stdlib.read(path)) for path in stdlib.namelist() if path.endswith(".py")
        }
    sources |= packages
    sources = {path: source for path, source in sources.items() if path not in FALLBACKS}

    def reached(modules: Sequence[str]) -> set[str]:
        return set(reachable([*modules, *HIDDEN_IMPORTS], sources, skip_lazy=UNUSED_LAZY_IMPORTS))

    needed = reached(wanted) - (reached(earlier) if earlier else set())
    paths = [path for path in sorted(needed) if not FrozenImporter.find_spec(module_name(path))]
    return _archive((path, _bytecode(path, sources[path], optimize=2)) for path in paths)


def _bytecode(path: str, source: str | ast.Module, optimize: int) -> bytes:
    # The header's flags, date and size are only ever compared with a source file, and we ship none.
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(compile(source, path, "exec", optimize=optimize))


def _archive(modules: Iterable[tuple[str, bytes]]) -> bytes:
    """Zip without compressing: an archive that is compressed whole is smaller, and quicker to read."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for path, bytecode in modules:
            archive.writestr(ZipInfo(f"{path}c"), bytecode)
    return buffer.getvalue()
