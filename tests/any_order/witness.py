"""What the test knows of an evening, and the promises that it holds the bot to.

It knows only what was typed, what was sent, and what the model was asked. Each ruling signs a
ledger in the world, so an onlooker's /status says which actions stand.
"""

import re
from collections import defaultdict
from dataclasses import dataclass

from tests.any_order.scripted_model import INVENTED
from tests.any_order.story import ENTRY, KEEPSAKE, LOOT, PEOPLE, TABLE, secrets_in
from tests.any_order.wording import button, foreign_words, says, text_of

_TALLY = re.compile(r"(?:Tally|计数)[:：] ?(\d+)")
_TELLINGS = ("story", "speech")
_APPROVALS = ("approve ruling", "approve story")


@dataclass(eq=False)
class Game:
    seed: str
    begun_in: str
    keeper: str | None
    languages: set  # Those that it may have been left in.
    running: bool = True
    looked: bool = False  # Its keeper may see all, by DM.
    earlier: tuple = ()  # The actions that succeeded in its campaign's earlier stories.


@dataclass(eq=False)
class Question:
    """A message whose buttons a turn waits on."""

    phase: str
    who: str
    output: object
    go_on: object  # The button that lets the turn go on as it is.
    may_lapse: bool = False


class Witness:
    def __init__(self, actions, reached):
        self.actions = actions
        self.reached = reached  # Counts what the evenings have got to.
        self.game = None
        self.lang = "en"
        self.saves = {}  # For each name, its game and its ledger.
        self.ledger = {}  # The actions that stand, in order, and whether each succeeded.
        self.awaited = set()  # Actions that are owed a story.
        self.stopped = set()
        self.questions = []  # Those that are open.
        self.dead_buttons = set()
        self.blocked = set()
        self.game_masters = set()

        self._turn_of = {}  # The actions that each was last ruled or told with.
        self._unsettled = []  # The turn that has gone to the Referee, and no further.
        self._latest = []  # The turn that is being told, or else was told last.
        self._landed = set()
        self._game_of = {}  # In which each action was ruled on.
        self._withdrawn = set()
        self._edited = set()
        self._staked = set()  # Settled by their stakes, so they may have found what they sought.
        self._buried = set()  # Ledger entries that a turn with no entry has followed.
        self._rolled = set()
        self._second_chances = 0
        self._told = defaultdict(set)  # For each action, the kinds of telling that it has had.
        self._ever_told = set()
        self._begun_in_another_language = set()
        self._forgotten = set()  # Actions whose takers have been forgotten.
        self._left_behind = set()  # Actions whose takers have gone on as someone else.
        self._erased = set()  # Whispers that the Screen no longer knows.
        self._parting_lang = None  # That of a game which is being left.
        self._restored = None  # Checks the ledger that a rewind has led to.

    # What people have done, once the bot has accepted it.

    def began(self, keeper, seed, lang, heard):
        self._leave_game(heard)
        self.lang = lang or self.lang
        self.game = Game(seed, self.lang, keeper, {self.lang})
        self._restored = lambda ledger: not ledger

    def went_on(self, seed, heard):
        before, won = self.game, self._won()
        self.began(before.keeper, seed, None, heard)
        self.game.looked, self.game.earlier = before.looked, tuple(won)
        self.reached["a campaign's next story"] += 1

    def ended(self):
        self._drop_turn()
        self.game.running = False

    def acted(self, action):
        self.withdrew(action.who)
        self.awaited.add(action)

    def withdrew(self, who):
        """An action that is still being gathered may be replaced, or taken back."""
        self.awaited -= {a for a in self.awaited if a.who == who and a not in self._turn_of}

    def changed_character(self, who):
        """The last one may stay behind in the story, with its private clues."""
        self._left_behind |= {action for action in self.actions.values() if action.who == who}

    def was_blocked(self, who):
        self.blocked.add(who)
        self._withdrawn |= {a for a in self.awaited if a.who == who and a not in self._turn_of}
        self.withdrew(who)

    def named_game_master(self, who):
        self.game_masters = self.game_masters | {who} if who else set()

    def may_choose_language(self, keeper):
        return not self.game_masters or keeper in self.game_masters

    def narrated(self, action):
        self._turn_of[action] = [action]
        self.awaited.add(action)

    def chose_mode(self, mode):
        self.game.looked |= mode != "auto"

    def handed_over(self, to):
        self.game.keeper, self.game.looked = to, False
        self._close_all(*_APPROVALS)

    def chose_language(self, lang):
        self.lang = lang
        self._begun_in_another_language |= {*self._unsettled, *self.awaited}
        if self.game:
            self.game.languages = {lang} if self.game.running else {lang, *self.game.languages}

    def answered(self, question, pressed):
        self._close(question)
        self._second_chances += question.phase == "luck" and pressed != question.go_on

    def edited(self, question):
        self._close(question)
        if question.phase == "approve ruling":  # Its effects go, and its entry with them.
            self._edited |= set(self._unsettled[:1])

    def stopped_scene(self, who):
        """Someone else's whisper stands once it is told, since they could not read it."""
        unread = {a for a in self._latest if a.whispered and a.who != who} & self._ever_told
        self.stopped |= set(self._unsettled or self._latest) - unread
        self._withdrawn |= set(self._unsettled)
        self._drop_turn()

    def retried(self):
        for action in self._latest or list(self._told):
            self._told.pop(action, None)

    def saved(self, name):
        self.saves[name] = (self.game, dict(self.ledger))

    def undid(self):
        self._rewind()
        before = list(self.ledger)
        turn = self._turn_of[before[-1]] if before else []
        self._restored = lambda now: list(now) in (before, [a for a in before if a not in turn])

    def loaded(self, who, name, heard):
        game, ledger = self.saves[name]
        if game is not self.game:
            self._leave_game(heard)
            self.reached["another game loaded"] += 1
            adopted = next(each.lang for each in heard if says(each, "saves.loaded"))
            due = game.languages if self.may_choose_language(who) else {self.lang}
            assert adopted in due, f"The game is loaded in {adopted}"
            self.game, self.lang, game.languages = game, adopted, {adopted}
        else:
            self._note_autosave(heard)
        if game.keeper != who:
            self.handed_over(who)
        self._rewind()
        self._restored = lambda now: list(now) == list(ledger)

    def forgot(self, who, heard):
        theirs = {action for action in self.actions.values() if action.who == who}
        self._forgotten |= theirs
        if self._unsettled:  # The scripted Referee wrote its outcome before these were erased.
            self._erased |= {action.hush for action in theirs}
        for question in self.questions[:]:
            if question.who == who:
                self._close(question)
            elif question.phase in _APPROVALS:  # A draft that names them may be made anew.
                question.may_lapse |= bool(theirs.intersection(self._unsettled or self._latest))
        self._withdrawn |= {each for each in theirs - self._landed if each.manner != "narration"}
        self._unsettled = [each for each in self._unsettled if each not in theirs]
        self.awaited -= theirs
        if self.game and self.game.keeper == who:
            heirs = [found[1] for each in heard if (found := says(each, "console.new_keeper"))]
            self.handed_over(heirs[0] if heirs else None)
            if not heirs:
                self.ended()
        before = list(self.ledger)
        if not (self.game and self.game.running):  # A game with nobody left in it is deleted.
            self._restored = lambda now: list(now) in (before, [])

    def _leave_game(self, heard):
        self._parting_lang = self.lang
        self._note_autosave(heard)
        self._drop_turn()

    def _note_autosave(self, heard):
        for found in filter(None, (says(each, "saves.autosaved") for each in heard)):
            self.saved(found[1])

    def _rewind(self):
        self._drop_turn()
        self.game.running = True
        for action in list(self._told):  # A telling that was cut short may begin again.
            voiced = any(each.voice for each in self._turn_of[action])
            if voiced and "speech" not in self._told[action]:
                del self._told[action]

    def _drop_turn(self):
        self.awaited, self._unsettled = set(), []
        self._close_all("luck", *_APPROVALS)

    def _close_all(self, *phases):
        for question in [each for each in self.questions if each.phase in phases]:
            self._close(question)

    def _close(self, question):
        self.questions.remove(question)
        self.dead_buttons |= {each.id for each in question.output.buttons}

    # What the bot has done.

    def saw(self, events, status, typed_in_dm=False):
        """`status` is the onlooker's, from after the events."""
        self._read_ledger(status)
        keepsakes = KEEPSAKE.findall(status.text)
        assert len(keepsakes) == len({e for e in keepsakes if "×" not in e}), f"Copied: {keepsakes}"
        for what, detail in events:
            match what:
                case "logged":
                    raise AssertionError(f"An error was logged: {detail}")
                case "asked" if detail.role == "referee":
                    self._ruling(detail)
                case "asked" if detail.role == "outcome":
                    self._outcome(detail)
                case "failed" if detail.role == "outcome":  # The stakes sign no ledger.
                    self._staked |= set(detail.actions)
                    self.reached["a turn settled by its stakes"] += 1
                case "asked":
                    self._storyteller(detail)
                case "failed" if detail.role == "referee":
                    self._unsettled = []
                    self.awaited -= set(detail.actions)
                case "drafted":
                    self._shown(detail)
                case "sent":
                    self._shown(detail)
                    self._sent(detail)
                    if not (typed_in_dm and detail.kind == "error"):  # A DM has its own language.
                        self._in_one_language(detail)
        self._parting_lang = None
        if status.kind != "error":
            self._shown(status)
            self._in_one_language(status)
            assert says(status, "status.turn", [self.lang]), f"/status is not in {self.lang}"

    def read_in_a_log(self, text, posted):
        """It holds nothing that the chat has not seen, and no scene that was stopped."""
        leaked = secrets_in(text) - secrets_in("\n".join(map(text_of, posted)))
        assert not leaked, f"{leaked} reached the log:\n{text}"
        told = [line for line in text.splitlines() if not re.match(r"\[.{5}\] <(?!Moss)", line)]
        for action in self.actions.named_in(text):
            assert not action.whispered, f"{action} was whispered, and is in the log:\n{text}"
        for action in self.actions.named_in("\n".join(told)):
            assert action not in self.stopped, f"{action} was stopped, and is in the log:\n{text}"
            self.reached["a story read in a log"] += 1

    def _read_ledger(self, status):
        """Nothing lands twice, and only a rewind takes anything back."""
        entries = ENTRY.findall(status.text)
        now = {self.actions[f"deed{number}"]: fate == "won" for fate, number in entries}
        tally = 0 if status.kind == "error" else int(_TALLY.search(status.text)[1])
        assert tally == len(entries) == len(now), f"The tally is {tally}, for {entries}"
        before, restored, self.ledger, self._restored = self.ledger, self._restored, now, None
        if restored:
            assert restored(now), f"The ledger went from {list(before)} to {list(now)}"
            self._landed_on(list(now)[-1] if now else None)
            return
        assert list(now.items())[: len(before)] == list(before.items()), f"{before} became {now}"
        for action in list(now)[len(before) :]:
            assert action not in self._landed, f"{action} landed twice"
            assert action not in self._withdrawn, f"{action} landed after it was taken back"
            self._landed.add(action)

    def _landed_on(self, last):
        """A turn that was settled and never told is told when a rewind leads to it."""
        self._latest = self._turn_of[last] if last and last not in self._buried else []
        turn = set(self._latest)
        if turn & self.stopped:
            self.reached["a rewind to a stopped scene"] += 1
        elif self.game and self.game.running and not turn & (self._ever_told | self._forgotten):
            self.awaited |= turn
            self.reached["a rewind to an untold turn"] += bool(turn)

    def _ruling(self, call):
        assert call.lang == self.lang, f"The Referee was asked for {call.lang}"
        self._unsettled = [each for each in call.actions if each.manner != "impossible"]
        self._turn_of |= dict.fromkeys(call.actions, self._unsettled)
        self._game_of |= dict.fromkeys(call.actions, self.game)
        self.awaited -= {each for each in call.actions if each.manner == "impossible"}
        self.reached["a turn of a party that has split"] += "(away, at " in call.prompt
        self.reached["a shared turn"] += len(self._unsettled) > 1
        for secret in call.tried - self.known_to(TABLE):
            what = "a whisper" if secret.startswith("hush") else f"a secret in {call.lang}"
            self.reached[f"the Referee tried to leak {what}"] += 1
        self.reached[f"a ruling in {self.lang}, in {self.game.seed}"] += 1
        if self.lang != self.game.begun_in:
            game = f"{self.game.seed} begun in {self.game.begun_in}"
            self.reached[f"a ruling after /language {self.lang}, in {game}"] += 1

    def _outcome(self, call):
        assert set(call.actions) <= set(self._unsettled), f"{call.actions} are not being played"
        if not self._begun_in_another_language.intersection(call.actions):
            assert call.lang == self.lang, f"An outcome was asked for in {call.lang}"

    def _storyteller(self, call):
        self._telling(call.actions, f"the {call.role}")
        listener = next((each.who for each in call.actions if each.whispered), TABLE)
        self._sees_loot(call.prompt, listener)
        leaked = secrets_in(call.prompt) - self.known_to(listener)
        assert not leaked, f"{leaked} reached the {call.role}, for {listener}:\n{call.prompt}"
        if call.role == "voice":
            heard = [each for each in self.actions.named_in(call.prompt) if each.out_of_earshot]
            assert not heard, f"Moss was not there for {heard}"
        if not self._begun_in_another_language.intersection(call.actions):
            assert call.lang == self.lang, f"The {call.role} was asked for {call.lang}"

    def _telling(self, actions, by):
        for action in actions:
            assert action not in self.stopped, f"{action} was stopped, and is told by {by}"
            unlisted = action.manner == "narration" or action in self._edited | self._staked
            assert unlisted or action in self.ledger, f"{action} does not stand, and {by} tells it"
        if actions:
            self._latest = self._turn_of[actions[0]]
            if set(self._unsettled) & set(actions):
                self._unsettled = []
                self._close_all("luck", "approve ruling")
            if not set(self._latest) & set(self.ledger):
                self._buried |= set(list(self.ledger)[-1:])

    def _shown(self, output):
        reader = output.to.id if output.to.private else TABLE
        assert INVENTED not in text_of(output), "Words were put in a player's mouth"
        secrets = secrets_in(text_of(output))
        if not (self.game and self.game.looked and reader == self.game.keeper):
            self._sees_loot(text_of(output), reader)
            leaked = secrets - self.known_to(reader)
            assert not leaked, f"{leaked} reached {reader}: {output.text}"
            if output.kind in (*_TELLINGS, "secret") and secrets & {"well", "letter"}:
                self.reached[
                    f"a secret arrived {'by DM' if output.to.private else 'in public'}"
                ] += 1
        if output.kind in _TELLINGS:
            self._telling(self.actions.named_in(output.text), f"a {output.kind}")

    def _sees_loot(self, text, reader):
        """It is private for as long as the game lasts in which it was picked up."""
        for action in (self.actions[f"deed{number}"] for number in LOOT.findall(text)):
            if self._game_of[action] is self.game and self.game.running:
                assert reader == action.who, f"What {action} picked up reached {reader}: {text}"
                self.reached["a private item shown to its owner"] += 1

    def _sent(self, output):
        for fault in ("play.fault", "play.not_told", "play.not_saved", "play.database_down"):
            assert not says(output, fault), f"The bot is at fault: {output.text}"
        assert not says(output, "play.void"), f"A sound ruling was void: {output.text}"
        if output.kind in _TELLINGS:
            self._close_all("approve story")
            for action in self.actions.named_in(output.text):
                assert output.kind not in self._told[action], f"{action} was told twice"
                self._told[action].add(output.kind)
                self._ever_told |= set(self._turn_of[action])
                self.awaited -= set(self._turn_of[action])
        elif output.kind == "roll" and not says(output, "decks.drawn"):
            self._roll(output)
        elif accept := button(output, "console.accept"):
            self._close_all(*_APPROVALS)
            phase = "approve story" if says(output, "console.story") else "approve ruling"
            self.questions.append(Question(phase, output.to.id, output, accept))

    def _roll(self, output):
        if self._second_chances:
            self._second_chances -= 1
            return
        who = next(name for name in PEOPLE if name in output.text)
        turn = self._unsettled or self._latest  # Its Narrator may be asked before its dice arrive.
        checks = [a for a in turn if a.manner == "check" and a.who == who]
        due = [action for action in checks if action not in self._rolled]
        assert due, f"{who} rolled again, for {checks}: {output.text}"
        self._rolled.add(due[0])
        if keep := button(output, "sheets.keep_roll"):
            self.questions.append(Question("luck", who, output, keep))

    def _in_one_language(self, output):
        if output.kind not in _TELLINGS:
            spoken = output.lang in (self.lang, self._parting_lang)
            foreign = foreign_words(output, output.lang)
            assert spoken and not foreign, f"Not in {self.lang}: {output.text}"

    def _won(self):
        earlier = self.game.earlier if self.game else ()
        return [*earlier, *(action for action, won in self.ledger.items() if won)]

    def known_to(self, reader):
        """The secrets that the actions which stand have earned, and one's own whispers."""
        stand = [*self._won(), *self._staked]
        found = (action for action in stand if action.finds)
        own = (each for each in self.actions.values() if each.whispered and each.who == reader)
        earned = {a.finds for a in found if a.finder in (TABLE, reader)}
        return earned | {a.hush for a in own} | self._erased

    def owed_to(self, reader):
        """The secrets that /status must show them. One who was forgotten begins anew."""
        lost = self._forgotten | self._left_behind
        public = self.known_to(TABLE)  # Of an earlier story, /campaign has those.
        found = (a for a in self._won() if a.finds and (a in self.ledger or a.finds not in public))
        return {
            action.finds
            for action in found
            if action.finder == TABLE or (action.finder == reader and action not in lost)
        }
