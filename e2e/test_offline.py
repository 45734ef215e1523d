"""One visit is enough, and an update is whole or not at all."""

import shutil

import pytest
from playwright.sync_api import expect

from e2e import faults
from e2e.faults import CODE, FAILED_REQUEST, expect_state, play_a_move
from pygame_rules import new, to_code
from pygame_rules.cli import site
from tools.site import build, pages, python

CACHED = """async () => {
  const [name] = await caches.keys();
  return (await (await caches.open(name)).keys()).map((request) => request.url);
}"""
LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing;
  await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  return worker.state;
}"""
SECOND_VERSION = "The second version."


@pytest.fixture
def second_version(tmp_path, monkeypatch):
    """A build in which the app's Python and its pages have changed."""
    sources = python.app_sources()
    sources["pygame_rules/__init__.py"] += "\nVERSION = 2\n"
    monkeypatch.setattr(python, "app_sources", lambda: sources)
    monkeypatch.setattr(pages, "DESCRIPTION", SECOND_VERSION)
    site.write_files(build.build_site(), tmp_path / "second")
    return tmp_path / "second"


def keep(visit, url, **options):
    page = visit(url, service_workers="allow", **options)
    expect(page.get_by_text("Ready to play offline")).to_be_visible()
    return page


def go_to(page, url):
    page.goto("about:blank")  # Or a change of the part after # would load nothing.
    page.goto(url)


def is_second_version(page):
    return page.locator('meta[name="description"]').get_attribute("content") == SECOND_VERSION


def test_everything_opens_offline_after_one_visit_and_a_restart(
    visit, site_dir, browser_type, browser_type_launch_args, tmp_path
):
    def start_browser():
        return browser_type.launch_persistent_context(
            tmp_path, reduced_motion="reduce", **browser_type_launch_args
        )

    with faults.breakable_host(site_dir) as host, start_browser() as browser:
        cached = keep(visit, host.url, context=browser).evaluate(CACHED)
    assert not any("pyramid-games.html" in url for url in cached)

    with start_browser() as browser:
        # The expert's tables were never fetched by the page, and this link was mangled by a mail program.
        against_expert = to_code(new("turning-points", start=1, computers={2: "expert"}))
        page = visit(f"{host.url}%23{against_expert}?from=mail", service_workers="allow", context=browser)
        page.locator("#typed").fill("b2s")
        page.locator("#typed").press("Enter")
        expect(page.locator("#screen")).to_have_attribute("data-played", "2")

        go_to(page, f"{host.url}embed.html?theme=dark#{CODE}")
        page.locator("#cover").click()
        expect(page.locator("#board")).to_be_visible()


def test_an_update_is_whole_or_not_at_all(visit, site_dir, second_version):
    with faults.breakable_host(site_dir) as host:
        page = keep(visit, host.url, allow=[FAILED_REQUEST, "integrity", "Failed to fetch"])

        host.folder = second_version
        host.faults["runtime/app-*"] = faults.half_uploaded
        assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"
        go_to(page, f"{host.url}#{CODE}")
        expect_state(page, "ready")
        assert not is_second_version(page)

        host.faults.clear()
        host.requests.clear()
        page.evaluate("navigator.serviceWorker.ready.then((registration) => void registration.update())")
        update = page.locator('[data-do="update"]').first
        expect(update).to_be_visible()
        assert all("/app-" in name for name in host.requests if name.startswith("runtime/"))
        assert not is_second_version(page)

        with page.expect_navigation():
            update.click()
        play_a_move(page)
        assert is_second_version(page)


def test_a_copy_inside_another_copy_keeps_its_own_files(visit, site_dir, second_version, tmp_path):
    outer = shutil.copytree(site_dir, tmp_path / "outer")
    shutil.copytree(second_version, outer / "beta")
    with faults.breakable_host(outer) as host:
        page = keep(visit, f"{host.url}beta/")
        go_to(page, host.url)
        expect(page.get_by_text("Ready to play offline")).to_be_visible()

    for folder in ("beta/", ""):
        go_to(page, f"{host.url}{folder}#{CODE}")
        expect_state(page, "ready")
        assert is_second_version(page) == (folder == "beta/")
