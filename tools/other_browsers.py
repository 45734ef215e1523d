"""`build.py browsers`: play a game of each kind in Firefox and WebKit, and keep screenshots to look at."""

import os
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path

from selenium import webdriver
from selenium.common import TimeoutException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from pygame_rules import Record, new, suggest, to_code
from pygame_rules.cli import site
from pygame_rules.games import GAMES
from tools.environment import CACHE, BuildError, say
from tools.host import hosting
from tools.site.build import SINGLE_FILE, build_site

SCREENSHOTS = CACHE / "screenshots"
ONCE_PAINTED = "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"


def firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox", "firefox-esr")
    options.add_argument("-headless")
    # Every other name fails to resolve, which keeps Firefox's own services off the network.
    options.set_preference("network.dns.disabled", True)
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


def webkit() -> WebDriver:
    """Start WebKitGTK's MiniBrowser, which its driver finds by itself."""
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        raise BuildError("WebKitGTK needs a display: put `xvfb-run -a` before this command.")
    return webdriver.WebKitGTK(
        webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(_program("WebKitWebDriver"))
    )


BROWSERS: dict[str, Callable[[], WebDriver]] = {"firefox": firefox, "webkit": webkit}


def run(names: Sequence[str]) -> None:
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")
    directory = CACHE / "other-browsers"
    site.write_files(build_site(), directory)
    SCREENSHOTS.mkdir(exist_ok=True)
    for name in names:
        with BROWSERS[name]() as driver:
            driver.set_window_size(1280, 900)
            Tour(name, driver).take(directory)
    say(f"The screenshots are in {SCREENSHOTS}")


class Tour:
    def __init__(self, name: str, driver: WebDriver) -> None:
        self.name = name
        self.driver = driver

    def take(self, directory: Path) -> None:
        with hosting(directory) as url:
            self.open(url)
            self.find("html[data-python=worker] #offline")
            self.keep("home")
            for game in GAMES:
                self.play(url, new(game.name, seed=1), game.name)
        self.play(url, new(GAMES[0].name, seed=2), "offline")
        self.play((directory / SINGLE_FILE).as_uri(), new(GAMES[0].name, seed=3), "single-file")

    def play(self, url: str, record: Record, label: str) -> None:
        self.open(f"{url}#{to_code(record)}")
        while record.to_move:
            move = suggest(record, "easy", seed=len(record.moves))
            self.find("#typed").send_keys(move, Keys.ENTER)
            record = record.play(move)
            self.find(f'#screen[data-played="{len(record.moves)}"]')
            if len(record.moves) == record.position.length // 2:
                self.keep(f"{label}-middle")
        self.keep(f"{label}-end")
        if not self.driver.current_url.endswith(to_code(record)):
            raise BuildError(f"{self.name}, {label}: the address does not hold the game that was played.")
        say(f"{self.name}, {label}: played to the end, {record.scores}")

    def open(self, url: str) -> None:
        self.driver.get("about:blank")  # Or a change of the part after # would load nothing.
        self.driver.get(url)
        self.find("html[data-state=ready]")

    def keep(self, label: str) -> None:
        self.find("#screen:not([data-moving])")
        self.driver.execute_async_script(ONCE_PAINTED)
        self.driver.save_screenshot(SCREENSHOTS / f"{self.name}-{label}.png")

    def find(self, selector: str) -> WebElement:
        wait = WebDriverWait(self.driver, timeout=60, poll_frequency=0.1)
        try:
            return wait.until(lambda driver: driver.find_element(By.CSS_SELECTOR, selector))
        except TimeoutException:
            picture = SCREENSHOTS / f"{self.name}-failure.png"
            self.driver.save_screenshot(picture)
            raise BuildError(f"{self.name} never showed {selector}: see {picture}") from None


def _program(*names: str) -> str:
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    raise BuildError(f"{names[0]} is not on PATH. docs/hosting.md says what to install.")
