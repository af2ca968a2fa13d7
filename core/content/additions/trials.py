"""Uses each added entry once, to find a formula, a pool or a loop that would stop a real fight."""

from collections.abc import Iterable, Iterator
from random import Random

from core.catalogue.entries import Catalogue
from core.combat import marks, playing, roster
from core.combat.combat import Combat, Manner
from core.combat.rulebook import Rulebook
from core.combat.state import Fight, Mark, Order, Step
from core.content.faults import Fault
from core.expr.work import INPUT_STEPS, TooMuchWork, budget
from core.locales import Refusal
from core.rules import Pack, Sheet
from core.rules.belongings import Item

_ONE_USE = INPUT_STEPS // 3  # Several may fall in one turn.
_ALL_USES = 10 * INPUT_STEPS
_HERO = "hero"


def trial_faults(
    catalogue: Catalogue, pack: Pack, entries: Iterable[tuple[str, str]], has_own_rules: bool
) -> Iterator[Fault]:
    if catalogue.fights is None:
        return
    book, found = Rulebook(pack, catalogue, "en"), []
    weakest = catalogue.fights.tiers[0]
    trials = [(("fights",), ("creatures", weakest))] * has_own_rules
    with budget(_ALL_USES):
        for where, (part, key) in (*trials, *((each, each) for each in entries)):
            try:
                _try(book, part, key)
            except Refusal as refusal:
                found.append(Fault(where, Refusal("additions.stops_a_fight", cause=refusal)))
                if isinstance(refusal, TooMuchWork) or where == ("fights",):
                    break
    yield from found


def _try(book: Rulebook, part: str, key: str) -> None:
    entry = getattr(book.catalogue, part)[key]
    items = (Item(name=entry.name.en),) if part == "gear" else ()
    sheet = Sheet(items=items, features=(key,) if part == "traits" else ())
    combat = Combat(book, Fight(), {_HERO: sheet}, Random(0), Manner(asks=False))
    hero = roster.add_character(combat, _HERO, _HERO)
    (foe,) = roster.add_creatures(combat, key if part == "creatures" else book.rules.tiers[0])
    if part == "conditions":
        marks.give(combat, hero, Mark([key]))
    own = {"gear": f"item:{entry.name.en}", "spells": f"spell:{key}", "acts": f"act:{key}"}
    uses = [(hero.id, Order(power=own[part]))] if part in own else []
    if part == "creatures":
        powers = (each.id for each in foe.powers() if each.id.startswith(("action:", "legendary:")))
        uses += ((foe.id, Order(power=each)) for each in powers)
    with budget(_ONE_USE):
        roster.start(combat)
        playing.play_on(combat)
    for who, order in (*uses, *((each.id, Order(do="auto")) for each in (hero, foe))):
        fresh = Combat(book, combat.fight, combat.sheets, combat.dice, combat.manner, combat.kits)
        try:
            with budget(_ONE_USE):
                playing.resolve(fresh, who, order)
                if order.do == "use":  # Whatever the dice said, see what a hit would do.
                    other = foe if who == hero.id else hero
                    fresh.next(Step("land", who, order.power, (other.id,)))
                    playing.play_on(fresh)
                playing.end_turn(fresh)
        except Refusal as refusal:  # The fight's own refusals, such as for a slot, are no fault.
            if not refusal.key.startswith(("fight.", "rules.cannot_pay")):
                raise
