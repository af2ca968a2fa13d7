"""Finds the names in a seed that point at nothing, and the parts that do not fit its rules."""

import ast
import re
from collections.abc import Collection, Iterable, Iterator

from core.content.faults import Fault, Where, unknown
from core.content.seeds.fight_faults import fight_faults
from core.content.seeds.move_checks import check_faults
from core.content.seeds.seed_things import thing_faults
from core.content.seeds.seed_work import turn_steps
from core.expr import ExpressionError, calls_in, names_in, parse, require_modest
from core.expr.work import INPUT_STEPS
from core.levels.experience import require_level
from core.locales import Refusal
from core.rules import Pack, Sheet, check_story_use, make_sheet
from core.world import effects as fx
from core.world.gates import FACTS, FUNCTIONS, ids_for
from core.world.seed import Seed

OUTCOMES = ("success", "partial", "failure")
RESULTS = ("won", "lost", "fled")

_MOST_WORK = INPUT_STEPS // 2  # The rest is for what the players and the Referee bring.
_EFFECT_TARGETS = {
    "variable": "variables",
    "place": "places",
    "npc": "npcs",
    "secret": "secrets",
    "ending": "endings",
    "step": "plot",
}
_NOT_NESTED = ("affect", "fact", "npc_act")
_WITH_WHEN = (
    *("places", "npcs", "endings", "moves", "fights"),
    *("hooks", "plot", "lore", "handouts", "cues"),
)
_REFERENCES = {
    ("places", "exits"): "places",
    ("npcs", "place"): "places",
    ("npcs", "covers"): "secrets",
    ("moves", "place"): "places",
    ("moves", "npc"): "npcs",
    ("fights", "place"): "places",
    ("hooks", "npc"): "npcs",
    ("handouts", "secret"): "secrets",
    ("cues", "place"): "places",
}


def faults(seed: Seed) -> Iterator[Fault]:
    for (part, field), target in _REFERENCES.items():
        for id, entry in getattr(seed, part).items():
            used = getattr(entry, field)
            used = [used] if used is None or isinstance(used, str) else used
            yield from _missing((part, id, field), used, getattr(seed, target))
    for where, source in conditions(seed):
        yield from condition_faults(seed, where, source)
    for where, effect in effects(seed):
        yield from effect_faults(seed, where, effect)
    for id in seed.variables.keys() & {*FACTS, *FUNCTIONS} - {
        "has"
    }:  # A seed may be older than `has`.
        yield Fault(("variables", id), Refusal("faults.reserved"))
    for id in seed.npcs.keys() & seed.characters.keys():
        yield Fault(("npcs", id), Refusal("faults.same_id"))
    for id, move in seed.moves.items():
        if not move.npc and any(outcome.say for outcome in move.outcomes()):
            yield Fault(("moves", id), Refusal("faults.say_needs_npc"))
    for id, hook in seed.hooks.items():
        if bool(hook.say) != bool(hook.npc):
            yield Fault(("hooks", id), Refusal("faults.say_with_npc"))
    yield from fight_faults(seed)
    steps = list(seed.plot)
    for n, (id, step) in enumerate(seed.plot.items()):
        yield from _missing(("plot", id, "after"), [step.after], seed.plot)
        if step.after in steps[n:]:  # A parent comes first, so that the plot is a tree.
            yield Fault(("plot", id, "after"), Refusal("faults.parent_first", name=step.after))
    for role, messages in seed.prompts.items():
        slots = re.findall(r"{{\s*([a-z]+)\s*}}", "\n".join(each.content for each in messages))
        yield from _missing(("prompts", role), slots, ["system", "history", "now"])
    for id, lore in seed.lore.items():
        named = lore.audience if isinstance(lore.audience, tuple) else ()
        yield from _missing(("lore", id, "audience"), named, [*seed.characters, *seed.npcs])
    if (work := turn_steps(seed, (source for _, source in conditions(seed)))) > _MOST_WORK:
        yield Fault((), Refusal("work.heavy_seed", times=min(-(-work // _MOST_WORK), 1000)))


def misfits(seed: Seed, pack: Pack) -> Iterator[Fault]:
    """The checks in a seed's moves that `pack` cannot roll, and the things that neither knows."""
    yield from thing_faults(seed, pack, conditions(seed), effects(seed))
    yield from check_faults(seed, pack)


def sheet_faults(seed: Seed, pack: Pack) -> Iterator[Fault]:
    """The sheets that `pack` would refuse, and the harm that it could not deal."""
    sheet = Sheet()
    for part in ("npcs", "characters"):
        for id, person in getattr(seed, part).items():
            try:
                sheet = make_sheet(pack, person.sheet or {})
            except Refusal as refusal:
                yield Fault((part, id, "sheet"), refusal)
    for where, effect in effects(seed):
        try:
            if isinstance(effect, fx.Affect):
                check_story_use(pack, sheet, effect.rule, effect.amount)
            elif isinstance(effect, fx.Milestone):
                require_level(pack, effect.level, seed.lang)
        except Refusal as refusal:
            yield Fault(where, refusal)


def conditions(seed: Seed) -> Iterator[tuple[Where, str]]:
    for part in _WITH_WHEN:
        entries = getattr(seed, part).items()
        yield from (((part, id, "when"), e.when) for id, e in entries if e.when is not None)
    for id, secret in seed.secrets.items():
        if secret.gate is not None:
            yield ("secrets", id, "gate"), secret.gate
    for id, npc in seed.npcs.items():
        for name, act in npc.acts.items():
            if act.when is not None:
                yield ("npcs", id, "acts", name, "when"), act.when


def effects(seed: Seed) -> Iterator[tuple[Where, fx.StoryEffect]]:
    holders = (
        *((("moves", id, o), getattr(m, o)) for id, m in seed.moves.items() for o in OUTCOMES),
        *((("fights", id, r), getattr(f, r)) for id, f in seed.fights.items() for r in RESULTS),
        *((("hooks", id), hook) for id, hook in seed.hooks.items()),
        *((("plot", id), step) for id, step in seed.plot.items()),
        *((("npcs", n, "acts", id), a) for n, v in seed.npcs.items() for id, a in v.acts.items()),
    )
    for where, holder in holders:
        for n, effect in enumerate(holder.effects if holder else ()):
            yield (*where, "effects", n), effect


def effect_faults(seed: Seed, where: Where, effect: fx.StoryEffect) -> Iterator[Fault]:
    if effect.do in _NOT_NESTED and where[0] in ("plot", "npcs"):
        yield Fault(where, Refusal("faults.not_nested", do=effect.do))
    for field, part in _EFFECT_TARGETS.items():
        yield from _missing((*where, field), [getattr(effect, field, None)], getattr(seed, part))
    match effect:
        case fx.Note():
            yield from _missing(
                where, [effect.to], ["table", "screen", *seed.characters, *seed.npcs]
            )
        case fx.Carry(who=who) if who not in ("", fx.EVERYONE):
            yield from _missing((*where, "who"), [who], _with_sheets(seed))
        case fx.Give():
            yield from _missing((*where, "to"), [effect.to], _with_sheets(seed))
        case fx.Strike():
            yield Fault(where, Refusal("seed_fights.not_for_authors", do=effect.do))
        case fx.NpcAct():
            acts = [f"{id}.{act}" for id, npc in seed.npcs.items() for act in npc.acts]
            yield from _missing(where, [effect.act], acts)
        case fx.Relate():
            yield from _missing(where, [effect.track], _tracks(seed))
        case fx.Adjust() | fx.Set() | fx.ChangeList() if effect.variable in seed.variables:
            kind = seed.variables[effect.variable].type
            if kind != _type_needed(effect):
                yield Fault(where, Refusal(f"faults.change_{kind}", name=effect.variable))


def condition_faults(seed: Seed, where: Where, source: str) -> Iterator[Fault]:
    try:
        require_modest(source)
        names = names_in(source)
    except ExpressionError as error:
        yield Fault(where, Refusal("faults.condition", problem=error))
        return
    known = [*seed.variables, *FACTS, *FUNCTIONS]
    for name in sorted(set(names).difference(known)):
        is_id = any(name in ids_for(seed, function) for function in FUNCTIONS)
        yield Fault(where, Refusal("faults.unquoted", name=name) if is_id else unknown(name, known))
    for function, id in sorted(calls_in(source)):
        if function in FUNCTIONS and function != "has":  # That needs the rules, for their coins.
            ids = _tracks(seed) if function == "feeling" else ids_for(seed, function)
            yield from _missing(where, [id], ids)
    for node in ast.walk(parse(source)):
        match node:
            case ast.Compare(left, [ast.Eq() | ast.NotEq()], [right]):
                for one, other in ((left, right), (right, left)):
                    if getattr(one, "id", None) == "place" and isinstance(other, ast.Constant):
                        yield from _missing(where, [str(other.value)], seed.places)


def _type_needed(effect: fx.Adjust | fx.Set | fx.ChangeList) -> str:
    if isinstance(effect, fx.Set):
        return {bool: "flag", int: "number", str: "text"}[type(effect.value)]
    return "number" if isinstance(effect, fx.Adjust) else "list"


def _with_sheets(seed: Seed) -> list[str]:
    return [*seed.characters, *(id for id, npc in seed.npcs.items() if npc.sheet is not None)]


def _tracks(seed: Seed) -> list[str]:
    return [f"{id}.{track}" for id, npc in seed.npcs.items() for track in npc.tracks]


def _missing(where: Where, used: Iterable[str | None], known: Collection[str]) -> Iterator[Fault]:
    for id in used:
        if id is not None and id not in known:
            yield Fault(where, unknown(id, known))
