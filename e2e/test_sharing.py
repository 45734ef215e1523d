"""Links, saved games and pictures, with the real address bar, storage and clipboard."""

import struct
import xml.etree.ElementTree as ET

from playwright.sync_api import expect

from e2e.players import CALM, DESK, address, follow, game_on, played
from pygame_rules import from_code, new, to_code
from tests.harness import played_out

GAME = new("turning-points", start=1, names=["Ada", "Grace"])
SHARE_SHEET = "navigator.share = async (data) => { window.shared = data.url ?? data.text }"
NO_CLIPBOARD = "delete Navigator.prototype.clipboard"
FULL_STORAGE = "Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError') }"


def type_move(page, move):
    count = len(game_on(page).moves)
    page.fill("#typed", move)
    page.press("#typed", "Enter")
    played(page, count + 1)


def paste(page, text):
    page.click("#menu")
    page.get_by_role("button", name="Open a link").click()
    page.fill("#pasted", text)
    page.get_by_role("button", name="Open", exact=True).click()


def saved(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button, exact=True).click()
    return download.value.path()


def test_two_friends_play_by_link_and_one_opens_an_old_one(visit):
    ada = visit(address(GAME), permissions=["clipboard-read", "clipboard-write"], **DESK)
    type_move(ada, "a1n")
    ada.get_by_role("button", name="Send your move").click()
    expect(ada.locator("#caption")).to_contain_text("Copied")
    first = ada.evaluate("navigator.clipboard.readText()")

    grace = visit(f"#{first}", init_script=SHARE_SHEET, **DESK)
    expect(grace.locator("#headline")).to_have_text("Grace to move")
    type_move(grace, "b1w")
    grace.get_by_role("button", name="Send your move").click()
    reply = grace.wait_for_function("() => window.shared").json_value()

    paste(ada, f"Your move ({reply[:20]}\n> {reply[20:]}).")
    played(ada, 2)
    paste(ada, first)
    ada.get_by_role("button", name="Open the newer").click()
    played(ada, 2)
    ada.click("#home-button")
    expect(ada.locator(".saved li")).to_have_count(1)


def test_history_holds_games_and_not_moves(visit):
    page = visit(address(GAME), **DESK)
    length = page.evaluate("history.length")
    type_move(page, "a1n")
    type_move(page, "b1n")
    assert page.evaluate("history.length") == length
    follow(page, new("crossroads"))
    page.go_back()
    played(page, 2)
    page.evaluate("code => { location.hash = code }", to_code(GAME)[:-2])
    expect(page.locator("#dialog-problem")).to_contain_text("This link is damaged or cut short")
    assert game_on(page) == GAME.play("a1n b1n")


def test_two_tabs_and_the_list_as_a_file(visit):
    first = visit(address(GAME), **DESK)
    second = visit(address(GAME), context=first.context)
    type_move(first, "a1n")
    type_move(second, "d4s")
    first.click("#home-button")
    expect(first.locator(".saved li")).to_have_count(2)
    links = saved(first, "Save list")
    assert {from_code(line).moves for line in links.read_text().split()} == {("a1n",), ("d4s",)}
    for left in (1, 0):
        first.get_by_role("button", name="Delete Turning Points").first.click()
        expect(first.locator(".saved li")).to_have_count(left)
    first.set_input_files("#list-file", links)
    expect(first.locator(".saved li")).to_have_count(2)


def test_play_and_sharing_go_on_with_full_storage_and_no_clipboard(visit):
    page = visit(address(GAME), init_script=f"{FULL_STORAGE};{NO_CLIPBOARD}", **DESK)
    type_move(page, "a1n")
    expect(page.locator("#unsaved")).to_be_visible()
    page.click("#share")
    expect(page.get_by_alt_text("QR code")).to_be_visible()
    page.get_by_role("button", name="Copy the code").click()
    expect(page.locator("#uncopied")).to_have_value(to_code(GAME.play("a1n")))


def test_pictures_art_and_printing(visit):
    game = played_out(new("crossroads", names=["<script>"]))
    page = visit(address(game), init_script="print = () => { window.printed_ = true }", **DESK, **CALM)
    page.click("#menu")
    page.get_by_role("button", name="Save a picture").click()
    png = saved(page, "PNG").read_bytes()
    assert (png[1:4], struct.unpack(">I", png[16:20])) == (b"PNG", (2400,))
    assert b"<animate" in saved(page, "The whole game, as a moving SVG").read_bytes()
    page.get_by_role("button", name="The sheet, as art").click()
    expect(page.get_by_role("dialog", name="Keep the sheet")).to_be_visible()
    assert ET.parse(saved(page, "SVG")).getroot().get("width") == "297mm"
    page.get_by_role("button", name="Print at true size").click()
    page.wait_for_function("() => window.printed_")
    pdf = page.pdf(prefer_css_page_size=True)
    assert pdf.count(b"/Type /Page\n") == 1
    assert b"/MediaBox [0 0 841." in pdf or b"/MediaBox [0 0 842." in pdf
