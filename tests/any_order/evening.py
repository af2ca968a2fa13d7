"""An evening at one table: what people can do there, each under the witness's eye."""

import re
from contextlib import contextmanager
from itertools import count

from core.content.importing.intake import read_upload
from core.content.rule_packs import load_packs
from core.messages import File, Mention, VoiceNote
from tests.any_order.scripted_model import ECHO
from tests.any_order.still_club import WAITS, StillClub
from tests.any_order.story import ADMIN, LANGUAGES, ONLOOKER, PEOPLE, Actions, secrets_in
from tests.any_order.witness import Witness
from tests.any_order.wording import button, text_of
from tests.doubles.club import DM, Heard
from tests.doubles.images import RED, png
from tests.logs.reading import file_in

HELD = {"ruling": "referee", "outcome": "outcome", "story": "narrator", "voice": "voice"}
PHASES = (
    "gathering",
    "ruling",
    "approve ruling",
    "luck",
    "outcome",
    "story",
    "voice",
    "approve story",
    "told",
)
FACES = {"pass": 10, "miss": 27}  # Spot Hidden starts at 25, so a little Luck mends a miss.
_FULL_LEDGER = 30  # A list holds 40.


class Reply(Heard):
    """All that was sent while an input was handled. It is true if the input was accepted."""

    accepted = True

    def __bool__(self):
        return self.accepted


class Evening:
    def __init__(self, database, seeds, reached):
        self.actions = Actions()
        self.witness = Witness(self.actions, reached)
        self.club = StillClub(database, seeds, self.actions)
        self.model = self.club.model
        self.inputs = []
        self.transcript = []
        self.have_shortcuts = set()
        self.is_recording = False
        self.remarks = {}  # The table talk that the log must hold, and who said each.
        self._ids = count()

    @property
    def keeper(self):
        return (self.witness.game and self.witness.game.keeper) or PEOPLE[0]

    @property
    def phase(self):
        """Where the turn under way has got to."""
        held = [phase for phase, role in HELD.items() for c in self.model.held if c.role == role]
        waits = [*held, *(question.phase for question in self.witness.questions)]
        return waits[-1] if waits else "gathering" if self.witness.awaited else "told"

    # Inputs, and the checks that follow each.

    @contextmanager
    def sending(self, who, text="", chat="table", **fields):
        """Within it, tell the witness what the input has changed, if it was accepted."""
        input = {"who": who, "text": text, "chat": chat, "id": f"i{next(self._ids)}", **fields}
        self.inputs.append(input)
        self.transcript.append(f"{who}{'' if chat else ', by DM'}: {text}")
        before = len(self.club.heard)
        self.club.hand_in(**input)
        reply = Reply(self.club.heard[before:])
        answers = [each for each in reply if each.reply_to == input["id"]]
        reply.accepted = not any(each.kind == "error" for each in answers)
        if who in self.witness.blocked:  # After one refusal, they get no answer at all.
            assert all(each.kind == "error" for each in answers), f"{who} is blocked, and answered"
            reply.accepted = False
        try:
            yield reply
        finally:
            events = self._take_events()
        self._check(events, typed_in_dm=chat is DM)

    def say(self, who, text, **fields):
        with self.sending(who, text, **fields) as reply:
            return reply

    def _take_events(self):
        events = self.club.take_events()
        self.transcript += (f"    {_describe(*event)}" for event in events)
        return events

    def _check(self, events=None, typed_in_dm=False):
        events = self._take_events() if events is None else events
        self.club.hand_in(who=ONLOOKER, text="/status")
        looked = self.club.take_events()
        status = next(each for what, each in looked if what == "sent" and not each.to.private)
        events += [event for event in looked if event[1] is not status]
        self.witness.saw(events, status, typed_in_dm)
        assert self.model.held or not self.club.unanswered, "An input hangs, and not on the model"

    # What people do.

    def new_game(self, who, seed="inn", lang=None):
        text = f"/newgame {seed}" + (f" lang:{lang}" if lang else "")
        with self.sending(who, text, confirmed=True) as reply:
            if reply:
                self.witness.began(who, seed, lang, reply)

    def go_on(self, seed):
        game, who = self.witness.game, self.keeper
        with self.sending(who, f"/campaign next {seed}", confirmed=True) as reply:
            is_due = game is not None and game.keeper == who and who not in self.witness.blocked
            assert bool(reply) == is_due, "/campaign next went the wrong way"
            if reply:
                self.witness.went_on(seed, reply)
        self.say(ONLOOKER, "/campaign")

    def end_game(self, who=None):
        game, who = self.witness.game, who or self.keeper
        with self.sending(who, "/endgame", admin=who == ADMIN) as reply:
            if who != self.keeper:
                is_due = who == ADMIN and game is not None and game.running
                assert bool(reply) == is_due, f"/endgame by {who} went the wrong way"
            if reply:
                self.witness.ended()

    def act(self, who, manner="attempt", by_dm=False, **how):
        """`by_dm` is the other way to send it: a whisper by DM, and any other by voice note."""
        if manner in FACES:
            self.club.dice.percentile, manner = FACES[manner], "check"
        action = self.actions.new(who, manner=manner, **how)
        if action.whispered:
            self.say(who, "/join")
        elif by_dm and self._say_aloud(who, action):
            return action
        command = "/whisper" if action.whispered else "/act"
        chat = DM if action.whispered and by_dm else "table"
        with self.sending(who, f"{command} {action.words}", chat) as reply:
            if reply:
                self.witness.acted(action)
        return action

    def _say_aloud(self, who, action):
        """By voice note, which takes no seat for its sender."""
        self.say(self.keeper, "/voice on")
        with self.sending(who, voice=VoiceNote(source=action.words)) as reply:
            if reply:
                self.witness.acted(action)
                self.witness.reached["an action by voice note"] += 1
        return reply

    def sit_out(self, who, command):
        with self.sending(who, command) as reply:
            if reply:
                self.witness.withdrew(who)

    def narrate(self):
        action = self.actions.new(self.keeper, manner="narration")
        with self.sending(self.keeper, f"/gm narrate {action}.") as reply:
            if reply:
                self.witness.narrated(action)

    def choose_mode(self, mode):
        with self.sending(self.keeper, f"/gm mode {mode}") as reply:
            if reply:
                self.witness.chose_mode(mode)

    def hand_over(self, to):
        with self.sending(self.keeper, f"/gm handover {to}") as reply:
            if reply:
                self.witness.handed_over(to)

    def switch_language(self):
        lang = next(each for each in LANGUAGES if each != self.witness.lang)
        with self.sending(self.keeper, f"/language {lang}") as reply:
            may = self.witness.may_choose_language(self.keeper)
            assert bool(reply) == may, "/language went the wrong way"
            if reply:
                self.witness.chose_language(lang)

    def stop_scene(self, who, chat="table"):
        with self.sending(who, "/x", chat) as reply:
            if reply:
                self.witness.stopped_scene(who)

    def retry(self, who):
        with self.sending(who, "/retry") as reply:
            if reply:
                self.witness.retried()

    def save(self, name):
        with self.sending(self.keeper, f"/save {name}") as reply:
            if reply:
                self.witness.saved(name)

    def load(self, name):
        with self.sending(who := self.keeper, f"/load {name}") as reply:
            if reply:
                self.witness.loaded(who, name, reply)

    def undo(self):
        with self.sending(self.keeper, "/undo") as reply:
            if reply:
                self.witness.undid()
        return reply

    def forget(self, who):
        asked = self.say(who, "/forgetme")
        yes = next(filter(None, (button(each, "safety.forget_yes") for each in asked)))
        with self.sending(who, "Forget me", press=yes.id) as reply:
            assert reply, f"{who} cannot be forgotten"
            self.witness.forgot(who, reply)
        self.have_shortcuts.discard(who)
        self.remarks = {remark: by for remark, by in self.remarks.items() if by != who}
        # The ids of their DMs are forgotten with them, so a repeat of one would count as new.
        self.inputs = [each for each in self.inputs if (each["who"], each["chat"]) != (who, DM)]

    def press(self, who, output, pressed):
        witness = self.witness
        question = next((each for each in witness.questions if each.output is output), None)
        chat = DM if output.to.private else "table"
        with self.sending(who, f"[{pressed.label}]", chat, press=pressed.id) as reply:
            if pressed.id in witness.dead_buttons:
                assert not reply, "A dead button still works"
                witness.reached["a dead button"] += 1
            elif reply and question:
                witness.answered(question, pressed)
            elif reply:  # It may be a suggestion, which replaces their action.
                witness.withdrew(who)
        return reply

    def answer(self, question, choice=None):
        """With no `choice`, let the turn go on as it is."""
        buttons = question.output.buttons
        pressed = question.go_on if choice is None else buttons[choice % len(buttons)]
        if not self.press(question.who, question.output, pressed) and pressed is question.go_on:
            assert question.may_lapse, f"The buttons of {question.phase} are dead too soon"
            self.witness.answered(question, pressed)

    def edit(self, question):
        told = self.actions.named_in(question.output.text)[:1]
        with self.sending(self.keeper, f"/gm edit {' '.join(map(repr, told))}.") as reply:
            if reply:
                self.witness.edited(question)

    def look(self, who):
        shown = secrets_in(self.say(who, "/status").text)
        assert self.witness.owed_to(who) <= shown, f"{who} is not shown all that they have earned"
        self.say(who, "/recap")
        for sent in self.say(who, "/character export"):
            if sent.file:
                assert sent.to.private and sent.to.id == who, "A character's file went astray"
                read = read_upload(sent.file.name, sent.file.data, {})
                assert not read.under(load_packs()[read.rules]).left, "It does not import whole"
                self.witness.reached["a character exported"] += 1

    def keep_habits(self, who):
        """None of it is an action, and a shortcut is its maker's alone until they are forgotten."""
        earlier = self.inputs[:]
        assert not len(self.say(who, "!r 1d20", addressed=False)), "Another bot's was answered"
        drawn = self.say(who, "/omen")
        assert ("roll" in drawn.kinds) <= (who in self.have_shortcuts), f"{who} has no shortcut"
        has_deck = self.say(self.keeper, "/deck add omens: 7 | 13")
        if has_deck and self.say(who, "/shortcut add omen .draw omens"):
            self.have_shortcuts.add(who)
            assert "roll" in self.say(who, ".&omen").kinds, "A shortcut drew nothing"
        if self.say(self.keeper, ".bot off"):
            assert not len(self.say(who, "I am not heard", addressed=False)), "It is not off"
            self.say(self.keeper, ".bot on")
        self.inputs = earlier  # What was not heard is not stored, so a repeat of it would be new.

    def post_a_picture(self, to):
        title = f"picture{next(self._ids)}"
        file = File(name="photo.png", data=png(RED))
        reply = self.say(self.keeper, f"/handout {title} to:{to}", file=file)
        assert title not in reply.in_chat(), "A player's own handout reached the table"
        if reply:
            assert [each.to.id for each in reply if each.file] == [to]
            self.witness.reached["a keeper's picture"] += 1

    def keep_a_log(self, who, verb):
        with self.sending(who, f"/log {verb}") as reply:
            if reply:
                self.is_recording = verb == "start"

    def chat(self, who, then=None):
        """Table talk, which may `then` be edited or deleted."""
        remark, is_heard = f"remark{next(self._ids)}.", self.is_recording
        self.say(who, f"// {remark}")
        said = self.inputs[-1]["id"]
        if then == "edit":
            remark = f"remark{next(self._ids)}."
            self.club.amend(self.club.edit(who, said, f"// {remark}"))
        elif then == "delete":
            self.club.amend(self.club.delete(said))
        if is_heard and then != "delete":
            self.remarks[remark] = who

    def read_the_log(self):
        exported = self.say(ONLOOKER, "/log export")
        text = file_in(exported).data.decode() if exported else ""
        assert re.findall(r"remark\d+\.", text) == [*self.remarks], f"The talk is wrong:\n{text}"
        self.witness.read_in_a_log(text, [e for e in self.club.heard.in_chat() if not e.file])

    def repeat(self, input):
        self.transcript.append(f"{input['who']}, again under the same id: {input['text']}")
        self.club.hand_in(**input)
        events = self._take_events()
        assert not events, "An input took effect twice"
        self._check(events)

    def change_sheet_and_undo(self, who, by):
        """Whoever has changed it, its owner can put it back."""
        before = self._listening(who)
        if self.say(by, f"/sheet listen {before % 90 + 1} race elf, ki 2/3, axe 1d8 @{who}"):
            assert self._listening(who) != before, "The sheet has not changed"
            assert "axe = 1d8" in self.say(who, "/sheet").text, "The formula is not on the card"
            assert self.say(who, "/sheet undo"), f"{who} cannot undo it"
            self.witness.reached["a sheet put back"] += 1
        assert self._listening(who) == before, f"{who}'s sheet is not as it was"
        card = self.say(who, "/sheet").text
        assert not re.search(r"\belf\b|ki 2/3|axe =", card), f"{who}'s sheet has kept an entry"

    def pass_on_a_keepsake(self, who, to):
        """Only the keeper can make it, and it can be given away once."""
        keepsake = f"keepsake{next(self._ids)}"
        if who != self.keeper and self._is_playing:
            assert not self.say(who, f"/give {keepsake}"), "A player conjured it"
        if not self.say(self.keeper, f"/gm give {keepsake}, $1 to {who}"):
            return
        if self.say(who, f"/give {keepsake}, 40 cents to {to}"):
            self.say(who, "/sheet undo")
            assert not self.say(who, f"/give {keepsake} to {to}"), "It was given twice"
            assert keepsake in self.say(to, "/inventory"), "It did not arrive"
            self.witness.reached["an item handed over"] += 1

    @property
    def _is_playing(self):
        return self.witness.game and self.witness.game.running

    def _listening(self, who):
        return int(re.search(r"\d+", self.say(who, "/sheet show listen").text)[0])

    # What an admin does.

    @contextmanager
    def setting(self, verb, who):
        named = (Mention(kind="person", id=who, name=who),) if who else ()
        text = f"/server {verb} {f'@{who}' if who else 'none'}"
        with self.sending(ADMIN, text, admin=True, mentions=named) as reply:
            assert reply, f"{text} is refused"
            yield

    def block(self, who):
        with self.setting("block", who):
            self.witness.was_blocked(who)

    def unblock(self, who):
        with self.setting("unblock", who):
            self.witness.blocked.remove(who)

    def name_game_master(self, who):
        """With nobody, the chat has none again."""
        with self.setting("gm", who):
            self.witness.named_game_master(who)

    # What happens to them.

    def release(self):
        self.transcript.append("The model answers.")
        self.model.release()
        self.club.wait()
        self._check()

    def wait(self, seconds):
        self.transcript.append(f"{seconds} seconds pass.")
        self.club.skip(seconds)
        self._check()

    def restart(self):
        self.transcript.append("The bot restarts.")
        self.club.stop_and_start()
        self._check()

    # Longer stretches of play.

    def have_a_game(self):
        game = self.witness.game
        if not (game and game.running) or len(self.witness.ledger) > _FULL_LEDGER:
            self.new_game(self.keeper)

    def play_until(self, phase, patiently=False):
        """Hurry the turn on to `phase`, or to its end. The patient let each wait run out."""
        for _ in range(20):
            questions = self.witness.questions
            if self.phase == phase != "told":
                return
            if self.model.held:
                self.release()
            elif questions and not (patiently and questions[-1].phase == "luck"):
                self.answer(questions[-1])
            elif not self.witness.awaited:
                return
            elif patiently:
                self.wait(max(WAITS.values()))
                patiently = not questions
            else:
                self.say(self.keeper, "/gm skip")
        raise AssertionError(f"The table is stuck: no story for {self.witness.awaited}")

    def finish_turns(self, patiently=False):
        self.model.holding.clear()
        self.play_until("told", patiently)

    def bring_to(self, phase, who, beside=None, **how):
        """Finish what is under way, and play a new action, `beside` another, as far as `phase`."""
        self.finish_turns()
        self.have_a_game()
        if phase.startswith("approve"):
            self.choose_mode("approve")
        if phase in HELD:
            self.model.holding.add(HELD[phase])
        if phase == "gathering":
            self.say(next(each for each in PEOPLE if each != who), "/join")
        if beside and beside["who"] != who and not how.get("whispered"):
            self.say(who, "/join")
            self.act(**beside | {"whispered": False})
        needs = {
            "luck": {"manner": "miss"},
            "outcome": {"manner": "pass"},
            "voice": {"voice": True},
        }
        action = self.act(who, **how | needs.get(phase, {}))
        self.play_until(phase)
        return action

    def wind_up(self):
        """The table still plays, all have what they earned, and the way back holds no surprise."""
        self.model.failing.clear()
        self.finish_turns(patiently=True)
        fresh = self.bring_to("told", self.keeper)
        assert repr(fresh) in self.club.heard.of("story"), "A fresh action got no story"
        for who in PEOPLE:
            self.look(who)
        self.read_the_log()
        self.switch_language()
        assert self.undo(), "The fresh action cannot be undone"
        self.finish_turns()
        while self.witness.stopped & set(self.witness.ledger):
            assert self.undo(), "A turn that stands cannot be undone"
            self.finish_turns()
            if list(self.witness.ledger)[-1:] in ([each] for each in self.witness.stopped):
                self.retry(self.keeper)
        self.change_sheet_and_undo(self.keeper, self.keeper)


def _describe(what, detail):
    if what in ("asked", "failed"):
        return f"the {detail.role} {'is asked' if what == 'asked' else what}: {detail.actions}"
    if what == "logged":
        return f"logged: {detail}"
    text = " ".join(ECHO.sub("⟦…", text_of(detail)).split())
    return f"{detail.kind} {what} to {detail.to.id}: {text[:120]}"
