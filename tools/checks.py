"""`build.py test`: every check, the quickest first."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from pygame_rules.cli import site
from tools import chromium
from tools.environment import CACHE, NODE_MODULES, ROOT, VENV_PYTHON, WEB, say
from tools.site.build import build_site


def run(names: Sequence[str]) -> int:
    """Run the checks named, and go on after a failure, so that one run shows everything to mend."""
    results = []
    for name in names:
        say(name)
        started = time.monotonic()
        results.append((name, CHECKS[name](), time.monotonic() - started))
    print()
    for name, passed, seconds in results:
        print(f"{'ok' if passed else 'FAILED':8}{name:10}{seconds:5.0f} s")
    return 0 if all(passed for _, passed, _ in results) else 1


def _passes(*command: str | Path, cwd: Path = ROOT) -> bool:
    return subprocess.run(command, cwd=cwd).returncode == 0


def _python(*arguments: str) -> bool:
    return _passes(sys.executable, "-m", *arguments)


def _node(script: str, *arguments: str) -> bool:
    return _passes("node", NODE_MODULES / script, *arguments, cwd=WEB)


def _browser_tests() -> bool:
    chromium.ensure()
    directory = CACHE / "tested"
    site.write_files(build_site(), directory)
    os.environ["PYRAMID_SITE"] = str(directory)
    return _python("pytest", "e2e", *IN_PARALLEL)


BIOME = ("@biomejs/biome/bin/biome", "check", "--error-on-warnings", "--config-path=.")
VIEWER = ROOT / "pygame_rules" / "export" / "viewer"
IN_PARALLEL = ("-q", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal")

CHECKS: dict[str, Callable[[], bool]] = {
    "ruff": lambda: _python("ruff", "check") & _python("ruff", "format", "--check"),
    "imports": lambda: _passes(VENV_PYTHON.with_name("lint-imports")),
    "biome": lambda: all(_node(*BIOME, str(folder)) for folder in (WEB, VIEWER)),
    "tsc": lambda: all(_node("typescript/bin/tsc", "-p", str(path)) for path in WEB.glob("tsconfig*.json")),
    "mypy": lambda: _python("mypy"),
    "js": lambda: _passes("node", "--test", *sorted(WEB.glob("tests/*.test.js")), cwd=WEB),
    "unit": lambda: _python("pytest", *IN_PARALLEL),
    "e2e": _browser_tests,
}
