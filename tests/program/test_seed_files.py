import re
from pathlib import Path

import pytest

from core.content.library import Library
from core.content.rule_packs import load_packs, pack_from_text, read_pack
from core.content.seeds.seed_check import check_files
from core.content.seeds.seed_file import Source, seed_from_text
from core.locales import Refusal

ROOT = Path(__file__).parents[2]
CLEAN = """---
title: The Bell
---
## Opening
A bell rings
in the school.

## Secrets
- The caretaker rings it.
- A well lies under the hall.

## Notes
Keep it slow.
"""


def read(content):
    Path("bell.md").write_bytes(content if isinstance(content, bytes) else content.encode())
    return Library(Path()).read("bell", "en")


def public(seed):
    return [section.text for section in seed.sections if section.topic]


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("## Opening", "## OPENING:").replace("## Secrets", "## 玩家未知信息"),
        CLEAN.replace("## ", "### "),
        CLEAN.replace("## ", "##").replace("- The", "-The").replace("- A", "-A"),
        CLEAN.replace("\n- ", "\n* "),
        CLEAN.replace("- The", "1. The").replace("- A", "2) A"),
        "# A title\n\n" + CLEAN,
        "A title\n" + CLEAN,
        "A title\n=======\n\n" + CLEAN,
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "  \n").replace("rings  ", "rings"),
        CLEAN.replace("## ", "＃＃\u3000").replace("\n- ", "\n• "),
        CLEAN.replace("## Opening", "## 1. **Opening**").replace("## Secrets", "Secrets\n---"),
        CLEAN.replace("- The", "1、 The").replace("- A", "2、A"),
        CLEAN.replace("- The", "*The").replace("- A", "*A"),
        CLEAN.replace("\n- ", "\n    - "),
        CLEAN.replace("## ", "### ").replace("### Opening", "## The Bell\n### Opening"),
        CLEAN.replace("school.", "school. <!-- It is\nthe caretaker. -->"),
        CLEAN.replace("title: The Bell", "title: The Bell\nblurb:\nnpcs:"),
        CLEAN.replace("## Secrets", "## Secerts"),
        CLEAN.replace("## Secrets", "**The secrets (GM only)**"),
        CLEAN.replace("## Secrets", "## 二、秘密"),
        f"```markdown\n{CLEAN}```\n",
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(saved):
    seed = read(saved)
    assert seed == seed_from_text("bell", saved, "en")
    assert seed.title == "The Bell"
    assert public(seed) == ["A bell rings in the school."]
    assert [secret.text for secret in seed.secrets.values()] == [
        "The caretaker rings it.",
        "A well lies under the hall.",
    ]


@pytest.mark.parametrize(
    "heading",
    [
        "## Secrts",
        "### Secrets",
        "## Secrets\n### Places",
        "Secrets",
        "Secrets:",
        "**Secrts**",
        "__SECRETS__",
        "Secrets ##",
        "    ## Secrts",
        "\\## Secrts",
        "####### Secrets",
        "＃＃ 玩家未知讯息",
        "【玩家未知信息】",
        "=== Secrets ===",
        "<h2>Secrets</h2>",
        "**Secrets:** the first.",
        "- Backstory",
        "> ## Secrts",
        "Who did it?\n---",
        "**GM notes**",
        "Keeper only: read on.",
        "SPOILERS",
        "**The truth**",
        "II. Secrets",
        "Secrets.",
        "Secrets — the first",
        "Secrets / 玩家未知信息",
        "一、玩家未知資訊（勿泄露）",
        "【秘密】",
        "## 背景故事\n**玩家已知信息**",
        "\u200b## Who did it",
    ],
)
def test_a_mistyped_heading_never_makes_a_secret_public(heading):
    assert public(read(CLEAN.replace("## Secrets", heading))) == ["A bell rings in the school."]


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("*A bell rings\nin the school.*", "*A bell rings in the school.*"),
        ("It rings on and on and on.\n---\nAnd on.", "It rings on and on and on.\n---\nAnd on."),
        ("It rings.\nGM notes\n---\nIt is the caretaker.", "It rings."),
        ("* One\n*Two\n+ Three", "- One\n- Two\n- Three"),
        ("-5 degrees, and it keeps its\nsecrets.", "-5 degrees, and it keeps its secrets."),
        ("It is an open\nsecret: it rings.", "It is an open secret: it rings."),
        ("- Unknown\n- Sects: two", "- Unknown\n- Sects: two"),
        ("Type `## help`.", "Type `## help`."),
        ("```\n#!/bin/sh\n```", "```\n#!/bin/sh\n```"),
    ],
)
def test_prose_is_not_mistaken_for_markup(written, shown):
    assert public(read(CLEAN.replace("A bell rings\nin the school.", written))) == [shown]


def test_what_yaml_takes_for_a_number_or_a_truth_is_still_text():
    seed = read(CLEAN.replace("The Bell", "1984\nlore: {a: {text: no, keys: [007, off]}}"))
    assert (seed.title, seed.lore["a"].text, seed.lore["a"].keys) == ("1984", "no", ("007", "off"))


@pytest.mark.parametrize("tells", ["[bell, 钟]", "bell, 钟", "[bell，钟]", "bell、钟"])
def test_any_comma_parts_a_list_of_words(tells):
    seed = read(CLEAN.replace("The Bell", f"x\nsecrets:\n  a:\n    text: x\n    tells: {tells}"))
    assert seed.secrets["a"].tells == ("bell", "钟")


def test_a_note_among_the_secrets_does_not_end_them():
    assert len(read(CLEAN.replace("- A well", "- GM note: go slowly.\n- A well")).secrets) == 3


def test_a_rule_pack_as_people_save_it_reads_like_a_clean_one():
    clean = "extends: 2d6\nname: [Mine, 我的]\n"
    Path("mine.YML").write_bytes(f"\ufeff```yaml\n{clean}```\n".replace("\n", "\r\n").encode())
    assert read_pack(Path("mine.YML")) == pack_from_text("mine.yaml", clean)


def test_a_rule_pack_has_the_same_parents_in_a_folder_as_on_a_shelf():
    mine = "extends: house"
    others = {
        "a.yaml": "id: house\nextends: 2d6\nname: First",
        "b.yaml": "id: house\nextends: 2d6\nname: Second",
        "c.yaml": "id: 2d6\nextends: freeform",
        "d.yaml": "[",
    }
    for name, text in {"mine.yaml": mine, **others}.items():
        Path(name).write_text(text)
    pack = read_pack(Path("mine.yaml"))
    assert pack == pack_from_text("mine.yaml", mine, *others.items())
    assert (pack.title("en"), pack.check) == ("First", load_packs()["2d6"].check)


def test_a_dropped_file_is_explained_in_the_readers_language():
    Path("bell.txt").write_text(text := CLEAN.replace("title:", "titel:"))
    with pytest.raises(Refusal) as direct:
        seed_from_text("bell", text, "en")
    library = Library(Path())
    library.prepare()
    with pytest.raises(Refusal) as dropped:
        library.find("bell")
    assert dropped.value.text("zh") == direct.value.text("zh")
    assert "line 2" in dropped.value.plain("en") and "line 2" not in dropped.value.plain("zh")


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (CLEAN.encode("utf-16"), "not UTF-8"),
        (CLEAN + "x" * 500_000, "longer than the limit"),
        ("", "nothing for players to see"),
        (CLEAN.replace("The Bell", "The: Bell: Tolls"), "line 2"),
        (CLEAN.replace("title:", "titel:"), "titel"),
        (CLEAN.replace("title: The Bell", "title: &a x\nblurb: *a"), "aliases"),
        (
            CLEAN.replace("title: The Bell", "secrets: {s: {text: x, gate: 'trun > 1'}}"),
            "mean 'turn'",
        ),
        (CLEAN.replace("title: The Bell", "secrets: {s: {text: x, gate: a.b}}"), "may hold only"),
        (CLEAN.encode("utf-16-le"), "not UTF-8"),
        (CLEAN.replace("Bell\n---", "Bell"), "line 1: the front matter never ends"),
        (CLEAN.replace("title: The", "blurb: x\ntitle：The"), "line 3: the colon"),
        ("## Opening\nDark.\n\n---\nnpcs: {a: {name: A}}\n---", "line 4: .*must come first"),
        (CLEAN.replace("A bell", "```\nA bell"), "line 5: this code block never ends"),
        (CLEAN.replace("A bell", "- " * 30 + "A bell"), "line 5: lists are nested"),
        (CLEAN.replace("The Bell", "[" * 15_000), "40 levels"),
        (CLEAN + "\n" * 20_000, "20000 lines"),
        (CLEAN.replace("title: The Bell", f"lore: {dict.fromkeys(range(501), 1)}"), "500 entries"),
        (CLEAN.replace("school.\n\n", "school. "), "line 6: a heading must start its own line"),
        ("npcs:\n  a: {name: A}\n\n## Opening\nDark.", "line 1: .*a line of --- before it"),
        (CLEAN.replace("The Bell", "x\nsecrets: He did it."), "line 3: secrets: this must be"),
    ],
    ids=range(20),
)
def test_a_faulty_file_is_refused_with_its_name_and_cause(saved, cause):
    with pytest.raises(Refusal, match=f"bell.md.*{cause}"):
        read(saved)


def test_the_manuals_examples_are_sound():
    manual = (ROOT / "docs/reference/seeds.md").read_text("utf-8")
    whole, *parts = re.findall(r"```yaml\n(.*?)```", manual, re.S)
    assert read(whole).title == "The Lamp Room"
    for text in (whole, *(f"---\n{each}---\n## Opening\nRain." for each in parts)):
        (report,) = check_files("lamp", Source("lamp.md", text), {}, load_packs()).values()
        assert [each.located("en") for each in report.faults] == []


def test_a_seed_from_the_unframed_game_is_read_unchanged():
    samples = ROOT.parent / "shared" / "samples"
    if not samples.is_dir():
        pytest.skip("the outside samples are not beside the checkout")
    library = Library(samples)
    seed = library.read(library.find("午夜频率"), "en")
    assert (seed.lang, len(seed.secrets), seed.endings["goal"].title) == ("zh", 5, "终章")
    assert [section.heading for section in seed.hidden_sections] == ["电台", "背景故事"]
