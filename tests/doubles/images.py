"""An OpenAI-compatible images endpoint on loopback, and pictures to test with."""

import asyncio
import base64
from io import BytesIO

from aiohttp import web
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from tests.doubles.loopback import OnLoopback

RED, BLUE = (200, 0, 0), (0, 0, 200)


def png(colour, note=""):
    info = PngInfo()
    info.add_text("chara", note)
    Image.new("RGB", (48, 48), colour).save(file := BytesIO(), "PNG", pnginfo=info)
    return file.getvalue()


def shows(file, colour):
    """Whether it is that colour near its top, in the middle."""
    with Image.open(BytesIO(file.data)) as image:
        seen = image.getpixel((image.width // 2, image.height // 5))
    return all(abs(a - b) < 12 for a, b in zip(seen, colour, strict=True))


def names(outputs):
    return [output.file and output.file.name for output in outputs]


class FakeImages(OnLoopback):
    def __init__(self):
        self.requests = []
        self.keys = []
        self.refuses_format = False
        self.answer = None  # A response to give in place of a picture.
        self.asked = asyncio.Event()
        self.release = None  # Answers wait for this.

    @property
    def prompts(self):
        return [request["prompt"] for request in self.requests]

    def settings(self, **more):
        return {"name": "easel", "base_url": self.url, **more}

    def routes(self):
        return {"images/generations": self._answer}

    async def _answer(self, http):
        body = await http.json()
        if self.refuses_format and "response_format" in body:
            error = {"message": "Unknown parameter: 'response_format'.", "param": "response_format"}
            return web.json_response({"error": error}, status=400)
        self.requests.append(body)
        self.keys.append(http.headers["Authorization"])
        self.asked.set()
        if self.release:
            await self.release.wait()
        if self.answer:
            return self.answer()
        picture = png(BLUE if "portrait" in body["prompt"] else RED)
        return web.json_response({"data": [{"b64_json": base64.b64encode(picture).decode()}]})
