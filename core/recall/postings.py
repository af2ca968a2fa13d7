"""The index as bitmaps: each passage of a game has a slot, and each term a bit for every slot.

Most terms occur once in a block, and a row for each would cost more than the rest of a turn. So a
block's terms are hashed into a fixed number of buckets, and each bucket is one row of entries.
Stored rows depend on every constant here.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from urllib.parse import quote
from zlib import crc32

from core.recall.records import Passage, Viewer
from core.recall.terms import terms

BLOCK = 1024
"""Slots are indexed this many at a time."""

_BUCKETS = 512
_MOST_LISTED = 8  # A term with more slots is stored as a bitmap, which is faster to read.

# Marks are indexed like terms. No term can begin with punctuation.
ANY = "*"
STATED = "!"  # A fact or lore, as against story.

Postings = Mapping[str, int]


def reader_mark(tag: str) -> str:
    return f"@{quote(tag)}"


def term_line(passage: Passage, lang: str) -> str:
    """All that a passage is found by, with spaces between."""
    found = terms(f"{passage.subject or ''}\n{passage.text}", lang)
    marks = [ANY, *map(reader_mark, passage.readers)]
    if passage.kind != "story":
        marks.append(STATED)
    return " ".join([*marks, *found])


def visible_to(viewer: Viewer, postings: Postings) -> int:
    visible = 0
    for mark in [ANY] if viewer is None else map(reader_mark, viewer):
        visible |= postings[mark]
    return visible


def newest_first(bitmap: int) -> Iterator[int]:
    while bitmap:
        slot = bitmap.bit_length() - 1
        yield slot
        bitmap ^= 1 << slot


def bucket_of(term: str) -> int:
    return crc32(term.encode()) % _BUCKETS


def batch(lines: Sequence[str]) -> bytes:
    """A few term lines, as `term=hex` entries whose bits are the lines that hold the term."""
    bitmaps: dict[str, int] = defaultdict(int)
    for offset, line in enumerate(lines):
        for term in line.split():
            bitmaps[term] |= 1 << offset
    return f" {' '.join(f'{term}={bits:x}' for term, bits in bitmaps.items())} ".encode()


def pack(batches: Iterable[tuple[int, bytes]]) -> dict[int, bytes]:
    """One block's batches, each with its first slot, as buckets of `term=,3,17` and `term=#hex`."""
    bitmaps: dict[str, int] = defaultdict(int)
    for slot, entries in batches:
        for entry in entries.decode().split():
            term, _, bits = entry.rpartition("=")
            bitmaps[term] |= int(bits, 16) << slot % BLOCK
    buckets: dict[int, str] = defaultdict(str)
    for term, bitmap in bitmaps.items():
        value = f"#{bitmap:x}" if bitmap.bit_count() > _MOST_LISTED else _listed(bitmap)
        buckets[bucket_of(term)] += f" {term}={value}"
    return {bucket: f"{buckets[bucket]} ".encode() for bucket in sorted(buckets)}


def unpack(term: str, buckets: Sequence[tuple[int, bytes]]) -> int:
    """A term's bitmap, from its bucket in each block."""
    label, width = f" {term}=".encode(), BLOCK // 8
    bitmap = bytearray(width * (max(buckets)[0] + 1) if buckets else 0)
    for block, entries in buckets:
        if (start := entries.find(label)) >= 0:
            first = block * width
            value = entries[start + len(label) : entries.index(b" ", start + 1)]
            if value.startswith(b"#"):
                bitmap[first : first + width] = int(value[1:], 16).to_bytes(width, "little")
            else:
                for offset in map(int, value[1:].split(b",")):
                    bitmap[first + (offset >> 3)] |= 1 << (offset & 7)
    return int.from_bytes(bitmap, "little")


def scan(terms: Iterable[str], batches: Sequence[tuple[int, bytes]]) -> dict[str, int]:
    """The terms' bitmaps in the batches that are not packed yet, each with its first slot."""
    first = min(batches)[0] if batches else 0
    bitmaps = {}
    for term in terms:
        label, bitmap = f" {term}=".encode(), 0
        for slot, entries in batches:
            if (start := entries.find(label)) >= 0:
                bits = entries[start + len(label) : entries.index(b" ", start + 1)]
                bitmap |= int(bits, 16) << slot - first
        bitmaps[term] = bitmap << first
    return bitmaps


def _listed(bitmap: int) -> str:
    listed = ""
    while bitmap:
        offset = bitmap.bit_length() - 1
        listed, bitmap = f",{offset}{listed}", bitmap ^ 1 << offset
    return listed
