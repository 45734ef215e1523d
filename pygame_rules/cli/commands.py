"""The `pygame-rules` command. Each subcommand returns what to print, so bad input prints nothing."""

import io
import json
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from pathlib import Path

from pygame_rules.cli import match, site
from pygame_rules.cli.arguments import game_options, parse
from pygame_rules.core.phrases import quoted
from pygame_rules.errors import GameError, OptionError
from pygame_rules.export.pictures import picture
from pygame_rules.record import computer, summary
from pygame_rules.record.codec import from_code, to_code
from pygame_rules.record.record import Record
from pygame_rules.record.setup import new

BAD_INPUT, INTERRUPTED = 2, 130


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Names come in any script, and an SVG without a declaration is UTF-8.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        args = parse(argv)
        if output := COMMANDS[args.command](args):
            print(output, flush=True)
    except GameError as error:
        print(f"pygame-rules: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Keep Python from complaining as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _new(args: Namespace) -> str:
    computers = dict(args.computer)
    if len(computers) < len(args.computer):
        raise OptionError("--computer names a seat twice; give each seat one level")
    record = new(
        args.game,
        players=args.players,
        start=args.start,
        names=args.name,
        colours=args.colour,
        computers=computers,
        series=args.series,
        seed=args.seed,
        **game_options(args),
    )
    return to_code(record.play(*args.moves))


def _play(args: Namespace) -> str:
    record = from_code(args.code)
    played = record.play(*args.moves)
    if played == record:
        raise OptionError(
            f"there is no move to play; give one, such as {record.game.notation.example(record.players)}"
        )
    return to_code(played)


def _show(args: Namespace) -> str:
    record = from_code(args.code)
    return json.dumps(summary.facts(record), indent=2) if args.json else summary.report(record)


def _viewed(args: Namespace) -> Record:
    record = from_code(args.code)
    return record if args.at is None else record.at(args.at)


def _draw(args: Namespace) -> str:
    svg = picture(_viewed(args), art=args.art, animate=args.animate, caption=not args.no_caption)
    if args.output in (None, "-"):
        return svg
    path = Path(args.output)
    if path.suffix.lower() in (".png", ".jpg", ".jpeg", ".gif", ".pdf"):
        raise OptionError(f"draw writes SVG, not {path.suffix}; end the file's name with .svg")
    try:
        path.write_text(svg + "\n", encoding="utf-8")
    except OSError as error:
        raise OptionError(f"cannot write {quoted(args.output)}: {error.strerror}") from None
    return ""


def _embed(args: Namespace) -> str:
    from pygame_rules.export.embed import Embed, site_folder, snippet

    options = Embed(args.at, args.theme, not args.no_controls, args.play)
    return snippet(from_code(args.code), site_folder(args.site), options)


def _match(args: Namespace) -> str:
    return match.run(args, new(args.game, players=args.players, seed=args.seed, **game_options(args)))


COMMANDS: dict[str, Callable[[Namespace], str | None]] = {
    "new": _new,
    "play": _play,
    "show": _show,
    "draw": _draw,
    "embed": _embed,
    "suggest": lambda args: computer.suggest(from_code(args.code), args.level, seed=args.seed),
    "puzzle": lambda args: to_code(computer.puzzle(args.level, seed=args.seed, day=args.date)),
    "match": _match,
    "serve": lambda args: site.serve(args.port, not args.no_open),
    "site": lambda args: site.write(Path(args.directory)),
}
