"""The HTML documents. Each holds its own script and style, so it can paint, or say why Python has not
started, with no further request.
"""

import base64
import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from urllib.parse import quote

import htpy as h
from markupsafe import Markup

from pygame_rules.app import prerender
from pygame_rules.core.data import from_disk
from pygame_rules.export.viewer import document
from tools.site.runtime import INTERPRETER, Listing

NAME = "Pyramid Games"
DESCRIPTION = "Turning Points and Crossroads: two quick tabletop games, alone, with friends or by link."
LIGHT, DARK = "#f6f1e7", "#12151f"
CARD_WIDTH, CARD_HEIGHT = 1200, 630


@dataclass(frozen=True)
class Parts:
    """What the full page, the embed page and the single file have in common."""

    script: str
    too_old: str
    style: str
    icon: str
    public_url: str | None


def hosted(parts: Parts, listings: Mapping[str, Listing], *, embed: bool) -> str:
    installable = [
        h.link(rel="manifest", href="manifest.webmanifest"),
        h.link(rel="apple-touch-icon", href="icon-180.png"),
    ]
    own_scripts = _permit(parts.script, parts.too_old)
    policy = {
        "script-src": f"'self' blob: 'wasm-unsafe-eval' {own_scripts} {permit_posters()}",
        "connect-src": "'self' blob:",
        "worker-src": "'self' blob:",
        "manifest-src": "'self'",
    }
    return _app(parts, listings, policy, [_card(parts.public_url), not embed and installable], embed=embed)


def single_file(parts: Parts, listings: Mapping[str, Listing], licences: str) -> str:
    import_map = json.dumps({"imports": {f"./{INTERPRETER}": listings[INTERPRETER]["url"]}})
    own_scripts = _permit(import_map, parts.script, parts.too_old)
    policy = {
        "script-src": f"data: blob: 'wasm-unsafe-eval' {own_scripts} {permit_posters()}",
        "connect-src": "data: blob:",
    }
    extras = [h.script(type="importmap")[Markup(import_map)], h.template("#licences")[licences]]
    return _app(parts, listings, policy, extras, single=True)


def not_found(parts: Parts, script: str) -> str:
    """Return 404.html, which a host shows at any depth: it can rely on no relative address."""
    style = "body{font:1.1rem/1.5 system-ui,sans-serif;max-width:32rem;margin:20vh auto;padding:0 1rem}"
    head = _head(f"Not found · {NAME}", parts.icon, {"script-src": _permit(script)})
    body = h.main[
        h.h1["There is no such page"],
        h.p["If this was a link to a game, paste it into the Open box on the games’ home page."],
        h.p[h.a(href=parts.public_url or "./")[f"Go to {NAME}"]],
    ]
    return str(
        h.html(lang="en")[h.head[head, h.style[Markup(style)], h.script[Markup(script)]], h.body[body]]
    )


def _app(
    parts: Parts,
    listings: Mapping[str, Listing],
    policy: Mapping[str, str],
    extras: h.Node,
    *,
    embed: bool = False,
    single: bool = False,
) -> str:
    head = h.head[
        _head(NAME, parts.icon, policy),
        h.meta(name="description", content=DESCRIPTION),
        extras,
        h.style[Markup(parts.style)],
        h.script("#runtime-files", type="application/json")[
            Markup(json.dumps(listings, separators=(",", ":")))
        ],
        h.script(type="module")[Markup(parts.script)],
    ]
    html = h.html(
        lang="en",
        data_state="loading",
        data_page="embed" if embed else "full",
        data_site=parts.public_url,
        data_single=single,
    )
    return str(html[head, h.body[prerender.body(embed), h.script[Markup(parts.too_old)]]])


def _head(title: str, icon: str, allowed: Mapping[str, str]) -> h.Node:
    policy = {
        "default-src": "'none'",
        "base-uri": "'none'",
        "form-action": "'none'",
        "style-src": "'unsafe-inline'",
        "img-src": "'self' data: blob:",
        "frame-src": "'self'",
        **allowed,
    }
    directives = "; ".join(f"{name} {sources}" for name, sources in policy.items())
    return [
        h.meta(charset="utf-8"),
        # Not escaped, so that it reads in the page's source as it does here.
        Markup(f'<meta http-equiv="Content-Security-Policy" content="{directives}">'),
        h.meta(name="viewport", content="width=device-width, initial-scale=1, viewport-fit=cover"),
        h.title[title],
        h.meta(name="color-scheme", content="light dark"),
        h.meta(name="theme-color", content=LIGHT, media="(prefers-color-scheme: light)"),
        h.meta(name="theme-color", content=DARK, media="(prefers-color-scheme: dark)"),
        h.link(rel="icon", href=f"data:image/svg+xml,{quote(icon, safe='/:=,() ')}".replace(" ", "%20")),
    ]


def _card(public_url: str | None) -> Sequence[h.Node]:
    """Describe the site to chat apps. No og:url: some would send people there, and lose the game's code."""
    facts = {"type": "website", "title": NAME, "description": DESCRIPTION}
    if public_url:  # They take only a whole address for the picture.
        facts |= {
            "image": f"{public_url}card.png",
            "image:width": str(CARD_WIDTH),
            "image:height": str(CARD_HEIGHT),
            "image:alt": "Coloured pyramids on the boards of both games",
        }
    return [
        [h.meta(property=f"og:{name}", content=value) for name, value in facts.items()],
        h.meta(name="twitter:card", content="summary_large_image" if public_url else "summary"),
    ]


def checksum(content: bytes) -> str:
    """Return a hash in the form that policies and integrity checks take."""
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def permit_posters() -> str:
    """An embed inherits the policy of the page that it is on, and has one inline script."""
    return _permit(document.script(from_disk))


def _permit(*scripts: str) -> str:
    return " ".join(f"'{checksum(script.encode())}'" for script in scripts)
