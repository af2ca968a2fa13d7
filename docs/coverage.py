"""Writes fight-coverage.md from the 5e catalogue. Run it as `python -m docs.coverage`."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from textwrap import fill

from core.catalogue.acts import Act, NamedAct
from core.catalogue.entries import Catalogue, Creature, Spell
from core.content.catalogues import catalogue_of
from core.content.rule_packs import load_packs

PAGE = Path(__file__).with_name("reference") / "fight-coverage.md"
_HIGHEST_CHALLENGE = 5
_MATTER = """
acid_arrow acid_splash aid bane barkskin beacon_of_hope bestow_curse bless blindness_deafness
blink blur branding_smite burning_hands call_lightning calm_emotions charm_person chill_touch
color_spray command conjure_animals counterspell cure_wounds darkness dispel_magic divine_favor
eldritch_blast enlarge_reduce entangle expeditious_retreat faerie_fire false_life fear fire_bolt
fireball flame_blade flaming_sphere fly fog_cloud gaseous_form goodberry grease guidance
guiding_bolt gust_of_wind haste healing_word heat_metal hellish_rebuke heroism hideous_laughter
hold_person hunters_mark hypnotic_pattern inflict_wounds invisibility lesser_restoration levitate
lightning_bolt mage_armor magic_missile magic_weapon mass_healing_word mirror_image misty_step
moonbeam plant_growth poison_spray produce_flame protection_from_energy
protection_from_evil_and_good protection_from_poison ray_of_enfeeblement ray_of_frost resistance
revivify sacred_flame sanctuary scorching_ray shatter shield shield_of_faith shillelagh
shocking_grasp silence sleep sleet_storm slow spare_the_dying spike_growth spirit_guardians
spiritual_weapon stinking_cloud suggestion thunderwave true_strike vampiric_touch vicious_mockery
warding_bond web wind_wall
"""
_TEXT = """<!-- Made by `make docs`, from core/catalogue/data. -->
# How much of a 5e fight code resolves

| | Resolved fully | Share |
|---|---|---|
| Actions of monsters up to challenge {challenge} | {actions} |
| Spells of levels 0 to 3 that matter in a fight | {spells} |

Anything else still pays its cost and rolls what it can. The game master is told what is left, and
`/lookup` shows it. A choice goes after the name: `/cast protection from energy cold`.

**Method.** `python -m docs.coverage` counts these from the catalogue. An action or a spell is
resolved fully if no `by_hand` line is on it, or on any condition that it gives. Reactions count as
actions; multiattack, traits and legendary actions are not counted. A `note` does not count against
it, since that is for what has no bearing on a fight, such as light or what happens days later.
{noted} of the resolved actions have only a note. Which is which, and which spells matter, is
model-labelled.

Distance is three bands, so some rules are rounded. A spell on a place holds for the group that it
caught, each until they move, and not for whoever walks in later. Whoever is slowed below 20 feet
needs their action to cross a band. A charge is any move into melee in the same turn. Lines of sight
are not tracked.

## Spells

**Resolved fully:**
{whole}.

**Partly or wholly left to the game master:**
{partial}.

## Monsters' actions that are not resolved fully

{left}.
"""


def is_whole(catalogue: Catalogue, act: Act) -> bool:
    acts, seen = [act], set()
    for each in acts:  # The list grows as it is walked.
        ways = each.ways.values() if isinstance(each, Spell) else ()
        effects = [*each.effects, *(effect for way in ways for effect in way.effects)]
        keys = [key for effect in effects for key in (*effect.gives, *effect.lasting.becomes)]
        for key in (key for key in keys if key not in seen):
            seen.add(key)
            if (condition := catalogue.conditions[key]).by_hand:
                return False
            keys += (*condition.includes, *condition.leaves)
            acts += filter(None, (*condition.triggers.values(), condition.grants))
    return not any(each.by_hand for each in acts)


def monster_actions(catalogue: Catalogue) -> Iterator[tuple[Creature, NamedAct]]:
    for creature in catalogue.creatures.values():
        if (creature.challenge or 0) <= _HIGHEST_CHALLENGE:
            yield from ((creature, action) for action in creature.actions.values())


def fighting_spells(catalogue: Catalogue) -> list[Spell]:
    return [catalogue.spells[key] for key in _MATTER.split()]


def page() -> str:
    catalogue = catalogue_of(load_packs()["dnd5e"])
    actions, spells = [*monster_actions(catalogue)], fighting_spells(catalogue)
    left = [f"{it.name}'s {act.name}" for it, act in actions if not is_whole(catalogue, act)]
    whole = [each.name.en for each in spells if is_whole(catalogue, each)]
    return _TEXT.format(
        challenge=_HIGHEST_CHALLENGE,
        actions=_share(len(actions) - len(left), len(actions)),
        spells=_share(len(whole), len(spells)),
        noted=sum(not (act.effects or act.by_hand) for _, act in actions),
        whole=_listed(whole),
        partial=_listed(each.name.en for each in spells if each.name.en not in whole),
        left=_listed(left),
    )


def _share(some: int, of: int) -> str:
    return f"{some} of {of} | {100 * some // of}%"


def _listed(names: Iterable[str]) -> str:
    return fill(", ".join(sorted(names)), 100, break_on_hyphens=False)


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
