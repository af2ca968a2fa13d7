"""Boxes and the links between them: a map, a web of clues, a tree of plot."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from core.pictures import links
from core.pictures.canvas import WIDTH, Box, Rgb, ShapeMask, Undrawable, inking, jpeg, paper
from core.pictures.fonts import Fonts
from core.pictures.grid import arrange
from core.pictures.lettering import Align, Block, Typeface
from core.pictures.links import Link

Look = Literal["bright", "marked", "solid", "faint", "dark"]

MAX_NODES = 40

_CELL, _BOX, _PAD, _MARGIN, _INDENT = 336, 284, 16, 50, 56
_INK, _FADED, _RED, _CREAM = (58, 42, 30), (112, 94, 72), (158, 46, 36), (255, 250, 236)
_GROUND = (242, 228, 196)
_LOOKS: dict[Look, tuple[Rgb, Rgb, Rgb]] = {  # Fill, edge and words.
    "bright": (_RED, _RED, _CREAM),
    "marked": ((240, 196, 92), _INK, _INK),
    "solid": (_CREAM, _INK, _INK),
    "faint": ((230, 215, 182), (172, 152, 120), (98, 80, 60)),
    "dark": ((52, 58, 76), (52, 58, 76), _CREAM),
}


class Node(NamedTuple):
    label: str
    look: Look
    notes: tuple[str, ...] = ()


class Label(NamedTuple):
    box: Box
    look: Look
    words: Block
    note: Block


@dataclass(frozen=True)
class Diagram:
    """In a `tree`, each node comes after its parent and before its parent's next child."""

    shape: Literal["map", "web", "tree"]
    title: str
    nodes: tuple[Node, ...]
    links: tuple[Link, ...]
    legend: tuple[tuple[Look, str], ...]

    def draw(self, fonts: Fonts) -> bytes:
        labels = self.lay_out(fonts)
        width = max(WIDTH, round(max(each.box[2] for each in labels)) + 2 * _MARGIN)
        title = Typeface(fonts, "serif_bold", 52).fit(self.title, width - 4 * _MARGIN, 2, 36, 1.3)
        left = (width - max(each.box[2] for each in labels)) / 2
        labels = [e._replace(box=_moved(e.box, left, title.height + 120)) for e in labels]
        foot = max(each.box[3] for each in labels) + 56
        key = list(self._key(fonts, width, foot))
        sheet = paper(width, round(max((y for _, y, _, _ in key), default=foot)) + 90, _GROUND, 14)
        with inking(sheet, _FADED) as ink:
            ink.box((14, 14, width - 14, sheet.height - 14), 6, 3)
            ink.box((22, 22, width - 22, sheet.height - 22), 2, 1)
        self._join(sheet, [each.box for each in labels])
        swatches = [((x, y + 5, x + 40, y + 35), look) for x, y, look, _ in key]
        for box, look in (*(each[:2] for each in labels), *swatches):
            _plate(sheet, box, look)
        on = ImageDraw.Draw(sheet)
        title.draw(on, 2 * _MARGIN, 60, _INK, "centre")
        for x, y, _, words in key:
            words.draw(on, x + 52, y, _INK)
        for box, look, words, note in labels:
            colour, x = _LOOKS[look][2], box[0] + _PAD
            align: Align = "centre" if self.shape == "map" else "left"
            note.draw(on, x, words.draw(on, x, box[1] + _PAD, colour, align) + 4, colour, align)
        return jpeg(sheet)

    def lay_out(self, fonts: Fonts) -> list[Label]:
        """Each node's box and words, from the top left of them all."""
        if len(self.nodes) > MAX_NODES:
            raise Undrawable(f"{len(self.nodes)} boxes")
        return list(self._on_a_grid(fonts) if self.shape == "map" else self._in_a_column(fonts))

    def _label(self, fonts: Fonts, node: Node, width: float) -> Label:
        room = width - 2 * _PAD
        if self.shape == "map":
            words = Typeface(fonts, "serif_bold", 32).fit(node.label, room, 3, 24, 1.25)
        else:
            most = max(2, 48 // len(self.nodes))
            words = Typeface(fonts, "sans", 30).set(node.label, room, 1.3, most)
        apart = "\n" if self.shape == "map" and len(node.notes) <= 4 else " · "
        note = Typeface(fonts, "italic", 24).set(apart.join(node.notes), room, 1.3, most=4)
        height = words.height + note.height + 4 * bool(note.lines) + 2 * _PAD
        return Label((0, 0, width, height), node.look, words, note)

    def _on_a_grid(self, fonts: Fonts) -> Iterator[Label]:
        pairs = tuple((link.start, link.end) for link in self.links)
        cells = arrange(len(self.nodes), pairs)
        labels = [self._label(fonts, node, _BOX) for node in self.nodes]
        middles, y = {}, 0.0
        for row in sorted({row for _, row in cells}):
            tall = max(e.box[3] for e, cell in zip(labels, cells, strict=True) if cell[1] == row)
            middles[row], y = y + tall / 2, y + tall + 84
        for label, (column, row) in zip(labels, cells, strict=True):
            top = middles[row] - label.box[3] / 2
            yield label._replace(box=_moved(label.box, column * _CELL, top))

    def _in_a_column(self, fonts: Fonts) -> Iterator[Label]:
        y = 0.0
        for node, indent in zip(self.nodes, self._indents(), strict=True):
            label = self._label(fonts, node, WIDTH - 2 * _MARGIN - indent)
            yield label._replace(box=_moved(label.box, indent, y))
            y += label.box[3] + 24

    def _indents(self) -> list[int]:
        if self.shape == "web":
            return [links.gutter(self.links)] * len(self.nodes)
        parents = {link.end: link.start for link in self.links}
        depths: list[int] = []
        for n in range(len(self.nodes)):
            depths.append(depths[parents[n]] + 1 if n in parents else 0)
        return [depth * min(_INDENT, 400 // max(*depths, 1)) for depth in depths]

    def _key(
        self, fonts: Fonts, width: int, y: float
    ) -> Iterator[tuple[float, float, Look, Block]]:
        x = _MARGIN + 10.0
        for look, meaning in self.legend:
            words = Typeface(fonts, "sans", 28).set(meaning, width)
            needs = 52 + words.face.width(meaning)
            if x + needs > width - _MARGIN:
                x, y = _MARGIN + 10, y + 48
            yield x, y, look, words
            x += needs + 36

    def _join(self, sheet: Image.Image, boxes: list[Box]) -> None:
        if self.shape == "web":
            links.draw_threads(sheet, self.links, boxes)
            return
        with inking(sheet, _FADED) as ink:
            for link in self.links:
                (links.draw_branch if self.shape == "tree" else links.draw_road)(ink, link, boxes)


def _plate(sheet: Image.Image, box: Box, look: Look) -> None:
    fill, edge, _ = _LOOKS[look]
    left, top, right, bottom = map(round, box)
    for colour, width in ((fill, 0), (edge, 3)):
        shape = ShapeMask((right - left + 1, bottom - top + 1))
        shape.box((0, 0, right - left, bottom - top), min(14, (bottom - top) / 5), width)
        sheet.paste(colour, (left, top), shape.mask)


def _moved(box: Box, x: float, y: float) -> Box:
    return box[0] + x, box[1] + y, box[2] + x, box[3] + y
