"""A move of several steps: a 5e character grows in another chat, whatever the table is doing."""

from tests.doubles.club import Heard

CLASSES = ("wizard", "fighter", "warlock", "rogue")


class Growing:
    def __init__(self, evening, who):
        self.evening, self.who = evening, who

    def play(self, restart):
        evening, number = self.evening, len(self.evening.inputs)
        if self.who in evening.witness.blocked:
            return
        self._say("/rules dnd5e")
        self._say(f"/character new Hero{number} class:{CLASSES[number % len(CLASSES)]} level:3")
        self._say(f"/xp milestone @Hero{number}")
        before, offer = self._say("/sheet").text, self._say("/levelup")
        if restart:
            evening.restart()
        assert self._say("/sheet")[0].data["values"]["character_level"] == 4
        self._say("/sheet undo")
        assert self._say("/sheet").text == before, "The level was not taken back whole"
        stale = self._say("", press=offer.buttons[0].id)
        assert stale.kinds == ["error"], "A level that was taken back has its hit points rolled"
        evening.witness.reached["a level gained and taken back"] += 1

    def _say(self, typed, **fields):
        club, before = self.evening.club, len(self.evening.club.heard)
        club.hand_in(who=self.who, text=typed, chat="yard", **fields)
        self.evening.transcript.append(f"{self.who}, in the yard: {typed}")
        assert all(what == "sent" for what, _ in club.take_events())
        return Heard(club.heard[before:])
