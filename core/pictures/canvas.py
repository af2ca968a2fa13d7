"""Surfaces to draw on, and the way from them to a file's bytes."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from random import Random
from typing import Protocol

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from core.pictures.fonts import Fonts

Rgb = tuple[int, int, int]
Point = tuple[float, float]
Box = tuple[float, float, float, float]

WIDTH = 1000
MAX_HEIGHT = 4000
MAX_PIXELS = 25_000_000  # Of a picture that comes from outside.
PORTRAIT = 256
STILLS = ("PNG", "JPEG", "WEBP")


class Undrawable(Exception):
    """Too much to fit, or a file that is no picture."""


class Drawing(Protocol):
    """A frozen value that holds all that its picture will show."""

    def draw(self, fonts: Fonts) -> bytes: ...


def blank(width: int, height: int, colour: Rgb) -> Image.Image:
    _require_room(height)
    return Image.new("RGB", (width, height), colour)


def paper(width: int, height: int, colour: Rgb, wear: int) -> Image.Image:
    """Mottled and grained, the same way every time."""
    _require_room(height)
    chance, half = Random(1), (width // 2, height // 2)

    def noise(across: int, down: int) -> Image.Image:
        return Image.frombytes("L", (across, down), chance.randbytes(across * down))

    mottle = noise(width // 90 + 2, height // 90 + 2).resize(half, Image.Resampling.BICUBIC)
    sheet = Image.blend(mottle, noise(*half), 0.3).resize((width, height), Image.Resampling.NEAREST)
    sheet.putpalette(
        [max(0, c - round(shade * wear / 170)) for shade in range(256) for c in colour]
    )
    return sheet.convert("RGB")


def _require_room(height: int) -> None:
    if height > MAX_HEIGHT:
        raise Undrawable(f"{height} pixels tall")


def lay(
    ground: Image.Image, sheet: Image.Image, x: int, y: int, shape: Image.Image | None = None
) -> None:
    """Put a sheet down, with its shadow."""
    shape = shape or Image.new("L", sheet.size, 255)
    shadow = Image.new("L", ground.size)
    shadow.paste(130, (x + 3, y + 9), shape)
    soft = shadow.reduce(4).filter(ImageFilter.GaussianBlur(3))
    ground.paste((0, 0, 0), mask=soft.resize(ground.size, Image.Resampling.BILINEAR))
    ground.paste(sheet, (x, y), shape)


class ShapeMask:
    """Shapes in one colour, with soft edges, which Pillow's own lack."""

    SCALE = 2

    def __init__(self, size: tuple[int, int]) -> None:
        self._mask = Image.new("L", (size[0] * self.SCALE, size[1] * self.SCALE))
        self._on = ImageDraw.Draw(self._mask)

    @property
    def mask(self) -> Image.Image:
        return self._mask.reduce(self.SCALE)

    def stamp(self, image: Image.Image, colour: Rgb) -> None:
        if drawn := self._mask.getbbox():
            left, top = drawn[0] // self.SCALE, drawn[1] // self.SCALE
            part = self._mask.reduce(self.SCALE, (left * self.SCALE, top * self.SCALE, *drawn[2:]))
            image.paste(colour, (left, top), part)

    def line(self, points: list[Point], width: float, alpha: int = 255) -> None:
        self._on.line(self._scaled(points), alpha, round(width * self.SCALE), "curve")

    def polygon(self, points: list[Point], alpha: int = 255) -> None:
        self._on.polygon(self._scaled(points), alpha)

    def box(self, box: Box, radius: float, width: float = 0, alpha: int = 255) -> None:
        """Filled, unless it has a `width`."""
        corners, fill = self._scaled([box[:2], box[2:]]), None if width else alpha
        self._on.rounded_rectangle(
            corners, radius * self.SCALE, fill, alpha, round(width * self.SCALE)
        )

    def disc(self, x: float, y: float, radius: float, width: float = 0, alpha: int = 255) -> None:
        self.box((x - radius, y - radius, x + radius, y + radius), radius, width, alpha)

    def _scaled(self, points: list[Point]) -> list[Point]:
        return [(round(x * self.SCALE), round(y * self.SCALE)) for x, y in points]


@contextmanager
def inking(image: Image.Image, colour: Rgb) -> Iterator[ShapeMask]:
    shapes = ShapeMask(image.size)
    yield shapes
    shapes.stamp(image, colour)


@contextmanager
def opened(
    data: bytes, formats: tuple[str, ...] = (*STILLS, "GIF"), most: float = MAX_PIXELS
) -> Iterator[Image.Image]:
    """A picture from outside. Damage that is found while it is in use is `Undrawable` too."""
    try:
        with Image.open(BytesIO(data), formats=formats) as image:
            if image.width * image.height > most:
                raise Image.DecompressionBombError
            yield image
    except Exception as error:  # Pillow raises all kinds on a damaged file.
        raise Undrawable("it must be a PNG, JPEG, WebP or GIF of at most 25 megapixels") from error


def cropped(data: bytes, size: tuple[int, int], top: float = 0.5) -> Image.Image:
    """Only the pixels are kept. A character card's text, for one, is in its PNG."""
    with opened(data) as image:
        upright = ImageOps.exif_transpose(image).convert("RGBA")
    fitted = ImageOps.fit(upright, size, centering=(0.5, top))
    ground = blank(*size, (40, 38, 44))
    ground.paste(fitted, mask=fitted)
    return ground


def jpeg(image: Image.Image) -> bytes:
    image.save(file := BytesIO(), "JPEG", quality=88, subsampling=0)
    return file.getvalue()
