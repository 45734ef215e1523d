"""A browser tab without the browser."""

import base64
import json
import re
from functools import lru_cache
from html import unescape
from html.parser import HTMLParser

from pygame_rules import from_code, to_code
from pygame_rules.app.bridge import Bridge
from pygame_rules.core.data import from_disk
from tests.harness import SITE, Tags, link

#: 2027-01-15, 08:00 in Greenwich.
MORNING = 1_800_000_000_000


class Buttons(HTMLParser):
    """The buttons in some markup, each as a dict of its attributes and its `name`."""

    def __init__(self, markup):
        super().__init__()
        self.all, self._open = [], None
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        if tag == "button":
            self._open = {"text": "", **dict(attrs)}

    def handle_data(self, data):
        if self._open is not None:
            self._open["text"] += data

    def handle_endtag(self, tag):
        if tag == "button":
            self.all.append(
                {**self._open, "name": self._open.get("aria-label") or self._open["text"].strip()}
            )
            self._open = None


@lru_cache(maxsize=8)
def buttons_in(markup):
    """Parsing takes longer than drawing, and a test asks many things of one screen."""
    return Buttons(markup).all


def event_of(tag):
    return {"type": tag["data-do"], **json.loads(tag.get("data-with") or "{}")}


class Tab:
    """Does for the bridge what the page's JavaScript does. Tabs given the same `storage` are one browser."""

    def __init__(self, url=SITE, storage=None, time=MORNING, zone=0, seed=None, entries=None, at=0, **device):
        self.storage = {} if storage is None else storage
        self.bridge = Bridge(seed=len(self.storage) + len(url) if seed is None else seed)
        self.page, self.device = url.partition("#")[0], device
        #: The history, as `address` effects, and the place in it.
        self.entries, self.at = entries or [Tab._link_entry(url)], at
        self.now, self.time, self.zone = 0, time, zone
        self.wait, self.markup, self.effects, self.outbox = None, "", [], []
        self._heard, self.room, self.missing = dict(self.storage), float("inf"), []
        self.send("start", device={"url": url, **device}, stored=dict(self.storage))
        self._navigate()

    @staticmethod
    def _link_entry(url):
        return {"code": url.partition("#")[2], "view": None, "dialog": ""}

    def _navigate(self):
        code, view, dialog = (self.entries[self.at][name] for name in ("code", "view", "dialog"))
        return self.send("navigated", url=f"{self.page}#{code}", view=view, dialog=dialog)

    @classmethod
    def at_one_screen(cls, record, storage=None, **options):
        """A tab that has a game saved as its own, with every person's seat."""
        storage = {} if storage is None else storage
        storage[f"pyramid-games:game:{to_code(record)}"] = json.dumps({"at": MORNING - 1, "by_link": ""})
        return cls(
            link(record), storage, entries=[cls._link_entry(link(record)) | {"view": "game"}], **options
        )

    def send(self, type, **details):
        clock = {"now": self.now, "time": self.time, "zone": self.zone}
        message = json.loads(json.dumps({"event": {"type": type, **details}, "clock": clock}))
        self.reply = reply = json.loads(json.dumps(self.bridge.answer(message)))
        self.markup, self.wait = reply["markup"] or self.markup, reply["wait"]
        self.effects += reply["effects"]
        for effect in reply["effects"]:
            self._carry_out(effect)
        return self.send("saving", works=False) if self.missing and self.bridge.app.storage.works else self

    def _carry_out(self, effect):
        assert effect["type"] != "log", effect["text"]
        if effect["type"] == "address":
            if effect["push"]:
                self._push(effect)
            self.entries[self.at] = effect
        elif effect["type"] == "store":
            self._store(effect["changes"])
        elif effect["type"] == "check-storage":
            self.send("storage-checked", missing=self.missing)
        elif effect["type"] == "fetch":
            self.send("fetched", name=effect["name"], content=self.fetch(effect["name"]))

    def _store(self, changes):
        """Once storage holds `room` keys, it takes no more, and a game's old state stays."""
        for key, value in changes.items():
            if value is not None and key not in self.storage and len(self.storage) >= self.room:
                self.missing.append(key)
            elif value is not None:
                self.storage[key] = self._heard[key] = value
        for key in () if self.missing else [key for key, value in changes.items() if value is None]:
            self.storage.pop(key, None), self._heard.pop(key, None)

    def fetch(self, name):
        return base64.b64encode(from_disk(name)).decode()

    def tick(self):
        self.now, self.time = self.now + self.wait, self.time + self.wait
        return self.send("tick")

    def rest(self):
        """Let time pass until nothing more happens by itself."""
        while self.wait is not None:
            self.tick()
        return self

    def hear_other_tabs(self):
        """One event for each key that has changed, additions first, as the other tab wrote them."""
        heard, self._heard = self._heard, dict(self.storage)
        for key in [*self.storage, *(heard.keys() - self.storage.keys())]:
            if heard.get(key) != self.storage.get(key):
                self.send("stored", changes={key: self.storage.get(key)}, whole=False)
        return self

    def type(self, text):
        return self.send("typed", text=text)

    def key(self, *keys):
        for key in keys:
            self.send("key", key=key)
        return self

    def follow(self, record):
        return self.go(link(record))

    def _push(self, entry):
        # A dialog has an entry of its own, which the new page takes over.
        self.entries[self.at :] = [self.entries[self.at] | {"dialog": ""}, entry]
        self.at += 1

    def go(self, url):
        self._push(Tab._link_entry(url))
        return self._navigate()

    def back(self):
        self.at -= 1
        return self._navigate()

    def forward(self):
        self.at += 1
        return self._navigate()

    def reloaded(self, storage=None):
        storage = self.storage if storage is None else storage
        return Tab(self.page, storage, self.time, self.zone, None, list(self.entries), self.at, **self.device)

    @property
    def history(self):
        return [entry["code"] for entry in self.entries[: self.at + 1]]

    def dialog(self, name, **fields):
        return self.send("open-dialog", name=name, fields=fields)

    def paste(self, text):
        return self.dialog("open").submit(text=text)

    def edit(self, **fields):
        return self.send("edit", fields=fields)

    def submit(self, **fields):
        return self.edit(**fields).send("submit")

    def load(self, text):
        return self.send("restore-backup", text=text, size=len(text)).rest()

    def buttons(self):
        """Those that can be pressed. An open dialog covers the rest."""
        markup = self.markup[max(0, self.markup.find("<dialog")) :]
        return [tag for tag in buttons_in(markup) if "aria-disabled" not in tag]

    def offers(self, name):
        return any(tag["name"].startswith(name) for tag in self.buttons())

    def press(self, name):
        """Press the button on the screen that has this name, or else the first whose name begins so."""
        matching = [tag for tag in self.buttons() if tag["name"].startswith(name)]
        assert matching, f"no button {name!r} among {[tag['name'] for tag in self.buttons()]}"
        tag = next((tag for tag in matching if tag["name"] == name), matching[0])
        if "data-do" in tag:
            return self.send(**event_of(tag))
        text = tag.get("data-copy") or f"{tag['data-message']} {tag['data-share']}"
        self.outbox.append(text)
        return self.send(
            "share-finished",
            how="copied" if "data-copy" in tag else "shared",
            text=text,
            sends=tag.get("data-sends") or "",
        )

    def menu(self, name):
        """Choose from the menu, or from its tools for writers."""
        self.press("Menu")
        return (self if self.offers(name) else self.press("For writers")).press(name)

    def backup(self):
        text = self.dialog("settings").press("Save a backup").effects[-1]["text"]
        self.press("Close")
        return text

    def cell(self, name):
        """Where a Turning Points cell is in the picture."""
        tag = next(tag for tag in Tags(self.markup).all if tag.get("id") == f"cell-{name}")
        return [float(tag["x"]), float(tag["y"])]

    def words(self, id):
        """The text of the element with this id."""
        return text_of(re.search(rf'<(\w+)[^<>]* id="{id}"[^>]*>(.*?)</\1>', self.markup, re.DOTALL)[2])

    @property
    def tags(self):
        return Tags(self.markup).all

    @property
    def text(self):
        return text_of(self.markup)

    @property
    def headline(self):
        return self.words("headline")

    @property
    def caption(self):
        return self.words("caption")

    @property
    def game(self):
        """The game in the address bar."""
        return from_code(self.history[-1])

    @property
    def saved(self):
        return {key.rpartition(":")[2] for key in self.storage if key.startswith("pyramid-games:game:")}

    @property
    def known(self):
        """What the device knows of the game on screen."""
        return self.bridge.app.game

    @property
    def screen(self):
        return self.bridge.app.screen


def text_of(markup):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", markup)).split())
