"""Finds the card inside a picture or a CHARX archive."""

import base64
import re
import struct
import zlib
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from itertools import islice
from typing import Any, NamedTuple
from zipfile import is_zipfile

from PIL import ExifTags, Image

from core.content.importing.archives import Archive
from core.content.importing.documents import MAX_JSON, json_of
from core.content.importing.pictures import DAMAGE, FORMATS
from core.content.importing.result import NotContent
from core.locales import Refusal

CHARX_CARD = "card.json"

_PNG = b"\x89PNG\r\n\x1a\n"
_IMAGE = re.compile(re.escape(_PNG) + rb"|\xff\xd8\xff|RIFF....WEBP", re.DOTALL)
_KEYWORDS = (b"ccv3", b"chara")  # The better first.
_MAX_CHUNKS = 100_000
_MARKED = re.compile(rb"(?:ccv3|chara)[\0\s:=\"']{0,4}(ey[A-Za-z0-9+/]{8,}=*)")
_DECIMALS = re.compile(rb"\d{1,3}(?:,\d{1,3})++")
_EMBEDDED = re.compile(r"embedd?ed://")  # The specification spells it with one d.


class ExtractedCard(NamedTuple):
    document: Any
    picture: bytes | None


def is_image(data: bytes) -> bool:
    return _IMAGE.match(data) is not None


def in_image(file: str, data: bytes) -> ExtractedCard:
    if data.startswith(_PNG):
        payload = _in_png(file, data)
    elif is_zipfile(BytesIO(data)):  # RisuAI writes a JPEG with a CHARX after it.
        found = in_charx(file, Archive(file, data))
        return found._replace(picture=found.picture or data)
    else:
        payload = _user_comment(data) or ((marked := _MARKED.search(data)) and marked[1])
    if not payload:
        raise NotContent("imports.no_card", file=file)
    return ExtractedCard(json_of(file, _decoded(file, payload)), data)


def in_charx(file: str, archive: Archive) -> ExtractedCard:
    if CHARX_CARD not in archive.names:
        raise Refusal("imports.no_card", file=file)
    document, picture = json_of(file, archive.read(CHARX_CARD)), None
    with suppress(LookupError, TypeError, ValueError):  # It then has no picture of its own.
        icons = [each for each in document["data"]["assets"] if each["type"] == "icon"]
        main = min(icons, key=lambda each: each.get("name") != "main")
        picture = archive.read(_EMBEDDED.sub("", main["uri"]))
    return ExtractedCard(document, picture)


def _in_png(file: str, data: bytes) -> bytes | None:
    """Pillow would decode the whole picture first, since the card comes after it."""
    chunks = {}
    for kind, body in islice(_chunks(data), _MAX_CHUNKS):
        if kind in (b"tEXt", b"zTXt", b"iTXt"):
            keyword, _, rest = body.partition(b"\0")
            chunks[keyword.lower()] = kind, rest
    kind, rest = next((chunks[each] for each in _KEYWORDS if each in chunks), (b"", b""))
    packed = kind == b"zTXt" or (kind == b"iTXt" and rest.startswith(b"\1"))
    text = {b"zTXt": rest[1:], b"iTXt": rest[2:].split(b"\0", 2)[-1]}.get(kind, rest)
    try:
        return zlib.decompressobj().decompress(text, 2 * MAX_JSON) if packed else text
    except zlib.error:
        raise Refusal("imports.damaged_card", file=file) from None


def _chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    at = len(_PNG)
    while at + 8 <= len(data):
        length, kind = struct.unpack_from(">I4s", data, at)
        yield kind, data[at + 8 : at + 8 + length]
        at += length + 12


def _user_comment(data: bytes) -> bytes | None:
    try:
        with Image.open(BytesIO(data), formats=FORMATS) as picture:
            exif = picture.getexif()
            tags = {**exif, **exif.get_ifd(ExifTags.IFD.Exif)}
    except DAMAGE:
        return None
    comment = tags.get(ExifTags.Base.UserComment)
    comment = comment.encode("latin-1", "replace") if isinstance(comment, str) else comment
    if not isinstance(comment, bytes):
        return None
    comment = comment.removeprefix(b"ASCII").strip(b"\0 ")
    return comment if comment.startswith((b"{", b"ey", b"123,")) else None


def _decoded(file: str, payload: bytes) -> bytes:
    """A card is embedded as base64, as plain JSON, or as its bytes in decimal."""
    if len(payload) >= 2 * MAX_JSON:
        raise Refusal("imports.too_large", file=file, limit=MAX_JSON // 10**6)
    try:
        if _DECIMALS.fullmatch(payload):
            return bytes(map(int, payload.split(b",")))
        return payload if payload.startswith(b"{") else base64.b64decode(payload + b"==")
    except ValueError:
        raise Refusal("imports.damaged_card", file=file) from None
