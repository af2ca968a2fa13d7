import re
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

from core.content.rule_packs import load_packs, read_pack
from core.locales import LANGUAGES, catalogue
from core.rules import (
    Check,
    Pack,
    Sheet,
    check_odds,
    describe_check,
    describe_check_odds,
    describe_procedures,
    find_dot_command,
    find_pack,
    roll_check,
)
from core.rules.audit import audit
from tests.rules.playing import COC, DND, FREEFORM, PACKS, WOD, Hero, refused

ROOT = Path(__file__).parents[2]
SOURCES = [*(ROOT / "core/rules").rglob("*.py"), ROOT / "core/content/rule_packs.py"]
MANUAL = (ROOT / "docs/reference/rule-packs.md").read_text("utf-8")


@pytest.mark.parametrize("pack", PACKS.values(), ids=PACKS)
def test_a_locked_copy_plays_with_a_blank_sheet(pack):
    copy = Pack.model_validate_json(pack.model_dump_json())
    assert copy == pack
    for skill in copy.checkable:
        result = roll_check(copy, Sheet(), Check(skill=skill), Random(1))
        assert result.check.difficulty is None
    for lang in LANGUAGES:
        assert "\n" not in describe_check(copy, result, lang)
        assert len(describe_procedures(copy, lang)) == len(pack.procedures)
        for variant in (None, *pack.variant_names(lang)):
            odds = check_odds(copy, Sheet(), result.check.but(edge=1), variant)
            assert sum(odds.levels.values()) == 1
            assert "%" in describe_check_odds(copy, odds, lang)


@pytest.mark.parametrize("pack", PACKS.values(), ids=PACKS)
def test_bundled_text_is_in_both_languages(pack):
    assert '"zh":""' not in pack.model_dump_json()
    # A comma outside quotes would cut a sentence in two and pass the rest off as Chinese.
    assert not re.findall(r'"zh":"[ -!#-~]*"', pack.model_dump_json())


def test_an_unskilled_freeform_check_mostly_gets_somewhere():
    assert (FREEFORM.has_partial, COC.has_partial) == (True, False)
    assert check_odds(FREEFORM, Sheet(), Check(skill="wits")).levels["failure"] == Fraction(1, 4)


@pytest.mark.parametrize(
    ("faces", "grade"), [((4, 5), "success"), ((3, 3), "partial"), ((2, 3), "failure")]
)
def test_the_fifth_pack_needs_no_code(faces, grade):
    hero = Hero(PACKS["2d6"], grit=1)
    assert hero.check("grit", *faces).grade == grade
    assert "Out of the fight" in hero.run("damage", "7").markdown()


def test_the_manual_shows_the_fifth_pack_as_it_is():
    assert f"```yaml\n{(ROOT / 'core/rules/packs/2d6.yaml').read_text('utf-8')}```" in MANUAL


def test_the_manuals_extension_works(tmp_path):
    (example,) = re.findall(r"```yaml\n(id: pulp\n.*?)```", MANUAL, re.DOTALL)
    (tmp_path / "pulp.yaml").write_text(example, "utf-8-sig")
    pulp = load_packs(tmp_path)["pulp"]
    assert (Hero(pulp)["hp"], Hero(pulp)["hypnosis"], Hero(COC)["hp"]) == (20, 1, 10)
    assert list(pulp.second_chances) == ["luck"]
    (tmp_path / "gritty.yaml").write_text("extends: pulp")
    assert read_pack(tmp_path / "gritty.yaml") == pulp.but(id="gritty")


def test_no_python_file_names_a_system():
    words = [*PACKS.keys() - {"2d6"}, "coc", "dnd", "5e", "cthulhu", "chronicles", "sanity"]
    words += ["luck", "willpower", "botch", "fumble", "proficiency"]
    for source in SOURCES:
        assert not re.findall(rf"(?i)\b(?:{'|'.join(words)})\b|['\"]2d6", source.read_text("utf-8"))


def test_both_languages_hold_exactly_the_strings_in_use():
    used = {key for s in SOURCES for key in re.findall(r'"(rules\.\w+)"', s.read_text("utf-8"))}
    english, chinese = catalogue("en"), catalogue("zh")
    assert {key for key in english if key.startswith("rules.")} == used
    for key in used:
        assert set(re.findall(r"{\w+}", english[key])) == set(re.findall(r"{\w+}", chinese[key]))


def test_a_word_finds_its_pack():
    assert find_dot_command(PACKS.values(), "SC") == (COC, COC.dot_commands["sc"])
    assert find_dot_command([FREEFORM, *PACKS.values()], "ra")[0] is COC
    assert find_dot_command([DND, *PACKS.values()], "ra")[0] is DND
    assert find_dot_command(PACKS.values(), "ww")[1].variant == WOD.variant_id("cod")
    assert find_dot_command(PACKS.values(), "xyz") is None
    assert find_pack(PACKS, "CoC") is COC
    with refused("choose_from"):
        COC.variant_id("6")


def stat(fields):
    return f"extends: 2d6\nsheet: {{traits: {{stats: {{grit: {{{fields}}}}}}}}}"


def step(fields):
    return f"extends: 2d6\nprocedures: {{damage: {{steps: [{{{fields}}}]}}}}"


@pytest.mark.parametrize(
    ("text", "key", "cause"),
    [
        ("name: 规则".encode("gbk"), "pack_not_utf8", "UTF-8"),
        ("- a list", "pack_not_a_mapping", ""),
        ("name: [open", "pack_fault", "line"),
        ("name: Bare", "pack_fault", "guidance"),
        ("a: &a {b: *a}", "pack_too_large", ""),
        ("a: " + "[" * 500 + "]" * 500, "pack_too_large", ""),
        ("extends: nothing", "pack_no_parent", "nothing"),
        ("extends: mine", "pack_extends_itself", ""),
        ("extends: 2d6\ncolour: red", "pack_fault", "colour"),
        (stat("default: gile + 1"), "pack_fault", "is it 'guile'"),
        (stat("default: 1 +"), "pack_fault", "stats.grit"),
        (stat("default: health"), "pack_fault", "need each other"),
        (stat("default: 1 // 0"), "pack_fault", "1 // 0"),
        (stat("roll: 3d"), "pack_fault", "3d"),
        (stat("name: Grace"), "pack_fault", "already names"),
        (step("jump: 1"), "pack_fault", "a step needs"),
        (step("add: {helth: 1}"), "pack_fault", "is it 'health'"),
        (step("say: 'Ouch {harm}'"), "pack_fault", "placeholder 'harm'"),
        (step("table: wounds"), "pack_fault", "wounds"),
        ("extends: 2d6\nprocedures: {damage: {usage: '[{amount}'}}", "pack_fault", "damage"),
        ("extends: 2d6\nvariants: {v: {name: V, check: {total: rol}}}", "pack_fault", "variants.v"),
        ("extends: 2d6\ndot_commands: {x: {action: procedure}}", "pack_fault", "dot_commands.x"),
    ],
)
def test_a_faulty_file_is_named_with_the_cause(tmp_path, text, key, cause):
    path = tmp_path / "mine.yaml"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    with refused(key, cause):
        read_pack(path)
    with refused(key, "mine.yaml"):
        load_packs(tmp_path)


def test_a_missing_file_and_a_taken_id(tmp_path):
    with refused("pack_fault", "absent"):
        read_pack(tmp_path / "absent.yaml")
    with refused("pack_fault", "absent"):
        load_packs(tmp_path / "absent")
    (tmp_path / "wod.yaml").write_text("extends: 2d6")
    with refused("pack_id_taken"):
        load_packs(tmp_path)


@pytest.mark.parametrize("id", sorted(load_packs()))
def test_a_bundled_pack_passes_the_audit_that_its_loading_skips(id):
    audit(load_packs()[id])
