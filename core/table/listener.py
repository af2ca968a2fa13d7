"""Turns a voice note into words, and counts what that costs. The sound is never stored."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from core.llm import ModelError
from core.llm.limiter import FairLimiter
from core.llm.transcriber import Transcriber, Transcript, TranscriptionSettings
from core.locales import Refusal
from core.messages import VoiceNote, printable
from core.roles.past import tokens
from core.store import Store
from core.table.usage import Payer, Usage

log = logging.getLogger(__name__)

TOKENS_PER_SECOND = 20  # For a server that reports none.
_MOST_BYTES_PER_SECOND = 16_000  # Of a real voice note. Its sender's app can claim any length.
_AT_ONCE = 4

FetchVoice = Callable[[str], Awaitable[bytes]]
"""Downloads a voice note from its platform, by its `source`."""


def require_within_limits(note: VoiceNote, limits: TranscriptionSettings) -> None:
    if note.seconds > limits.max_seconds:
        raise Refusal("voice_notes.too_long", seconds=note.seconds, limit=limits.max_seconds)
    if note.size > limits.max_megabytes * 10**6:
        raise Refusal("voice_notes.too_large", limit=f"{limits.max_megabytes:g}")


@dataclass
class Listener:
    transcriber: Transcriber | None
    _store: Store
    _usage: Usage
    _patience: float  # Seconds.
    platforms: dict[str, FetchVoice] = field(default_factory=dict)
    _limiter: FairLimiter = field(default_factory=lambda: FairLimiter(_AT_ONCE))

    async def hear(self, note: VoiceNote, lang: str, payer: Payer) -> str:
        """Its words, on one line. Every failure is a `Refusal`."""
        deadline = asyncio.get_running_loop().time() + self._patience
        try:
            async with self._limiter.slot(payer.chat.key, deadline):
                audio = await self._fetch(payer.chat.platform, note, deadline)
                heard = await self._transcribe(
                    note.but(size=len(audio)), audio, lang, payer, deadline
                )
        except ModelError as error:
            raise Refusal("voice_notes.failed", cause=Refusal(f"model.{error.reason}")) from None
        if words := " ".join(printable(heard.text).split()):
            return words
        raise Refusal("voice_notes.silence")

    async def _fetch(self, platform: str, note: VoiceNote, deadline: float) -> bytes:
        try:
            async with asyncio.timeout_at(deadline):
                return await self.platforms[platform](note.source)
        except Exception as error:
            # Only its type: the file's address may hold the bot's token.
            log.warning("A voice note was not fetched: %s", type(error).__name__)
            raise Refusal("voice_notes.not_fetched") from None

    async def _transcribe(
        self, note: VoiceNote, audio: bytes, lang: str, payer: Payer, deadline: float
    ) -> Transcript:
        assert self.transcriber
        require_within_limits(note, self.transcriber.settings)  # Telegram may give no size.
        try:
            heard = await self.transcriber.transcribe(audio, lang, deadline)
        except ModelError as error:
            if error.reason in ("timeout", "garbled"):  # The server may have done the work.
                await self._count(note, Transcript(""), payer)
            raise
        await self._count(note, heard, payer)
        return heard

    async def _count(self, note: VoiceNote, heard: Transcript, payer: Payer) -> None:
        seconds = heard.seconds or max(1, note.seconds, note.size / _MOST_BYTES_PER_SECOND)
        cost = heard.tokens or round(seconds * TOKENS_PER_SECOND) + tokens(heard.text)
        self._usage.count(payer, cost)
        async with self._store.transaction() as db:
            await db.lock(payer.chat.key)
            await db.ledger.add_voice(self._usage.today, payer.chat.key, cost)
            await self._usage.save(db)
