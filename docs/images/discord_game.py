"""Remakes discord.png and discord.zh.png: a rules-only fight, as simcord's preview draws it.

    pip install 'simcord[screenshot]'
    python -m docs.images.discord_game

It needs Chromium, on the path or from `playwright install chromium`, and fonts for emoji and
Chinese.
"""

import asyncio
import shutil
from functools import partialmethod
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.async_api import BrowserType

from bot.settings import Settings
from tests.discord.server import Server, words_of

SCREEN = (480, 860)
GAP = 12
PICTURES = {"en": "discord.png", "zh": "discord.zh.png"}
DICE = [16, 12, 4, 14, 6, 3, 4, 5, 6]
# What is typed before each screen.
SCREENS = {
    "en": (
        [("bob", "/join Merrin"), ("ann", "We go to the adit")],
        [("ann", "I attack the rats")],
        [("ann", "I swing my longsword at rat 1"), ("bob", "/cast burning hands at rats")],
    ),
    "zh": (
        [("bob", "/join 梅林薇"), ("ann", "前往平硐")],
        [("ann", "攻击鼠群")],
        [("ann", "我用长剑砍巨鼠1"), ("bob", "/cast 燃烧之手 对 巨鼠")],
    ),
}


async def capture(server: Server) -> Image.Image:
    """The channel as far as a fight's tracker, or else its end."""
    tracker = next((each for each in server.seen() if "🟢" in words_of(each)), None)
    async with server.env.preview(server.table, viewers=[server.ann], layout="channel") as preview:
        shot = await preview.screenshot(
            target=tracker, mode="viewport", viewport=SCREEN, allow_incomplete=True
        )
    return Image.open(BytesIO(shot.png))


async def play(lang: str) -> list[Image.Image]:
    screens = []
    with TemporaryDirectory() as folder:
        async with Server(Settings(database_url=f"sqlite:///{folder}/game.db")) as server:
            await server.env.bot.user.edit(username="Talekeeper")
            await server.ann.slash(server.table, "newgame", seed="long-shift", lang=lang)
            server.dice.next = [*DICE]
            for lines in SCREENS[lang]:
                for who, text in lines:
                    await getattr(server, who).send(server.table, text)
                screens.append(await capture(server))
    return screens


def main() -> None:
    if chromium := shutil.which("chromium"):
        BrowserType.launch = partialmethod(BrowserType.launch, executable_path=chromium)
    for lang, name in PICTURES.items():
        screens, (width, height) = asyncio.run(play(lang)), SCREEN
        picture = Image.new("RGB", ((width + GAP) * len(screens) - GAP, height), "#1e1f22")
        for index, screen in enumerate(screens):
            picture.paste(screen, ((width + GAP) * index, 0))
        small = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2)
        small.save(Path(__file__).with_name(name), optimize=True)


if __name__ == "__main__":
    main()
