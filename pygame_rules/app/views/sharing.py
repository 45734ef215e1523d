"""The dialogs that take a game elsewhere: a link, an embed, a picture, a print."""

from functools import lru_cache
from itertools import groupby

import htpy as h
from markupsafe import Markup

from pygame_rules.app.session import Table
from pygame_rules.app.state import App
from pygame_rules.app.views.parts import button, checkbox, copy_button, field, image_address, readout, select
from pygame_rules.export.embed import Embed, markdown, snippet
from pygame_rules.export.pictures import file_name, picture
from pygame_rules.record import summary
from pygame_rules.record.codec import to_code
from pygame_rules.svg.drawing import canvas

PRIVATE = "This copy runs only on this device, so a link to it would be no use to anyone else."
HOSTS = {
    "iframe": "Jekyll, Ghost, your own WordPress",
    "hugo": "Hugo",
    "picture": "Medium, Substack, WordPress.com",
    "markdown": "A GitHub README or a forum",
}
HUGO_SETTING = "[markup.goldmark.renderer]\nunsafe = true"
QUIET_ZONE = 4


def share(app: App, table: Table) -> h.Node:
    part = table.viewing is not None and app.fields.get("part") == "position"
    text = app.device.shareable(to_code(table.shown if part else table.record))
    kind = "code" if app.device.is_private else "link"
    parts = {"game": "The whole game", "position": f"The position after move {table.viewing}"}
    return [
        app.device.is_private
        and h.p(".warning")[f"{PRIVATE} Send the code: it opens with “Open a link” in any copy."],
        table.viewing is not None
        and h.form(data_live=True)[field("Share", select("part", parts, app.fields.get("part", "game")))],
        h.div(".actions")[
            app.device.can_share and h.button(".primary", type="button", data_share=text)[f"Send the {kind}"],
            copy_button(f"Copy the {kind}", text, primary=not app.device.can_share),
        ],
        readout(
            f"The {kind} holds the whole game. To play by {kind}, take turns to send it.",
            text,
            "shared",
            rows=3,
        ),
        h.figure(".qr")[
            h.img(src=_qr_address(text), alt=f"The {kind} as a QR code"),
            h.figcaption(".fine")["For the phone across the table"],
        ],
        h.div(".actions")[
            button("Embed in a post", "dialog", "embed"), button("Save a picture", "dialog", "pictures")
        ],
    ]


@lru_cache(maxsize=1)
def _qr_address(text: str) -> str:
    # Only this dialog needs it, so the page starts without it.
    import segno

    rows = [list(row) for row in segno.make_qr(text, error="l").matrix_iter(border=QUIET_ZONE)]
    runs = []
    for y, row in enumerate(rows):
        for dark, run in groupby(range(len(row)), key=row.__getitem__):
            columns = list(run)
            if dark:
                runs.append(f"M{columns[0]} {y}.5h{len(columns)}")
    svg = canvas(0, 0, len(rows), len(rows))
    svg.add(svg.rect((0, 0), (len(rows), len(rows)), fill="#fff"))
    svg.add(svg.path("".join(runs), stroke="#000", shape_rendering="crispEdges"))
    return image_address(svg.tostring())


def embed(app: App, table: Table) -> h.Node:
    record, device = table.record, app.device
    fields = {"host": "iframe", "at": str(len(table.shown.moves)), **app.fields}
    options = Embed.read(fields)
    moves = {
        str(move): f"Move {move}" if move else "The start"
        for move in range(record.given, len(record.moves) + 1)
    }
    interactive = fields["host"] in ("iframe", "hugo")
    shown = record.at(min(options.at or 0, len(record.moves)))
    options = Embed(
        None if shown == record else len(shown.moves), options.theme, options.controls, options.play
    )

    def choice(label: str, name: str, choices: dict[str, str]) -> h.Element:
        return field(label, select(name, choices, fields.get(name, "")))

    form = h.form("#embed-options.row", data_live=True)[
        choice("Where will it go?", "host", HOSTS),
        choice("Show", "at", moves),
        interactive
        and [
            choice("Theme", "theme", {"auto": "Automatic", "light": "Light", "dark": "Dark"}),
            choice("Step buttons", "controls", {"1": "Shown", "0": "Hidden"}),
            choice("Readers", "play", {"": "May play on", "1": "Play at once", "0": "Only watch"}),
        ],
    ]
    link, alt = f"{device.folder}#{to_code(record)}", summary.description(shown)
    wanted: list[h.Node]
    if interactive:
        wanted = [_copyable("Snippet", snippet(record, device.folder, options), "snippet", primary=True)]
        if fields["host"] == "hugo":
            wanted.append(_copyable("Hugo drops raw HTML unless hugo.toml has this", HUGO_SETTING, "hugo"))
    elif fields["host"] == "picture":
        wanted = [
            button("Download the PNG", "export", "position png", class_="primary"),
            _copyable("Its alt text", alt, "alt"),
            _copyable("Link it to", link, "target"),
        ]
    else:
        moving = markdown(record, file_name(record, "game", "svg"), link)
        wanted = [
            button("Download the moving SVG", "export", "game svg", class_="primary"),
            _copyable("Markdown for it", moving, "markdown"),
            button("Download the still SVG", "export", "position svg"),
            _copyable("Markdown for it", markdown(shown, file_name(shown, "position", "svg"), link), "still"),
        ]
    live = interactive and not device.single_file
    preview = (
        Markup(snippet(record, device.own_folder, options))
        if live
        else h.img(src=image_address(picture(shown)), alt=alt)
    )
    advice = f"{PRIVATE} Publish the site first, and make the embed there."
    return [
        device.is_private and h.p(".warning")[advice],
        h.div(".beside")[h.div(".stack")[form, wanted], h.div(".preview", id=f"preview-{live}")[preview]],
    ]


def _copyable(label: str, text: str, name: str, primary: bool = False) -> h.Element:
    return h.div(".copyable")[
        readout(label, text, name, rows=4 if primary else 2), copy_button("Copy", text, primary)
    ]


def pictures(app: App, table: Table) -> h.Node:
    shown = table.shown
    return [
        h.img(".sample", src=image_address(picture(shown)), alt=summary.description(shown)),
        h.div(".actions")[
            button("PNG", "export", "position png", class_="primary"), button("SVG", "export", "position svg")
        ],
        h.div(".menu")[
            button("The whole game, as a moving SVG", "export", "game svg"),
            table.ui.has_art and table.record.position.over and button("The sheet, as art", "dialog", "art"),
        ],
    ]


def art(app: App, table: Table) -> h.Node:
    plain = bool(app.fields.get("plain"))
    svg = picture(table.record, art=True, caption=not plain)
    return [
        h.img(".sample.framed", src=image_address(svg), alt="The finished sheet, in marker and wash"),
        h.form(data_live=True)[
            checkbox("Leave out the players and scores", plain, id="field-plain", name="plain")
        ],
        h.div(".actions")[
            button("Print at true size", "export", "art print", class_="primary"),
            button("SVG", "export", "art svg"),
            button("PNG", "export", "art png"),
        ],
    ]
