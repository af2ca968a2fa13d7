"""Sets English and Chinese text: measuring, breaking into lines, and drawing."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from PIL import ImageDraw, ImageFont

from core.messages.words import has_chinese
from core.pictures.fonts import Fonts, NoGlyph, Style, sized

Colour = tuple[int, ...] | int
Align = Literal["left", "centre", "justify"]

_BAR = "■"  # A masked word. It is drawn as a bar, so it needs no glyph.
_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0002ffff"
_OPENS, _CLOSES = "“‘（《「『【", "，。、；：！？”’）》」』】…—"
# What may not be parted by a line break: a word, or a Chinese character with its punctuation.
_UNIT = re.compile(rf"\s*[{_OPENS}]*(?:[{_WIDE}]|[^\s{_WIDE}{_OPENS}]+)[{_CLOSES}]*|\s*\S")
_UNSEEN = re.compile("[\u00ad\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]")
_PLAINER = {"—": "--", "–": "-", "…": "...", "·": "-", "“": '"', "”": '"', "‘": "'", "’": "'"}


@dataclass(frozen=True)
class Block:
    """A paragraph, or several, broken into lines."""

    face: "Typeface"
    lines: tuple[str, ...]
    ends: frozenset[int]  # The lines that end a paragraph.
    width: float
    step: float

    @property
    def height(self) -> int:
        return round(sum(self.step if line else self.step / 2 for line in self.lines))

    def draw(
        self, on: ImageDraw.ImageDraw, x: float, y: float, ink: Colour, align: Align = "left"
    ) -> float:
        """Returns where the next line would start."""
        face = self.face
        for n, line in enumerate(self.lines):
            spare, units = self.width - face.width(line), _UNIT.findall(line)
            baseline = y + self.step / 2 + face.size * 0.35
            gap = spare / max(len(units) - 1, 1)
            if align == "justify" and n not in self.ends and gap < face.size:
                at = x
                for unit in units:
                    at = face.write(on, at, baseline, unit, ink) + gap
            else:
                face.write(on, x + (spare / 2 if align == "centre" else 0), baseline, line, ink)
            y += self.step if line else self.step / 2
        return y


@dataclass(frozen=True)
class Typeface:
    """One style at one size. Every method raises `NoGlyph` rather than draw an empty box."""

    fonts: Fonts
    style: Style
    size: int
    chinese: bool = False

    def width(self, text: str) -> float:
        return sum(self._length(font, run) for font, run in self._runs(text))

    def write(self, on: ImageDraw.ImageDraw, x: float, y: float, text: str, ink: Colour) -> float:
        """One line on the baseline `y`. Returns where it ends."""
        for font, run in self._runs(text):
            end = x + self._length(font, run)
            if font:
                on.text((x, y), run, ink, font, anchor="ls")
            else:
                on.rectangle((x, y - self.size * 0.75, end, y + self.size * 0.1), ink)
            x = end
        return x

    def set(self, text: str, width: float, leading: float = 1.45, most: int | None = None) -> Block:
        """With `most`, the lines past that many are cut."""
        face = replace(self, chinese=self.chinese or has_chinese(text))
        lines: list[str] = []
        ends = set()
        tidy = re.sub(r"\n\s*\n", "\n\n", _UNSEEN.sub("", text).expandtabs(2).strip())
        for paragraph in unicodedata.normalize("NFC", tidy).splitlines():
            lines += face._broken(paragraph, width)
            ends.add(len(lines) - 1)
        if most and len(lines) > most:
            last = _UNIT.findall(lines[most - 1])
            while len(last) > 1 and face.width("".join([*last, "…"])) > width:
                last.pop()
            lines[most - 1 :] = ["".join(last).rstrip(".,;，。") + "…"]
        return Block(face, tuple(lines), frozenset(ends), width, self.size * leading)

    def fit(self, text: str, width: float, most: int, least: int, leading: float = 1.2) -> Block:
        """As large as will go into `most` lines, but no smaller than `least`."""
        for size in range(self.size, least, -8):
            face = replace(self, size=size)
            block = face.set(text, width, leading)
            whole = all(face.width(unit) <= width for unit in _UNIT.findall(text))
            if whole and len(block.lines) <= most:
                return _balanced(block, text)
        return replace(self, size=least).set(text, width, leading, most + 1)

    def _broken(self, paragraph: str, width: float) -> Iterator[str]:
        line, used = "", 0.0
        for unit in _UNIT.findall(paragraph):
            for piece in unit if self.width(unit.strip()) > width else [unit]:
                if line and used + self.width(piece) > width:
                    yield line
                    line, used, piece = "", 0, piece.lstrip()
                line, used = line + piece, used + self.width(piece)
        yield line

    def _length(self, font: ImageFont.FreeTypeFont | None, run: str) -> float:
        return font.getlength(run) if font else len(run) * self.size * 0.7

    def _runs(self, text: str) -> Iterator[tuple[ImageFont.FreeTypeFont | None, str]]:
        glyphs = (glyph for character in text for glyph in self._glyphs(character))
        for font, run in groupby(glyphs, key=lambda glyph: glyph[0]):
            yield font, "".join(character for _, character in run)

    def _glyphs(self, character: str) -> list[tuple[ImageFont.FreeTypeFont | None, str]]:
        if character == _BAR:
            return [(None, character)]
        try:
            font = self.fonts.find(character, self.style, self.chinese)
        except NoGlyph:
            if character not in _PLAINER:
                raise
            return [glyph for plainer in _PLAINER[character] for glyph in self._glyphs(plainer)]
        return [(sized(font, self.size), character)]


def _balanced(block: Block, text: str) -> Block:
    """Even out a heading's lines, so that no word is left alone on the last."""
    face, best = block.face, block
    widest = max((face.width(unit) for unit in _UNIT.findall(text)), default=0)
    for tenths in range(9, 4, -1) if len(block.lines) > 1 else ():
        trial = face.set(text, max(widest, block.width * tenths / 10))
        if len(trial.lines) == len(block.lines):
            best = trial
    return replace(block, lines=best.lines, ends=best.ends)
