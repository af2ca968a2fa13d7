"""Embeddings cut down to the sign of each value. Vectors at a small angle share most signs."""

import struct
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from core.recall.postings import BLOCK
from core.recall.scoring import Ranking


def signs_of(values: Sequence[float]) -> bytes:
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
