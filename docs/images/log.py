"""Remakes log.png: `python -m docs.images.log`. It needs Chromium on the PATH."""

import asyncio
import os
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.settings import Settings
from tests.doubles.club import Club

PICTURE = Path(__file__).with_suffix(".png")
EVENING = (
    ("Ann", ".nn Keeper"),
    ("Bob", ".nn Silas Marsh"),
    ("Bob", ".st spot hidden 60 san 55"),
    ("Cat", ".nn Dr Okafor"),
    ("Ann", "/log start The Lighthouse"),
    ("Ann", "The lamp has been dark for three nights, and nobody answers the door."),
    ("Bob", "“It isn't locked.” I raise the lantern and study the frame."),
    ("Bob", ".ra spot hidden", 12),
    ("Cat", "// back in a minute"),
    ("Ann", "Three deep scratches, made from the inside."),
    ("Cat", "“Stay behind me, Marsh.” I take the stairs two at a time."),
    ("Bob", ".sc 1/1d6", 80, 3),
)


async def exported_page(folder: Path) -> bytes:
    async with Club(Settings(database_url=f"sqlite:///{folder}/game.db")) as club:
        for who, text, *dice in EVENING:
            club.rolls(*dice)
            club.skipped += 70
            await club.say(who, text)
        (sent,) = await club.say("Ann", "/log export html")
    return sent.file.data


def main() -> None:
    with TemporaryDirectory() as scratch:
        (page := Path(scratch) / "log.html").write_bytes(asyncio.run(exported_page(Path(scratch))))
        flags = ["--headless", "--disable-gpu", "--disable-background-networking", "--no-first-run"]
        flags += ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
        flags += [f"--user-data-dir={scratch}/profile", "--window-size=880,620"]
        subprocess.run(["chromium", *flags, f"--screenshot={PICTURE}", page.as_uri()], check=True)


if __name__ == "__main__":
    main()
