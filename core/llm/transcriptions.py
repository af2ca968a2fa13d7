"""Calls an OpenAI-compatible transcriptions endpoint."""

import asyncio
from typing import Any

import openai
from openai.types.audio import Transcription

from core.llm.connection import connect
from core.llm.errors import as_model_error, words_of
from core.llm.model import ModelError, ModelSettings
from core.llm.transcriber import Transcript, TranscriptionSettings


class OpenAITranscriber:
    def __init__(self, settings: TranscriptionSettings, model: ModelSettings) -> None:
        self.settings = settings
        # The text model's key is never sent to another server.
        key = settings.api_key or (None if settings.base_url else model.api_key)
        self._client = connect(settings.base_url or model.address, key, retries=1)
        self._hints: dict[str, dict[str, Any]] = {}  # For each language, what the server takes.

    async def close(self) -> None:
        await self._client.close()

    async def transcribe(self, audio: bytes, lang: str, deadline: float) -> Transcript:
        with as_model_error("transcription"):
            async with asyncio.timeout_at(deadline):
                reply = await self._request(audio, lang.partition("-")[0])
            if not isinstance(reply.text, str):
                raise ModelError("garbled")
            usage = reply.usage
            return Transcript(reply.text, _count(usage, "total_tokens"), _count(usage, "seconds"))

    async def _request(self, audio: bytes, lang: str) -> Transcription:
        """Whisper takes `language`, newer models `languages`, and none knows every language."""
        ways: list[dict[str, Any]] = [{"language": lang}, {"languages": [lang]}, {}]
        *earlier, last = ways[ways.index(self._hints.get(lang, ways[0])) :]
        for hint in earlier:
            try:
                return await self._send(audio, lang, hint)
            except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
                if "language" not in words_of(error).lower():
                    raise
        return await self._send(audio, lang, last)

    async def _send(self, audio: bytes, lang: str, hint: dict[str, Any]) -> Transcription:
        reply: Transcription = await self._client.audio.transcriptions.create(
            model=self.settings.name or "", file=(f"voice.{_suffix(audio)}", audio), **hint
        )
        self._hints[lang] = hint
        return reply


def _suffix(audio: bytes) -> str:
    """Servers go by the name, and refuse Telegram's own `.oga`."""
    if audio.startswith((b"ID3", b"\xff")):
        return "mp3"
    if audio[4:8] == b"ftyp":
        return "m4a"
    return {b"RIFF": "wav", b"\x1aE\xdf\xa3": "webm"}.get(audio[:4], "ogg")


def _count(usage: object, name: str) -> int | None:
    """The library does not check what a server sends."""
    value = getattr(usage, name, None)
    return round(value) if isinstance(value, int | float) and 0 < value < 10**9 else None
