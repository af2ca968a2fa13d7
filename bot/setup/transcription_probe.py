"""Tries the transcription model on a second of silence, in the format of a voice note."""

import asyncio
from importlib.resources import files
from urllib.parse import urlsplit

from bot.settings import Settings
from bot.setup.asking import Finding
from core.llm import ModelError
from core.llm.transcriptions import OpenAITranscriber
from core.locales import Refusal

_OWN_ADVICE = ("key", "name", "rejected")


async def probe_transcription(settings: Settings) -> Finding:
    own = settings.transcription
    # The host alone, since an address may hold a password.
    server = urlsplit(own.base_url or settings.model.address).netloc.rpartition("@")[2]
    values = {"name": own.name, "server": server}
    if not (own.base_url or own.api_key or settings.model.configured):
        return Finding("fault", "doctor.transcription_key", **values)
    transcriber = OpenAITranscriber(own, settings.model)
    silence = (files(__package__) / "silence.ogg").read_bytes()  # Ogg Opus.
    deadline = asyncio.get_running_loop().time() + settings.game.turn_timeout
    try:
        await transcriber.transcribe(silence, settings.game.lang or "en", deadline)
    except ModelError as error:
        key = error.reason if error.reason in _OWN_ADVICE else "failed"
        cause = Refusal(f"model.{error.reason}")
        return Finding("fault", f"doctor.transcription_{key}", cause=cause, **values)
    finally:
        await transcriber.close()
    return Finding("ok", "doctor.transcription", **values)
