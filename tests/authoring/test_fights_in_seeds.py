"""A seed's fights: as they are written, as `check` reads them, and as they are played."""

import pytest

from core.content import catalogues
from core.content.importing.seed_uploads import take_seed
from core.content.rule_packs import load_packs
from core.content.seeds.seed_check import check_files
from core.content.seeds.seed_file import Source, seed_from_text
from core.locales import Refusal
from core.roles.screen import Screen
from core.world.apply import apply
from core.world.basics import Illegal
from core.world.changes.common import Cause
from core.world.effects import Engage, Milestone
from core.world.state import World
from tests.doubles.club import DM

GATE = """---
rules: dnd5e
characters:
  ilvar: {name: Ilvar, class: wizard, race: elf}
  brand: {name: Brand, class: fighter}
places:
  road: {name: The road, exits: [yard, ditch]}
  ditch: {name: The ditch, exits: [road]}
  yard: {name: The yard, when: done('gate')}
npcs:
  snik: {name: Snik, place: road, creature: goblin}
secrets:
  heir: {text: The heir is kept in the well., tells: [well], gate: done('gate')}
fights:
  gate:
    place: road
    foes: 1 rat per player
    spares: true
    won: {text: The gate stands open at last., effects: [{do: reveal, secret: heir}]}
    lost: {text: You wake in the ditch., effects: [{do: go, place: ditch}]}
moves:
  force: {label: Force the gate, place: road, success: {effects: [{do: fight, against: gate}]}}
endings:
  inside: {title: Inside, when: place == 'yard'}
---
## Opening
A gatehouse bars the road.
"""
FORCE = "{do: fight, against: gate}"


def changed(*changes):
    text = GATE
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    return text


def checked(*changes):
    reports = check_files("gate", Source("gate.md", changed(*changes)), {}, load_packs())
    report = reports["gate.md"]
    return report, "\n".join(each.located("en") for each in (*report.faults, *report.notes))


@pytest.fixture
def gatehouse(open_club, tmp_path):
    async def begin(*changes):
        (tmp_path / "seeds").mkdir()
        (tmp_path / "seeds" / "gate.md").write_text(changed(*changes), "utf-8")
        club = await open_club(seeds=tmp_path / "seeds")
        await club.say("ann", "/newgame gate")
        return club

    return begin


def test_the_proof_wins_the_fight_on_its_way_to_the_ending():
    report, found = checked()
    route = report.routes["endings", "inside"].route
    assert not found
    assert [each.where[1:] for each in route] == [("force", "success"), ("gate", "won"), ("yard",)]


def test_the_proof_can_lose_a_fight_and_come_back_to_win_it():
    report, found = checked(
        ("{do: go, place: ditch}", "{do: go, place: ditch}, {do: retire_npc, npc: snik}"),
        ("place == 'yard'", "place == 'yard' and gone('snik')"),
    )
    game = report.routes["endings", "inside"]
    assert not (found or game.needs_referee)
    assert [each.where[2] for each in game.route if each.kind == "fight"] == ["lost", "won"]


def test_a_fight_that_nothing_starts_is_left_to_the_referee_only_if_it_has_an_about():
    _, found = checked((FORCE, ""))
    assert "gate.md:15: fights.gate: nothing starts this fight" in found
    assert "this ending can never be reached" in found
    report, found = checked((FORCE, ""), ("spares: true", "about: They attack on sight."))
    assert not found and report.routes["endings", "inside"].needs_referee


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("1 rat per player", "2 gobblins", 17, "'goblin'"),
        ("creature: goblin", "creature: hobgobin", 11, "'hobgoblin'"),
        ("1 rat per player", "[{npc: snick}]", 17, "'snik'"),
        ("1 rat per player", "[{creature: rat, count: [0, 1]}]", 17, "a party of 1"),
        ("1 rat per player", "[{npc: snik, count: 2}]", 17, "an NPC is one foe"),
        ("1 rat per player", "[{count: 2}]", 17, "creature"),
        ("1 rat per player", "40 rats", 17, "12"),
        ("1 rat per player", "12 rats, 12 bats, 12 cats", 17, "at most 24"),
        ("    place: road", "    place: raod", 16, "'road'"),
        ("against: gate", "against: gat", 22, "'gate'"),
        ("when: done('gate')", "when: done('gaet')", 9, "'gate'"),
        ("secret: heir", "secret: hier", 19, "'heir'"),
        (FORCE, "{do: strike, what: dagger}", 22, "what players do"),
        (FORCE, "{do: milestone, level: 30}", 22, "20"),
        ("  force:", "  gate:", 15, "a move has the same id"),
        ("text: You wake", "say: You wake", 15, "an NPC among the foes"),
        ("class: wizard", "class: wizzard", 4, "izard"),
        ("class: wizard, ", "", 4, "need a `class`"),
        ("in the ditch.", "in the well.", 20, "players can read 'well'"),
    ],
)
def test_a_slip_is_found_with_its_line(old, new, line, cause):
    report, _ = checked((old, new))
    found = [each.located("en") for each in report.faults]
    assert any(each.startswith(f"gate.md:{line}:") and cause in each for each in found), found


@pytest.mark.parametrize(
    ("written", "foes"),
    [
        ("3 goblins", [("goblins", 3)]),
        ("a giant rat, two wolves and Snik", [("giant rat", 1), ("wolves", 2), ("snik", 1)]),
        ("[Goblin x2, dire wolf]", [("Goblin", 2), ("dire wolf", 1)]),
        ("3只地精、狼", [("地精", 3), ("狼", 1)]),
        ("2 kobolds per player", [("kobolds", 6)]),
        ("{monster: orc, count: [1, 2]}", [("orc", 2)]),
    ],
)
def test_foes_are_read_as_a_first_time_author_writes_them(written, foes):
    report, found = checked(("1 rat per player", written))
    assert not found
    assert [(e.npc or e.creature, e.against(3)) for e in report.seed.fights["gate"].foes] == foes


def test_an_outcome_is_behind_the_screen_until_it_comes():
    world = World.begin(seed_from_text("gate", GATE, "en"), load_packs()["dnd5e"], "en", False)
    told = "The gate stands open at last."
    assert Screen.around(world, "table", [], []).blocks(told)
    assert not Screen.around(world.but(done=("gate",)), "table", [], []).blocks(told)


def test_the_referee_cannot_award_a_milestone_or_restart_a_fight_that_is_won():
    seed = seed_from_text("gate", changed(("spares: true", "about: They attack.")), "en")
    world = World.begin(seed, load_packs()["dnd5e"], "en", False)
    assert apply(world, Engage(against="gate"), Cause()).coming
    for effect in (Milestone(level=2), Engage(against="gate")):
        with pytest.raises(Illegal):
            apply(world.but(done=("gate",)), effect, Cause())


async def test_listing_the_seeds_reads_no_catalogue(open_club, tmp_path, monkeypatch):
    monkeypatch.setattr(catalogues, "_bundled", {})
    (tmp_path / "postern.md").write_text(GATE, "utf-8")
    club = await open_club(seeds=tmp_path)
    assert "Ilvar" in await club.say("ann", "/seeds postern")
    assert catalogues.if_read(load_packs()["dnd5e"]) is None


def test_an_import_names_the_line_of_an_unknown_creature():
    text = changed(("1 rat per player", "2 gobblins"))
    with pytest.raises(Refusal) as refused:
        take_seed("gate.md", text, load_packs(), {})
    assert "17" in refused.value.plain("en") and "'goblin'" in refused.value.plain("en")


async def test_a_game_with_an_unknown_creature_does_not_start(gatehouse):
    club = await gatehouse(("1 rat per player", "2 gobblins"))
    assert "goblin" in club.heard.of("error")
    assert not club.heard.of("story")


async def test_a_lost_fight_can_be_fought_again_until_it_is_won(gatehouse):
    club = await gatehouse()
    await club.say("bob", "/join")
    assert "Rat 1, Rat 2" in await club.press("ann", "Force the gate")
    for name in ("Ilvar", "Brand"):
        heard = await club.say("ann", f"/fight set {name} hp 0")
    assert "You wake in the ditch." in heard
    await club.restart()
    await club.press("ann", heard.button("Go to the road"))
    await club.say("bob", "/leave")
    assert "against Rat" in await club.press("ann", "Fight again")
    heard = await club.say("ann", "/fight set rat hp 0")
    assert "The heir is kept in the well." in heard
    assert "Go to the yard" in heard and "Fight again" not in heard


async def test_how_a_fight_ended_is_told_before_where_that_led(gatehouse):
    club = await gatehouse(("lost:", "fled:"), ("The ditch,", "The ditch, about: Nettles.,"))
    club.rolls(20, 1)
    await club.press("ann", "Force the gate")
    story = (await club.say("ann", "/fight flee")).of("story").text
    assert story.index("You wake") < story.index("Nettles")


async def test_a_fight_from_a_start_hook_waits_for_the_table_and_says_so(gatehouse):
    hook = f"hooks: {{ambush: {{at: start, effects: [{FORCE}]}}}}"
    club = await gatehouse(("endings:", f"{hook}\nendings:"))
    assert "let everyone join first" in club.heard
    assert [each.label for each in club.heard.buttons] == ["Roll initiative"]
    await club.say("bob", "/join")
    await club.press("bob", "Roll initiative")
    assert "against Rat 1, Rat 2" in club.heard


async def test_a_ready_made_character_is_whole_and_leaves_no_gear_behind(gatehouse):
    club = await gatehouse()
    assert "Magic Missile" in await club.say("ann", "/sheet")
    await club.say("ann", "/join Brand")
    things = await club.say("ann", "/inventory")
    assert "Longsword" in things and "Spellbook" not in things


@pytest.mark.parametrize(("lang", "up"), [("en", "Level up"), ("zh", "升级")])
async def test_the_dungeon_goes_from_level_1_to_2_and_an_ending_by_buttons(dry_club, lang, up):
    heard = await dry_club.say("ann", f"/newgame seed:long-shift lang:{lang}", DM)
    levelled = None
    for _ in range(80):
        if heard.buttons[-1].label == up:
            levelled = await dry_club.press("ann", heard.buttons[-1], DM)
        heard = await dry_club.press("ann", heard.buttons[0], DM)
        assert not heard.of("error")
        if heard.of("ending"):
            break
    assert "🏆" in dry_club.heard and heard.of("ending")
    assert "20/20" in levelled
