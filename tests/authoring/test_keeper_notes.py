import pytest

from core.content.keeper_notes import split_notes
from core.content.seeds.seed_file import seed_from_text
from tests.authoring import note_forms as forms

BOUNDED = [*forms.PARAGRAPHS, *forms.ASIDES, *forms.MARKUP, *forms.STRUCTURES]


def opening(form):
    after = "ZZ.\n\n## Known\nPP." if form in forms.TO_THE_NEXT_HEADING else "PP."
    return f"PP.\n\n{form}\n\n{after}"


@pytest.mark.parametrize("prose", forms.PROSE)
def test_prose_is_not_taken_for_a_note(prose):
    assert split_notes(prose) == (prose, [])


def read(text):
    return seed_from_text("bell", text, "en")


def public(seed):
    return "\n\n".join(section.text for section in seed.sections if section.topic)


def hidden(seed):
    texts = (*seed.hidden_sections, *seed.secrets.values())
    return "\n".join(f"{getattr(each, 'heading', '')} {each.text}" for each in texts)


@pytest.mark.parametrize("form", [*BOUNDED, *forms.TO_THE_NEXT_HEADING])
def test_a_note_is_parted_from_the_text_around_it_and_goes_behind_the_screen(form):
    shown, notes = split_notes(text := opening(form))
    assert (shown.count("PP"), shown.count("ZZ")) == (text.count("PP"), 0)
    assert "".join(notes).count("ZZ") == text.count("ZZ")

    seed = read(f"## Opening\n{text}")
    assert (public(seed).count("PP"), public(seed).count("ZZ")) == (text.count("PP"), 0)
    assert hidden(seed).count("ZZ") >= text.count("ZZ")


def test_prose_in_a_public_section_stays_there():
    assert read("## Opening\n" + "\n\n".join(forms.PROSE)).hidden_sections == ()


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("It rings (GM: twice), and stops.", "It rings, and stops."),
        ("It rings <!-- for\nOban --> and stops.", "It rings and stops."),
        ("It rings.\n\n> [!gm]\n> Oban.\n\nIt stops.", "It rings.\n\nIt stops."),
        ("钟响了（KP信息：是欧班），又停了。", "钟响了，又停了。"),
        ("- A bell\n- GM: Oban\n- A rope", "- A bell\n- A rope"),
        ("|Who|GM|Is|\n|-|-|-|\n|Oban|Lies|Old|", "|Who|Is|\n|-|-|\n|Oban|Old|"),
    ],
)
def test_no_trace_shows_where_a_note_was(written, shown):
    assert split_notes(written)[0].replace("\nand", " and") == shown


@pytest.mark.parametrize(
    "folded",
    [
        "<details>\n\n## Secrets\n- One.\n- Two.\n\n</details>",
        "> [!gm]\n> ## Secrets\n> - One.\n> - Two.",
        "%%\nSecrets:\n- One.\n- Two. %%",
    ],
)
def test_secrets_that_are_folded_away_are_still_secrets(folded):
    seed = read(f"## Opening\nPP\n{folded}\n\nPP")
    assert [each.text for each in seed.secrets.values()] == ["One.", "Two."]
    assert public(seed).split() == ["PP", "PP"]


@pytest.mark.parametrize("heading", ["Unknown to the players, and why", "The GM should know"])
def test_an_underlined_heading_that_speaks_to_the_keeper_takes_its_text_along(heading):
    seed = read(f"## Opening\nPP\n\n{heading}\n---\nZZ")
    assert public(seed) == "PP" and "ZZ" in hidden(seed)


def test_a_table_that_loses_a_column_keeps_its_rows():
    seed = read("## Opening\n|Who|GM|Is|\n|-|-|-|\n|Oban|Lies|Old|")
    assert public(seed) == "|Who|Is|\n|-|-|\n|Oban|Old|"


def test_a_glossary_may_define_a_keeper():
    terms = "- **Warden:** PP\n- Keeper: PP (GM: ZZ)\n  - Keeper: ZZ\n- GM: ZZ\n- 裁判：PP"
    seed = read(f"## Glossary\n{terms}\n## Known\n- PP\n- Keeper: ZZ")
    assert public(seed) == "- **Warden:** PP\n- Keeper: PP\n- 裁判：PP\n\n- PP"
    assert hidden(seed).count("ZZ") == 4


def test_a_comment_outside_the_public_sections_is_dropped():
    seed = read("# Bell\n<!-- To do -->\n## Opening\nPP\n## Backstory\nOban. <!-- Or Wat? -->")
    assert hidden(seed) == "Backstory Oban."


def test_a_heading_in_a_note_is_neither_public_nor_the_title():
    seed = read("%%\n# ZZ\n## Known\nZZ\n%%\n## Opening\nPP")
    assert (seed.title, public(seed)) == ("bell", "PP")


MARKED = """---
title: The Bell %%ZZ%%
blurb: "PP (GM: ZZ)"
tone: PP <!-- ZZ -->
gm_notes: ZZ
characters: {nan: {name: Nan ||ZZ||, about: "PP [DM: ZZ]"}}
variables: {mood: {name: Mood, type: text, meaning: PP ||ZZ||, value: calm ||ZZ||}}
places: {hall: {name: "The Truth: a tavern", about: "PP. **Keeper:** ZZ"}}
npcs:
  oban:
    name: The Judge
    about: "PP (secret: ZZ)"
    persona: PP ||ZZ||
    lines: [PP, "GM: ZZ", PP ||ZZ||]
    covers: {well: PP ||ZZ||}
    tracks: {trust: {levels: {1: warm ||ZZ||}}}
secrets:
  well: {text: "The truth: it is ||dry||. (GM: ZZ)", hint: PP ||ZZ||}
  seal: {text: "PP (GM: YY)", sealed: true}
moves:
  ring:
    label: Ring ||ZZ||
    success: {text: PP ||ZZ||, effects: [{do: fact, subject: Bell, text: PP ||ZZ||}]}
hooks: {dawn: {at: start, text: PP ||ZZ||}}
handouts: {page: {title: Page, text: "GM: ZZ"}}
lore: {bells: {text: PP ||ZZ||, audience: table}, own: {text: "GM: as written"}}
endings: {end: {title: The Truth, text: "The truth: PP. (GM: ZZ)"}}
---
## Opening
PP
"""


def test_notes_in_the_front_matter_go_behind_the_screen():
    seed = read(MARKED)
    oban = seed.npcs["oban"]
    assert hidden(seed).count("ZZ") + oban.truth.count("ZZ") == MARKED.count("ZZ")
    assert "ZZ" not in seed.but(sections=(), npcs={"oban": oban.but(truth="")}).model_dump_json()
    assert (seed.title, oban.name, oban.lines) == ("The Bell", "The Judge", ("PP", "PP"))
    assert seed.places["hall"].name == "The Truth: a tavern"
    assert seed.secrets["well"].text == "The truth: it is ||dry||."
    assert seed.endings["end"].text == "The truth: PP."
    assert seed.lore["own"].text == "GM: as written"


def test_a_note_on_a_sealed_secret_waits_until_it_is_found():
    seed = read(MARKED)
    assert "YY" not in hidden(seed) + seed.secrets["seal"].text
    assert [each.when for each in seed.lore.values() if each.text == "YY"] == ["found('seal')"]


def test_a_translation_has_its_own_notes():
    words = "# 钟（KP：甲乙）\n## 开局设定\n钟响了。（KP信息：丙丁）"
    seed = seed_from_text("bell", "## Opening\nIt rings. (GM: ZZ)", "zh", words)
    assert (seed.title, public(seed)) == ("钟", "钟响了。")
    assert "甲乙" in hidden(seed) and "丙丁" in hidden(seed)
