"""A fight at one table, and the promises that it is held to. Its foe is always a golem."""

import json
import re
from itertools import count

from tests.any_order.scripted_model import Call, ScriptedModel
from tests.any_order.still_club import WAITS, StillClub
from tests.any_order.wording import says, text_of
from tests.doubles.club import Heard
from tests.doubles.rulings import attempt, do

PLAYERS = {"Ann": "Ilvar class:wizard level:3", "Bob": "Tor class:fighter level:3"}
KEEPER = "Ann"
GOLEM = "Golem hp 7777 ac 11 attack +6 damage 1d7"
WORDS = {
    "I wake it": do("fight", against="statue"),
    "I hit it": do("strike", what="attack", whom="Golem"),
}

_ITS_HEALTH = re.compile(r"\b7\d{3}\b")
_ITS_DICE = re.compile(r"(\d)d7")  # Nobody else has a d7.
_ITS_WOUNDS = re.compile(r"Golem takes \*\*(\d+)")
_FAULTS = ("play.fault", "play.not_told", "play.not_saved", "play.void")


class _Model(ScriptedModel):
    async def propose(self, role, prompt, name, schema, deadline):
        lines = (each for each in prompt.now.splitlines() if each.startswith('{"character"'))
        effects = (WORDS.get(json.loads(each)["action"]) for each in lines)
        rulings = [attempt("So it goes.", *filter(None, [each])) for each in effects]
        await self._ask(role, prompt, deadline)
        return json.dumps({"actions": rulings})

    async def write(self, role, prompt, first_word_by, silence):
        await self._ask(role, prompt, first_word_by)
        yield "Dust falls."

    async def _ask(self, role, prompt, deadline):
        call = Call(role, "\n".join(each["content"] for each in prompt.messages()), "en")
        self._events.append(("asked", call))
        await self._wait(call, deadline)


class Brawl:
    def __init__(self, database, seeds, reached):
        self.club = StillClub(database, seeds, None, _Model)
        self.model, self.reached = self.club.model, reached
        self.transcript, self.inputs = [], []
        self.health = None  # The golem's, as far as the chat can work it out.
        self._dice_shown, self._ids = 0, count()

    def sit_down(self, in_a_game):
        self.say(KEEPER, "/newgame crypt" if in_a_game else "/rules dnd5e")
        for who, character in PLAYERS.items():
            self.say(who, f"/character new {character}")
        self.say(KEEPER, "/secrets")

    @property
    def tracker(self):
        """The latest, if it is of a fight that is on."""
        latest = self.club.heard.of("tracker")[-1:]
        return next((each for each in latest if not each.data["over"]), None)

    @property
    def is_asking(self):
        return self.tracker and "Let it go" in text_of(self.tracker)

    def say(self, who, text="", **fields):
        self.inputs.append({"who": who, "text": text, "id": f"i{next(self._ids)}", **fields})
        return self.hand_in(self.inputs[-1])

    def hand_in(self, input):
        return self.after(f"{input['who']}: {input['text']}", lambda: self.club.hand_in(**input))

    def after(self, what, happen):
        """Returns what was sent."""
        happen()
        self.transcript.append(what)
        events = self.club.take_events()
        for kind, detail in events:
            self._check(kind, detail)
        assert self._dice_shown == self.club.dice.rolled[7], "A die was hidden, or shown twice"
        return Heard(detail for kind, detail in events if kind == "sent")

    def _check(self, kind, detail):
        assert kind != "logged", detail
        if kind == "asked":
            assert not _ITS_HEALTH.search(detail.prompt), f"Its numbers reached the {detail.role}"
        if kind != "sent":
            return
        self.transcript.append(f"    {detail.kind}: {' '.join(text_of(detail).split())[:200]}")
        assert not any(says(detail, each) for each in _FAULTS), detail.text
        if not (detail.to.private and detail.to.id == KEEPER):
            shown = f"{text_of(detail)} {detail.data}"
            assert not _ITS_HEALTH.search(shown), f"Its numbers reached {detail.to.id}"
        self._dice_shown += sum(map(int, _ITS_DICE.findall(detail.text)))
        if self.health:
            self.health -= sum(map(int, _ITS_WOUNDS.findall(detail.text)))
        if detail.kind == "tracker" and detail.data["over"]:
            self.health = None
        for words in ("will act when", "Do you react", "played for them"):
            self.reached[words] += words in detail.text

    def look(self):
        """Each wound that the chat saw has landed once, and no other has."""
        for secret in self.say(KEEPER, "/fight").of("secret"):
            (golem,) = (each for each in secret.data["fighters"] if each["side"] == "foes")
            assert self.health in (None, golem["hp"]), f"It has {golem['hp']}, not {self.health}"
            self.reached["a wound that landed once"] += (self.health or 7777) < 7777
            self.health = golem["hp"]

    def begin(self, by_ruling):
        if self.tracker or self.model.held:
            return
        if by_ruling:
            self.say(KEEPER, "I wake it")
            self.say("Bob", "/pass")
            self.reached["a fight by ruling"] += bool(self.tracker)
        else:
            self.say(KEEPER, f"/fight add {GOLEM}")
            self.say(KEEPER, "/fight start")
            self.say(KEEPER, "/fight auto on")
        self.look()

    def press(self, choose):
        """On the latest tracker, by whoever may."""
        button = choose(self.tracker.buttons)
        for who in PLAYERS:
            if not (heard := self.say(who, f"[{button.label}]", press=button.id)).of("error"):
                return heard
        return None

    def provoke(self):
        """Until the wizard is asked about Shield, if that comes soon."""
        for _ in range(6):
            if self.tracker and not self.is_asking:
                self.club.dice.d20 = 8
                self.say(KEEPER, "/attack golem with quarterstaff")
                self.say("Bob", "/pass")
        self.club.dice.d20 = None

    def release(self):
        self.model.release()
        self.after("The model answers.", self.club.wait)

    def wait(self):
        asked = self.is_asking
        heard = self.after("Time passes.", lambda: self.club.skip(max(WAITS.values())))
        self.reached["a question that lapsed"] += bool(asked and heard.of("roll"))

    def wind_up(self):
        """The fight goes on by the buttons that the table has, and by nothing else."""
        self.model.failing.clear()
        self.release()
        for _ in range(3):
            if waiting := self._draft():
                self.say(KEEPER, "[Accept]", chat=None, press=waiting.id)
            if self.tracker:
                assert self.press(lambda buttons: buttons[-1]) is not None or self._draft(), "Stuck"
        self.look()

    def _draft(self):
        """The button of one that the keeper has not answered."""
        pressed = {each.get("press") for each in self.inputs}
        accepts = (b for e in self.club.heard for b in e.buttons if b.label == "Accept")
        return next((each for each in [*accepts][-1:] if each.id not in pressed), None)
