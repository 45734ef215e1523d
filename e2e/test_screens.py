"""Every screen: it is accessible in both themes, and it fits."""

from itertools import count
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.players import (
    CALM,
    DESK,
    PHONE,
    address,
    at_one_screen,
    at_rest,
    close_dialog,
    follow,
    from_menu,
    played,
    press,
    swipe,
)
from pygame_rules import new, puzzle
from tests.harness import HOSTILE_NAMES, played_out
from tools.tour import NAMES, tour

AXE = (Path(__file__).parent.parent / "web/node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
SEEDS = count()
LONG_NAMES = ["W" * 24, *HOSTILE_NAMES[1:5]]


def games():
    return [
        played_out(new("turning-points", players=6, names=LONG_NAMES, seed=next(SEEDS)), moves=9),
        puzzle("easy", seed=1),
        played_out(new("turning-points", seed=next(SEEDS))),
        played_out(new("crossroads", players=5, names=LONG_NAMES, series=True, seed=next(SEEDS)), moves=11),
        played_out(new("turning-points", players=6, names=LONG_NAMES, series=True, seed=next(SEEDS))),
        played_out(new("crossroads", players=4, names=LONG_NAMES[:4], seed=next(SEEDS))),
    ]


def violations(page):
    # The page's policy lets no script tag in.
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    found = page.evaluate("tags => axe.run({ runOnly: tags, iframes: false })", WCAG)["violations"]
    return [(rule["id"], node["html"][:120]) for rule in found for node in rule["nodes"]]


@pytest.mark.parametrize("device", [PHONE, DESK], ids=["phone", "desk"])
def test_axe_finds_nothing_on_any_screen(visit, device):
    page, found = visit(**device, **CALM), {}
    for name in tour(page, [*LONG_NAMES, "Ada"]):
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            found[name, scheme] = violations(page)
    assert {screen: faults for screen, faults in found.items() if faults} == {}


def test_axe_finds_nothing_in_an_embed(visit):
    page = visit(f"embed.html?at=3{address(games()[3])}", wait=False, **CALM)
    assert violations(page) == []
    page.click("#wake")
    expect(page.locator("#board")).to_be_visible()
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert violations(page) == []


def test_a_result_stays_in_its_box_in_the_narrowest_embed(visit):
    game = played_out(new("crossroads", players=5, names=LONG_NAMES, series=True, seed=next(SEEDS)))
    page = visit(f"embed.html?tap=open{address(game)}", viewport={"width": 280, "height": 520}, **CALM)
    box, words = (page.locator(part).bounding_box() for part in ("#prompt", "#prompt .words"))
    assert words["height"] <= box["height"]
    expect(page.locator("#embed-bar")).to_be_in_viewport(ratio=1)


def test_nothing_scrolls_sideways_at_320_pixels(visit):
    page = visit(viewport={"width": 320, "height": 568}, **CALM)
    wide = """[document.documentElement, ...document.querySelectorAll("dialog[open] .dialog-body")]
        .some((box) => box.scrollWidth > box.clientWidth)"""
    assert [name for name in tour(page, [*LONG_NAMES, "Ada"]) if page.evaluate(wide)] == []


def test_a_solo_board_stays_put_when_its_tools_give_way(visit):
    page = visit(**PHONE, **CALM)
    for width in (320, 363, 364):
        page.set_viewport_size({"width": width, "height": 640})
        game = played_out(new("turning-points", players=1, seed=next(SEEDS)))
        at_one_screen(page, game.at(15))
        place = page.locator("#board").bounding_box()
        follow(page, game)
        expect(page.locator("#prompt.finished")).to_be_visible()
        assert page.locator("#board").bounding_box() == place


def test_six_players_on_a_low_desk_have_their_move_list_and_typing_box(visit):
    page = visit(viewport={"width": 1366, "height": 650}, **CALM)
    names = ["Mohammed", "Christopher", "Christina", "Ada", "Grace", "Edsger"]
    at_one_screen(
        page, played_out(new("turning-points", players=6, names=names, series=True, seed=1), moves=9)
    )
    expect(page.locator("#typed")).to_be_in_viewport(ratio=1)
    assert page.locator("#move-list").bounding_box()["height"] >= 96


def test_a_large_font_cuts_no_words(visit):
    page = visit(**PHONE, **CALM)
    cut = """() => [...document.querySelectorAll("#caption, #headline span, .seat .name, #prompt button")]
        .filter((box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 4)
        .map((box) => box.textContent)"""
    for size in (24, 32):
        page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": size}})
        follow(page, played_out(new("crossroads", seed=size), moves=1))
        expect(page.locator("html")).to_have_css("font-size", f"{size}px")
        assert (page.evaluate(cut), page.evaluate("document.documentElement.scrollWidth")) == ([], 360)
    page.click("#home-button")
    press(page, "Friends & options Crossroads")
    expect(page.get_by_role("button", name="Start")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_with_forced_colours_what_is_chosen_is_marked(visit):
    page = at_one_screen(visit(forced_colors="active", **DESK), new("crossroads", seed=1))
    expect(page.get_by_role("button", name="Large pyramid")).to_have_css("outline-style", "solid")
    expect(page.get_by_role("button", name="Small pyramid")).to_have_css("outline-style", "none")
    press(page, "Home")
    press(page, "Friends & options Crossroads")
    expect(page.locator("label:has(#against-)")).to_have_css("outline-style", "solid")
    expect(page.locator("label:has(#against-link)")).to_have_css("outline-style", "none")


def test_a_phones_move_list_can_be_closed_and_hides_no_next_step(visit):
    page = visit(address(played_out(new("turning-points", seed=1))), **PHONE, **CALM)
    press(page, "Moves", exact=True)
    expect(page.get_by_role("button", name="Rematch")).to_be_in_viewport(ratio=1)
    press(page, "Step back")
    expect(page.get_by_role("button", name="Back to the game")).to_be_in_viewport(ratio=1)
    press(page, "Close the moves")
    expect(page.locator("#panel")).to_be_hidden()


def test_a_finished_sheet_is_upright_and_large_on_a_phone(visit):
    game = played_out(new("crossroads", players=5, names=NAMES[:5], rounds=3, seed=next(SEEDS)))
    page = visit(address(game), **PHONE, **CALM)
    art = page.locator("#art img").bounding_box()
    assert art["height"] > art["width"] > 220
    press(page, "Show the points")
    assert page.locator("#board").bounding_box()["width"] > 230


def controls(page):
    """How many things can be pressed or typed in, on the screen or in the dialog that covers it."""
    shown = page.locator("dialog[open], body:not(:has(dialog[open]))")
    return shown.locator(":is(button, a, input, select, textarea):visible").count()


def test_a_phone_shows_few_controls(visit):
    page = visit(**PHONE, **CALM)
    for name, players in (("turning-points", 1), ("turning-points", 2), ("crossroads", 3), ("crossroads", 5)):
        at_one_screen(page, played_out(new(name, players=players, seed=next(SEEDS)), moves=1))
        assert controls(page) <= 10
        press(page, "Menu")
        expect(page.locator("#dialog-menu")).to_be_visible()
        assert controls(page) <= 7
        close_dialog(page)
        press(page, "Home")
        page.click(f"#card-{name} .actions .quiet")
        expect(page.locator("#setup")).to_be_visible()
        assert controls(page) <= 14
        close_dialog(page)


def test_a_review_and_a_study_fit_a_phone(visit):
    page = at_one_screen(visit(**PHONE, **CALM), played_out(new("turning-points", size=3, seed=1), seed=3))
    press(page, "Review")
    at_rest(page)
    page.click("#step-back")
    for part in ("#board", "#caption", "#stepper"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    from_menu(page, "For writers", "Make a study")
    for part in ("#board", "#stepper", "#desk textarea"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_a_step_scrolls_a_phone_back_only_if_the_board_is_out_of_sight(visit):
    page = at_one_screen(visit(**PHONE, **CALM), played_out(new("crossroads", seed=1), seed=3))
    press(page, "Review")
    expect(page.locator("#table.studying")).to_be_visible()
    at_rest(page)
    for scrolled, after in ((40, 40), (400, 0)):
        page.evaluate("y => scrollTo(0, y)", scrolled)
        page.locator("#step-back").dispatch_event("click")
        expect(page.locator("#headline")).to_contain_text("Move 8" if after else "Move 7")
        assert page.evaluate("scrollY") == after


def test_a_mistyped_pyramid_is_seen_on_a_phone(visit):
    page = at_one_screen(visit(**PHONE, **CALM), new("crossroads", seed=1))
    from_menu(page, "For writers", "Set up a position")
    page.fill("#typed", "1:Q5")
    page.press("#typed", "Enter")
    expect(page.locator("#page-problem .notice")).to_be_in_viewport(ratio=1)


def test_a_finished_game_of_many_keeps_its_moves_in_view(visit):
    game = played_out(new("crossroads", players=5, names=NAMES[:5], series=True, seed=1))
    page = at_one_screen(visit(viewport={"width": 1366, "height": 650}, **CALM), game)
    assert page.locator("#move-list").bounding_box()["height"] >= 96


@pytest.mark.parametrize(("width", "height"), [(820, 1180), (1180, 820)])
def test_on_a_tablet_the_controls_and_dialogs_face_each_player_and_the_board_stays_put(visit, width, height):
    tablet = PHONE | {"viewport": {"width": width, "height": height}}
    page = at_one_screen(visit(**tablet, **CALM), new("turning-points", players=4, start=1, seed=1))
    board, block = page.locator("#board").bounding_box(), page.locator(".edge > div:has(#prompt)")
    for moves, turn in enumerate(["0deg", "90deg", "180deg", "270deg"], 1):
        expect(block).to_have_css("rotate", turn)
        page.tap("#menu")
        expect(page.locator("dialog[open]")).to_have_css("rotate", turn)
        close_dialog(page)
        page.tap("#panel-button")
        page.tap("#close-panel")
        expect(page.locator("#panel")).to_be_hidden()
        assert page.locator("#board").bounding_box() == board
        cell = page.locator(f"#cell-a{moves}").bounding_box()
        x, y = cell["x"] + cell["width"] / 2, cell["y"] + cell["height"] / 2
        swipe(page, (x, y), (x + 70, y))
        played(page, moves)
    page.locator("#edge-right").get_by_role("button", name="Turn to me").tap()
    expect(block).to_have_css("rotate", "270deg")
    page.tap("#undo")
    played(page, 3)
