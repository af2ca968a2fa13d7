"""One chat among many in a club, with people of its own, so that no two cases share a DM."""

from pathlib import Path

from tests.doubles.club import DM, Heard

DATA = Path(__file__).parents[1] / "data" / "released"


class Table:
    def __init__(self, club, chat, old_buttons=None):
        self.club, self.chat, self.old_buttons = club, chat, old_buttons

    async def say(self, who, text="", **fields):
        return await self.club.say(f"{self.chat}/{who}", text, self.chat, name=who, **fields)

    async def dm(self, who, text="", **fields):
        return await self.club.say(f"{self.chat}/{who}", text, DM, name=who, **fields)

    async def press(self, who, label):
        """The latest button with that label that they can see, pressed where it is."""
        return await self._press(who, label, self.buttons)

    async def press_old(self, who, label):
        """One that the release had on offer when it stopped."""
        return await self._press(who, label, self.old_buttons)

    async def _press(self, who, label, buttons):
        button = next(b for b in reversed(buttons) if label in b["label"] and b["dm"] in ("", who))
        return await (self.dm if button["dm"] else self.say)(who, press=button["id"])

    async def status(self):
        return await self.say("ann", "/status")

    async def export(self, what="game", who="ann"):
        said = await self.dm(who, f"/export {what}")
        (file,) = (output.file for output in said if output.file)
        return file

    @property
    def heard(self):
        """In the chat and in its people's DMs."""
        return Heard(each for each in self.club.heard if each.to.id.split("/")[0] == self.chat)

    @property
    def in_chat(self):
        return self.club.heard.in_chat(self.chat)

    def by_dm(self, who):
        return self.club.heard.by_dm(f"{self.chat}/{who}")

    @property
    def buttons(self):
        return [
            {"label": button.label, "id": button.id, "dm": output.to.id.partition("/")[2]}
            for output in self.heard
            for button in output.buttons
        ]
