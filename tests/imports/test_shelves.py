import json

import pytest

from core.content.importing import shelving
from core.content.library import Library
from core.messages import File
from tests.doubles.club import DM
from tests.doubles.drafts import SEED_DRAFT
from tests.doubles.model import Fail
from tests.imports import files
from tests.imports.files import DICE_POOL, LIGHTHOUSE, card, entry, text_file

SEED = text_file("Lighthouse.md", LIGHTHOUSE)


async def listed(club, who="ann", chat="table"):
    return (await club.say(who, "/seeds", chat))[0].data["seeds"]


async def test_a_seed_belongs_to_its_chat_and_outlasts_a_restart(dry_club):
    saved_on_windows = File(
        name=SEED.name, data=LIGHTHOUSE.replace("\n", "\r\n").encode("utf-8-sig")
    )
    report = await dry_club.say("ann", "/import", file=saved_on_windows, in_sight=True)
    assert "The Lighthouse (lighthouse)" in report and "secrets: 1" in report
    assert "Everyone here can open that file" in report

    await dry_club.restart()
    assert "lighthouse" not in await listed(dry_club, chat="elsewhere")
    assert "The lamp has gone out." in await dry_club.say("bob", "/newgame The Lighthouse")
    assert "oil money" not in dry_club.heard


async def test_what_is_sent_by_dm_is_its_senders_alone_at_any_table(dry_club):
    await dry_club.say("ann", "/import", DM, file=SEED)
    assert "lighthouse" not in await listed(dry_club, "bob")
    assert (await dry_club.say("bob", "/newgame lighthouse")).kinds == ["error"]
    assert (await dry_club.say("ann", "/newgame lighthouse")).of("story")


@pytest.mark.parametrize(("front", "title"), [("", "Beside"), ("---\ntitle: Own\n---\n", "Own")])
async def test_a_title_file_counts_on_a_shelf_as_in_a_folder(dry_club, tmp_path, front, title):
    texts = {
        "lamp.json": '{"title": "Beside", "content": "lamp.md"}',
        "lamp.md": f"{front}# Heading\n## Opening\nDusk.",
    }
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
        await dry_club.say("ann", "/import", file=text_file(name, text))
    assert Library(tmp_path).read("lamp", "en").title == title
    assert "Dusk." in await dry_club.say("ann", f"/newgame {title}")


async def test_a_translation_joins_its_seed(dry_club):
    await dry_club.say("ann", "/import", file=SEED)
    chinese = text_file("lighthouse.zh.md", "# 灯塔\n\n## 开局设定\n\n灯灭了。\n")
    assert "zh translation" in await dry_club.say("ann", "/import", file=chinese)
    assert "灯灭了" in await dry_club.say("ann", "/newgame lighthouse zh")


async def test_a_table_shares_the_rule_pack_that_one_of_it_brings(dry_club):
    await dry_club.say("ann", "/import", DM, file=text_file("gritty.yaml", DICE_POOL))
    assert (await dry_club.say("bob", "/rules gritty")).kinds == ["error"]
    await dry_club.say("ann", "/rules gritty")
    assert "gritty" in await dry_club.say("bob", "/rules")
    assert (await dry_club.say("bob", "/check wits")).of("roll")


async def test_a_rule_pack_outlasts_the_imported_one_that_it_extends(dry_club):
    for name, parent in (("gritty", "coc7"), ("grittier", "gritty")):
        await dry_club.say("ann", "/import", file=text_file(f"{name}.yml", f"extends: {parent}"))
    await dry_club.say("ann", "/shelf remove gritty")
    await dry_club.say("ann", "/rules grittier")
    dry_club.rolls(1)
    assert (await dry_club.say("ann", "/check listen"))[0].data["level"] == "critical"


async def test_a_skill_can_be_turned_on(club, model):
    await club.say("ann", "/import", file=text_file("SKILL.md", files.SKILL))
    await club.say("ann", "/skills on slow-burn")
    await club.say("ann", "I wait")
    assert "End scenes on a question." in model.shown("ruling", "narrator")


async def test_who_may_change_a_chats_shelf(dry_club):
    await dry_club.say("ann", "/import", file=SEED)
    assert "Someone else imported" in await dry_club.say("bob", "/import", file=SEED)
    assert "Someone else imported" in await dry_club.say("bob", "/shelf remove lighthouse")
    assert "It replaces" in await dry_club.say("ann", "/import", file=SEED)

    await dry_club.say("cat", "/newgame lighthouse")
    other = text_file("other.md", LIGHTHOUSE)
    assert "only its keeper, cat" in await dry_club.say("ann", "/import", file=other)
    assert "is removed" in await dry_club.say("bob", "/shelf remove lighthouse", admin=True)
    assert "lighthouse" not in await listed(dry_club)
    assert "The Lighthouse" in await dry_club.status()


async def test_a_stranger_to_the_model_cannot_import(open_club, model):
    club = await open_club(model, access={})
    assert (await club.say("eve", "/import", file=SEED)).kinds == ["error"]
    assert "Imported" in await club.say("owner", "/import", file=SEED)


async def test_an_imported_seed_cannot_choose_the_model(open_club, model):
    club = await open_club(model)
    seed = text_file("x.md", "---\nnpcs: {ada: {name: Ada, model: costly}}\n---\n" + LIGHTHOUSE)
    assert "choice of model" in await club.say("ann", "/import", file=seed)
    await club.say("ann", "/newgame x")
    model.rules({"kind": "talk", "success": {"speak": [{"npc": "ada", "intent": "Hello"}]}})
    await club.say("ann", "I greet Ada")
    assert model.asked("voice")[0].body["model"] != "costly"


async def test_a_full_shelf_refuses_and_keeps_what_it_had(dry_club, monkeypatch):
    monkeypatch.setattr(shelving, "MAX_TEXT_BYTES", 1000)
    await dry_club.say("ann", "/import", file=SEED)
    longer = text_file(SEED.name, LIGHTHOUSE.replace("gone out", "gone " * 300))
    assert "A chat keeps at most" in await dry_club.say("ann", "/import", file=longer)
    assert "The lamp has gone out." in await dry_club.say("ann", "/newgame lighthouse")


def bomb():
    """It claims to hold far more than it does, which is all that is looked at."""
    data = bytearray(files.zip_of({"pack.yaml": "name: a"}))
    at = data.index(b"PK\1\2") + 24
    data[at : at + 4] = (10**9).to_bytes(4, "little")
    return bytes(data)


def pack(**changes):
    return files.zip_of(files.pack_members(**changes))


def nested(depth):
    return json.dumps(card()).replace('"Mira"', "[" * depth + "]" * depth).encode()


BAD = {
    "is empty": ("a.md", b" \n"),
    "is not UTF-8": ("a.md", "## 开局设定\n\n灯灭了。".encode("gbk")),
    "not UTF-8 text": ("a.json", json.dumps(card()).encode("utf-16")),
    "cannot be played": ("a.md", b"---\nplaces: {a: {name: A, exits: [b]}}\n---\n"),
    "needs a model": ("a.txt", b"The vicar did it."),
    "not a kind of file": ("a.docx", b"\0\1\2"),
    "is damaged": ("a.docx", files.zip_of({"word/document.xml": "<document/>"})),
    "Save it as DOCX": ("a.epub", files.zip_of({"mimetype": "application/epub+zip"})),
    "a.rtf is a kind of document": ("a.rtf", rb"{\rtf1 The vicar did it.}"),
    "effects.0.sytem: there is no 'sytem'": (
        "a.md",
        b"---\nhooks: {a: {at: start, effects: [{do: system, system: b, sytem: c}]}}\n---\n",
    ),
    "not valid JSON: it cannot be read past line 1": ("a.json", b'{"name": '),
    "not a character card": ("a.json", b'{"name": "left-pad", "version": "1"}'),
    "nested deeper": ("a.json", nested(100)),
    "limit of 64 levels": ("a.json", nested(100_000)),
    "limit of 5 MB": ("a.json", b"{" + b" " * 5_000_000 + b"}"),
    "limit of 1000 lorebook entries": (
        "a.json",
        json.dumps(card(*[entry(["a"], "b")] * 1001)).encode(),
    ),
    "macros add more": (
        "a.json",
        json.dumps(card(description="{{addvar::a::x{{getvar::a}}}}" * 60)).encode(),
    ),
    "not as a photo": ("a.jpg", files.picture("JPEG")),
    "has no character card": ("a.png", files.png(chara=card())[:40]),
    "damaged zip": ("a.zip", pack()[:-30]),
    "no manifest": ("a.zip", files.zip_of({"a.md": "Buy milk."})),
    "leads outside": ("a.zip", pack(**{"seeds/../../escape.md": LIGHTHOUSE})),
    "unpacks to more": ("a.zip", bomb()),
    "newer Talekeeper": ("a.zip", pack(**{"pack.yaml": "name: coast\nformat: 2\nnew: 1"})),
    "is at fault: name": ("a.zip", pack(**{"pack.yaml": "name: ../up"})),
    "not a picture": ("a.zip", pack(**{"media/ada.png": "#!/bin/sh"})),
    "lore/z.json is not valid": ("a.zip", pack(**{"lore/z.json": "{"})),
}


async def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(dry_club):
    for cause, (name, data) in BAD.items():
        said = await dry_club.say("ann", "/import", file=File(name=name, data=data))
        assert said.kinds == ["error"] and cause in said, (cause, said.text)
    assert "limit of 20 MB" in await dry_club.say("ann", "/import", file_fault="too_large")
    assert "don't fetch" in await dry_club.say("owner", "/import https://packs.example/a.zip")
    assert "with a file" in await dry_club.say("ann", "/import")
    assert "Nothing has been imported" in await dry_club.say("ann", "/shelf")


async def test_a_pack_comes_whole_and_without_its_code(open_club, model):
    club = await open_club(model)
    members = files.pack_members(**{"setup.py": "print(1)", "__MACOSX/._x": ""})
    zipped_folder = files.zip_of({f"coast-main/{name}": data for name, data in members.items()})
    report = await club.say("ann", "/import", DM, file=File(name="a.zip", data=zipped_folder))
    assert "Coast tales, version 1.10" in report and "lists its stories" in report
    assert "not content (1): coast-main/setup.py" in report

    assert {"lighthouse", "mira"} <= {*await listed(club)}
    await club.say("ann", "/newgame lighthouse")
    await club.say("ann", "I light the lamp")
    assert "whale oil" in model.shown("ruling")
    assert "gritty" in await club.say("bob", "/rules")
    await club.say("ann", "/shelf remove coast", DM)
    assert "mira" not in await listed(club)


@pytest.mark.parametrize("name", ["vicar.txt", "vicar.pdf"])
async def test_an_adventure_becomes_a_seed(open_club, model, name):
    club, words = await open_club(model), "The vicar hid the bell."
    model.always["world"] = SEED_DRAFT
    data = files.pdf(words) if name.endswith("pdf") else words.encode()
    said = await club.say("ann", "/import", file=File(name=name, data=data))
    assert words in model.shown("world")
    assert [each.file.name for each in said if each.file] == ["vicar.md"]
    assert not any(each.file for each in said.in_chat())
    assert (await club.say("ann", "/newgame vicar")).of("story")


async def test_a_story_is_not_mistaken_for_a_skill_nor_an_adventure_for_a_seed(dry_club):
    async def sent(text):
        return await dry_club.say("ann", "/import", file=text_file("vicar.md", text))

    described = "---\nname: vicar\ndescription: My one-shot\n---\n"
    acts = "## Places\nThe vicar hid it here.\n" + "".join(f"## Act {n}\nText.\n" for n in "123")
    assert "The seed The Lighthouse" in await sent(described + LIGHTHOUSE)
    assert "needs a model" in await sent(acts)
    assert "needs a model" in await sent("---\ntitle: Vicar\ndescription: Mine\n---\n" + acts)
    assert "read all that is under Opening, Places" in await sent("## Opening\nDusk.\n" + acts)
    assert "The skill vicar" in await sent(described + "Be dry.")


async def test_the_briefing_is_all_that_is_public_and_no_more(dry_club):
    known = text_file("Lighthouse.md", LIGHTHOUSE + "\n## Known\n\n- Ada has the key.\n")
    await dry_club.say("ann", "/import", file=known)
    await dry_club.say("ann", "/seeds lighthouse")
    assert "\n- Ada has the key." in (await dry_club.press("bob", "Read the briefing"))[0].text

    await dry_club.say("ann", "/newgame lighthouse")
    await dry_club.say("ann", "/shelf remove lighthouse")
    assert "…" not in await dry_club.say("bob", "/seeds")  # No bundled blurb is cut short.
    assert "Ada has the key." in await dry_club.press("bob", "Briefing for this game")
    assert "oil money" not in dry_club.heard


async def test_an_adventure_that_the_model_fails_leaves_nothing(open_club, model):
    club = await open_club(model)
    model.always["world"] = Fail(401)
    assert (await club.say("ann", "/import", file=text_file("a.txt", "A bell."))).of("error")
    assert "Nothing has been imported" in await club.say("ann", "/shelf")


async def test_the_operators_seeds_count_whatever_their_editor_named_them(open_club, tmp_path):
    (folder := tmp_path / "own").mkdir()
    for name in ("a.MD", "b.txt", "c.markdown", "README.md"):
        (folder / name).write_text(LIGHTHOUSE)
    club = await open_club(seeds=folder)
    assert {"a", "b", "c", "README"} & {*await listed(club)} == {"a", "b", "c"}
    assert "The lamp has gone out." in await club.say("ann", "/newgame b")


async def test_the_stories_can_be_paged_and_read_about_without_spoilers(open_club, tmp_path):
    (folder := tmp_path / "own").mkdir()
    for n in range(12):
        text = LIGHTHOUSE.replace("The Lighthouse", f"Tale {n:02}") + "\n## Goal\n\nRelight it.\n"
        (folder / f"a{n:02}.md").write_text(text)
    club = await open_club(seeds=folder)
    first = await club.say("ann", "/seeds")
    assert "Tale 09" in first and "Tale 10" not in first and "a11" in first[0].data["seeds"]
    assert "Tale 10" in await club.press("ann", "Next page")
    await club.press("ann", "Read about")
    assert "Relight it." in await club.press("ann", "Tale 11")
    assert "**Tale 11**" in (await club.press("ann", "Play Tale 11")).of("story")
    assert "oil money" not in club.heard
