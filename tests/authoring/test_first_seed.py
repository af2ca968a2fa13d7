"""A seed as someone writes it who has not read the manual."""

from io import BytesIO
from pathlib import Path

import docx
import pytest
from PIL import Image
from typer.testing import CliRunner

from bot.cli import app
from core.messages import File
from tests.imports import files

MILL = """\
---
Title: The Old Mill
System: D&D 5e
Language: English
variables:
  Noise: {max: 5}
  Door Open: {value: false}
places:
  Mill Yard:
    Description: A <b>muddy</b> yard.
    exits: [The Loft]
    image: yard.png
  the-loft: Sacks to the rafters.
npcs:
  - name: Old Tom
    location: Mill Yard
    personality: Gruff.
secrets:
  Stolen Flour: The miller sells the flour by night.
moves:
  Search the yard:
    place: mill yard
    Check: {Skill: Perception, DC: 13}
    success:
      text: Cart tracks lead away.
      effect: {do: Reveal, secret: Stolen Flour}
    fail: You find only mud.
  pick_the_lock:
    skill: sleight of hand
    difficulty: 13
    success:
      text: It clicks.
      effects: [{Do: Set, Variable: Door Open, Value: true}, {do: adjust, variable: Noise, by: 1}]
endings:
  Caught Him: {when: "Found('Stolen Flour') AND Noise > 0 and place == 'Mill Yard'"}
---
## Opening

<p>The wheel has <em>stopped</em>.<br>Tom &amp; his dog wait, 3 < 4.</p>
<script>alert("hello")</script>
<div style="display: none">The dog is a wolf.</div>

![The mill](mill.png)
"""
CHECK = "{Skill: Perception, DC: 13}"


def red():
    Image.new("RGB", (900, 500), (255, 0, 0)).save(picture := BytesIO(), "PNG")
    return picture.getvalue()


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "own").mkdir()
    (folder / "mill.md").write_text(MILL)
    (folder / "yard.png").write_bytes(red())
    return folder


def edit(folder, *edits):
    text = MILL
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    (folder / "mill.md").write_text(text, "utf-8")


def talekeeper(*arguments):
    return CliRunner().invoke(app, [*map(str, arguments)], catch_exceptions=False)


async def shows_the_picture(club):
    await club.say("ann", "/newgame mill")
    await club.engine.drain()
    card = next(each.file for each in club.heard.of("staging") if each.file)
    r, g, b = Image.open(BytesIO(card.data)).convert("RGB").resize((1, 1)).getpixel((0, 0))
    return r > 2 * max(g, b)


async def test_it_passes_the_check_and_plays_to_its_end(open_club, folder):
    checked = talekeeper("check", folder)
    assert checked.exit_code == 0, checked.output
    assert "a picture in the text is not shown" in checked.output

    club = await open_club(seeds=folder)
    opening = (await club.say("ann", "/newgame mill")).of("story").text
    assert "The wheel has *stopped*.\nTom & his dog wait, 3" in opening
    assert not any(raw in opening for raw in ("p>", "amp;", "alert", "wolf", "mill.png"))
    club.rolls(1, 20, 20)
    assert "only mud" in await club.say("ann", "Search the yard")
    assert "sells the flour" in await club.say("ann", "Search the yard")
    heard = await club.say("ann", "Pick the lock")
    assert "Sleight of Hand" in heard and "Caught Him" in heard.of("ending")


@pytest.mark.parametrize(
    ("check", "rules", "target"),
    [
        ("Perception DC 13", "", 13),
        ("{skill: Wisdom (Perception), difficulty: DC 17}", "rules: DnD5e", 17),
        ("{skill: Dexterity saving throw, difficulty: Very Hard}", "rules: 5e", 25),
        ("Perception (Hard)", "", 20),
        ("{skill: 察觉, advantage: true, dc: '11'}", "", 11),
    ],
)
async def test_a_check_is_rolled_as_it_was_meant(open_club, folder, check, rules, target):
    edit(folder, (CHECK, check), ("System: D&D 5e", rules))
    club = await open_club(seeds=folder)
    await club.say("ann", "/newgame mill")
    (roll,) = (await club.say("ann", "Search the yard")).of("roll")
    assert roll.data["target"] == target
    assert ("advantage" in roll.text) == ("advantage" in check)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("Perception", "Percepton", "Did you mean 'perception'?"),
        ("D&D 5e", "Call of Cthulhu", "Give a difficulty: regular, hard, extreme"),
        ("D&D 5e", "wod", "from 2 to 10"),
        ("DC: 13", "DC: high", "whole number"),
        ("yard.png", "yrad.png", "mill.md:12: there is no yrad.png beside this seed"),
        ("[The Loft]", "[The Cellar]", "there is no 'The Cellar'"),
    ],
)
def test_what_cannot_be_understood_is_a_fault(folder, old, new, said):
    edit(folder, (old, new))
    checked = talekeeper("check", folder / "mill.md")
    assert checked.exit_code == 1 and said in checked.output


async def test_ids_may_be_in_any_script(open_club, folder):
    edit(folder, ("Mill Yard", "院子"), ("mill yard", "院子"), ("Noise", "噪音"))
    assert talekeeper("check", folder / "mill.md").exit_code == 0
    club = await open_club(seeds=folder)
    await club.say("ann", "/newgame mill")
    assert "院子" in (status := await club.status()) and "噪音" in status


async def test_a_picture_beside_the_seed_is_shown(open_club, folder):
    assert await shows_the_picture(await open_club(seeds=folder, staging=True, font_folders=[]))


async def test_the_seeds_own_picture_is_its_first_places(open_club, folder):
    edit(folder, ("    image: yard.png\n", ""), ("Language: English", "picture: yard.png"))
    assert await shows_the_picture(await open_club(seeds=folder, staging=True, font_folders=[]))


def test_secrets_may_be_a_list_and_an_ending_one_text(folder):
    front = "secrets: [The miller is a thief.]\nendings: {Escape: You flee.}"
    (folder / "mill.md").write_text(f"---\n{front}\n---\n## Opening\n\nDusk.\n")
    checked = talekeeper("check", folder / "mill.md")
    assert checked.exit_code == 0, checked.output


async def test_no_picture_is_read_from_outside_the_seeds_folder(open_club, folder):
    (folder / "yard.png").rename(folder.parent / "yard.png")
    edit(folder, ("yard.png", "../yard.png"))
    assert not await shows_the_picture(await open_club(seeds=folder, staging=True, font_folders=[]))


@pytest.mark.parametrize(
    "members",
    [
        {"My story/mill.md": MILL, "My story/Yard.png": red()},
        {"pack.yaml": "name: mills", "seeds/mill.md": MILL, "seeds/yard.png": red()},
    ],
)
async def test_a_picture_comes_in_a_zip_with_its_seed(open_club, members):
    club = await open_club(staging=True, font_folders=[])
    alone = await club.say("ann", "/import", file=files.text_file("mill.md", MILL))
    assert "Send them and the seed in one zip" in alone

    zipped = await club.say("ann", "/import", file=File(name="a.zip", data=files.zip_of(members)))
    assert "Pictures and sounds: 1" in zipped and "in one zip" not in zipped
    assert await shows_the_picture(club)


def test_installing_a_seed_takes_its_picture(folder, database, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", database)
    for source in (folder / "mill.md", folder):
        assert "Pictures and sounds: 1" in talekeeper("install", source).output


def in_word(first_heading):
    document = docx.Document()
    document.add_heading("The Old Mill", 0)
    document.add_heading(first_heading, 1)
    paragraph = document.add_paragraph("The wheel has stopped. ")
    paragraph.add_run("The dog is a wolf.").font.hidden = True
    document.add_paragraph().add_run("The villain").bold = True
    document.add_paragraph("It is the bailiff.")
    for cell, text in zip(document.add_table(1, 2).rows[0].cells, ("Rat", "3 hp"), strict=True):
        cell.text = text
    document.add_heading("Secrets", 1)
    document.add_paragraph("The miller sells the flour.", style="List Bullet")
    document.save(data := BytesIO())
    return File(name="Mill.docx", data=data.getvalue())


async def test_a_word_file_with_our_headings_plays_with_no_model(dry_club):
    await dry_club.say("ann", "/import", file=in_word("Opening"))
    heard = await dry_club.say("ann", "/newgame mill")
    assert "The Old Mill" in heard and "The wheel has stopped." in heard
    assert not any(word in dry_club.heard.in_chat() for word in ("wolf", "bailiff", "flour"))
    secrets = await dry_club.say("ann", "/secrets confirm")
    assert all(word in secrets for word in ("wolf", "bailiff", "flour"))


ODT = """<d xmlns:t="urn:oasis:names:tc:opendocument:xmlns:text:1.0"><t:h>Opening</t:h>
<t:p>It is the<t:s/><t:span>bailiff</t:span>.</t:p><t:p>Rat | 3 hp</t:p></d>"""


@pytest.mark.parametrize("kind", ["docx", "odt"])
async def test_any_other_document_is_an_adventure_for_the_model(open_club, model, kind):
    odt = File(name="mill.odt", data=files.zip_of({"mimetype": "odt", "content.xml": ODT}))
    club = await open_club(model)
    await club.say("ann", "/import", file=in_word("Chapter one") if kind == "docx" else odt)
    assert "It is the bailiff." in model.shown("world") and "Rat | 3 hp" in model.shown("world")


def test_check_reads_a_word_file():
    Path("mill.docx").write_bytes(in_word("Opening").data)
    assert talekeeper("check", "mill.docx").exit_code == 0
