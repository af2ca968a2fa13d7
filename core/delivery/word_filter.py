"""Masks the words that the operator will not have shown."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from core.messages import Chat, Output, Sender
from core.messages.words import is_hangul, is_unspaced

_MASK = "■■■"
_LATIN = "A-Za-z0-9À-ÖØ-öø-ɏḀ-ỿ"
_UNFINISHED = re.compile(rf"[{_LATIN}]*\Z")


def masker(blocked: Sequence[str]) -> Callable[[str], str]:
    patterns = (
        # A story's emphasis may fall inside a word.
        r"[*\\]*".join(map(re.escape, word)).join(_edges(word))
        for word in sorted(blocked, key=len, reverse=True)
    )
    return partial(re.compile("|".join(patterns), re.IGNORECASE).sub, _MASK) if blocked else str


def _edges(word: str) -> tuple[str, str]:
    """A word in Latin letters is matched whole. In another alphabet it may take an ending."""
    if is_unspaced(word) or is_hangul(word):
        return "", ""
    if word[-1].isalpha() and not re.match(f"[{_LATIN}]", word[-1]):
        return r"(?<![^\W_])", ""
    return f"(?<![{_LATIN}])", f"(?![{_LATIN}])"


class FilteredSender:
    """A `Sender` that masks the operator's blocked words, in drafts too."""

    def __init__(self, sender: Sender, blocked: Sequence[str]) -> None:
        self._sender = sender
        self._blocked = [word.casefold() for word in blocked]
        self._mask = masker(blocked)
        self._held_back: set[Chat] = set()  # Nothing of their latest draft could be shown.

    async def send(self, output: Output) -> None:
        mask, card = self._mask, output.card
        if card:
            fields = tuple((mask(name), mask(value)) for name, value in card.fields)
            card = card.but(title=mask(card.title), body=mask(card.body), fields=fields)
        file, speaker = output.file, output.speaker
        if speaker:
            speaker = speaker.but(name=mask(speaker.name), words=mask(speaker.words))
        await self._sender.send(
            output.but(
                file=file and file.but(alt=mask(file.alt)),
                speaker=speaker,
                preface=mask(output.preface),
                text=mask(output.text),
                postscript=mask(output.postscript),
                card=card,
                buttons=tuple(each.but(label=mask(each.label)) for each in output.buttons),
                parts=tuple(each.but(text=mask(each.text)) for each in output.parts),
            )
        )

    async def draft(self, output: Output) -> None:
        # The end is held back while it could still become a blocked word.
        text = self._mask(output.text)
        tails = (word[:n] for word in self._blocked for n in range(1, len(word)))
        held = max((len(tail) for tail in tails if text.casefold().endswith(tail)), default=0)
        if text := _UNFINISHED.sub("", text[: len(text) - held]).rstrip():
            await self._sender.draft(output.but(text=text))
        else:
            self._held_back.add(output.to)

    async def discard(self, output: Output) -> None:
        await self._sender.discard(output)

    def draft_interval(self, chat: Chat) -> float:
        if chat in self._held_back:
            self._held_back.remove(chat)
            return 0
        return self._sender.draft_interval(chat)

    async def typing(self, chat: Chat) -> None:
        await self._sender.typing(chat)
