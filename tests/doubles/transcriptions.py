"""An OpenAI-compatible transcriptions endpoint on loopback, and recordings that it can read."""

import asyncio
from pathlib import PurePath

from aiohttp import web

from tests.doubles.loopback import OnLoopback

_TAKEN = {".flac", ".mp3", ".mp4", ".mpeg", ".mpga", ".m4a", ".ogg", ".wav", ".webm"}
_MARK = b"OggS-said:"


def recording(words):
    return _MARK + words.encode()


def words_in(audio):
    return audio.removeprefix(_MARK).decode() if audio.startswith(_MARK) else ""


def _refusal(message, status=400):
    return web.json_response({"error": {"message": message}}, status=status)


class FakeTranscriptions(OnLoopback):
    def __init__(self):
        self.requests = []  # The fields of each that was taken.
        self.keys = []
        self.refused_fields = set()
        self.usage = None
        self.fault = None  # A status to answer with.
        self.asked = asyncio.Event()
        self.release = None  # Answers wait for this.

    def settings(self, **more):
        return {"name": "ear", "base_url": self.url, **more}

    def routes(self):
        return {"audio/transcriptions": self._answer}

    async def _answer(self, http):
        fields = dict(await http.post())
        file = fields.pop("file")
        with file.file:
            audio = file.file.read()
        if PurePath(file.filename).suffix not in _TAKEN:
            return _refusal("Invalid file format.")
        if refused := self.refused_fields & fields.keys():
            return _refusal(f"Unsupported parameter: '{min(refused)}'.")
        if self.fault:
            return _refusal("No.", self.fault)
        self.requests.append(fields | {"file": file.filename})
        self.keys.append(http.headers["Authorization"])
        self.asked.set()
        if self.release:
            await self.release.wait()
        return web.json_response({"text": words_in(audio), "usage": self.usage})
