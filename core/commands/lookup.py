"""`/lookup`: a creature, spell, item or condition of this chat's rules."""

import asyncio

from pydantic import JsonValue

from core.catalogue.cards import card
from core.catalogue.entries import Catalogue, Creature, Entry
from core.catalogue.wording import Wording
from core.commands.catalogued import as_far_as_read
from core.commands.declaration import Call, Command, Option, Slow, Step
from core.commands.sheet_refs import pack_of
from core.content.catalogues import catalogue_of
from core.locales import Refusal, unknown
from core.rules import Pack
from core.rules.schema.basics import fold
from core.store.records import Choice

_LONGEST_NAME = 80
_MOST_OFFERED = 8


async def lookup(call: Call) -> Slow | None:
    pack, name = await pack_of(call), call.option("name")
    if not fold(name) or len(name) > _LONGEST_NAME:
        raise Refusal("lookup.what")

    # The catalogue is read once for everyone, so this is not charged to the sender as work.
    async def search() -> Step:
        return await asyncio.to_thread(lambda: _search(catalogue_of(pack), pack, name))

    return search


def _search(catalogue: Catalogue, pack: Pack, name: str) -> Step:
    exact = catalogue.named(name)
    found = exact or catalogue.containing(name)

    async def answer(call: Call) -> None:
        tx = call.tx
        if not catalogue.entries:
            raise Refusal("lookup.no_catalogue", rules=pack.title(tx.lang))
        if not found:
            raise unknown("lookup.unknown", name, catalogue.spellings)
        if exact or len(found) == 1:
            for entry in found:
                shown = card(entry, Wording(catalogue, pack, tx.lang))
                call.reply.post("notice", shown, data=_figures(entry))
            return
        names = [*dict.fromkeys(each.name.shown(tx.lang) for each in found)]
        choices = (Choice.of(each, "lookup", name=each) for each in names[:_MOST_OFFERED])
        key = "lookup.which" if len(names) <= _MOST_OFFERED else "lookup.which_of_many"
        call.reply.ask(tx.say(key, count=len(names), name=name), *choices)

    return answer


def _figures(entry: Entry) -> dict[str, JsonValue]:
    stats = entry.stats if isinstance(entry, Creature) else {}
    return {key: stats[id] for key, id in (("ac", "ac"), ("hp", "max_hp")) if id in stats}


async def _names(call: Call) -> list[tuple[str, str]]:
    found = (await as_far_as_read(call)).containing(call.option("name"))
    names = dict.fromkeys(each.name.shown(call.tx.lang) for each in found)
    return [(name, name) for name in names]


COMMANDS = (
    Command("lookup", lookup, (Option("name", required=True, complete=_names),), gives_way=True),
)
