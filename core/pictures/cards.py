"""Title cards, illustrations and portraits."""

import colorsys
import math
from dataclasses import dataclass
from random import Random

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from core.pictures.canvas import PORTRAIT, Rgb, ShapeMask, cropped, inking, jpeg
from core.pictures.fonts import Fonts
from core.pictures.lettering import Typeface

_WIDTH, _HEIGHT, _PAINTED_HEIGHT = 1200, 520, 800
_MARGIN = 110
_FACE = 150
_WHITE, _GOLD = (250, 246, 236), (232, 200, 138)


@dataclass(frozen=True)
class TitleCard:
    story: str  # It picks the colours, so that one story's cards belong together.
    above: str
    title: str
    below: str = ""
    backdrop: bytes | None = None
    faces: tuple[bytes, ...] = ()

    def draw(self, fonts: Fonts) -> bytes:
        width = _WIDTH - 2 * _MARGIN
        above = Typeface(fonts, "sans", 32).set(self.above.upper(), width, most=1)
        size = 80 if self.backdrop else 96
        title = Typeface(fonts, "serif_bold", size).fit(self.title, width, 2, 56)
        below = Typeface(fonts, "italic", 36).set(self.below, width, 1.35, most=2)
        tall = above.height + title.height + 50 * bool(below.lines) + below.height
        if self.backdrop:
            card = _shaded(cropped(self.backdrop, (_WIDTH, _PAINTED_HEIGHT)), tall + 200)
            y = card.height - tall - 56.0
        else:
            card = _landscape(self.story, self.title, _HEIGHT + _FACE * bool(self.faces))
            y = (card.height - tall + _FACE * bool(self.faces)) / 2 - 12
        on, faces_end = ImageDraw.Draw(card), y - 16
        y = title.draw(on, _MARGIN, above.draw(on, _MARGIN, y, _GOLD, "centre"), _WHITE, "centre")
        below.draw(on, _MARGIN, y + 50, (226, 222, 214), "centre")
        spots = [_WIDTH / 2 + (n - (len(self.faces) - 1) / 2) * 180 for n in range(len(self.faces))]
        for x, face in zip(spots, self.faces, strict=True):
            disc = ShapeMask((_FACE, _FACE))
            disc.disc(_FACE / 2, _FACE / 2, _FACE / 2 - 1)
            corner = (round(x - _FACE / 2), round(faces_end - _FACE))
            card.paste(cropped(face, (_FACE, _FACE)), corner, disc.mask)
        with inking(card, _GOLD) as gold:
            gold.box((22, 22, _WIDTH - 22, card.height - 22), 4, 2, 150)
            for x in spots:
                gold.disc(x, faces_end - _FACE / 2, _FACE / 2 + 1, 4)
            if below.lines:
                _flourish(gold, _WIDTH / 2, y + 26)
        return jpeg(card)


def illustration(picture: bytes) -> bytes:
    return jpeg(cropped(picture, (_WIDTH, _PAINTED_HEIGHT)))


def portrait(picture: bytes) -> bytes:
    """A small square from near the top, where a face usually is."""
    return jpeg(cropped(picture, (PORTRAIT, PORTRAIT), top=0.15))


def _flourish(gold: ShapeMask, x: float, y: float) -> None:
    gold.polygon([(x - 9, y), (x, y - 9), (x + 9, y), (x, y + 9)])
    for side in (-1, 1):
        gold.line([(x + side * 24, y), (x + side * 170, y)], 2, 200)


def _shaded(picture: Image.Image, height: int) -> Image.Image:
    """Darkened toward the foot, so that words can be read on any picture."""
    eased = [round(215 * math.sin(min(value / 150, 1) * math.pi / 2) ** 2) for value in range(256)]
    ramp = Image.linear_gradient("L").point(eased)
    shade = ramp.resize((picture.width, height))
    picture.paste((8, 8, 14), (0, picture.height - height), shade)
    return picture


def _landscape(story: str, scene: str, height: int) -> Image.Image:
    """Ridges at dusk. Each story has its own hue, and each scene its own skyline."""
    chance = Random(scene)
    hue = 0.45 + Random(story).random() * 0.5 + chance.uniform(-0.05, 0.05)  # Teal to wine.

    def tint(light: float, shift: float = 0, saturation: float = 0.45) -> Rgb:
        red, green, blue = colorsys.hls_to_rgb((hue + shift) % 1, light, saturation)
        return round(red * 255), round(green * 255), round(blue * 255)

    sky = Image.linear_gradient("L").resize((_WIDTH, height))
    card = ImageOps.colorize(sky, tint(0.06, -0.03), tint(0.3, 0.05))
    glow, x = Image.new("L", (120, 60)), chance.choice((-1, 1)) * chance.uniform(25, 45) + 60
    ImageDraw.Draw(glow).ellipse((x - 24, 40, x + 24, 66), 150)
    glow = glow.filter(ImageFilter.GaussianBlur(9)).resize(card.size, Image.Resampling.BICUBIC)
    card.paste(tint(0.6, 0.14, 0.6), mask=glow)
    for depth in range(4):
        waves = [(chance.uniform(0, 7), 22 / n, n * chance.uniform(3, 6)) for n in (1, 2.2, 5, 11)]
        floor = height - 135 + depth * 34
        ridge = [
            (float(x), floor + sum(size * math.sin(at + x / _WIDTH * k) for at, size, k in waves))
            for x in range(0, _WIDTH + 1, 8)
        ]
        with inking(card, tint(0.2 - depth * 0.05, 0.02, 0.38)) as hills:
            hills.polygon([*ridge, (_WIDTH, height), (0, height)], 170 + depth * 28)
    return card
