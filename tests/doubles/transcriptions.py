"""An OpenAI-compatible transcriptions endpoint on loopback, and recordings that it can read."""

import asyncio
from pathlib import PurePath

from aiohttp import web

_TAKEN = {".flac", ".mp3", ".mp4", ".mpeg", ".mpga", ".m4a", ".ogg", ".wav", ".webm"}
_MARK = b"OggS-said:"


def recording(words):
    return _MARK + words.encode()


def words_in(audio):
    return audio.removeprefix(_MARK).decode() if audio.startswith(_MARK) else ""


def _refusal(message, status=400):
    return web.json_response({"error": {"message": message}}, status=status)


class FakeTranscriptions:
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

    async def __aenter__(self):
        app = web.Application(client_max_size=25_000_000)
        app.router.add_post("/v1/audio/transcriptions", self._answer)
        self._runner = web.AppRunner(app, shutdown_timeout=0.01, handler_cancellation=True)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}/v1"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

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
