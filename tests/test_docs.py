"""The examples in the docs run, and the links between the pages lead somewhere."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from pygame_rules.cli import main

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", ["README.md", "docs/python-api.md"])
def test_python_examples(page):
    result = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)


def test_command_line_examples(tmp_path, monkeypatch, capsys):
    def run(command):
        assert main(shlex.split(command)[1:]) == 0
        return capsys.readouterr().out.strip()

    script = re.search(r"```sh\n(.*?)```", (ROOT / "docs/command-line.md").read_text("utf-8"), re.DOTALL)[1]
    monkeypatch.chdir(tmp_path)
    game = ""
    for line in script.splitlines():
        expanded = re.sub(r"\$\((.*)\)", lambda inner: run(inner[1]), line.replace("$game", game))
        if expanded.startswith("game="):
            game = expanded.removeprefix("game=")
        else:
            run(expanded)
    assert (tmp_path / "game.svg").exists()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages(page):
    text = page.read_text(encoding="utf-8")
    targets = re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)#"]+)', text)
    assert [target for target in targets if not (page.parent / target).exists()] == []
