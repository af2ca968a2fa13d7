"""What holds for each of the smaller bundled catalogues."""

import pytest

from core.catalogue.cards import card
from core.catalogue.faults import faults
from core.catalogue.wording import Wording
from core.combat.combat import Manner
from core.content.catalogues import catalogue_for
from core.content.rule_packs import load_packs
from tests.combat.skirmish import Skirmish, sheet

PARTIES = {
    "coc7": (sheet("revolver", handgun=55), sheet("axe", brawl=55, str=70), sheet(first_aid=60)),
    "wod": (sheet("pistol", firearms=3), sheet("axe", melee=3, strength=3), sheet(brawl=2)),
    "freeform": (sheet("pistol", finesse=3), sheet(force=3), sheet(charm=3)),
    "2d6": (sheet("bow", grace=2), sheet(grit=2), sheet(guile=2)),
}
pytestmark = pytest.mark.parametrize("rules", PARTIES)


def party(rules):
    return dict(zip(("ann", "bo", "cy"), PARTIES[rules], strict=True))


def test_its_entries_are_sound_and_have_cards_and_names_in_both_languages(rules):
    catalogue = catalogue_for(pack := load_packs()[rules])
    assert faults(catalogue, pack) == []
    for each in catalogue.entries:
        assert each.name.zh, each.name
        assert all(card(each, Wording(catalogue, pack, lang)).body for lang in ("en", "zh"))


def test_every_creature_fights_a_stock_party_to_the_end(rules):
    manner = Manner(strict=True, unplayed=frozenset(party(rules)), is_rehearsal=True)
    for key in catalogue_for(load_packs()[rules]).creatures:
        it = Skirmish(rules, (key, 2), manner=manner, **party(rules))
        it.start()
        assert it.combat.result, key
        assert it.told("zh")


def test_every_weapon_and_common_act_can_be_used(rules):
    catalogue = catalogue_for(load_packs()[rules])
    names = [each.name.en for each in catalogue.gear.values() if each.use]
    for power in Skirmish(rules, ann=sheet(*names))["Ann"].powers():
        it = Skirmish(rules, "brute", ann=sheet(*names))
        assert "Ann" in it.use("Ann", power.id), power.id


def test_three_of_the_weakest_tier_lose_and_three_of_the_strongest_win(rules):
    tiers = catalogue_for(load_packs()[rules]).fights.tiers
    weakest, strongest = (Skirmish(rules, (tiers[n], 3), **party(rules)).odds(3) for n in (0, -1))
    assert weakest.won > strongest.won == 0
