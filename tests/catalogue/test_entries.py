"""The bundled catalogues hold together."""

import re

from core.catalogue.entries import Catalogue
from core.catalogue.faults import faults
from core.content.catalogues import catalogue_of
from core.content.rule_packs import load_packs

DND = load_packs()["dnd5e"]


def test_every_entry_names_only_what_there_is_and_has_dice_that_roll():
    assert faults(catalogue_of(DND), DND) == []


def test_a_slip_in_an_entry_is_found():
    bite = {"name": "Bite", "effects": [{"damage": {"tooth": "1d"}, "gives": ["sad"]}]}
    rat = {"name": "Rat", "stats": {"luck": 1}, "actions": {"bite": bite}}
    found = faults(Catalogue(creatures={"rat": rat | {"multiattack": [{"claw": 2}]}}), DND)
    assert [each.split()[-1] for each in found] == ["luck", "claw", "tooth", "sad", "dice"]


def test_a_slip_in_an_act_a_trait_or_the_rules_is_found():
    whole = catalogue_of(DND)
    trip = whole.acts["shove"].but(only_while="angry", spends={"mana": 1})
    tough = whole.traits["undead_fortitude"].but(stops=("zap",), as_bonus=("leap",))
    rules = whole.fights.but(against="hide", strong="str >=")
    slips = {"acts": whole.acts | {"trip": trip}, "traits": whole.traits | {"tough": tough}}
    found = faults(
        Catalogue(
            **{k: v for k, v in whole if k in Catalogue.model_fields} | slips | {"fights": rules}
        ),
        DND,
    )
    assert [each.split()[-1] for each in found] == [
        "zap",
        "leap",
        "mana",
        "angry",
        "hide",
        "formula",
    ]


def test_it_has_every_monster_and_spell_and_their_hit_points_fit_their_dice():
    catalogue = catalogue_of(DND)
    assert (len(catalogue.creatures), len(catalogue.spells)) == (334, 319)
    for each in catalogue.creatures.values():
        count, sides, bonus = re.fullmatch(r"(\d+)d(\d+)([+-]\d+)?", each.hit_dice).groups("0")
        average = max(1, int(count) * (int(sides) + 1) // 2 + int(bonus))
        assert each.stats["max_hp"] == average, each.name
