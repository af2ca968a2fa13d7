"""`talekeeper check` and `talekeeper new`, as an author meets them."""

import re
from pathlib import Path
from typing import NamedTuple

import pytest
from typer.testing import CliRunner

from bot.cli import app
from core.locales import Refusal
from tests.doubles.club import DM

ROOT = Path(__file__).parents[2]
LAMP = (ROOT / "core/content/scaffolds/mechanics.en.md").read_text("utf-8")
GATE = "gate: place == 'cottage'\n"


class Checked(NamedTuple):
    code: int
    said: str
    faults: list[str]


def talekeeper(*arguments):
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    return Checked(result.exit_code, result.stdout, result.stderr.splitlines())


def check(*edits, text=LAMP, file="lamp.md"):
    """Check the scaffold, with each (old, new) replaced."""
    for old, new in edits:
        assert old in text
        text = text.replace(old, new, 1)
    Path(file).write_text(text, "utf-8")
    return talekeeper("check", file)


def at(words, file="lamp.md"):
    lines = Path(file).read_text("utf-8").split("\n")
    return f"{file}:{next(n for n, line in enumerate(lines, 1) if words in line)}: "


@pytest.mark.parametrize(
    ("old", "new", "cure"),
    [
        ("hint: The wick", "hnit: The wick", "Did you mean 'hint'?"),
        (GATE, "when: place == 'cottage'\n", "Use one of: text, hint, tells, gate"),
        (GATE, "gate: place == 'cotage'\n", "Did you mean 'cottage'?"),
        (GATE, "gate: found('brib')\n", "Did you mean 'bribe'?"),
        (GATE, "gate: place = 'cottage'\n", "Write it as in"),
        (GATE, "gate: found(bribe)\n", "Write 'bribe'."),
        (GATE, "gate: place > 3\n", "Compare numbers with numbers"),
        ("{skill: wits}", "{skill: wit}", "Did you mean 'wits'?"),
        ("{do: adjust, variable: tide, by: 1}", "{do: ajust}", "Did you mean 'adjust'?"),
        ("adjust, variable: tide, by: 1", "adjust, variable: tide", "Add `by:`"),
        ("adjust, variable: tide, by: 1", "set, variable: tide, value: high", "is a number"),
        ("adjust, variable: tide, by: 1", "affect, rule: drowning", "drowning"),
        ("Ninety steps up.", "Ninety steps, all iron.", "Put quotes around text"),
        ("max: 12, tick", "max: twelve, tick", "whole number"),
        ("  telegram:", "  Lamp!:", "lower-case letters"),  # As an id, it is taken.
        ("  telegram:", "  lamp: # again", "Rename or merge"),
        ("tone: Spare", "tone: Spare: cold", "Put quotes around text"),
        ("    persona:", "\tpersona:", "Use ordinary spaces"),
        ("tone: Spare and salt-stung.", "rules: coc8", "Did you mean 'coc7'?"),
        ("{wits: 2,", "{wits: 99,", "99"),
        (
            "endings: #",
            "handouts: {a: {title: A, text: B, secret: bribes}}\nendings: #",
            "'bribe'?",
        ),
        ("endings: #", "handouts: {a: {title: A, text: B, when: tyde > 1}}\nendings: #", "'tide'?"),
    ],
)
def test_a_fault_is_named_once_with_its_line_and_cure(old, new, cure):
    code, _, (fault,) = check((old, new))
    assert code == 1
    assert fault.startswith(at(new.split("\n")[0]))
    assert cure in fault


def test_all_the_faults_are_named_at_once():
    faults = check(
        ("persona:", "personna:"),
        ("max: 12, tick", "max: twelve, tick"),
        ("exits: [cottage,", "exits: [cotage,"),
        ("{skill: force}", "{skill: farce}"),
        ("Spare and salt-stung.", "A tale of wreckers."),
    ).faults
    wrong = ("tone:", "twelve", "cotage", "personna", "farce")
    assert [fault.partition(" ")[0] + " " for fault in faults] == [at(each) for each in wrong]


def test_a_translations_fault_is_laid_at_its_own_door():
    places = "places:\n  shor: {name: 岸}\n  cottage: {exits: [beach]}"
    words = f"---\ntitle: 灯\n{places}\n---\n## 开局设定\n黑。"
    check()
    code, said, faults = check(text=words, file="lamp.zh.md")
    assert code == 1
    assert 'lamp.md: the seed "TITLE"' in said
    assert [fault[:13] for fault in faults] == ["lamp.zh.md:4:", "lamp.zh.md:5:"]
    assert "npcs.oban.name: this is not translated" in said

    (fault,) = check((GATE, "gate: nonsense\n")).faults
    assert fault.startswith(at("nonsense"))


@pytest.mark.parametrize(
    ("edits", "cause"),
    [
        ([(GATE, "gate: place == 'cottage' and place == 'shore'\n")], "cannot all hold at once"),
        ([(GATE, "gate: turn > 5000 and turn < 4000\n")], "cannot all hold at once"),
        ([(GATE, "gate: tide > 12\n")], "`tide > 12` is never true"),
        ([(GATE, "gate: done('confront')\n")], "`done('confront')` is never true"),
        ([("[cottage, lamp_room]", "[lamp_room]")], "`place == 'cottage'` is never true"),
        ([("when: tide >= 12", "when: passed")], "only in a secret's gate"),
        ([("when: tide >= 12", "when: done('confront') and tide > 3")], "holds first (relit)"),
        ([("tick: 1, locked", "locked"), ("tide, by: 1", "tide, by: -1")], "`tide >= 12` is never"),
    ],
)
def test_what_can_never_be_reached_is_a_fault(edits, cause):
    code, _, faults = check(*edits)
    assert code == 1
    assert any(cause in fault for fault in faults)


@pytest.mark.parametrize(
    ("gate", "how"),
    [
        ("tide == 9 and found('bribe')", "2 of 2 secrets"),
        ("visited('lamp_room') + visited('cottage') + met('oban') >= 3", "2 of 2 secrets"),
        (
            "feeling('oban.trust') >= 3",
            "only with a model as Referee: endings.relit, secrets.daughter",
        ),
        ("gone('oban') and tide < 5", "only with a model as Referee: secrets.daughter"),
    ],
)
def test_what_is_hard_to_reach_is_proved_by_play(gate, how):
    code, said, _ = check((GATE, f"gate: {gate}\n"))
    assert code == 0
    assert how in said


def test_what_cannot_be_decided_is_said_so_and_is_no_fault():
    # The tide ends every game by turn 12, but only play can show that.
    code, said, _ = check(("when: done('confront')", "when: turn >= 14"))
    assert code == 0
    assert f"{at('relit:')}note: endings.relit: nothing rules this out" in said


def test_text_that_yaml_takes_for_a_comment_gets_a_note():
    code, said, _ = check(("The wick is dry", "Wick #2 is dry"))
    assert code == 0
    assert f"{at('Wick #2')}note: YAML drops the rest of this line" in said


def test_a_move_that_can_never_be_made_gets_a_note():
    code, said, _ = check(("    check: {skill: force}\n", ""))
    assert code == 0
    assert "note: moves.trunk.success: this can never happen" in said


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("a ship's bell is ringing.", "the wreckers wait."),
        ("The wick is dry, and neatly trimmed.", "Oban smells of silver."),
        ("Go back while the road is dry.", "I know no wreckers."),
        ("Ninety steps up.", "The WRECKERS' mark is here."),
        ("Force the trunk", "Find the wreckers' pay"),
        ("The lock holds.", "Oban is rich in silver."),
    ],
)
def test_public_text_that_gives_away_a_tell_is_a_fault(old, new):
    code, _, (fault,) = check((old, new))
    assert code == 1
    assert fault.startswith(at(new))
    assert "before they find the secret 'bribe'" in fault


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Under the lamp lies a purse.", "The wreckers' purse!"),
        ("The oil is under the boat.", "Curse the wreckers."),
        ("By morning", "The wreckers dine. By morning"),
        ("The lock holds.", "Oban coughs. The moon is silver."),
    ],
)
def test_a_tell_is_free_once_its_secret_is_out(old, new):
    code, said, _ = check((old, new))
    assert (code, "note" in said) == (0, False)


async def test_a_proved_route_can_be_played(open_club):
    check()
    said = talekeeper("check", "--routes", "lamp.md").said
    labels = dict(re.findall(r"  (\w+):.*\n    label: (.*)", LAMP))
    labels |= {f"[{id}]": f"Go to {n}" for id, n in re.findall(r"(\w+): {name: (.*?),", LAMP)}
    club = await open_club(seeds=Path())
    await club.say("ann", "/newgame lamp", DM)
    club.rolls(20)
    for step in re.search("endings.relit: (.*)", said)[1].split(" → "):
        heard = await club.say("ann", labels[step], DM)
    assert "A light relit" in heard.of("ending")


def test_the_manuals_steps_give_what_it_shows():
    manual = (ROOT / "docs/guides/first-adventure.md").read_text("utf-8")
    story, _, front, proof, fault = re.findall(r"```\w+\n(.*?)```", manual, re.DOTALL)
    assert check(text=story, file="bell.md").code == 0
    whole = front + story.partition("## Secrets")[0]
    assert check(text=whole, file="bell.md").code == 0
    assert proof in talekeeper("check", "--routes", "bell.md").said
    gate = ("(place == 'church' and passed) or done('slate')", "done('hat')")
    assert fault.strip() in check(gate, text=whole, file="bell.md").faults


def test_a_rule_packs_faults_have_lines_too():
    text = "extends: 2d6\ncolour: red\ncheck:\n  levels:\n    miss: {grade: fail}\n"
    faults = check(text=text, file="mine.yaml").faults
    assert [fault[:12] for fault in faults] == ["mine.yaml:2:", "mine.yaml:5:"]
    assert "Did you mean 'failure'?" in faults[1]


def test_a_skill_is_checked_in_its_folder():
    Path("skills/mine").mkdir(parents=True)
    skill = (
        (ROOT / "docs/reference/skills.md")
        .read_text("utf-8")
        .split("```")[1]
        .removeprefix("markdown")
    )
    assert check(text=skill, file="skills/mine/SKILL.md").code == 0
    assert "the skill courtroom, with guidance for: referee" in talekeeper("check", "skills").said


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("flags", [(), ("--mechanics",)])
async def test_a_new_seed_passes_its_check_and_plays(open_club, lang, flags):
    assert talekeeper("new", "my-tale", "--lang", lang, *flags).code == 0
    code, said, _ = talekeeper("check", "my-tale.md")
    assert (code, "note" in said) == (0, False)

    club = await open_club(seeds=Path())
    heard = await club.say("ann", "/newgame my-tale", DM)
    assert "My Tale" in heard
    while flags and not heard.of("ending"):
        heard = await club.press("ann", heard.buttons[0], DM)
    assert flags or (await club.say("ann", "I knock at the door", DM)).of("roll")
    assert "<!--" not in club.heard


@pytest.mark.parametrize(("name", "cause"), [("mine.md", "already there"), ("a.zh", "cannot name")])
def test_new_overwrites_nothing(name, cause):
    Path("mine.md").write_text("A week's work")
    with pytest.raises(Refusal, match=cause):
        talekeeper("new", name)
    assert [(f.name, f.read_text()) for f in Path().glob("*.md")] == [("mine.md", "A week's work")]


def test_a_rule_pack_whose_id_the_bot_would_refuse_fails():
    code, _, (fault,) = check(text="extends: 2d6", file="coc7.yaml")
    assert code == 1 and "another pack already has the id coc7" in fault
    assert talekeeper("check", str(ROOT / "core/rules/packs/coc7.yaml")).code == 0

    Path("rules").mkdir()
    for name in "ab":
        assert check(text="id: house\nextends: 2d6", file=f"rules/{name}.yaml").code == 0
    (fault,) = talekeeper("check", "rules", "rules/a.yaml").faults
    assert fault.startswith("rules/b.yaml: another pack already has the id house")


def test_check_says_what_it_took_for_a_note():
    code, said, _ = check(text="## Opening\nDusk. (GM: Oban did it.)\n\n> [!gm]\n> He lies.\n")
    assert code == 0
    assert re.search(rf"{at('Dusk')}.*kept behind the screen: Oban did it\.", said)
    assert re.search(rf"{at('[!gm]')}.*down to line 5: He lies\.", said)


def test_check_says_when_a_seed_is_too_large_to_import():
    code, said, _ = check(text="## Opening\n" + "Fog lies on it. " * 1_200)
    assert code == 0 and "the limit is 16,000" in said and "/import would refuse it" in said


def test_check_names_a_lore_key_that_can_never_match():
    text = "---\nlore: {bell: {text: Ding., keys: ['/bell(/', '/gulls?/']}}\n---\n## Opening\nDusk."
    code, said, _ = check(text=text)
    assert code == 0 and "the key /bell(/ never matches" in said and "gulls" not in said


NOTES_APP = """---
tags: [ttrpg, one-shot]
aliases: [The Lamp]
created: 2024-03-01T10:00
updated: 1709287200
cssclasses: [wide]
publish: false
dg-publish: true
description: My one-shot
system: 5e
role: side quest
priority: 2
lang: en-GB
npcs: ["[[Oban]]"]
params: {author: Ada}
---
## Opening
Dusk.
"""


def test_the_front_matter_of_a_notes_app_is_let_be():
    code, said, _ = check(text=NOTES_APP)
    assert code == 0 and "let be: tags, aliases, created" in said


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("titel: Dusk", "title"),
        ("blrub: Dusk", "blurb"),
        ("secret: {a: {text: Oban.}}", "secrets"),
        ("secerts: [Oban.]", "secrets"),
        ("varaibles: {}", "variables"),
        ("ending: {a: {title: Dusk}}", "endings"),
    ],
)
def test_a_slip_in_one_of_our_keys_is_still_a_fault(typed, meant):
    code, _, (fault,) = check(("publish: false", typed), text=NOTES_APP)
    assert code == 1 and fault.startswith(at(typed)) and f"Did you mean '{meant}'?" in fault
