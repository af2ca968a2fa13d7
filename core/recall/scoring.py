"""Ranks slots against a query: by the rarity of the terms that they share, or by their embeddings.

Term scores are added for all slots at once: plane N is a bitmap of bit N of every slot's score. So
the work follows the number of terms, and hardly at all the number of passages.
"""

import struct
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import log

from core.recall.postings import BLOCK, STATED, Postings, newest_first

_POINTS_PER_NAT = 8
_STATED_BONUS = _POINTS_PER_NAT
# A Chinese word already scores as a pair, and its characters turn up in unrelated words.
_CHARACTER_SHARE = 0.5

WEAK_BELOW = round(log(20) * _POINTS_PER_NAT)
"""One passage in twenty would score this much by chance."""

Ranking = Iterator[tuple[int, int]]
"""Slots with their scores, the best first."""


def rank(query: Iterable[str], postings: Postings, visible: int) -> Ranking:
    """Rarity is counted among the visible alone, so that a secret cannot even move a rank."""
    total = visible.bit_count()
    planes: list[int] = []
    matched = 0
    for term in query:
        if holders := postings[term] & visible:
            share = _CHARACTER_SHARE if len(term) == 1 else 1
            rarity = log((total + 1) / holders.bit_count())
            _add(planes, holders, max(1, round(rarity * share * _POINTS_PER_NAT)))
            matched |= holders
    _add(planes, matched & postings[STATED], _STATED_BONUS)
    while matched:
        best, score = _highest(planes, matched)
        for slot in newest_first(best):
            yield slot, score
        matched ^= best


def _add(planes: list[int], slots: int, points: int) -> None:
    carry = place = 0
    while points or carry:
        if place == len(planes):
            planes.append(0)
        plane, added = planes[place], slots if points & 1 else 0
        partial = plane ^ added
        planes[place], carry = partial ^ carry, plane & added | partial & carry
        points >>= 1
        place += 1


def _highest(planes: list[int], slots: int) -> tuple[int, int]:
    score = 0
    for plane in reversed(planes):
        score <<= 1
        if higher := slots & plane:
            slots = higher
            score |= 1
    return slots, score


def signs_of(values: Sequence[float]) -> bytes:
    """An embedding cut down to each value's sign. Vectors at a small angle share most signs."""
    bits = sum(1 << place for place, value in enumerate(values) if value > 0)
    return bits.to_bytes(len(values) // 8 + 1)


@dataclass(frozen=True)
class SignBlock:
    """The signs of one block's slots, end to end."""

    filled: int = 0
    signs: bytes = b""

    def updated(self, by_offset: Mapping[int, bytes]) -> "SignBlock":
        filled, signs = self.filled, bytearray(self.signs)
        for offset, new in by_offset.items():
            width = len(new)
            if len(signs) != width * BLOCK:  # Empty, or the model has changed under its name.
                filled, signs = 0, bytearray(width * BLOCK)
            filled |= 1 << offset
            signs[offset * width : (offset + 1) * width] = new
        return SignBlock(filled, bytes(signs))


class Likeness:
    """How many signs each slot shares with one query. Unlike text search, this reads them all."""

    def __init__(self, values: Sequence[float], blocks: Mapping[int, SignBlock]) -> None:
        query = signs_of(values)
        wanted, size = int.from_bytes(query), len(values)
        self._by_chance = size / 2
        self._filled = 0
        self._shared = [0] * BLOCK * (max(blocks, default=-1) + 1)
        for number, block in blocks.items():
            if len(block.signs) == len(query) * BLOCK:
                self._filled |= block.filled << number * BLOCK
                self._shared[number * BLOCK : (number + 1) * BLOCK] = [
                    size - (int.from_bytes(signs) ^ wanted).bit_count()
                    for (signs,) in struct.iter_unpack(f"{len(query)}s", block.signs)
                ]
        self._worst_first = sorted(range(len(self._shared)), key=self._shared.__getitem__)

    def rank(self, visible: int) -> Ranking:
        allowed = (visible & self._filled).to_bytes(len(self._shared) // 8, "little")
        for slot in reversed(self._worst_first):
            if self._shared[slot] <= self._by_chance:
                break
            if allowed[slot // 8] >> slot % 8 & 1:
                yield slot, self._shared[slot]
