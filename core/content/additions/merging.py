"""Lays what a pack or a seed has written over a catalogue."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from pydantic import BaseModel, ValidationError

from core.catalogue.acts import NamedAct
from core.catalogue.entries import Catalogue, Condition, Creature, Gear, Spell
from core.catalogue.fight_rules import FightRules
from core.content.additions import limits
from core.content.additions.misfits import misfits
from core.content.additions.short_forms import FIELDS, PLAIN_WORDS, ShortForms, Slip
from core.content.additions.trials import trial_faults
from core.content.faults import Fault, Where, unknown
from core.content.shape_faults import shape_faults
from core.locales import Refusal
from core.rules import Pack
from core.rules.schema.basics import Text, find, overlay
from core.world.seed import Seed

ENTRIES: dict[str, type[BaseModel]] = {
    "conditions": Condition,
    "traits": Condition,
    "acts": NamedAct,
    "spells": Spell,
    "gear": Gear,
    "creatures": Creature,
}
SEED_PARTS = ("creatures", "gear", "spells", "conditions", "words")


class Merged(NamedTuple):
    catalogue: Catalogue  # Not to be played by, if there are faults.
    faults: list[Fault]


def additions_of(author: Pack | Seed) -> dict[str, dict[str, Any]]:
    parts = SEED_PARTS if isinstance(author, Seed) else (*ENTRIES, "words", "fights")
    return {part: written for part in parts if (written := getattr(author, part))}


def merged(base: Catalogue, written: Mapping[str, dict[str, Any]], pack: Pack) -> Merged:
    too_many = Refusal("additions.too_many", most=limits.MAX_ENTRIES)
    if long := [part for part, each in written.items() if len(each) > limits.MAX_ENTRIES]:
        return Merged(base, [Fault((part,), too_many) for part in long])
    merger = _Merger(base, written)
    catalogue = Catalogue.model_construct(**merger.sections)
    own = [(part, key) for part in ENTRIES for key in written.get(part, ())]
    faults = merger.faults or [*misfits(catalogue, pack, written, own)]
    return Merged(catalogue, faults or [*trial_faults(catalogue, pack, own, "fights" in written)])


class _Merger:
    def __init__(self, base: Catalogue, written: Mapping[str, dict[str, Any]]) -> None:
        self.sections: dict[str, Any] = {
            name: getattr(base, name) for name in Catalogue.model_fields
        }
        self.faults: list[Fault] = []
        plain = {key: Text.model_validate(each) for key, each in PLAIN_WORDS.items()}
        words = written.get("words", {}).items()
        own = {key: it for key, each in words if (it := self._read(("words", key), Text, each))}
        self.sections["words"] = plain | base.words | own
        if changes := written.get("fights"):
            rules = overlay(_fields(base.fights), changes)
            self.sections["fights"] = self._read(("fights",), FightRules, rules) or base.fights
        self._short = ShortForms(self.sections["words"], self.sections["fights"])
        for part in (part for part in ENTRIES if part in written):
            self._add(part, written[part])

    def _add(self, part: str, written: dict[str, Any]) -> None:
        """Of two with one name, the author's own comes first, and so is the one that is found."""
        known, own = dict(self.sections[part]), {}
        for key, entry in written.items():
            try:
                if entry := self._entry(part, key, entry, known):
                    known[key] = own[key] = entry
            except Slip as slip:
                self.faults.append(_under((part, key), slip.fault))
        self.sections[part] = own | known

    def _entry(self, part: str, key: str, entry: dict[str, Any], known: dict[str, Any]) -> Any:
        for fault in limits.excesses(entry):
            raise Slip(fault.where, fault.cause)
        entry = dict(entry)
        like = key if "like" not in entry else find(known, wanted := str(entry.pop("like")))
        if like is None:
            raise Slip(("like",), unknown(wanted, known))
        model = _fields(known.get(like))
        spoken = key.replace("_", " ").strip().capitalize() or key
        before = known[key].name if key in known else Text(en=spoken)
        model["name"] = before.model_dump(mode="json")
        found = self._read((part, key), ENTRIES[part], self._short.written_out(part, entry, model))
        if isinstance(found, Creature) and found.stats.get("max_hp", 0) < 1:
            raise Slip(("hp",), Refusal("additions.needs_hp"))
        if found and found.name != before:  # Its key still finds it, in any language.
            return found.but(name=found.name.but(also=(*found.name.also, *before.spellings)))
        return found

    def _read(self, where: Where, model: type[BaseModel], data: object) -> Any:
        try:
            read = model.model_validate(data)
            found = [*limits.out_of_range(_fields(read))]
        except ValidationError as error:
            found = [_in_short(each, model) for each in shape_faults(error, model, data)]
        self.faults += (_under(where, each) for each in found)
        return None if found else read


def _fields(entry: BaseModel | None) -> dict[str, Any]:
    return entry.model_dump(mode="json", exclude_defaults=True) if entry else {}


def _under(where: Where, fault: Fault) -> Fault:
    return Fault((*where, *fault.where), fault.cause)


def _in_short(fault: Fault, model: type[BaseModel]) -> Fault:
    """An unknown field may have been meant for a short one."""
    if len(fault.where) == 1 and fault.where[0] == fault.cause.values.get("name"):
        short = FIELDS if model is Creature else FIELDS[: 1 + (model is Gear)]
        return Fault(fault.where, unknown(fault.where[0], [*short, *model.model_fields]))
    return fault
