"""Creatures, gear, spells and fight rules that a pack or a seed adds."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from core.content.catalogues import catalogue_for, ready_for
from core.content.rule_packs import load_packs, pack_from_text
from core.content.seeds.seed_check import check_files
from core.content.seeds.seed_file import Source, seed_from_text
from core.locales import Refusal
from core.messages import Chat, Person
from tests.combat.skirmish import Skirmish, sheet
from tests.imports.files import text_file

MANUAL = (Path(__file__).parents[2] / "docs/reference/fight-data.md").read_text("utf-8")
SEED_YAML, IN_CHINESE, PACK = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
COC = load_packs()["coc7"]


def story(front_matter):
    return f"---\n{front_matter.strip()}\n---\n# The Fen\n\n## Opening\nFog lies on the fen.\n"


def faults_in(front_matter):
    (report,) = check_files("fen", Source("fen.md", story(front_matter)), {}, load_packs()).values()
    return [each.located("en") for each in report.faults]


def test_the_manuals_seed_fights_with_its_own_creatures_and_gear():
    assert faults_in(SEED_YAML) == []
    seed = seed_from_text("fen", story(SEED_YAML), "en")
    it = Skirmish("coc7", "fen_hound", "drowned_abbot", seed=seed, ann=sheet("harpoon gun"))
    assert "Fen hound takes 6 piercing" in it.use(
        "Ann", "item:harpoon gun", "Fen hound", rolls=[20, 3, 4]
    )
    it.use("Fen hound", "action:attack_1", "Ann")
    assert "hits Ann with Bite" in it.answer("Ann", "dodge", [45, 90, 1])
    assert "Fen hound resists: Fight back" in it.use(
        "Ann", "act:unarmed", "Fen hound", rolls=[90, 90]
    )
    assert (it["Drowned abbot"].hp, it["Drowned abbot"].profile.attacks_per_action) == (20, 2)
    assert "Ann sees Drowned abbot" in it.start()


def test_a_translation_renames_a_creature_and_its_attack_and_keeps_its_figures():
    seed = seed_from_text("fen", story(SEED_YAML), "zh", story(IN_CHINESE))
    (hound,) = catalogue_for(COC, seed).named("沼泽猎犬")
    assert catalogue_for(COC, seed).named("fen hound") == [hound]
    (bite,) = hound.actions.values()
    assert (bite.name.shown("zh"), bite.bonus, hound.stats["max_hp"]) == ("撕咬", 50, 9)


def test_the_manuals_pack_changes_the_rules_and_a_seed_overrides_its_creature():
    pack = pack_from_text("pulp.yaml", PACK)
    seed = seed_from_text("fen", story("rules: pulp\ncreatures: {ghoul: {armour: 3}}"), "en")
    assert ready_for(pack, seed) is None
    catalogue = catalogue_for(pack, seed)
    assert ready_for(pack, seed) is catalogue
    assert (catalogue.fights.outnumbered, catalogue.fights.point_blank) == (0, 1)
    assert catalogue.creatures["ghoul"].stats.items() >= {"max_hp": 8, "armour": 3}.items()
    assert "armour" not in catalogue_for(pack).creatures["ghoul"].stats
    assert catalogue_for(COC).creatures["ghoul"].stats["max_hp"] == 13


def test_an_added_spell_is_paid_for_and_a_bare_number_is_a_pool_where_damage_is_one():
    pack = pack_from_text("pulp.yaml", PACK)
    it = Skirmish(pack, "thug", ann=sheet().but(spells=("Wither",)))
    assert "takes 7 " in it.use("Ann", "spell:wither", "Thug", rolls=[90, 3, 4])
    assert it["Ann"].stat("mp") == 6
    seed = seed_from_text(
        "den", story("rules: wod\ncreatures: {rat: {hp: 7, attack: Bite 3 2}}"), "en"
    )
    it = Skirmish("wod", "rat", seed=seed, ann=sheet())
    assert "takes 3 " in it.use("Rat", "action:attack_1", "Ann", rolls=[6, 6, 6, 6, 6, 2, 2])


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ("like: goul", "5: creatures.it.like: there is no 'goul'. Did you mean 'ghoul'?"),
        ("armour: 2", "4: creatures.it.hp: a creature needs `hp`"),
        ("hp: many", "4: creatures.it.stats.max_hp"),
        (
            "hp: 5\n    atack: Bite 40 1d6",
            "6: creatures.it.atack: there is no 'atack'. Did you mean 'attack'?",
        ),
        ("hp: 5\n    attack: it bites", "6: creatures.it.attack: write an attack as"),
        (
            "hp: 5\n    attack: Bite 40 1d6 fier",
            "6: creatures.it.attack: there is no 'fier'. Did you mean 'fire'?",
        ),
        ("hp: 5\n    attack: Bite 40 1d6+", "6: creatures.it.attack: '1d6+' cannot be rolled"),
        ("hp: 5\n    attack: Bite 40 1d6 x50", "past the limit of 10"),
        (
            "hp: 5\n    stats: {brwl: 40}",
            "6: creatures.it.stats.brwl: there is no 'brwl'. Did you mean 'brawl'?",
        ),
        ("hp: 5\n    on_sight: {sanity: lots}", "4: creatures.it: this would stop a fight"),
        ("hp: 5\n    on_sight: {fear: 1d6}", "6: creatures.it.on_sight.fear: there is no 'fear'"),
        ("hp: 99999", "past the limit of 9999"),
        (f"hp: 5\n    name: {'x' * 50}", "6: creatures.it.name.en: this has 50 characters"),
        (
            "like: ghoul\n    actions: {claws: {times: 99}}",
            "6: creatures.it.actions.claws.times: this is past",
        ),
        (
            "like: ghoul\n    actions: {claws: {edge: nope}}",
            "6: creatures.it.actions.claws.edge: 'nope' cannot be worked out",
        ),
    ],
)
def test_a_slip_in_a_seeds_creature_is_named_with_its_line(entry, fault):
    (found,) = faults_in(f"rules: coc7\ncreatures:\n  it:\n    {entry}")
    assert found.startswith("fen.md:")
    assert fault in found


def test_a_notes_apps_own_lists_are_let_be():
    seed = seed_from_text(
        "fen", story("gear: [rope]\nwords: 900\ncreatures: owls\nyear: 1921"), "en"
    )
    assert (seed.rules, seed.gear, seed.creatures) == (None, {}, {})


def test_a_faulty_seed_that_was_never_checked_is_refused_without_a_spoiler():
    seed = seed_from_text("fen", story("creatures: {traitor: {like: nobody}}"), "en")
    with pytest.raises(Refusal, match="talekeeper check") as refused:
        catalogue_for(COC, seed)
    assert "traitor" not in str(refused.value)


@pytest.mark.parametrize(
    ("name", "text", "fault"),
    [
        (
            "a.yaml",
            "extends: coc7\nfights:\n  tiers: [thug, thug, thug, gul]",
            "line 3: fights.tiers",
        ),
        ("a.yaml", "extends: coc7\nfights:\n  soak: '{plate}'", "line 3: fights.soak"),
        ("a.yaml", "extends: coc7\ngear:\n  whip: {attack: long}", "line 3: gear.whip.attack"),
        ("a.yaml", "extends: coc7\ncatalogue: cock7", "line 2: catalogue"),
        ("a.md", story("creatures:\n  owl: {like: bird}"), "line 3: creatures.owl.like"),
    ],
)
async def test_an_import_with_such_a_slip_is_refused(dry_club, name, text, fault):
    assert fault in await dry_club.say("ann", "/import", file=text_file(name, text))


async def test_everyone_can_look_up_what_a_pack_adds(dry_club):
    await dry_club.say("ann", "/import", file=text_file("pulp.yaml", PACK))
    await dry_club.say("ann", "/rules pulp")
    assert "2d6 unearthly" in await dry_club.say("bo", "/lookup wither")
    assert "HP 8" in await dry_club.say("bo", "/lookup ghoul")
    chat, bo = Chat(platform="club", id="table"), Person(platform="club", id="bo", name="Bo")
    assert ("Wither", "Wither") in await dry_club.engine.complete(chat, bo, "cast", "spell", "wit")


@pytest.fixture
async def fen(dry_club):
    seed = story(f"{SEED_YAML}characters:\n  ida: {{name: Ida, items: [Harpoon gun]}}")
    await dry_club.say("ann", "/import", file=text_file("fen.md", seed))
    return dry_club


async def suggested(club, who, chat, typed):
    place = Chat(platform="club", id=chat or who, private=not chat)
    person = Person(platform="club", id=who, name=who.title())
    return [name for name, _ in await club.engine.complete(place, person, "lookup", "name", typed)]


async def test_only_a_groups_keeper_sees_its_seeds_creatures_by_dm_and_the_table_is_told(fen):
    await fen.say("ann", "/newgame fen")
    await fen.say("bo", "/join")
    for who, chat in (("bo", "table"), ("bo", None), ("ann", "table")):
        for typed in ("fen hound", "fen houn", "fen hoond"):
            heard = await fen.say(who, f"/lookup {typed}", chat=chat)
            assert heard.of("error")
            assert "Fen hound" not in heard
        assert await suggested(fen, who, chat, "fen h") == []
    assert "2d6 piercing" in await fen.say("ann", "/lookup harpoon gun")
    assert (await fen.say("bo", "/lookup harpoon gun")).of("error")
    assert await suggested(fen, "ann", None, "fen h") == []
    heard = await fen.say("ann", "/lookup fen hound", chat=None)
    assert "HP 9" in heard.by_dm("ann")
    assert "has looked behind the screen" in heard.in_chat()
    assert "hound" not in heard.in_chat()
    assert await suggested(fen, "ann", None, "fen h") == ["Fen hound"]
    await fen.restart()
    assert "HP 20" in await fen.say("ann", "/lookup abbot", chat=None)


async def test_a_solo_player_never_sees_them(fen):
    await fen.say("ann", "/import", chat=None, file=text_file("fen.md", story(SEED_YAML)))
    assert "Fog" in await fen.say("ann", "/newgame fen", chat=None)
    assert (await fen.say("ann", "/lookup fen hound", chat=None)).of("error")


def test_loading_packs_and_seeds_reads_no_catalogue(tmp_path):
    (tmp_path / "pulp.yaml").write_text(PACK, "utf-8")
    script = f"""
from pathlib import Path
from core.content import catalogues, rule_packs
from core.content.seeds.seed_file import seed_from_text
packs = rule_packs.load_packs(Path({str(tmp_path)!r}))
seed_from_text("fen", {story(SEED_YAML)!r}, "en")
assert not any(map(catalogues.if_read, packs.values()))
"""
    subprocess.run([sys.executable, "-c", script], check=True)


async def test_a_story_does_not_start_under_rules_that_its_creatures_do_not_fit(fen):
    assert "do not fit these rules" in await fen.say("ann", "/newgame fen rules:wod")
    assert "Fog" in await fen.say("ann", "/newgame fen")
