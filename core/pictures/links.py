"""The lines between boxes: a map's roads, a tree's branches, and a web's coloured threads."""

import math
from collections.abc import Sequence
from itertools import count, pairwise
from typing import NamedTuple

from PIL import Image

from core.pictures.canvas import Box, Point, ShapeMask, inking

_BOWS = (0, 90, -90, 200, -200, 340, -340)
_LANE, _FIRST_LANE, _WIDEST_GUTTER = 28, 44, 300
_THREADS = (
    (178, 50, 40),
    (30, 100, 160),
    (40, 124, 70),
    (128, 62, 150),
    (200, 116, 10),
    (20, 130, 136),
    (70, 58, 48),
    (196, 70, 130),
)


class Link(NamedTuple):
    start: int
    end: int
    arrow: bool = False
    dashed: bool = False


def draw_branch(ink: ShapeMask, link: Link, boxes: Sequence[Box]) -> None:
    start, end = boxes[link.start], boxes[link.end]
    x, y = (start[0] + end[0]) / 2, _centre(end)[1]
    ink.line([(x, start[3]), (x, y), (end[0], y)], 4)


def draw_road(ink: ShapeMask, link: Link, boxes: Sequence[Box]) -> None:
    """Straight, unless it must swing round another box."""
    start, end = boxes[link.start], boxes[link.end]
    others = [box for box in boxes if box not in (start, end)]
    page = (min(box[0] for box in boxes) - 24, 0, max(box[2] for box in boxes) + 24, math.inf)

    def snags(way: list[Point]) -> int:
        return sum(not _within(p, page) or any(_within(p, box, 10) for box in others) for p in way)

    best = min((_curve(_centre(start), _centre(end), bow) for bow in _BOWS), key=snags)
    way = [point for point in best if not (_within(point, start) or _within(point, end))]
    if link.arrow and len(way) > 6:
        _arrowhead(ink, way[-6], way[-1])
        way = way[:-4]
    for n, stroke in enumerate(pairwise(way)):
        if not link.dashed or n % 5 < 3:
            ink.line(list(stroke), 4 if link.dashed else 5)


def gutter(links: Sequence[Link]) -> int:
    """The room that threads need, to the left of a column of boxes."""
    return (
        min(_FIRST_LANE + _LANE * max(_lanes(links).values()), _WIDEST_GUTTER) + 8 if links else 0
    )


def draw_threads(sheet: Image.Image, links: Sequence[Link], boxes: Sequence[Box]) -> None:
    """One thread leaves each box at a dot, runs down the gutter, and points at all it leads to."""
    lanes = _lanes(links)
    apart = (gutter(links) - 8 - _FIRST_LANE) / max(*lanes.values(), 1) if lanes else 0

    def height(box: int, thread: int) -> float:
        threads = sorted((e.start for e in links if e.end == box), key=lanes.__getitem__)
        threads += [box] * (box in lanes)
        _, top, _, bottom = boxes[box]
        return top + (bottom - top) * (threads.index(thread) + 0.5) / len(threads)

    for n, (start, lane) in enumerate(sorted(lanes.items())):
        edge, y = boxes[start][0], height(start, start)
        x = edge - _FIRST_LANE - lane * apart
        with inking(sheet, _THREADS[n % len(_THREADS)]) as ink:
            ink.disc(edge - 8, y, 10)
            for to in (height(link.end, start) for link in links if link.start == start):
                ink.line([(edge, y), (x, y), (x, to), (edge - 14, to)], 4)
                _arrowhead(ink, (edge - 16, to), (edge, to))


def _lanes(links: Sequence[Link]) -> dict[int, int]:
    """For each box that leads anywhere. The shortest threads run nearest to the boxes."""
    spans: dict[int, range] = {}
    for start in dict.fromkeys(link.start for link in links):
        rows = [start, *(link.end for link in links if link.start == start)]
        spans[start] = range(min(rows), max(rows) + 1)
    lanes: dict[int, int] = {}
    for start in sorted(spans, key=lambda each: len(spans[each])):
        taken = {lane for other, lane in lanes.items() if {*spans[other]} & {*spans[start]}}
        lanes[start] = next(lane for lane in count() if lane not in taken)
    return lanes


def _arrowhead(ink: ShapeMask, base: Point, tip: Point) -> None:
    (x, y), wing_x, wing_y = base, (base[1] - tip[1]) / 2, (tip[0] - base[0]) / 2
    ink.polygon([tip, (x + wing_x, y + wing_y), (x - wing_x, y - wing_y)])


def _curve(a: Point, b: Point, bow: float) -> list[Point]:
    """A point every four pixels or so, on a line that swings to one side."""
    length = math.dist(a, b)
    across, down, steps = (b[0] - a[0]) / length, (b[1] - a[1]) / length, round(length / 4)
    swings = ((n / steps, bow * math.sin(math.pi * n / steps) / 1.6) for n in range(steps + 1))
    return [
        (a[0] + across * length * t - down * aside, a[1] + down * length * t + across * aside)
        for t, aside in swings
    ]


def _within(point: Point, box: Box, margin: float = 0) -> bool:
    x, y = point
    return box[0] - margin <= x <= box[2] + margin and box[1] - margin <= y <= box[3] + margin


def _centre(box: Box) -> Point:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
