"""Every seed in the folder is held to the same promises."""

from importlib.resources import files

import pytest

from core.content.library import Library
from core.content.proof.logic import as_test, atoms
from core.content.rule_packs import load_packs
from core.content.seeds import seed_faults
from core.content.seeds.seed_check import check_files
from core.content.seeds.seed_file import Source
from core.messages.words import has_chinese
from tests.doubles.club import DM
from tests.doubles.sweeps import in_each_language

FOLDER = files("seeds")
NAMES = sorted(f.name[:-3] for f in FOLDER.iterdir() if f.name.partition(".")[2] == "md")


def vital_clues(seed):
    """The secrets that another secret, a place or an ending waits for, at first or second hand."""
    needed = [
        source
        for (part, *_), source in seed_faults.conditions(seed)
        if part in ("secrets", "places")
    ]
    for when in (ending.when for ending in seed.endings.values() if ending.when):
        needed += [when, *(move.when for id, move in seed.moves.items() if f"done('{id}')" in when)]
    asked = {atom.source for source in needed for atom in atoms(as_test(source)) if atom.wanted}
    return {id for id in seed.secrets if f"found('{id}')" in asked}


def ways_to(seed, secret):
    revealing = (
        where[:2]
        for where, effect in seed_faults.effects(seed)
        if effect.do == "reveal" and effect.secret == secret
    )
    return len(set(revealing))


@pytest.mark.parametrize("name", NAMES)
def test_it_is_a_whole_mystery_in_both_languages(name):
    english, chinese = (
        Source(file, (FOLDER / file).read_text("utf-8")) for file in (f"{name}.md", f"{name}.zh.md")
    )
    report, translated = check_files(name, english, {"zh": chinese}, load_packs()).values()
    # The notes include each string that is not translated.
    found = (*report.faults, *report.notes, *translated.faults, *translated.notes)
    assert [each.located("en") for each in found] == []

    seed = report.seed
    left_to_the_referee = [("endings", id) for id, each in seed.endings.items() if not each.when]
    assert [at for at, game in report.routes.items() if game.needs_referee] == left_to_the_referee
    assert len(seed.endings) - len(left_to_the_referee) >= 3
    assert seed.blurb
    assert len(seed.characters) >= 3
    assert all(each.about and (each.sheet or each.of_class) for each in seed.characters.values())
    assert len(seed.npcs) >= 3
    assert [id for id, npc in seed.npcs.items() if not npc.wants] == []
    assert [id for id, s in seed.secrets.items() if not (s.gate and s.hint and s.tells)] == []
    assert vital_clues(seed)
    assert [id for id in vital_clues(seed) if ways_to(seed, id) < 2] == []
    assert seed.clock or any(variable.tick for variable in seed.variables.values())


@pytest.mark.parametrize("lang", ["en", "zh", "zh-TW", "es"])
def test_it_is_listed_as_it_reads(lang):
    read = [(seed.name, seed.title, seed.blurb) for seed in Library().playable(lang)]
    assert [*Library().listed(lang)] == read
    assert len(read) == len(NAMES)


@pytest.mark.parametrize(("name", "lang"), in_each_language(NAMES))
async def test_its_buttons_lead_to_an_ending_with_no_model(dry_club, name, lang):
    heard = await dry_club.say("ann", f"/newgame seed:{name} lang:{lang}", DM)
    for _ in range(150):
        # A second chance on a roll offers its buttons in the same way.
        heard = await dry_club.press("ann", heard.buttons[0], DM)
        assert not heard.of("error")
        if heard.of("ending"):
            break
    assert has_chinese(heard.of("ending")[0].text) == (lang == "zh")
