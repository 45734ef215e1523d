"""Runs a program with limits on its time and its output, and leaves none of its processes behind."""

import multiprocessing
import os
import signal
import subprocess
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from subprocess import DEVNULL, PIPE
from threading import Event, Thread
from typing import IO, NamedTuple, TypeVar

T = TypeVar("T")
MOST_BYTES = 65_536


class Outcome(NamedTuple):
    status: int
    #: The end of each stream.
    output: str
    errors: str
    timed_out: bool
    flooded: bool


def run(words: Sequence[str], seconds: float) -> Outcome:
    # Signals interrupt only the main thread, so on another none can fall between starting and ending it.
    stop = Event()
    with ThreadPoolExecutor(1) as executor:
        try:
            return awaited(executor.submit(_supervise, words, seconds, stop).result)
        finally:
            stop.set()


def awaited(result: Callable[[float], T]) -> T:
    """Ask for a result again and again. One long wait can sleep through a signal that came as it began."""
    while True:
        with suppress(TimeoutError, multiprocessing.TimeoutError):
            return result(0.1)


def _supervise(words: Sequence[str], seconds: float, stop: Event) -> Outcome:
    # In a session of its own, the program and its children form one group, which can be ended as one.
    process = subprocess.Popen(
        words, bufsize=0, stdin=DEVNULL, stdout=PIPE, stderr=PIPE, start_new_session=True
    )
    output, errors = bytearray(), bytearray()

    def await_exit() -> None:
        process.wait()
        stop.set()

    threads = [
        Thread(target=await_exit, daemon=True),
        Thread(target=_keep_tail, args=[process.stdout, output, stop], daemon=True),
        Thread(target=_keep_tail, args=[process.stderr, errors, Event()], daemon=True),
    ]
    for thread in threads:
        thread.start()
    timed_out = not stop.wait(seconds)
    _kill(process)
    for thread in threads:
        thread.join(timeout=1)  # Only a child that has left the group can still hold a pipe open.
    return Outcome(
        status=process.wait(),
        output=output.decode(errors="replace"),
        errors=errors.decode(errors="replace"),
        timed_out=timed_out,
        flooded=len(output) > MOST_BYTES,
    )


def _keep_tail(pipe: IO[bytes], kept: bytearray, overflowed: Event) -> None:
    with pipe:
        while chunk := pipe.read(MOST_BYTES):
            kept += chunk
            if len(kept) > MOST_BYTES:
                del kept[: -MOST_BYTES - 1]
                overflowed.set()


def _kill(process: "subprocess.Popen[bytes]") -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        # With nothing left of the group, Linux raises the first of these and macOS may raise the second.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
