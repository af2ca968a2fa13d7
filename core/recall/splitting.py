"""Cuts a telling into passages short enough that many fit in a prompt."""

import re

from core.messages.words import sentences

# UTF-8 bytes follow meaning closely enough in most languages: a word is five or six of them.
_MOST_BYTES = 200
_FRAGMENT_BYTES = 30
_REFERS_BACK = re.compile(r"\W*(?:(?:He|She|It|They|His|Her|Its|Their|This|That)\b|[他她它这那])")
_THAI_PAUSE = re.compile(r"(?<=[ก-๎]{20})(?= )")  # Thai ends a sentence with only a space.
_TITLES = ("Mr.", "Mrs.", "Ms.", "Dr.", "St.", "Prof.", "Capt.", "Lt.", "Sgt.", "Sr.", "Sra.")


def passages(text: str) -> list[str]:
    """Mostly one sentence each, since unrelated neighbours would match a question between them.

    A fragment, or a sentence that opens with a pronoun, stays with its neighbour if both fit.
    """
    cut: list[str] = []
    for line in text.splitlines():
        passage = ""
        for sentence in _whole_sentences(line):
            if not _belong_together(passage, sentence):
                cut.append(passage)
                passage = ""
            passage += sentence
        cut.append(passage)
    return [passage.strip() for passage in cut if any(map(str.isalnum, passage))]


def _belong_together(passage: str, sentence: str) -> bool:
    sizes = len(passage.encode()), len(sentence.encode())
    leans = min(sizes) < _FRAGMENT_BYTES or _REFERS_BACK.match(sentence) is not None
    return leans and sum(sizes) <= _MOST_BYTES


def _whole_sentences(line: str) -> list[str]:
    """Neither `Dr. Grey` nor `"Run!" she said` ends at its first stop."""
    whole: list[str] = []
    for piece in (part for each in sentences(line) for part in _THAI_PAUSE.split(each)):
        if whole and (whole[-1].endswith(_TITLES) or _is_speech_tag(whole[-1], piece)):
            whole[-1] += piece
        else:
            whole.append(piece)
    return whole


def _is_speech_tag(before: str, piece: str) -> bool:
    return before.endswith(('"', "”", "'", "’")) and piece.lstrip()[:1].islower()
