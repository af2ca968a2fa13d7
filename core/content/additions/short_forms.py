"""Writes out an author's short entry, such as `{like: ogre, hp: 80, attack: Club +6 2d8+4}`."""

import re
from collections.abc import Mapping
from typing import Any

from core.catalogue.fight_rules import FightRules
from core.content.faults import Fault, Where, unknown
from core.locales import Refusal
from core.rules.schema.basics import Text, fold, normalise, overlay

PLAIN_WORDS = {"physical": ["physical", "物理"], "magic": ["magic", "魔法"]}
"""For an attack that names no type of damage, and a spell that names no school."""

_STATS = {"hp": "max_hp", "ac": "ac", "armour": "armour", "armor": "armour"}
FIELDS = ("like", "attack", *_STATS)

_WAYS_TO_ATTACK = ("melee", "ranged", "either")
_DICE = r"(?P<dice>\d[^\s]*|d\d[^\s]*)(?P<rest>(?: .*)?)"
_WEAPON_LINE = re.compile(_DICE)
_CREATURE_LINE = re.compile(rf"(?P<name>[^\d+]*?) ?(?P<bonus>[+-]?\d{{1,3}})%? {_DICE}")
_TIMES = re.compile(r"[x×](\d{1,3})")
_MARKS: dict[str, dict[str, object]] = {
    "near": {"attack": "ranged", "reach": "near"},
    "far": {"attack": "ranged", "reach": "far"},
    "ranged": {"attack": "ranged", "reach": "far"},
    "melee": {"attack": "melee"},
    "magical": {"magical": True},
    "impales": {"impales": True},
}
_RANGES = {
    "self": ["Self", "自身"],
    "engaged": ["Touch", "触及"],
    "near": ["Near", "近距"],
    "far": ["Far", "远距"],
}


class Slip(Exception):
    def __init__(self, where: Where, cause: Refusal) -> None:
        super().__init__(cause)
        self.fault = Fault(where, cause)


class ShortForms:
    def __init__(self, words: Mapping[str, Text], rules: FightRules | None) -> None:
        spelt = ((each, key) for key, word in words.items() for each in (*word.spellings, key))
        self._words = {fold(each): key for each, key in spelt}
        self._rules = rules

    def written_out(
        self, section: str, entry: dict[str, Any], model: dict[str, Any]
    ) -> dict[str, Any]:
        """`model` is the entry that it starts from, if any. Raises `Slip`."""
        entry = dict(entry)
        match section:
            case "creatures":
                return self._creature(entry, model)
            case "gear" if "attack" in entry:
                use = self._attack(entry.pop("attack"), _WEAPON_LINE, "weapon_line")
                use |= {"skill": entry.pop("skill")} if "skill" in entry else {}
                return overlay({"kinds": ["weapon"]} | model | {"use": use}, entry)
            case "spells":
                return self._spell(entry, model)
        return overlay(model, entry)

    def _creature(self, entry: dict[str, Any], model: dict[str, Any]) -> dict[str, Any]:
        stats = {stat: entry.pop(key) for key, stat in _STATS.items() if key in entry}
        model = overlay(
            model, {"stats": stats, **({"hit_dice": None} if "max_hp" in stats else {})}
        )
        names = _listed(entry.pop("attack_names", []))
        if "attack" in entry:
            actions, ways = {}, []
            for n, line in enumerate(_listed(entry.pop("attack"))):
                act = actions[key := f"attack_{n + 1}"] = self._attack(line)
                act["name"] = names[n] if names[n:] else act.get("name", ["Attack", "攻击"])
                ways += [{key: act.pop("times")}] if "times" in act else []
            model |= {"actions": actions, "multiattack": ways, "legendary": []}
        return overlay(model, entry)

    def _spell(self, entry: dict[str, Any], model: dict[str, Any]) -> dict[str, Any]:
        if entry.get("attack") not in (None, *_WAYS_TO_ATTACK):
            model = model | self._attack(entry.pop("attack"), _WEAPON_LINE, "weapon_line")
        spell = overlay(model, entry)
        reach = _RANGES.get(str(spell.get("reach")), _RANGES["engaged"])
        plain = {"level": 0, "school": "magic", "range": reach, "duration": ["Instant", "立即"]}
        return plain | spell

    def _attack(
        self, line: object, form: re.Pattern[str] = _CREATURE_LINE, advice: str = "attack_line"
    ) -> dict[str, Any]:
        text = normalise(str(line)[:200].replace(",", " ").replace("，", " "))
        if not isinstance(line, str | int) or not (found := form.fullmatch(text)):
            raise Slip(("attack",), Refusal(f"additions.{advice}"))
        parts, kind = found.groupdict(), "physical"
        act: dict[str, Any] = {"attack": "melee"}
        act |= {"name": parts["name"]} if parts.get("name") else {}
        act |= {"bonus": int(parts["bonus"])} if "bonus" in parts else {}
        for word in parts["rest"].casefold().split():
            if times := _TIMES.fullmatch(word):
                act["times"] = int(times[1])
            elif word in _MARKS:
                act |= _MARKS[word]
            elif fold(word) in self._words:
                kind = self._words[fold(word)]
            else:
                raise Slip(("attack",), unknown(word, [*_MARKS, *self._words]))
        dice = self._rules.as_damage(parts["dice"]) if self._rules else parts["dice"]
        return act | {"effects": [{"damage": {kind: dice}}]}


def as_translation(creature: dict[str, Any]) -> None:
    """There, `attack` may give only the names, so that no figure is written twice."""
    if "attack" in creature and not re.search(r"\d", str(creature["attack"])):
        creature["attack_names"] = creature.pop("attack")


def _listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]
