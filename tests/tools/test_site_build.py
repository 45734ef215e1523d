"""The build's own decisions: which modules go to the browser, and what it says when it cannot go on."""

import marshal
import os
import re
import subprocess
import sys
from io import BytesIO
from zipfile import ZipFile

import pytest

from tools.environment import ROOT, BuildError
from tools.site import licences, pack, patches
from tools.site.build import build_site, public_address
from tools.site.imports import reachable
from tools.site.python import app_sources

SOURCES = {
    "app/__init__.py": "",
    "app/bridge.py": """
from . import views
if TYPE_CHECKING:
    import types_only
try:
    import optional
except ImportError:
    import fallback
def later():
    import lazy, heavy.part
if __name__ == "__main__":
    import demo
""",
    "app/views.py": "from app.bridge import later",
    "app/cli.py": "",
    **dict.fromkeys(["types_only.py", "optional.py", "fallback.py", "lazy.py", "demo.py"], ""),
    **dict.fromkeys(["heavy/__init__.py", "heavy/part.py"], ""),
}
ALWAYS = {"app/__init__.py", "app/bridge.py", "app/views.py", "optional.py", "fallback.py", "lazy.py"}


def test_the_notices_state_what_is_changed_in_pyodide_and_python():
    pyodide, python = ((licences.NOTICES / name).read_text("utf-8") for name in ("pyodide.txt", "python.txt"))
    (patched,) = (library.patches for library in patches.LIBRARIES if library.name == "pyodide")
    # The page's own patches change the browser around Pyodide, and none of its files.
    for place in patched.keys() - {place for place in patched if place.startswith(patches.IN_PAGE)}:
        assert (patches.STUBS if place.startswith(patches.STUBS) else place.split()[0]) in pyodide
    stubs = {path.stem for path in (ROOT / patches.STUBS).iterdir()}
    assert all(name in python.partition("\n\n")[0] for name in stubs & sys.stdlib_module_names)


def test_every_import_that_can_run_is_followed():
    assert set(reachable(["app.bridge"], SOURCES)) == ALWAYS | {"heavy/__init__.py", "heavy/part.py"}


def test_the_page_gets_nothing_of_the_training_environment():
    sources = app_sources()
    assert [path for path in sources if path.endswith(("/environment.py", "/encoding.py"))] == []
    assert "pygame_rules/games/crossroads/sheet.py" in sources


def test_only_a_lazy_import_can_be_refused():
    assert set(reachable(["app.bridge"], SOURCES, skip_lazy=["heavy", "optional"])) == ALWAYS


@pytest.mark.parametrize(
    "url", ["example.org", "ftp://example.org/", "https://", "https://example.org/#game"]
)
def test_a_public_address_must_be_a_whole_one(url):
    with pytest.raises(BuildError, match="--url must be"):
        public_address(url)


def test_the_build_stops_when_a_library_changes_under_a_patch(monkeypatch):
    pyodide = next(library for library in patches.LIBRARIES if library.name == "pyodide")
    monkeypatch.setattr(patches, "LIBRARIES", [pyodide._replace(checked_against="0.1")])
    with pytest.raises(BuildError, match=r"(?s)pyodide is \d.*checked against 0\.1:.*supplyWasm"):
        build_site()


def test_every_patch_and_stub_is_listed_and_all_that_is_listed_exists():
    listed = {place for library in patches.LIBRARIES for place in library.patches}
    stubs = {path.relative_to(ROOT).as_posix() for path in (ROOT / patches.STUBS).rglob("*.py")}
    exports = {
        f"{file} {name}"
        for file in (patches.IN_PAGE, patches.IN_BUNDLER)
        for name in re.findall(r"(?m)^export \w+ (\w+)", (ROOT / file).read_text("utf-8"))
    }
    assert stubs | exports <= listed
    assert all((ROOT / place).is_file() for place in listed - exports)


def test_without_node_one_line_says_what_to_install(tmp_path):
    command = [sys.executable, "-S", ROOT / "build.py", "site", tmp_path]
    done = subprocess.run(command, env={**os.environ, "PATH": str(tmp_path)}, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (2, "")
    [line] = done.stderr.splitlines()
    assert "Install Node 20 or newer" in line


def test_the_page_gets_the_annotations_of_classes_and_not_of_functions():
    source = "class Spot:\n    x: int\ndef moved(spot: Spot, *by: int) -> Spot: ..."
    with ZipFile(BytesIO(pack.app({"spot.py": source}))) as archive:
        exec(marshal.loads(archive.read("spot.pyc")[16:]), module := {})
    assert (module["Spot"].__annotations__, module["moved"].__annotations__) == ({"x": int}, {})
