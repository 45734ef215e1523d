"""Save list and Load list: a text file with one link a line, and then what storage holds besides.

Those later lines are a storage key, a space and its value. Loading merges, a few games at a time.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from pygame_rules.app import wording
from pygame_rules.app.background_task import Job
from pygame_rules.app.device import Device
from pygame_rules.app.events.results import ListRead, Result
from pygame_rules.app.link_play import Local, on_arrival
from pygame_rules.app.storage import Storage
from pygame_rules.app.storage.progress import PROGRESS, key_of
from pygame_rules.app.storage.saved_games import GAME, MOST_BYTES, read_entry
from pygame_rules.app.storage.settings import SETTINGS, Settings
from pygame_rules.core.data import Files
from pygame_rules.core.phrases import listed
from pygame_rules.core.search import Steps
from pygame_rules.errors import CodeError, DamagedCodeError, GameError
from pygame_rules.record.codec import envelope, read_code

#: With their notes, so many games take about half of the 5 million characters that browsers store.
MOST_GAMES = 20_000
#: How many games are replayed between two redraws of the progress bar.
BATCH = 250
MOST_REPORTED = 5


class Loading(NamedTuple):
    #: Each code, with the number of its line.
    codes: tuple[tuple[int, str], ...]
    #: The stored values that came with them, by key.
    values: Mapping[str, str]
    time: int
    bad_lines: tuple[int, ...]
    done: int = 0
    #: How many games were "new", "updated" or "known".
    counts: tuple[tuple[str, int], ...] = ()

    def job(self, storage: Storage) -> Job:
        return Job(_load_some, (self, storage))


def write(storage: Storage, device: Device) -> str:
    entries = sorted(storage.games.in_order, key=lambda entry: -entry.saved_at)
    values = {
        key: value for entry in entries if entry.local != Local() for key, value in entry.stored().items()
    }
    values |= dict.fromkeys(sorted(map(key_of, storage.progress.facts)), "1")
    if storage.settings.values:
        values[SETTINGS] = storage.settings.text_with({})
    lines = [
        *(device.shareable(entry.code) for entry in entries),
        *map("{} {}".format, values, values.values()),
    ]
    return "".join(f"{line}\n" for line in lines)


def begin(text: str, size: int, storage: Storage, time: int) -> Loading:
    """Find the codes and values in a file. Lines that hold neither, such as a title, are passed over."""
    if size > MOST_BYTES:
        raise GameError(wording.LIST_TOO_LARGE.format(limit=MOST_BYTES // 1_000_000))
    lines: dict[str, int] = {}
    values, bad_lines = {}, []
    for number, line in enumerate(text.splitlines(), 1):
        key, _, value = line.strip().partition(" ")
        if key.startswith((GAME, PROGRESS, SETTINGS)):
            values[key] = value
            continue
        try:
            for code in envelope.find(line, MOST_BYTES):
                lines.setdefault(code, number)
        except DamagedCodeError:
            bad_lines.append(number)
        except CodeError:
            continue
    if not (lines or values):
        raise GameError(wording.NOT_A_LIST)
    if len(storage.games.in_order) + sum(not storage.games.get(code) for code in lines) > MOST_GAMES:
        raise GameError(wording.TOO_MANY_GAMES.format(count=len(lines), limit=MOST_GAMES))
    return Loading(tuple((number, code) for code, number in lines.items()), values, time, tuple(bad_lines))


def _load_some(loading: Loading, storage: Storage, files: Files) -> Steps[Result]:
    counts, bad_lines = Counter(dict(loading.counts)), list(loading.bad_lines)
    batch = loading.codes[loading.done : loading.done + BATCH]
    # Changing a few games copies less than changing all, so the batch is merged apart and added at once.
    part = Storage(storage.games.among(code for _, code in batch))
    for place, (line, code) in enumerate(batch, loading.done):
        yield
        try:
            record = read_code(code)
        except CodeError:
            bad_lines.append(line)
            continue
        if part.games.get(code) or part.games.continuing(record):
            counts["known"] += 1
            continue
        earlier = next(
            (entry for entry, other in part.games.relatives(record) if record.continues(other)), None
        )
        counts["updated" if earlier else "new"] += 1
        local = read_entry(code, loading.values.get(GAME + code)).local
        if earlier and earlier.local.seats and not local.seats:
            local = on_arrival(record, earlier.local)
        # The file lists the newest first.
        part = part.keeping(record, local, loading.time - place)
    return ListRead(loading.done + len(batch), tuple(counts.items()), tuple(bad_lines), part.changes)


def finish(loading: Loading, storage: Storage) -> tuple[str, Storage]:
    """Merge progress and settings, and say what has changed. Settings chosen here are kept."""
    facts = storage.progress.updated(
        {key.removeprefix(PROGRESS): "1" for key in loading.values if key.startswith(PROGRESS)}
    ).facts
    settings = Settings.read(loading.values.get(SETTINGS)).values
    unset = {name: value for name, value in settings.items() if name not in storage.settings.values}
    counts = dict(loading.counts)
    report = [wording.LOADED[kind].format(count=counts[kind]) for kind in wording.LOADED if kind in counts]
    if facts != storage.progress.facts or unset:
        report.append(wording.PROGRESS_LOADED)
    if bad := sorted(set(loading.bad_lines)):
        shown = [
            *bad[:MOST_REPORTED],
            *([wording.OTHERS.format(count=len(bad) - MOST_REPORTED)] * (len(bad) > MOST_REPORTED)),
        ]
        report.append(wording.BAD_LINES.format(count=len(bad), lines=listed(shown)))
    merged = storage.achieving(facts)
    return " ".join(report) or wording.NOTHING_NEW, merged.with_settings(**unset) if unset else merged
