"""A person's own picture, made safe to pass on."""

from PIL import Image, ImageOps

from core.pictures.canvas import MAX_PIXELS, blank, jpeg, opened

_LONGEST_SIDE = 2048
_MAX_JPEG_PIXELS = 65_000_000  # A phone's camera. A JPEG can be read at a fraction of its size.
_THINNEST = 20  # Telegram takes no photo that is more times longer than it is wide.


def redrawn(data: bytes) -> bytes:
    """Upright, uncropped, and with nothing but its pixels: no place, camera, time or comment."""
    with opened(data, most=_MAX_JPEG_PIXELS) as image:
        image.draft("RGB", (_LONGEST_SIDE, _LONGEST_SIDE))
        if image.width * image.height > MAX_PIXELS:
            raise Image.DecompressionBombError
        upright = ImageOps.exif_transpose(image)
        if upright.mode.startswith("I"):  # 16 bits of grey, which converting would clip to white.
            upright = upright.point(lambda value: value / 256)
        upright = upright.convert("RGBA")
    upright.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    least = -(-max(upright.size) // _THINNEST)
    ground = blank(max(upright.width, least), max(upright.height, least), (255, 255, 255))
    ground.paste(upright, mask=upright)
    return jpeg(ground)
