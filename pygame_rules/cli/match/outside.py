"""An outside program as a player: it is run once for each move, and prints that move."""

import os
import re
import shlex
import subprocess

from pygame_rules.core.phrases import either, quoted
from pygame_rules.errors import GameError, OptionError
from pygame_rules.record.codec import to_code
from pygame_rules.record.record import Record

PATIENCE_SECONDS = 60
BLANK = re.compile(r"\{(\w+)\}")


def command(template: str, record: Record, seed: int) -> list[str]:
    """Split a template as a shell would, then fill in its blanks. No shell ever sees the result."""
    values = {
        "moves": " ".join(record.moves),
        "code": to_code(record),
        "seed": seed,
        "game": record.game.name,
        "players": record.players,
        "start": record.start,
        "seat": record.to_move,
        **record.options,
    }

    def fill(blank: re.Match[str]) -> str:
        if blank[1] not in values:
            known = either(f"{{{name}}}" for name in values)
            raise OptionError(f"the program's command can't use {quoted(blank[0])}; use {known}")
        return str(values[blank[1]])

    try:
        # A Windows path keeps its backslashes.
        words = shlex.split(template.replace("\\", "\\\\") if os.name == "nt" else template)
    except ValueError as error:
        raise OptionError(f"the program's command can't be read: {str(error).lower()}") from None
    filled: list[str] = []
    for word in words:
        filled += record.moves if word == "{moves}" else [BLANK.sub(fill, word)]
    if not filled:
        raise OptionError("the program's command is empty")
    return filled


def play_move(template: str, record: Record, seed: int) -> Record:
    words = command(template, record, seed)
    program = f"the program {quoted(os.path.basename(words[0]))}"
    try:
        done = subprocess.run(
            words,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=PATIENCE_SECONDS,
        )
    except OSError as error:
        raise GameError(f"{program} can't be run: {error.strerror}") from None
    except subprocess.TimeoutExpired:
        raise GameError(f"{program} gave no move within {PATIENCE_SECONDS} seconds") from None
    if done.returncode:
        complaint = "".join(f": {quoted(line)}" for line in done.stderr.strip().splitlines()[-1:])
        raise GameError(f"{program} ended with status {done.returncode}{complaint}")
    try:
        after = record.play(done.stdout)
    except GameError as error:
        raise GameError(f"{program} made a bad {error}") from None
    if (count := len(after.moves) - len(record.moves)) != 1:
        raise GameError(f"{program} must print one move, not {count}")
    return after
