"""What is wrong with a seed's fights, whatever its rules."""

from collections.abc import Iterator

from core.content.faults import Fault, Where, unknown
from core.locales import Refusal
from core.world.seed import MAX_FOES, Foes, Seed

MAX_IN_A_FIGHT = 24  # The rest of the order is for the party.


def fight_faults(seed: Seed) -> Iterator[Fault]:
    for id, fight in seed.fights.items():
        where = ("fights", id)
        if id in seed.moves:
            yield Fault(where, Refusal("seed_fights.same_as_move"))
        if not fight.npcs and any(each.say for each in fight.outcomes()):
            yield Fault(where, Refusal("seed_fights.say_needs_npc"))
        sizes = [sum(each.against(n) for each in fight.foes) for n in range(1, MAX_FOES + 1)]
        if 0 in sizes:
            yield Fault((*where, "foes"), Refusal("seed_fights.nobody", party=sizes.index(0) + 1))
        if max(sizes) > MAX_IN_A_FIGHT:
            yield Fault((*where, "foes"), Refusal("seed_fights.too_many", most=MAX_IN_A_FIGHT))
        for n, foes in enumerate(fight.foes):
            yield from _foes_faults(seed, (*where, "foes", n), foes)
    for id, each in seed.characters.items():
        if not each.of_class and (each.race or each.level != 1):
            yield Fault(("characters", id), Refusal("seed_fights.needs_class"))


def _foes_faults(seed: Seed, where: Where, foes: Foes) -> Iterator[Fault]:
    npc = seed.npcs.get(foes.npc or "")
    if foes.npc and not npc:
        yield Fault((*where, "npc"), unknown(foes.npc, seed.npcs))
    elif not (foes.creature or (npc and npc.creature)):
        yield Fault(where, Refusal("faults.required", field="creature"))
    elif npc and max(foes.count) > 1:
        yield Fault(where, Refusal("seed_fights.one_npc"))
