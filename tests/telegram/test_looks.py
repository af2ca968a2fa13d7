"""NPCs' lines, the pinned card, waits and old buttons."""

from adapters.telegram.addresses import Address
from core.messages import Output
from tests.doubles.model import held
from tests.doubles.rulings import attempt, gold, talk
from tests.doubles.telegram import Group
from tests.telegram.stage import ANN, GROUP, until


async def test_an_npcs_line_is_a_quotation_under_their_name(narrated, model):
    await narrated.say(ANN, "/newgame manor")
    model.rules(talk(grey="Warn her off"))
    model.will("voice", "Hush, @ann_b.\n\nGo *now*.")
    (line,) = (await narrated.say(ANN, "Good evening")).saying("Hush")
    assert line.styled("bold") == ["Mrs Grey"]
    assert line.styled("blockquote") == ["Hush, @ann_b.\n\nGo now."]
    assert not line.tappable


async def test_one_card_is_pinned_and_old_buttons_go_even_across_a_restart(narrated, model):
    (card,) = (await narrated.say(ANN, "/newgame manor", GROUP)).saying("Turn 0")
    await narrated.restart()
    model.rules(attempt("You find coins.", gold(5)))
    await narrated.say(ANN, "I feel under the mat", GROUP)
    assert [post for post in narrated.seen if post.pinned] == [card]
    assert "▱ Gold: 15/100" in card.text and "Suspicion" not in card.text
    labels = [button["text"] for post in narrated.seen for button in post.buttons]
    assert labels == ["Join", "Wait", "Listen", "Move on"]


async def test_a_bot_that_may_not_pin_still_keeps_its_card(stage, telegram):
    telegram.groups[GROUP] = Group()
    (card,) = (await stage.say(ANN, "/newgame manor", GROUP)).saying("Turn 0")
    await stage.tap(ANN, "study")
    assert "The study" in card.text.splitlines()[2] and not card.pinned


async def test_near_the_flood_limit_only_the_latest_card_is_shown(
    sender, telegram, clock, monkeypatch
):
    monkeypatch.setattr("adapters.waiting_cards.LOOK_EVERY", 0.001)

    def output(kind, text):
        return Output(to=Address(GROUP).chat, kind=kind, text=text, data={"game": "g"})

    await sender.send(output("status", "Turn 0"))
    for turn in range(1, 20):
        await sender.send(output("story" if turn < 16 else "status", f"Turn {turn}"))
    card = telegram.posts[0]
    assert card.versions == ["Turn 0"]
    clock.time += 60
    await until(lambda: card.versions == ["Turn 0", "Turn 19"])


async def test_a_long_wait_says_what_it_is_for_and_leaves_no_trace(narrated, model, monkeypatch):
    await narrated.say(ANN, "/newgame manor")
    monkeypatch.setattr("core.delivery.drafts._TYPING_LASTS", 0.01)
    model.will("ruling", ruling := held({"actions": []}))
    model.will("narrator", story := held("Thunder."))
    narrated.telegram.write(ANN, ANN["id"], "I wait")
    await until(lambda: "Working out what happens" in narrated.seen)
    ruling.release.set()
    await until(lambda: "Writing the story" in narrated.seen)
    assert len(narrated.seen.saying("⏳")) == 1
    story.release.set()
    await narrated.replies()
    assert "Thunder." in narrated.seen and "⏳" not in narrated.seen


async def test_buttons_that_the_first_release_noted_are_still_removed(stage):
    post, _ = (await stage.say(ANN, "/newgame manor")).button()
    noted = f'[["{post.chat}:{post.id}", "an earlier moment"]]'
    await stage.engine.set_bookmark(Address(ANN["id"]).chat, "buttons", noted)
    await stage.tap(ANN, "study")
    assert not post.buttons
