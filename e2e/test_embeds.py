"""Embeds in somebody else's post, on another origin."""

import re

import pytest
from playwright.sync_api import expect

from e2e.players import CALM, DESK, address, played
from pygame_rules import new, to_code
from pygame_rules.export.embed import Embed, snippet
from tests.harness import HOSTILE_NAMES, played_out

GAME = played_out(new("crossroads", players=5, names=HOSTILE_NAMES[:5]))


@pytest.fixture
def post(tmp_path, serve_folder):
    def publish(markup):
        (tmp_path / "index.html").write_text(markup, encoding="utf-8")
        return serve_folder(tmp_path)

    return publish


def plain_post(*frames):
    head = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><body style="margin:0">'
    return head + "".join(frames)


def test_ten_embeds_cost_nothing_until_a_tap_which_is_not_lost(visit, post, site_url):
    requests = []
    url = post(plain_post(*[snippet(GAME, site_url, Embed(at=13))] * 10))
    page = visit(
        url, wait=False, before=lambda page: page.on("request", lambda r: requests.append(r.url)), **CALM
    )
    frame = page.frame_locator("iframe").first
    expect(frame.get_by_role("img", name="Crossroads")).to_be_visible()
    assert requests == [url]
    history = page.evaluate("history.length")

    frame.get_by_text("Watch the game").click()
    expect(frame.locator("#prompt.finished")).to_be_visible()
    assert page.evaluate("scrollY") == 0
    frame.get_by_role("button", name="Step back").click()
    frame.get_by_role("button", name="Play on from here").click()
    frame.get_by_role("button", name="Hint").click()
    frame.get_by_role("button", name="Place").click()
    played(frame, 15)
    assert page.evaluate("history.length") == history
    expect(frame.get_by_role("link", name="Open in full")).to_have_attribute(
        "href", re.compile(f"^{site_url}#pg")
    )

    for width in (280, 400, 800):
        page.set_viewport_size({"width": width, "height": 600})
        overflowing = frame.locator("#table").evaluate(
            """table => [...table.querySelectorAll("button, a, #board")].filter((part) => {
                const { left, right, bottom } = part.getBoundingClientRect();
                return left < 0 || right > innerWidth || bottom > innerHeight;
            }).length"""
        )
        assert overflowing == 0


def test_without_its_poster_an_embed_still_waits_for_a_tap(visit, post, site_url):
    requests = []
    url = post(
        plain_post(
            f'<iframe height="520" src="{site_url}embed.html?at=2&theme=dark#{to_code(GAME)}"></iframe>'
        )
    )
    page = visit(url, wait=False, before=lambda page: page.on("request", lambda r: requests.append(r.url)))
    frame = page.frame_locator("iframe")
    expect(frame.get_by_role("button", name="Show the game")).to_be_visible()
    expect(frame.locator("body")).to_have_css("background-color", "rgb(18, 21, 31)")
    assert len(requests) == 2
    assert page.evaluate("document.activeElement.tagName") == "BODY"
    frame.get_by_role("button", name="Show the game").click()
    expect(frame.locator("#headline")).to_have_text("Move 2 of 15")


def test_the_example_post_works_when_copied_to_a_second_origin(visit, post, site_dir, site_url):
    example = (site_dir / "example.html").read_text(encoding="utf-8")
    copied = re.sub(r"<meta http-equiv[^>]*>", "", example).replace("embed.html", f"{site_url}embed.html")
    frame = visit(post(copied), wait=False, **CALM).frame_locator("iframe").last
    frame.get_by_text("Tap to play").click()
    for turn in (14, 15):
        played(frame, turn)
        frame.get_by_role("button", name="Hint").click()
        frame.get_by_role("button", name="Place").click()
    expect(frame.locator("#headline")).to_have_text("Solved!")


def test_the_example_post_on_the_site_itself_saves_nothing(visit):
    frame = visit("example.html", wait=False).frame_locator("iframe").first
    frame.get_by_role("img").click()
    frame.get_by_role("button", name="Play on from here").click()
    frame.locator("#cell-b1").click()
    played(frame, 13)
    assert frame.locator("html").evaluate("() => localStorage.length") == 0


def test_the_dialog_previews_what_it_gives(visit, site_url):
    page = visit(address(GAME), **DESK, **CALM)
    page.click("#menu")
    page.get_by_role("button", name="Embed in a post").click()
    page.select_option("#field-at", "4")
    expect(page.locator("#snippet")).to_have_value(snippet(GAME, site_url, Embed(at=4)))
    preview = page.frame_locator(".preview iframe")
    preview.get_by_role("img").click()
    expect(preview.locator("#headline")).to_have_text("Move 4 of 15")
    for host, given in (("hugo", "#hugo"), ("picture", "#alt"), ("markdown", "#markdown")):
        page.get_by_label("Where will it go?").select_option(host)
        expect(page.locator(given)).to_be_visible()
