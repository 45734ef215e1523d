"""Finds a Chromium for Playwright to drive, installing one if it must."""

import os
import shutil
import subprocess
import sys
from typing import Any

from tools.environment import BuildError, say

SETTING = "PYRAMID_BROWSER"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"


def launch_options() -> dict[str, Any]:
    """Return the arguments for Playwright's `launch`. With no path it uses its own download."""
    return {"executable_path": _installed(), "args": [LOOPBACK_ONLY]}


def ensure() -> None:
    """Try the setting, then PATH, then Playwright's download, then Debian's package."""
    if _installed():
        return
    say("No Chromium on PATH: asking Playwright for its own")
    is_root_on_debian = hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get")
    # As root, it can also install the libraries that a bare system lacks.
    if _succeeds(sys.executable, "-m", "playwright", "install", "--only-shell", "chromium") and (
        not is_root_on_debian or _succeeds(sys.executable, "-m", "playwright", "install-deps", "chromium")
    ):
        return
    if is_root_on_debian:
        say("Installing Debian's chromium")
        _succeeds("apt-get", "update", "-qq")
        _succeeds(
            "apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium", "fonts-dejavu-core"
        )
    if not _installed():
        raise BuildError(
            f"No browser was found. Install Chromium or Chrome, or set {SETTING} to the path of one."
        )


def _installed() -> str | None:
    if chosen := os.environ.get(SETTING):
        if not (path := shutil.which(chosen)):
            raise BuildError(f"{SETTING} is {chosen}, and there is no such program.")
        return path
    return next(filter(None, map(shutil.which, NAMES)), None)


def _succeeds(*command: str) -> bool:
    return subprocess.run(command, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"}).returncode == 0
