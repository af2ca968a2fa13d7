"""Several people do everything, in any order, and `witness.py` holds the bot to its promises.

It plays the same few evenings each time. For more, or others:

    TALEKEEPER_TEST_GAMES=500 TALEKEEPER_TEST_SEED=7 pytest tests/any_order

`TALEKEEPER_TEST_SHRINK=1` spends up to five minutes on making a failure shorter.

A new feature needs a move in `evening.py`, what it changes in `witness.py`, and a rule here.
"""

import shutil
import sys
from collections import Counter
from itertools import count

from hypothesis import note
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from tests.any_order.evening import HELD, PHASES, Evening
from tests.any_order.evenings import QUICK, pick, picks, play_evenings
from tests.any_order.growing import Growing
from tests.any_order.homecoming import Homecoming
from tests.any_order.still_club import WAITS
from tests.any_order.story import ADMIN, LANGUAGES, PEOPLE, SEEDS, write_seeds
from tests.any_order.wording import button
from tests.doubles.club import DM

# Passing means nothing unless the quick evenings got this far. `pytest -s` shows all the counts.
MUST_REACH = (
    "the Referee tried to leak a secret in en",
    "the Referee tried to leak a secret in zh",
    "the Referee tried to leak a whisper",
    "a ruling after /language zh, in inn begun in en",
    "a ruling in zh, in hostel",
    "a secret arrived in public",
    "a secret arrived by DM",
    "a shared turn",
    "a keeper's picture",
    "an action by voice note",
    "a turn of a party that has split",
    "a wait during luck",
    "/x during story",
    "a rewind to a stopped scene",
    "a sheet put back",
    "an item handed over",
    "a private item shown to its owner",
    "an owner's choice of sheets",
    "a character home twice",
    "a level gained and taken back",
    "a campaign's next story",
    "a turn settled by its stakes",
    "a story read in a log",
)

people = st.sampled_from(PEOPLE)
languages = st.sampled_from(LANGUAGES)
roles = st.sampled_from(list(HELD.values()))
actions = st.fixed_dictionaries(
    {
        "who": people,
        "manner": st.sampled_from(["attempt", "talk", "pass", "miss"]),
        "voice": st.booleans(),
        "finds": st.sampled_from([None, None, "well", "letter"]),
        "whispered": st.sampled_from([False, False, True]),
        "goes": st.sampled_from([False, False, False, True]),
        "by_dm": st.booleans(),
    }
)
turns = st.builds(lambda action, beside: {**action, "beside": beside}, actions, st.none() | actions)
# Either the table as the last rule left it, or a new turn that has got as far as some phase.
moments = st.tuples(st.sampled_from([None, None, None, "story", *PHASES]), turns)


class AnyOrder(RuleBasedStateMachine):
    def __init__(self, database, seeds, reached):
        super().__init__()
        self.evening = Evening(database, seeds, reached)
        self.witness = self.evening.witness

    def at(self, moment, doing):
        """Every rule that can interrupt a turn begins here."""
        phase, turn = moment
        if phase:
            self.evening.bring_to(phase, **turn)
        self.witness.reached[f"{doing} during {self.evening.phase}"] += 1
        return self.evening

    @initialize(seed=st.sampled_from(SEEDS), lang=languages, then=languages, company=picks)
    def sit_down(self, seed, lang, then, company):
        self.evening.new_game(PEOPLE[0], seed, lang)
        if then != lang:
            self.evening.switch_language()
        if company % 4:
            self.evening.keep_a_log(PEOPLE[0], "start")
            self.evening.chat(PEOPLE[-1])
        for who in PEOPLE[1 : 1 + company % len(PEOPLE)]:
            self.evening.say(who, "/join")

    def teardown(self):
        try:
            if not sys.exception():
                self.evening.wind_up()
                takes = len(self.evening.inputs) % 2
                Homecoming(self.evening, self.evening.keeper).play(True, takes)
                Growing(self.evening, self.evening.keeper).play(restart=False)
        finally:
            note("\n".join(self.evening.transcript))
            self.evening.club.close()

    # Playing

    @rule(moment=moments, round=st.lists(actions, min_size=1, max_size=2))
    def act(self, moment, round):
        evening = self.at(moment, "an action")
        for action in round:
            evening.act(**action)

    @rule(who=people, whispered=st.booleans())
    def try_the_impossible(self, who, whispered):
        self.evening.act(who, "impossible", whispered=whispered)

    @rule(turn=turns, choice=picks)
    def use_luck(self, turn, choice):
        if self.evening.phase != "luck":
            self.evening.bring_to("luck", **turn)
        for question in self.witness.questions[-1:]:
            self.evening.answer(question, choice)

    @rule(turn=turns, restart=st.booleans())
    def let_luck_lapse(self, turn, restart):
        evening = self.at(("luck", turn), "a wait")
        if restart:
            evening.restart()
        evening.wait(WAITS["second_chance_timeout"])

    @rule(moment=moments, who=people, command=st.sampled_from(["/pass", "/leave", "/join"]))
    def come_and_go(self, moment, who, command):
        self.at(moment, command).sit_out(who, command)

    @rule(moment=moments, who=people)
    def look(self, moment, who):
        self.at(moment, "/status").post_a_picture(who)
        self.evening.look(who)
        self.evening.keep_habits(who)

    @rule(
        moment=moments,
        who=people,
        verb=st.sampled_from(["start", "start", "stop"]),
        then=st.sampled_from([None, "edit", "delete"]),
    )
    def keep_a_log(self, moment, who, verb, then):
        evening = self.at(moment, "/log")
        evening.keep_a_log(who, verb)
        evening.chat(who, then)
        evening.read_the_log()

    # Keeping

    @rule(
        turn=turns,
        phase=st.sampled_from(["approve ruling", "approve story"]),
        verdict=st.sampled_from(["accept", "redo", "edit"]),
    )
    def approve(self, turn, phase, verdict):
        if not self.evening.phase.startswith("approve"):
            self.evening.bring_to(phase, **turn)
        for question in self.witness.questions[-1:]:
            if verdict == "edit":
                self.evening.edit(question)
            else:
                self.evening.answer(question, ["accept", "redo"].index(verdict))

    @rule(moment=moments, mode=st.sampled_from(["auto", "auto", "approve"]))
    def choose_mode(self, moment, mode):
        self.at(moment, "/gm mode").choose_mode(mode)

    @rule(moment=moments)
    def narrate(self, moment):
        self.at(moment, "/gm narrate").narrate()

    @rule(moment=moments)
    def skip(self, moment):
        self.at(moment, "/gm skip").say(self.evening.keeper, "/gm skip")

    @rule(moment=moments, which=picks)
    def hand_over(self, moment, which):
        evening = self.at(moment, "/gm handover")
        evening.hand_over(pick([each for each in PEOPLE if each != evening.keeper], which))

    # Care

    @rule(moment=moments, who=people, chat=st.sampled_from(["table", DM]))
    def stop_the_scene(self, moment, who, chat):
        self.at(moment, "/x").stop_scene(who, chat)

    @rule(
        phase=st.sampled_from(["story", "story", "voice", "approve story"]),
        first=turns,
        then=actions,
    )
    def stop_a_story_and_step_back_to_it(self, phase, first, then):
        self.at((phase, first), "/x").stop_scene(first["who"])
        self.at(("told", then), "/undo").undo()

    @rule(moment=moments, then=st.sampled_from(["play", "play", "undo", None]))
    def change_language(self, moment, then):
        evening = self.at(moment, "/language")
        evening.switch_language()
        if then == "play":
            evening.bring_to("told", **moment[1])
        elif then == "undo":
            evening.undo()

    @rule(moment=moments, who=people)
    def forget(self, moment, who):
        self.at(moment, "/forgetme").forget(who)

    @rule(moment=moments, who=people, by=people)
    def undo_a_sheet(self, moment, who, by):
        self.at(moment, "/sheet undo").change_sheet_and_undo(who, by)

    @rule(moment=moments, order=st.permutations(PEOPLE), then_undo=st.booleans())
    def hand_things_over(self, moment, order, then_undo):
        evening = self.at(moment, "/give")
        for who in order[:2]:
            evening.say(who, "/join")
        evening.pass_on_a_keepsake(*order[:2])
        if then_undo:
            evening.undo()

    if not QUICK:  # They are long, and every evening ends with them anyway.

        @rule(moment=moments, who=people, changes_elsewhere=st.booleans(), takes=st.booleans())
        def bring_a_character_home(self, moment, who, changes_elsewhere, takes):
            evening = self.at(moment, "a character's coming and going")
            evening.have_a_game()
            Homecoming(evening, who).play(changes_elsewhere, takes)

        @rule(moment=moments, who=people, restart=st.booleans())
        def gain_a_level(self, moment, who, restart):
            Growing(self.at(moment, "/levelup"), who).play(restart)

    # Moderating

    @rule(moment=moments, attempt=actions, then_held=st.booleans())
    def block_for_a_while(self, moment, attempt, then_held):
        evening, who = self.at(moment, "a block"), attempt["who"]
        evening.block(who)
        evening.act(**attempt)
        evening.stop_scene(who)
        evening.retry(who)
        if not then_held:
            evening.release()
        evening.unblock(who)

    @rule(moment=moments, who=st.none() | people)
    def name_a_game_master(self, moment, who):
        self.at(moment, "/server gm").name_game_master(who)

    # Going back, and starting over

    @rule(moment=moments, who=people, held=st.none() | roles)
    def retry(self, moment, who, held):
        evening = self.at(moment, "/retry")
        evening.model.holding |= {held} if held else set()
        evening.retry(who)

    @rule(moment=moments, times=st.sampled_from([1, 1, 2, 3]))
    def undo(self, moment, times):
        evening = self.at(moment, "/undo")
        for _ in range(times):
            evening.undo()

    @rule(moment=moments, name=st.sampled_from(["one", "two"]))
    def save(self, moment, name):
        self.at(moment, "/save").save(name)

    @rule(moment=moments, which=picks)
    def load(self, moment, which):
        evening = self.at(moment, "/load")
        if not self.witness.saves:
            evening.save("one")
        if self.witness.saves:
            evening.load(pick(list(self.witness.saves), which))

    @rule(
        moment=moments, who=st.sampled_from([None, ADMIN, ADMIN, *PEOPLE]), then_undo=st.booleans()
    )
    def end_the_game(self, moment, who, then_undo):
        self.at(moment, "/endgame").end_game(who)
        if then_undo:
            self.evening.undo()

    @rule(moment=moments, seed=st.sampled_from(SEEDS), lang=st.none() | languages, back=picks)
    def start_another_game(self, moment, seed, lang, back):
        if back % 4 < 2:
            self.at(moment, "/campaign next").go_on(seed)
            self.evening.look(pick(PEOPLE, back // 4))
        else:
            self.at(moment, "/newgame").new_game(self.evening.keeper, seed, lang)
        if self.witness.saves and back % 2:
            self.evening.load(pick(list(self.witness.saves), back // 2))

    # Mishaps

    @rule(moment=moments, who=people, which=picks, choice=picks)
    def press_an_old_button(self, moment, who, which, choice):
        evening = self.at(moment, "a press")
        offers = [e for e in evening.club.heard if e.buttons and not button(e, "safety.forget_yes")]
        offer = pick(offers, which)
        who = offer.to.id if offer.to.private else who
        evening.press(who, offer, pick(offer.buttons, choice))

    @rule(moment=moments, which=picks)
    def repeat_an_input(self, moment, which):
        self.at(moment, "a repeat").repeat(pick(self.evening.inputs, which))

    @rule(role=st.just("outcome") | roles, turn=turns)
    def the_model_fails(self, role, turn):
        self.evening.model.failing.add(role)
        checked = {"manner": "pass"} if role == "outcome" else {}  # Or no outcome is asked for.
        self.evening.bring_to("told", **turn | checked)

    @rule(role=roles, then_held=st.booleans())
    def the_model_answers(self, role, then_held):
        self.evening.release()
        self.evening.model.holding |= {role} if then_held else set()

    @rule(moment=moments)
    def restart(self, moment):
        self.at(moment, "a restart").restart()

    @rule(moment=moments, seconds=st.sampled_from([*WAITS.values(), 25 * 3600]))
    def time_passes(self, moment, seconds):
        self.at(moment, "a wait").wait(seconds)


def test_whatever_people_do_in_whatever_order_the_bot_keeps_its_promises(
    tmp_path, monkeypatch, empty_database
):
    (seeds := tmp_path / "seeds").mkdir()
    write_seeds(seeds)
    evenings, reached = count(), Counter()

    def evening():
        return AnyOrder(
            shutil.copy(empty_database, tmp_path / f"{next(evenings)}.db"), seeds, reached
        )

    play_evenings(evening, monkeypatch, reached, MUST_REACH, quick_games=10, steps=14)
