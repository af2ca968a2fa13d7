"""Papers to hand to players: a letter, a newspaper clipping, a terminal screen, a case file."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from core.messages.words import has_chinese
from core.pictures.canvas import WIDTH, ShapeMask, blank, inking, jpeg, lay, paper
from core.pictures.fonts import Fonts, Style
from core.pictures.lettering import Typeface

_TABLE = (46, 38, 34)
_EDGE = 36
_SHEET = WIDTH - 2 * _EDGE
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,2})(?=[^\s*])([^*\n]+?)\1(?!\*)", re.ASCII)
_FIELD = re.compile(r"([^:：.。,，]{1,24}(?::(?= )|：))\s*(.+)")

_TypefaceFor = Callable[[Style, int], Typeface]


@dataclass(frozen=True)
class Prop:
    kind: str
    title: str
    text: str
    label: str  # What such a paper is called, for a masthead or a stamp.

    def draw(self, fonts: Fonts) -> bytes:
        bare = replace(self, text=_EMPHASIS.sub(r"\2", self.text))
        kinds = {"clipping": bare._clipping, "screen": bare._screen, "file": bare._file}
        face = partial(Typeface, fonts, chinese=has_chinese(self.text))
        return jpeg(kinds.get(self.kind, bare._letter)(face))

    def _letter(self, face: _TypefaceFor) -> Image.Image:
        ink, margin = (38, 42, 78), 80
        width = _SHEET - 2 * margin
        title = face("serif", 48).fit(self.title, width, 2, 38, 1.3)
        body = face("italic", 37).set(self.text, width, 1.6)
        height = max(620, 70 + title.height + 50 + body.height + 140)
        sheet = paper(_SHEET, height, (250, 241, 218), 16)
        with inking(sheet, (120, 96, 60)) as creases:
            for fold in (height / 3, height * 2 / 3):
                creases.line([(0, fold + 7), (_SHEET, fold + 5)], 14, 12)
                creases.line([(0, fold), (_SHEET, fold - 2)], 2, 38)
            rule = 70 + title.height + 18
            creases.line([(_SHEET / 2 - 90, rule), (_SHEET / 2 + 90, rule)], 2, 190)
        on = ImageDraw.Draw(sheet)
        body.draw(on, margin, title.draw(on, margin, 70, (86, 58, 36), "centre") + 50, ink)
        with inking(sheet, ink) as signature:
            signature.line(_flourish(_SHEET - margin - 320, height - 80), 2.5, 200)
        return _on_the_table(sheet)

    def _clipping(self, face: _TypefaceFor) -> Image.Image:
        ink, margin = (30, 28, 28), 64
        width = _SHEET - 2 * margin
        masthead = face("sans_bold", 26).set(self.label.upper(), width, most=1)
        headline = face("serif_bold", 76).fit(self.title, width, 3, 44, 1.18)
        body = face("serif", 35).set(self.text, width, 1.45)
        height = 60 + masthead.height + 46 + headline.height + 50 + body.height + 90
        sheet = paper(_SHEET, height, (236, 230, 212), 20)
        on = ImageDraw.Draw(sheet)
        y = masthead.draw(on, margin, 60, (84, 80, 76), "centre") + 8
        on.rectangle((margin, y, margin + width, y + 5), ink)
        on.rectangle((margin, y + 10, margin + width, y + 11), ink)
        y = headline.draw(on, margin, y + 38, ink, "centre") + 24
        on.rectangle((margin + width / 3, y, margin + width * 2 / 3, y + 1), ink)
        body.draw(on, margin, y + 26, ink, "justify")
        return _on_the_table(sheet, _torn(sheet.size))

    def _screen(self, face: _TypefaceFor) -> Image.Image:
        green, margin = (140, 255, 170), 84
        width = WIDTH - 2 * margin
        title = face("mono_bold", 36).set(self.title, width - 40, 1.4)
        body = face("mono", 34).set(self.text, width, 1.5)
        height = max(560, margin + title.height + 56 + body.height + 70 + margin)
        tube, lit = blank(WIDTH, height, (5, 20, 12)), Image.new("L", (WIDTH, height))
        on = ImageDraw.Draw(lit)
        on.rectangle((margin, margin, margin + width, margin + title.height + 20), 215)
        y = body.draw(on, margin, margin + title.height + 56, 255)
        x = face("mono", 34).write(on, margin, y + 52, "> ", 255)
        on.rectangle((x, y + 22, x + 20, y + 58), 255)
        haze = lit.reduce(4).filter(ImageFilter.GaussianBlur(3)).resize(lit.size)
        tube.paste((20, 150, 70), mask=haze)
        tube.paste(green, mask=lit)
        title.draw(ImageDraw.Draw(tube), margin + 20, margin + 10, (5, 20, 12))
        lines = Image.frombytes("L", (1, height), bytes([255, 255, 255, 205] * height)[:height])
        tube = ImageChops.multiply(tube, lines.resize(tube.size).convert("RGB"))
        with inking(tube, (38, 40, 42)) as bezel:
            bezel.polygon([(0, 0), (WIDTH, 0), (WIDTH, height), (0, height)])
            bezel.box((30, 30, WIDTH - 30, height - 30), 44, alpha=0)
        with inking(tube, (84, 92, 88)) as rim:
            rim.box((28, 28, WIDTH - 28, height - 28), 46, 3)
        return tube

    def _file(self, face: _TypefaceFor) -> Image.Image:
        ink, red, margin, across = (34, 32, 34), (168, 42, 38), 56, _SHEET - 64
        width = across - 2 * margin
        title = face("mono_bold", 48).fit(self.title, width, 2, 36, 1.3)
        rows = []
        for line in re.sub(r"\n\s*\n", "\n\n", self.text.strip()).splitlines():
            field = _FIELD.fullmatch(line.strip())
            name = face("mono_bold", 28).set(field[1].upper() if field else "", width)
            rows.append((name, face("mono", 33).set(field[2] if field else line, width)))
        tall = sum(name.height + value.height + 14 for name, value in rows)
        sheet = paper(across, max(520, 90 + title.height + 44 + tall + 150), (248, 246, 238), 9)
        on = ImageDraw.Draw(sheet)
        y = title.draw(on, margin, 90, ink) + 14
        on.rectangle((margin, y, margin + width, y + 3), ink)
        y += 30
        for name, value in rows:
            y = value.draw(on, margin, name.draw(on, margin, y, (128, 84, 52)), ink) + 14
        stamp = _stamp(face("sans_bold", 40), self.label.upper())
        sheet.paste(red, (across - stamp.width - 44, sheet.height - stamp.height - 24), stamp)
        folder = paper(_SHEET, sheet.height + 116, (214, 178, 116), 18)
        lay(folder, sheet, 32, 84)
        with inking(folder, (112, 118, 128)) as clip:
            clip.box((_SHEET - 150, 60, _SHEET - 108, 170), 21, 4)
            clip.box((_SHEET - 141, 82, _SHEET - 117, 158), 12, 4)
        shape = ShapeMask(folder.size)
        shape.box((0, 48, _SHEET, folder.height), 14)
        shape.box((0, 0, 340, 100), 18)
        return _on_the_table(folder, shape.mask)


def _stamp(face: Typeface, words: str) -> Image.Image:
    stamp = Image.new("L", (round(face.width(words)) + 52, 76))
    on = ImageDraw.Draw(stamp)
    on.rounded_rectangle((2, 2, stamp.width - 3, 73), 8, outline=190, width=5)
    face.write(on, 26, 53, words, 190)
    return stamp.rotate(7, Image.Resampling.BICUBIC, expand=True)


def _on_the_table(sheet: Image.Image, shape: Image.Image | None = None) -> Image.Image:
    ground = paper(WIDTH, sheet.height + 2 * _EDGE, _TABLE, 8)
    lay(ground, sheet, _EDGE, _EDGE, shape)
    return ground


def _torn(size: tuple[int, int]) -> Image.Image:
    """Cut down the sides, and torn across the top and the foot."""
    (width, height), chance, shape = size, Random(2), ShapeMask(size)

    def tear(y: float) -> list[tuple[float, float]]:
        return [
            (x, y + 6 * math.sin(x / 70 + y) + chance.uniform(-4, 4))
            for x in range(0, width + 1, 8)
        ]

    shape.polygon([*tear(12), *reversed(tear(height - 12))])
    return shape.mask


def _flourish(x: float, y: float) -> list[tuple[float, float]]:
    """The loops that a pen makes under a signature, dying away."""
    steps = (n / 150 for n in range(151))
    swings = ((t, 34 * math.sin(math.pi * t**0.6), t * math.tau * 4.5) for t in steps)
    return [
        (x + 300 * t + size * math.sin(turn), y + size * 0.6 * math.cos(turn) - 14 * t)
        for t, size, turn in swings
    ]
