"""Creatures that the catalogue lacks. Each is one of its tiers, under another name."""

from core.catalogue.entries import Creature
from core.combat.rulebook import Rulebook
from core.locales import Refusal
from core.rules.schema.basics import Text

TIERS = ("weak", "average", "tough", "fearsome")
_ATTACK = Text(en="an attack", zh="攻击", also=("attack",))


def of_tier(book: Rulebook, name: str, tier: str) -> Creature:
    """It keeps the tier's numbers, but not its weapons' names, its kind or its traits."""
    model = book.catalogue.creatures[book.rules.tiers[TIERS.index(tier)]]
    actions = {key: act.but(name=_ATTACK) for key, act in model.actions.items() if act.attack}
    ways = tuple(way for way in model.multiattack if way.keys() <= actions.keys())
    return Creature(
        name=Text(en=name),
        xp=model.xp,
        stats=model.stats,
        actions=actions,
        multiattack=ways,
        tactics=model.tactics or book.rules.tactics.get(model.kind or ""),
    )


def nearest_in_health(book: Rulebook, name: str, health: int) -> Creature:
    tiers = [of_tier(book, name, tier) for tier in TIERS]
    return min(tiers, key=lambda each: abs(each.stats.get("max_hp", 0) - health))


def with_attack(creature: Creature, bonus: int | None, damage: str) -> Creature:
    """Its first attack, with these in place of its own, becomes its only one."""
    harmful = (
        e for e in creature.actions.values() if e.attack and e.effects and e.effects[0].damage
    )
    if (act := next(harmful, None)) is None:
        raise Refusal("fight.unarmed", name=creature.name.en)
    first, *riders = act.effects
    dice = {next(iter(first.damage)): damage} if damage else first.damage
    act = act.but(bonus=act.bonus if bonus is None else bonus)
    act = act.but(effects=(first.but(damage=dice), *riders))
    return creature.but(actions={"attack": act}, multiattack=())
