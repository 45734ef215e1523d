"""What several test files share: whole games, and a browser tab without the browser."""

import base64
import json
import re
from html import unescape
from html.parser import HTMLParser
from itertools import product
from pathlib import Path

from pygame_rules import GameError, OptionError, from_code, new, to_code
from pygame_rules.app.bridge import Bridge
from pygame_rules.core import data
from pygame_rules.core.seeded_random import SeededRandom
from pygame_rules.games import GAMES

CASES = Path(__file__).parent / "cases"
SITE = "https://example.org/games/"
HOSTILE_NAMES = ["<script>", '"><img onerror=x>', "]]>", "](x)", "שלום עולם", "👩‍👩‍👧 & {{x}} 'é'"]


def setups(games=GAMES):
    """Every way to set up every game, as arguments for `new`."""
    for game in games:
        names = [option.name for option in game.options]
        for players, *values in product(game.player_counts, *(option.choices for option in game.options)):
            setup = {"game": game.name, "players": players, **dict(zip(names, values, strict=True))}
            try:
                new(**setup)
            except OptionError:
                continue
            yield setup


def default_setups():
    return [{"game": game.name, "players": players} for game in GAMES for players in game.player_counts]


def name_of(setup):
    return "-".join(map(str, setup.values()))


def random_move(record, rng):
    """A legal move of any game, found by trying what a code could hold."""
    notation = record.game.notation
    while True:
        move = notation.unpack(rng.below(32**notation.digits))
        try:
            record.position.play(move)
        except GameError:
            continue
        return move


def played_out(record, seed=0, moves=None):
    rng = SeededRandom(seed)
    while record.to_move and len(record.moves) != moves:
        record = record.replay([random_move(record, rng)])
    return record


class Tags(HTMLParser):
    """The start tags in some markup, each as a dict of its attributes and its `tag`."""

    def __init__(self, markup):
        super().__init__()
        self.all = []
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        self.all.append({"tag": tag, **dict(attrs)})


class Tab:
    """Does for the bridge what the page's JavaScript does. Tabs given the same `storage` are one browser."""

    def __init__(self, url=SITE, storage=None, reloaded=False, **device):
        self.storage = {} if storage is None else storage
        self.bridge = Bridge()
        self.bridge.app.rng = SeededRandom(len(self.storage) + len(url))
        self.history = [url.partition("#")[2]]
        self.now, self.wait, self.markup, self.effects = 1_800_000_000_000, None, "", []
        self.send("start", device={"url": url, **device}, stored=dict(self.storage), reloaded=reloaded)

    def send(self, kind, value="", **details):
        event = {"type": kind, "value": value, "now": self.now, **details}
        reply = json.loads(json.dumps(self.bridge.answer(event)))
        self.markup, self.wait = reply["markup"] or self.markup, reply["wait"]
        self.effects += reply["effects"]
        for effect in reply["effects"]:
            self._carry_out(effect)
        return self

    def _carry_out(self, effect):
        assert effect["type"] != "log", effect["text"]
        if effect["type"] == "address":
            self.history[len(self.history) - (not effect["push"]) :] = [effect["code"]]
        elif effect["type"] == "store":
            for key, value in effect["changes"].items():
                self.storage.pop(key, None) if value is None else self.storage.update({key: value})
        elif effect["type"] == "fetch":
            self.send("fetched", name=effect["name"], content=self.fetch(effect["name"]))

    def fetch(self, name):
        return base64.b64encode(data.from_disk(name)).decode()

    def tick(self):
        self.now += self.wait
        return self.send("tick")

    def rest(self):
        """Let time pass until nothing more happens by itself."""
        while self.wait is not None:
            self.tick()
        return self

    def hear_other_tabs(self):
        return self.send("stored", stored=dict(self.storage))

    def type(self, moves):
        return self.send("typed", fields={"moves": moves})

    def follow(self, record):
        self.history.append(to_code(record))
        return self.send("address", url=link(record))

    def buttons(self):
        return [tag for tag in Tags(self.markup).all if "data-do" in tag and "aria-disabled" not in tag]

    def press(self, event, value=None):
        """Press a button that is really on the screen."""
        tag = next(
            b for b in self.buttons() if b["data-do"] == event and value in (None, b.get("data-value"))
        )
        return self.send(event, tag.get("data-value", ""))

    @property
    def text(self):
        return unescape(re.sub(r"<[^>]*>", " ", self.markup)).replace("\xa0", " ")

    @property
    def caption(self):
        return unescape(re.search(r'id="caption"[^>]*>([^<]*)', self.markup)[1])

    @property
    def game(self):
        """The game in the address bar."""
        return from_code(self.history[-1])

    @property
    def saved(self):
        return {key.rpartition(":")[2] for key in self.storage if ":game:" in key}


def link(record):
    return f"{SITE}#{to_code(record)}"
