"""The files that commands read and write."""

import json
import os
import shutil
import sys
from contextlib import nullcontext
from pathlib import Path

from pygame_rules.core.phrases import quoted
from pygame_rules.errors import OptionError

MOST_BYTES = 1_000_000
LONGEST_PATH = 200


def read_text(name: str) -> str:
    """Read a file, or standard input for "-", in any of the Unicode encodings."""
    shown = "standard input" if name == "-" else quoted(name, LONGEST_PATH)
    if name == "-" and not sys.stdin:
        raise OptionError("standard input is closed; give a file")
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else open(name, "rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise OptionError(f"cannot read {shown}: {error.strerror}") from None
    if len(data) > MOST_BYTES:
        raise OptionError(f"{shown} is too long for a study; the limit is {MOST_BYTES:,} bytes")
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise OptionError(f"line {line}: {shown} is not UTF-8 here; save it as plain text in UTF-8") from None


def write_text(name: str, text: str) -> None:
    """Write a file whole, or leave it as it was."""
    path = Path(name)
    try:
        if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
            # A pipe or a device can't be replaced; a folder or a protected file refuses here.
            path.write_text(text, encoding="utf-8")
        else:
            _replace(Path(os.path.realpath(path)), text)
    except OSError as error:
        raise OptionError(f"cannot write {quoted(name, LONGEST_PATH)}: {error.strerror}") from None


def _replace(path: Path, text: str) -> None:
    partial = path.with_name(f".pygame-rules-{os.getpid()}")
    try:
        partial.write_text(text, encoding="utf-8")
        if path.exists():
            shutil.copymode(path, partial)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
