"""Puts the site together, as a mapping from path to content. The same sources give the same bytes."""

import json
import re
from collections.abc import Mapping
from pathlib import PurePosixPath

from tools import brand
from tools.environment import NODE_MODULES, BuildError, fingerprint
from tools.example_post import example_post
from tools.site import node, pages, python
from tools.site.licences import licences

SINGLE_FILE = "pyramid-games.html"
NOT_KEPT_OFFLINE = (SINGLE_FILE, "card.png", ".nojekyll")

SCRIPTS = {
    "page": "./page/main.js",
    "style": "./style/main.css",
    "not-found": "./runtime/not-found.js",
    "service-worker": "./runtime/service-worker.js",
    "interpreter": "./runtime/interpreter.js",
    "pyodide": "./runtime/pyodide.js",
    "pyscript": "@pyscript/core/js",
}


def build_site(public_url: str | None = None) -> dict[str, bytes]:
    """Build every file. They come in an order that is safe to publish in: each after those it refers to."""
    public_url = public_address(public_url) if public_url else None
    bundles = json.loads(node.run("bundle", {"entries": list(SCRIPTS.values())}))
    code: dict[str, str] = {name: bundles[entry] for name, entry in SCRIPTS.items()}
    runtime = {
        **{f"{name}.js": code[name].encode() for name in ("pyscript", "interpreter", "pyodide")},
        "pyodide.wasm": (NODE_MODULES / "pyodide" / "pyodide.asm.wasm").read_bytes(),
        "libraries.zip": python.libraries_archive(),
        "app.zip": python.app_archive(),
        **python.data_files(),
    }
    urls = {name: _lasting_url(name, content) for name, content in runtime.items()}
    parts = pages.Parts(code["page"], code["style"], brand.icon_svg(), public_url)
    notices = licences()
    texts = {
        "licences.txt": notices,
        "manifest.webmanifest": _manifest(),
        "index.html": pages.hosted(parts, urls, runtime, embed=False),
        "embed.html": pages.hosted(parts, urls, runtime, embed=True),
        "example.html": example_post(),
        "404.html": pages.not_found(parts, code["not-found"]),
        SINGLE_FILE: pages.single_file(parts, runtime, notices),
        ".nojekyll": "",
    }
    site = {
        **{urls[name]: content for name, content in runtime.items()},
        **{f"icon-{width}.png": _png(parts.icon, width) for width in (180, 192, 512)},
        "card.png": _png(brand.card_svg(), pages.CARD_WIDTH),
        **{name: text.encode() for name, text in texts.items()},
    }
    return site | {"service-worker.js": _service_worker(code["service-worker"], site).encode()}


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


def _lasting_url(name: str, content: bytes) -> str:
    """Name a file after its content, so that caches may keep it for ever and versions never mix."""
    path = PurePosixPath(name)
    return f"runtime/{path.stem}-{fingerprint([content])}{path.suffix}"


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
        {"url": name, "revision": fingerprint([content]), "integrity": pages.checksum(content)}
        | ({"revision": None} if name.startswith("runtime/") else {})
        for name, content in sorted(site.items())
        if name not in NOT_KEPT_OFFLINE
    ]
    return f"self.SITE_FILES = {json.dumps(entries, indent=1)};\n{script}"
