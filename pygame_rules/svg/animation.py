"""Folds a run of drawings into one SVG that plays them in a loop, without scripts.

Whatever stays the same from frame to frame is written once, with the times at which it shows. Groups
with an id are followed through the frames, and turn smoothly if their transform is a rotation.
Definitions are pooled. Where nothing animates, the last frame shows.
"""

import re
from collections.abc import Hashable, Sequence
from itertools import accumulate, groupby

from pygame_rules.svg.drawing import Drawing, Element

ROTATION = re.compile(r"rotate\(([-0-9.]+)\)")
#: An element as it is in each frame that has it, by the frame's index.
Takes = dict[int, Element]


def animated(frames: Sequence[tuple[int, Drawing]]) -> Drawing:
    """Each frame comes with its milliseconds. The last frame's drawing is changed, and returned."""
    timeline = _Timeline(frames[-1][1], [milliseconds for milliseconds, _ in frames])
    return timeline.fold({index: drawing for index, (_, drawing) in enumerate(frames)})


class _Timeline:
    def __init__(self, svg: Drawing, durations: list[int]) -> None:
        self.svg = svg
        self.total = sum(durations)
        self.starts = [0, *accumulate(durations)]
        self.last = len(durations) - 1

    def fold(self, takes: Takes) -> Element:
        children: dict[Hashable, Takes] = {}
        for index, take in takes.items():
            for child in take.elements:
                children.setdefault(_identity(child), {})[index] = child
        folded = takes[max(takes)]
        folded.elements = []
        # Neighbours that come and go together share one animation.
        for frames, run in groupby(children.values(), key=frozenset):
            together = list(map(self._merged, run))
            if len(frames) == len(takes) or folded.elementname == "defs":
                folded.elements += together
            else:
                folded.elements.append(self._shown(together, frames))
        return folded

    def _merged(self, takes: Takes) -> Element:
        element = takes[max(takes)]
        if _is_followed(element):
            self.fold(takes)
            self._turn(element, takes)
        return element

    def _shown(self, together: list[Element], frames: frozenset[int]) -> Element:
        element = together[0]
        if len(together) > 1:
            element = self.svg.g()
            element.elements = together
        changes = [next(run) for _, run in groupby(range(self.last + 1), key=frames.__contains__)]
        values = ["inline" if index in frames else "none" for index in changes]
        if self.last not in frames:
            element["display"] = "none"
        timing = self._timing([self.starts[index] for index in changes])
        element.add(self.svg.animate("display", values, calcMode="discrete", **timing))
        return element

    def _turn(self, group: Element, takes: Takes) -> None:
        angles = {
            index: match[1]
            for index, take in takes.items()
            if (match := ROTATION.fullmatch(take.attribs.get("transform", "")))
        }
        changes = [next(run) for _, run in groupby(angles, key=angles.get)]
        if len(changes) < 2:
            return
        keys = [(0, angles[changes[0]])]
        for index in changes[1:]:
            keys += [(self.starts[index], keys[-1][1]), (self.starts[index + 1], angles[index])]
        times, values = zip(*keys, (self.total, keys[-1][1]), strict=True)
        group.add(
            self.svg.animateTransform("rotate", "transform", values=";".join(values), **self._timing(times))
        )

    def _timing(self, times: Sequence[int]) -> dict[str, str]:
        key_times = ";".join(f"{round(time / self.total, 4):g}" for time in times)
        return {"keyTimes": key_times, "dur": f"{self.total}ms", "repeatCount": "indefinite"}


def _is_followed(element: Element) -> bool:
    return element.elementname == "defs" or (element.elementname == "g" and "id" in element.attribs)


def _identity(element: Element) -> Hashable:
    if _is_followed(element):
        return element.elementname, element.attribs.get("id")
    content = (
        getattr(element, "text", None),
        getattr(element, "commands", None),
        getattr(element, "href", None),
    )
    return element.elementname, repr((element.attribs, content)), tuple(map(_identity, element.elements))
