"""Zip files, read within limits and only ever into memory."""

import re
import zlib
from collections.abc import Mapping
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from core.locales import Refusal

MAX_MEMBERS = 2000
MAX_UNPACKED = 100_000_000

_CENTRAL_ENTRY = b"PK\x01\x02"
_ESCAPING = re.compile(r"^/|^\w:|(^|/)\.\.(/|$)|[\x00-\x1f]")
_DAMAGE = (BadZipFile, zlib.error, OSError, EOFError, ValueError, RuntimeError)


class Archive:
    def __init__(self, file: str, data: bytes) -> None:
        self._file = file
        if data.count(_CENTRAL_ENTRY) > MAX_MEMBERS:  # Listing them all would itself take long.
            raise Refusal("imports.too_many_members", file=file, limit=MAX_MEMBERS)
        try:
            self._zip = ZipFile(BytesIO(data))
        except _DAMAGE:
            raise Refusal("imports.bad_zip", file=file) from None
        listed = {each.filename.replace("\\", "/"): each for each in self._zip.infolist()}
        if outside := next(filter(_ESCAPING.search, listed), None):
            raise Refusal("imports.outside", file=file, member=outside[:100])
        if sum(each.file_size for each in listed.values()) > MAX_UNPACKED:
            raise Refusal("imports.unpacks_too_large", file=file, limit=MAX_UNPACKED // 10**6)
        self._members = {
            name.removeprefix("./"): each
            for name, each in listed.items()
            if not (name.endswith("/") or is_litter(name.removeprefix("./")))
        }
        self.names = sorted(self._members)

    def read(self, name: str) -> bytes:
        member = self._members[name]
        # Only these two methods stop unpacking at the size that is asked for.
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise Refusal("imports.bad_zip", file=self._file)
        try:
            with self._zip.open(member) as stream:
                return stream.read(member.file_size + 1)
        except _DAMAGE:
            raise Refusal("imports.bad_zip", file=self._file) from None


def is_litter(path: str) -> bool:
    """What an operating system or a version control tool leaves in a folder."""
    parts = path.split("/")
    return any(each.startswith(".") or each in ("__MACOSX", "Thumbs.db") for each in parts)


def zipped(members: Mapping[str, bytes]) -> bytes:
    """The same members always give the same bytes."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, data in members.items():
            member = ZipInfo(name)
            member.external_attr = 0o644 << 16
            archive.writestr(member, data, ZIP_DEFLATED)
    return buffer.getvalue()
