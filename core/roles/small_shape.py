"""The schema that a small model's ruling is asked for in.

Each call has its own, with this turn's ids and less room: its server keeps it out of the prompt.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from pydantic import BaseModel

from core.llm.schema import Schema
from core.locales.languages import is_built_in
from core.recall.terms import mentions, terms
from core.roles import grounding
from core.roles.ruling_shape import Choices, Offer, effect_of
from core.world import gates
from core.world.effects import SecretId
from core.world.ruling import ActionKind, CalledCheck, MadeMove, Outcome, Proposal, Sentence
from core.world.state import World

# A small model fills whatever room it is given, and on a CPU the table waits for every token.
_LONGEST_LISTS = {"beat": 2, "effects": 2, "speak": 1}
_LONGEST_TEXT = 120
# By a field that marks their object. An `intent` is where it copies out a secret.
_FINE_POINTS = {"skill": {"who", "edge", "hidden"}, "intent": {"intent"}}
_RARE_EFFECTS = {
    "create_variable",
    "house_rule",
    "create_npc",
    "move_npc",
    "npc_condition",
    "countdown",
    "time",
    "pin",
}
_GOING = """
    go walk run head move travel enter leave exit return follow step climb descend ride drive sail
    fly swim crawl sneak creep slip hurry rush flee escape cross visit stroll wander explore
    inside outside upstairs downstairs back onward
    去 走 跑 进 出 回 往 到 离开 跟 爬 逃 溜 赶 穿过 上楼 下楼
"""
_HANDLING = """
    take grab pick collect gather keep accept pocket steal loot search find buy sell pay order trade
    borrow bribe bet reward give hand offer drop throw use eat drink wear put equip draw
    拿 取 捡 拾 收 偷 抢 搜 找 买 卖 付 换 借 赌 给 递 送 丢 扔 用 吃 喝 穿 戴 装备 拔
"""


# A small model writes `kind` first whatever it means to do. If only an entry with no dice began so,
# it would never roll. So both do, and `check` is a choice that it has to make.


class _Roll(Proposal):
    kind: Literal["attempt", "talk"]
    check: CalledCheck
    stakes: Sentence
    reveals: SecretId | None = None


class _NoRoll(Proposal):
    kind: ActionKind
    check: None


class _Result(Outcome, _NoRoll):
    pass


class _SmallRuling(Proposal):
    actions: tuple[_Result | _Roll | MadeMove, ...]


class _Outcomes(Proposal):
    actions: tuple[Outcome, ...]


def small_schema(world: World, choices: Choices, entries: int, said: str = "") -> Schema:
    return _schema(_SmallRuling, Offer.of(world, choices), entries, _uncalled_for(world, said))


def small_outcomes_schema(
    world: World, choices: Choices, entries: int, said: str, may_reveal: bool
) -> Schema:
    """Code settles a secret that the stakes named, so this offers only those that were sought."""
    sought = [id for id in choices["secrets"] if may_reveal and grounding.seeks(world, said, id)]
    offer = Offer.of(world, choices | {"secrets": sought})
    return _schema(_Outcomes, offer, entries, _uncalled_for(world, said))


def _uncalled_for(world: World, said: str) -> frozenset[str]:
    """A small model moves the party and its gear on any turn that it can, so an action must ask.

    It names each effect by the first of the `do`s that share its shape.
    """
    if not is_built_in(world.lang):  # The verbs that would ask are not known in it.
        return frozenset()
    ways = (world.places[id] for id in gates.destinations(world))
    places = [name for place in ways for name in (place.name, *place.keywords)]
    items = [item.name for each in world.characters.values() for item in each.sheet.items]
    left_out = [] if _speaks_of(said, _GOING, places) else ["go"]
    left_out += [] if _speaks_of(said, _HANDLING, items) else ["gain", "give"]
    return frozenset(left_out)


def _speaks_of(said: str, verbs: str, names: Sequence[str]) -> bool:
    telling = {term for term in terms(said) if len(term) > 1}
    is_named = any(telling.intersection(terms(name)) for name in names)
    return is_named or any(mentions(said, verb) for verb in verbs.split())


@lru_cache(maxsize=256)
def _schema(shape: type[BaseModel], offer: Offer, entries: int, left_out: frozenset[str]) -> Schema:
    schema = offer.schema(shape)
    schema["properties"]["actions"] |= {"minItems": 1, "maxItems": entries}
    _shrink(schema, left_out | _RARE_EFFECTS)
    return schema


def _shrink(node: Schema, left_out: frozenset[str]) -> None:
    fields = node.get("properties", {})
    if effect_of(node) == "system":  # Its shape is its author's.
        return
    for mark in fields.keys() & _FINE_POINTS:
        node["properties"] = {key: f for key, f in fields.items() if key not in _FINE_POINTS[mark]}
        node["required"] = [*node["properties"]]
    if effect_of(node) == "relate":
        fields["by"] |= {"minimum": -1, "maximum": 1}
    for name in fields.keys() & _LONGEST_LISTS:
        fields[name]["maxItems"] = _LONGEST_LISTS[name]
    if "maxLength" in node:
        node["maxLength"] = min(node["maxLength"], _LONGEST_TEXT)
    if "anyOf" in node:
        node["anyOf"] = [each for each in node["anyOf"] if effect_of(each) not in left_out]
    inner = (*fields.values(), *node.get("anyOf", ()), *node.get("$defs", {}).values())
    for each in (*inner, *filter(None, [node.get("items")])):
        _shrink(each, left_out)
