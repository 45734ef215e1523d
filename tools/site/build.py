"""Puts the site together, as a mapping from path to content. The same sources give the same bytes."""

import json
import re
from collections.abc import Mapping

from tools import brand
from tools.environment import BuildError, fingerprint
from tools.example_post import example_post
from tools.site import node, pages, runtime
from tools.site.licences import licences

SINGLE_FILE = "pyramid-games.html"
NOT_KEPT_OFFLINE = (SINGLE_FILE, "card.png", ".nojekyll")


def build_site(public_url: str | None = None) -> dict[str, bytes]:
    """Build every file. They come in an order that is safe to publish in: each after those it refers to."""
    public_url = public_address(public_url) if public_url else None
    script, style, not_found, service_worker = node.bundle(
        "./page/main.js", "./style/main.css", "./runtime/not-found.js", "./runtime/service-worker.js"
    )
    runtime_files = runtime.files()
    listings, published = runtime.published(runtime_files)
    parts = pages.Parts(script, style, brand.icon_svg(), public_url)
    notices = licences()
    texts = {
        "licences.txt": notices,
        "manifest.webmanifest": _manifest(),
        "index.html": pages.hosted(parts, listings, embed=False),
        "embed.html": pages.hosted(parts, listings, embed=True),
        "example.html": example_post(),
        "404.html": pages.not_found(parts, not_found),
        SINGLE_FILE: pages.single_file(parts, runtime_files, notices),
        ".nojekyll": "",
    }
    site = {
        **published,
        **{f"icon-{width}.png": _png(parts.icon, width) for width in (180, 192, 512)},
        "card.png": _png(brand.card_svg(), pages.CARD_WIDTH),
        **{name: text.encode() for name, text in texts.items()},
    }
    return site | {"service-worker.js": _service_worker(service_worker, site).encode()}


def public_address(url: str) -> str:
    """Return the address of the site's folder.

    >>> public_address("https://example.org/games/index.html")
    'https://example.org/games/'
    """
    if not re.fullmatch(r"https?://[^\s/?#\"<>][^\s?#\"<>]*", url):
        raise BuildError(
            f"--url must be a folder's whole address, like https://example.org/games/, not {url!r}"
        )
    return url.removesuffix("/index.html").rstrip("/") + "/"


def _png(svg: str, width: int) -> bytes:
    return node.run_cached(
        "rasterise", {"svg": svg, "width": width}, f"Drawing a picture {width} pixels wide"
    )


def _manifest() -> str:
    icons = [
        {"src": f"icon-{width}.png", "sizes": f"{width}x{width}", "type": "image/png", "purpose": purpose}
        for width in (192, 512)
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": pages.NAME,
        "short_name": "Pyramids",
        "description": pages.DESCRIPTION,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": pages.LIGHT,
        "theme_color": pages.LIGHT,
        "icons": icons,
    }
    return json.dumps(manifest, indent=2) + "\n"


def _service_worker(script: str, site: Mapping[str, bytes]) -> str:
    entries = [
        {
            "url": name,
            # With no revision, Workbox takes the copy that the page has just put in the browser's cache.
            "revision": None if name.startswith(runtime.FOLDER) else fingerprint([content]),
            "integrity": pages.checksum(content),
        }
        for name, content in sorted(site.items())
        if name not in NOT_KEPT_OFFLINE
    ]
    return f"self.SITE_FILES = {json.dumps(entries, indent=1)};\n{script}"
