"""The order in which `build.py test` looks for a browser. Nothing is really installed here."""

import os
import shutil

import pytest

from tools import chromium
from tools.environment import BuildError


@pytest.fixture
def programs(monkeypatch):
    """The names of the programs on a pretend PATH."""
    names = set()
    monkeypatch.delenv(chromium.SETTING, raising=False)
    monkeypatch.setattr(shutil, "which", lambda name: f"/bin/{name}" if name in names else None)
    return names


def test_the_setting_comes_before_path(programs, monkeypatch):
    programs.update(["chromium", "mine"])
    assert chromium.launch_options()["executable_path"] == "/bin/chromium"
    monkeypatch.setenv(chromium.SETTING, "mine")
    assert chromium.launch_options()["executable_path"] == "/bin/mine"
    monkeypatch.setenv(chromium.SETTING, "typo")
    with pytest.raises(BuildError, match="typo"):
        chromium.ensure()


def test_when_playwrights_download_fails_only_root_installs_debians_package(programs, monkeypatch):
    def only_apt_works(*command):
        if command[:2] == ("apt-get", "install"):
            programs.add("chromium")
        return command[0] == "apt-get"

    programs.add("apt-get")
    monkeypatch.setattr(chromium, "_succeeds", only_apt_works)
    monkeypatch.setattr(os, "geteuid", lambda: 1000, raising=False)
    with pytest.raises(BuildError, match=chromium.SETTING):
        chromium.ensure()

    monkeypatch.setattr(os, "geteuid", lambda: 0, raising=False)
    chromium.ensure()
    assert chromium.launch_options()["executable_path"] == "/bin/chromium"
