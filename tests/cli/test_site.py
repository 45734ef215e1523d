"""Writing a site into a folder harms nothing else there, and serving says what is wrong."""

import errno
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from pygame_rules.cli import site
from pygame_rules.errors import GameError
from tools.host import hosting

FIRST = {"index.html": b"first", "runtime/app-1.bin": b"1"}
SECOND = {"index.html": b"second", "runtime/app-2.bin": b"2"}


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != site.RECEIPT)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_a_new_version_replaces_the_old_and_leaves_other_files(tmp_path):
    site.write_files(FIRST, tmp_path)
    (tmp_path / "CNAME").write_bytes(b"mine")
    (tmp_path / "runtime" / "notes.txt").write_bytes(b"mine too")
    site.write_files(SECOND, tmp_path)
    assert contents(tmp_path) == SECOND | {"CNAME": b"mine", "runtime/notes.txt": b"mine too"}


def test_somebody_elses_file_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_bytes(b"my blog")
    with pytest.raises(GameError, match=r"index\.html"):
        site.write_files(FIRST, tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["index.html"]
    assert contents(tmp_path) == {"index.html": b"my blog"}


def test_an_outdated_file_that_was_edited_is_kept(tmp_path):
    site.write_files(FIRST, tmp_path)
    (tmp_path / "runtime" / "app-1.bin").write_bytes(b"edited")
    site.write_files(SECOND, tmp_path)
    assert contents(tmp_path) == SECOND | {"runtime/app-1.bin": b"edited"}


def test_a_receipt_cannot_reach_outside_its_folder(tmp_path):
    folder = tmp_path / "site"
    site.write_files({"page.html": b"same"}, folder)
    (tmp_path / "page.html").write_bytes(b"same")
    receipt = folder / site.RECEIPT
    receipt.write_text(receipt.read_text().replace("page.html", "../page.html"))
    site.write_files(FIRST, folder)
    assert (tmp_path / "page.html").read_bytes() == b"same"


def test_a_file_in_place_of_a_folder_changes_nothing(tmp_path):
    (tmp_path / "runtime").write_bytes(b"mine")
    with pytest.raises(GameError, match="runtime is a file"):
        site.write_files({"new/folder/page.html": b""} | FIRST, tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["runtime"]


@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()])
def test_a_write_that_cannot_finish_changes_nothing(tmp_path, monkeypatch, failure):
    def fail_at_the_last(path, content, write=Path.write_bytes):
        write(path, content)
        if content == b"2":
            raise failure

    site.write_files(FIRST, tmp_path)
    receipt = (tmp_path / site.RECEIPT).read_bytes()
    monkeypatch.setattr(Path, "write_bytes", fail_at_the_last)
    with pytest.raises((GameError, KeyboardInterrupt)):
        site.write_files(SECOND, tmp_path)
    assert (contents(tmp_path), (tmp_path / site.RECEIPT).read_bytes()) == (FIRST, receipt)


@pytest.mark.parametrize(
    ("asked", "reached"), [("", ""), ("pyramid-games", ""), ("index.html?at=2", "index.html?at=2")]
)
def test_serving_leads_from_the_root_into_a_folder(tmp_path, asked, reached):
    site.write_files(FIRST, tmp_path)
    with hosting(tmp_path, site.InFolder) as url, build_opener(ProxyHandler({})).open(url + asked) as page:
        assert (page.url, page.read()) == (f"{url}pyramid-games/{reached}", b"first")


def test_a_file_is_not_a_folder(tmp_path):
    (tmp_path / "site").touch()
    with pytest.raises(GameError, match="is a file"):
        site.write_files(FIRST, tmp_path / "site")


def test_a_checkout_says_what_to_run_instead(tmp_path):
    with pytest.raises(GameError, match=r"python3 build\.py site"):
        site.write(tmp_path)
    with pytest.raises(GameError, match=r"python3 build\.py serve"):
        site.serve(0, open_browser=False)


def test_a_taken_or_impossible_port_is_named(tmp_path):
    with site.listen(tmp_path, 0) as first, pytest.raises(GameError, match=r"is taken.*--port"):
        site.listen(tmp_path, first.server_port)
    with pytest.raises(GameError, match="not 70000"):
        site.listen(tmp_path, 70000)


def test_the_server_has_the_sites_own_page_for_what_is_missing(tmp_path):
    site.write_files({"404.html": b"100% lost"}, tmp_path)
    with hosting(tmp_path) as url, pytest.raises(HTTPError) as refusal:
        build_opener(ProxyHandler({})).open(f"{url}nothing")
    with refusal.value as response:
        assert (response.status, response.read()) == (404, b"100% lost")
