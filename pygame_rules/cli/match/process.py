"""Runs a program with limits on its time and its output, and leaves none of its processes behind."""

import os
import signal
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from threading import Event, Thread, Timer
from typing import IO, NamedTuple

MOST_BYTES = 65_536


class Outcome(NamedTuple):
    status: int
    #: The last `MOST_BYTES` of each stream.
    output: str
    errors: str
    timed_out: bool
    flooded: bool


def run(words: Sequence[str], seconds: float) -> Outcome:
    timed_out, flooded = Event(), Event()
    output, errors = bytearray(), bytearray()

    def stop(reason: Event) -> None:
        reason.set()
        _kill(process)

    # In a session of its own, the program and its children form one group, which can be ended as one.
    process = subprocess.Popen(
        words,
        bufsize=0,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    )
    timer = Timer(seconds, stop, [timed_out])
    try:
        readers = [
            Thread(target=_keep_tail, args=[process.stdout, output, lambda: stop(flooded)], daemon=True),
            Thread(target=_keep_tail, args=[process.stderr, errors, lambda: None], daemon=True),
        ]
        for thread in (timer, *readers):
            thread.start()
        process.wait()
    finally:
        _kill(process)
        timer.cancel()
        process.wait()
    for reader in readers:
        reader.join(timeout=1)  # Only a child that has left the group can still hold the pipe open.
    texts = (kept.decode(errors="replace") for kept in (output, errors))
    return Outcome(process.returncode, next(texts), next(texts), timed_out.is_set(), flooded.is_set())


def _keep_tail(pipe: IO[bytes], kept: bytearray, on_overflow: Callable[[], None]) -> None:
    with pipe:
        while chunk := pipe.read(MOST_BYTES):
            kept += chunk
            if len(kept) > MOST_BYTES:
                del kept[:-MOST_BYTES]
                on_overflow()


def _kill(process: "subprocess.Popen[bytes]") -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        # With nothing left of the group, Linux raises the first of these and macOS may raise the second.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
