"""The sender by itself, as the core drives it: drafts, long messages and the flood limits."""

import pytest
from telegram.error import BadRequest

from adapters.telegram.addresses import Address
from core.messages import Button, Outage, Output, Unreachable
from tests.doubles.telegram import Refused, bad_request, flood
from tests.telegram.stage import GROUP

pytestmark = pytest.mark.filterwarnings("ignore:.*retry_after.*timedelta")

DM = 1
PAGES = [f"{word} " * 700 + "end." for word in ("one", "two", "six")]


def message(text="Hello.", chat=DM, topic=None, **fields):
    return Output(to=Address(chat, topic).chat, kind="story", text=text, **fields)


def texts(telegram):
    return [post.text for post in telegram.posts]


def busiest(writes, seconds):
    times = [time for time, _ in writes]
    return max(sum(start <= time < start + seconds for time in times) for start in times)


async def test_the_final_text_replaces_a_longer_draft(sender, telegram):
    final = message("Short.", buttons=(Button(id="go", label="Go"),))
    await sender.draft(final.but(text="Once"))
    await sender.draft(final.but(text="\n\n".join(PAGES)))
    await sender.send(final)
    (post,) = telegram.posts
    assert post.versions == ["Once", PAGES[0], "Short."]
    assert post.buttons == [{"text": "Go", "callback_data": "go"}]


async def test_a_final_text_that_equals_its_draft_is_delivered(sender, telegram):
    await sender.draft(final := message())
    await sender.send(final)
    assert texts(telegram) == ["Hello."]


@pytest.mark.parametrize(
    ("text", "messages"), [("🎲 **Soon**", 1), ("x" * 4090, 2)], ids=["short", "full"]
)
async def test_a_time_is_added_for_the_readers_app_to_show(sender, telegram, text, messages):
    await sender.send(message(text, when=1_800_000_000.5, buttons=(Button(id="go", label="Go"),)))
    last = telegram.posts[-1]
    assert len(telegram.posts) == messages
    assert last.styled("date_time") == ["08:00 UTC"] and last.buttons
    assert last.entities[-1]["unix_time"] == 1_800_000_000
    assert last.entities[-1]["date_time_format"] == "wdt"


async def test_a_draft_that_someone_deleted_is_sent_anew(sender, telegram):
    await sender.draft(final := message())
    telegram.posts.clear()
    await sender.send(final)
    assert texts(telegram) == ["Hello."]


async def test_a_long_message_cut_by_an_outage_repeats_no_part(sender, telegram):
    final = message("\n\n".join(PAGES), buttons=(Button(id="go", label="Go"),))
    await sender.draft(final.but(text="one"))
    telegram.faults["sendMessage"] += [None, Refused(502, "Bad Gateway")]
    with pytest.raises(Outage) as outage:
        await sender.send(final)
    assert outage.value.retry_after is None
    await sender.send(final)
    assert texts(telegram) == PAGES
    assert [bool(post.buttons) for post in telegram.posts] == [False, False, True]


@pytest.mark.parametrize(
    ("fault", "raised"),
    [
        (bad_request("chat not found"), Unreachable),
        (Refused(403, "Forbidden: user is deactivated"), Unreachable),
        (Refused(500, "Internal Server Error"), Outage),
        (bad_request("BUTTON_URL_INVALID"), BadRequest),
    ],
)
async def test_only_a_fault_that_can_pass_keeps_a_message_waiting(sender, telegram, fault, raised):
    telegram.faults["sendMessage"].append(fault)
    with pytest.raises(raised):
        await sender.send(message())


@pytest.mark.parametrize("as_timedelta", ["true", "false"])
async def test_a_flood_wait_binds_every_topic_and_no_other_chat(
    sender, telegram, monkeypatch, as_timedelta
):
    monkeypatch.setenv("PTB_TIMEDELTA", as_timedelta)
    telegram.faults["sendMessage"].append(flood(40))
    for topic in (7, 8):
        with pytest.raises(Outage) as outage:
            await sender.send(message(chat=GROUP, topic=topic))
        assert outage.value.retry_after == 40
    await sender.draft(message(chat=GROUP))
    await sender.send(message())
    assert [post.chat for post in telegram.posts] == [DM]


async def test_a_busy_forum_stays_within_twenty_writes_a_minute(sender, telegram, clock):
    for turn in range(30):
        final = message(f"Turn {turn}.", GROUP, topic=7 + turn % 2)
        for words in range(1, 4):
            await sender.draft(final.but(text="word " * words))
            clock.time += 0.25
        try:
            await sender.send(final)
        except Outage as outage:
            clock.time += outage.retry_after
            await sender.send(final)
    assert texts(telegram) == [f"Turn {turn}." for turn in range(30)]
    assert busiest(telegram.writes, 60) == 20


async def test_drafts_leave_room_for_real_messages(sender, telegram, clock):
    story = message(chat=GROUP)
    for words in range(1, 40):
        await sender.draft(story.but(text="word " * words))
        clock.time += 1
    assert len(telegram.writes) == 10
    for final in (story, *(message(chat=GROUP) for _ in range(9))):
        await sender.send(final)
    assert clock.slept == []


async def test_a_private_chat_gets_a_burst_and_then_one_a_second(sender, clock):
    for _ in range(16):
        await sender.send(message())
    assert clock.slept == [1] * 4


async def test_all_chats_together_stay_within_thirty_a_second(sender, telegram):
    telegram.started |= set(range(1, 41))
    for chat in range(1, 41):
        await sender.send(message(chat=chat))
    assert len(telegram.posts) == 40
    assert busiest(telegram.writes, 1) == 30


async def test_a_busy_bot_drops_later_edits_and_typing_before_first_words(sender, telegram, clock):
    telegram.limited = True
    telegram.started |= set(range(1, 41))
    stories = [message("Thunder rolls on.", chat) for chat in range(1, 41)]
    for story in stories:
        await sender.draft(story.but(text="Thunder"))
        await sender.draft(story.but(text="Thunder rolls"))
        await sender.typing(story.to)
    assert texts(telegram) == ["Thunder rolls"] * 7 + ["Thunder"] * 13
    assert [method for method, _ in telegram.calls].count("sendChatAction") == 7

    await sender.send(message("Ann rolls", 40))
    assert not clock.slept
    for story in stories:
        await sender.send(story)
    assert texts(telegram).count("Thunder rolls on.") == 40 == len(telegram.posts) - 1
    assert not telegram.refused
