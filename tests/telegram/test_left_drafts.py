"""A draft that a stopped process left behind is finished or removed, and nothing else is."""

import asyncio

import pytest

from adapters.telegram.addresses import Address
from core.messages import Output
from tests.doubles.model import Say
from tests.telegram.stage import ANN, GROUP, until

STORY = Output(to=Address(GROUP).chat, kind="story", text="Thunder rolls on.")


async def test_a_turn_that_is_told_afresh_loses_its_draft(narrated, model, telegram, monkeypatch):
    monkeypatch.setattr("core.engine.WIND_DOWN", 0)
    monkeypatch.setattr("adapters.telegram.sender._GROUP_DRAFT_INTERVAL", 0)
    await narrated.say(ANN, "/newgame manor", GROUP)
    narrated.clock.time += 60
    stalling = Say(pieces=["Thunder ", "rolls ", "on", "."], stall_after=2)
    model.will("narrator", stalling, "Rain falls.")
    telegram.write(ANN, GROUP, "I wait")
    await until(lambda: "Thunder" in narrated.seen)
    await until_noted(narrated.engine)

    await narrated.restart()
    await narrated.replies()
    assert "Thunder" not in narrated.seen
    assert len(narrated.seen.saying("Rain falls.")) == 1

    await narrated.restart()
    await narrated.say(ANN, "/roll 1d6", GROUP)
    assert len(narrated.seen.saying("Rain falls.")) == 1


async def until_noted(engine):
    async with asyncio.timeout(20):
        while '["' not in (await engine.bookmark(STORY.to, "drafts") or ""):
            await asyncio.sleep(0.002)


@pytest.mark.parametrize(("step", "left"), [("send", [STORY.text]), ("discard", [])])
async def test_the_next_process_goes_on_with_a_draft(open_sender, telegram, step, left):
    async with open_sender() as sender:
        await sender.draft(STORY.but(text="Thunder"))
    (draft,) = telegram.posts
    async with open_sender() as sender:
        await getattr(sender, step)(STORY)
    assert [post.text for post in telegram.posts] == left
    assert all(post is draft for post in telegram.posts)


async def test_a_draft_that_cannot_be_removed_holds_up_nothing(open_sender, telegram):
    async with open_sender() as sender:
        await sender.draft(STORY)
    telegram.posts.clear()
    async with open_sender() as sender:
        await sender.send(Output(to=STORY.to, kind="roll", text="Ann rolls"))
    assert [post.text for post in telegram.posts] == ["Ann rolls"]
