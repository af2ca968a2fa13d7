"""Two players fight, in any order with all that can interrupt them. `brawl.py` checks it."""

import shutil
import sys
from collections import Counter
from itertools import count

from hypothesis import note
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from tests.any_order.brawl import KEEPER, PLAYERS, Brawl
from tests.any_order.evenings import pick, picks, play_evenings
from tests.any_order.story import HERE

MUST_REACH = (
    "a fight by ruling",
    "a fight at a table",
    "a wound that landed once",
    "will act when",
    "Do you react",
    "a question that lapsed",
    "played for them",
)

people = st.sampled_from(list(PLAYERS))
deeds = st.sampled_from(
    ["I hit it", "/attack golem", "/cast magic missile at golem", "/fight dodge", "/pass", 0, 0, -1]
)
moments = st.tuples(
    st.lists(st.tuples(people, deeds), min_size=1, max_size=2),
    st.sampled_from([None, None, None, "referee", "narrator"]),
    st.sampled_from([True, False]),
)


class AnyFight(RuleBasedStateMachine):
    def __init__(self, database, seeds, reached, in_a_game):
        super().__init__()
        self.brawl, self.in_a_game = Brawl(database, seeds, reached), in_a_game

    @initialize()
    def sit_down(self):
        self.brawl.sit_down(self.in_a_game)

    def teardown(self):
        try:
            if not sys.exception():
                self.brawl.wind_up()
        finally:
            note("\n".join(self.brawl.transcript))
            self.brawl.club.close()

    def at(self, moment):
        """A few blows, the last of which may wait on the model. A number is a button."""
        (blows, held, by_ruling), brawl = moment, self.brawl
        brawl.release()
        brawl.begin(by_ruling and self.in_a_game)
        brawl.reached["a fight at a table"] += bool(brawl.tracker and not self.in_a_game)
        for n, (who, deed) in enumerate(blows, 1):
            brawl.model.holding |= {held} if held and n == len(blows) else set()
            if isinstance(deed, str):
                brawl.say(who, deed)
            elif brawl.tracker:
                brawl.press(lambda buttons, deed=deed: buttons[deed])
        return brawl

    @rule(moment=moments)
    def look(self, moment):
        self.at(moment).look()

    @rule(moment=moments, at_a_question=st.sampled_from([True, False]), restart=st.booleans())
    def time_passes(self, moment, at_a_question, restart):
        brawl = self.at(moment)
        if at_a_question and not brawl.model.held:
            brawl.provoke()
        if restart:
            brawl.after("The bot restarts.", brawl.club.stop_and_start)
        brawl.wait()

    @rule(moment=moments, who=people, typed=st.sampled_from(["/x", "/retry", "/save one"]))
    def interrupt(self, moment, who, typed):
        self.at(moment).say(who, typed)

    @rule(moment=moments, typed=st.sampled_from(["/undo", "/load one", "/fight undo"]))
    def go_back(self, moment, typed):
        brawl = self.at(moment)
        brawl.health = None
        brawl.say(KEEPER, typed)

    @rule(
        moment=moments,
        typed=st.sampled_from(
            ["/gm mode auto", "/gm mode approve", "/gm mode manual", "/gm skip", "/fight end"]
        ),
    )
    def keep(self, moment, typed):
        self.at(moment).say(KEEPER, typed)

    @rule(moment=moments, meanwhile=moments, typed=st.sampled_from(["/away", "/leave"]))
    def step_out(self, moment, meanwhile, typed):
        self.at(moment).say("Bob", typed)
        self.at(meanwhile).say("Bob", "/join")

    @rule(moment=moments, which=picks, who=people)
    def press_an_old_button(self, moment, which, who):
        brawl = self.at(moment)
        if offers := [each for each in brawl.club.heard.of("tracker") if each.buttons]:
            brawl.say(who, "[an old button]", press=pick(offers, which).buttons[0].id)

    @rule(moment=moments, which=picks)
    def repeat_an_input(self, moment, which):
        brawl = self.at(moment)
        assert not brawl.hand_in(pick(brawl.inputs, which)), "An input took effect twice"

    @rule(moment=moments, role=st.sampled_from(["referee", "narrator"]))
    def the_model_fails(self, moment, role):
        self.brawl.model.failing.add(role)
        self.at(moment)


def test_whatever_interrupts_a_fight_it_keeps_its_promises(tmp_path, monkeypatch, empty_database):
    (seeds := tmp_path / "seeds").mkdir()
    shutil.copy(HERE / "crypt.md", seeds)
    evenings, reached = count(), Counter()

    def evening():
        n = next(evenings)
        database = shutil.copy(empty_database, tmp_path / f"{n}.db")
        return AnyFight(database, seeds, reached, in_a_game=n % 4 != 2)

    play_evenings(evening, monkeypatch, reached, MUST_REACH, quick_games=4, steps=8)
