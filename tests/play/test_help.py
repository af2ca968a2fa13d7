import pytest

from core.commands import COMMANDS
from core.messages import Chat, Person


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("/help roll", "Such as 1d100"),
        ("/help /ROLL 2d6", "`.rh`"),
        ("/help command:keeper", "ask or steer the Referee"),
        ("/help keeper", "/secrets"),
        ("/help in a group", "/whisper"),
        ("/help 掷骰", "Such as 1d100"),
        ("/help staging", "on, text"),
        (".help ra", "`.ra` is short for `/check`"),
        ("。help 。rah", "/check hidden:yes"),
        ("/help sc", "`.sc 1/1d6`"),
        ("/help 理智检定", "`/sanity`"),
        ("。help检定", "/check skill"),
        ("/help push", "`/retake push`"),
        ("/help death save", "which this chat is not using"),
        ("/help gm reveal", "for them alone"),
        ("/help steer", "`/gm steer`"),
        ("/help whipser", "Did you mean `/help whisper`?"),
        ("/help santy", "Did you mean `/help sanity`?"),
        ("/help jump", "lists them"),
        ("/help ...", "lists them"),
    ],
)
async def test_help_explains_one_thing_by_any_of_its_names(dry_club, typed, said):
    await dry_club.say("ann", "/rules coc7")
    assert said in await dry_club.say("ann", typed)


@pytest.mark.parametrize("lang", ["en", "zh"])
async def test_all_that_help_offers_is_explained(dry_club, lang):
    await dry_club.say("ann", f"/language {lang}")
    chat, ann = Chat(platform="club", id="table"), Person(platform="club", id="ann", name="ann")
    dotted = await dry_club.engine.complete(chat, ann, "help", "command", ".")
    assert (".ra", ".ra") in dotted
    for topic in [*(f"/{c.name}" for c in COMMANDS.values() if c.listed), *dict(dotted)]:
        said = await dry_club.say("ann", f"/help {topic}")
        assert said.kinds == ["notice"], topic
        assert said.text != f"`{topic}`", f"{topic} needs a line in examples.yaml"


async def test_a_cry_for_help_is_an_action(club):
    assert (await club.say("ann", ". Help!")).of("story")
