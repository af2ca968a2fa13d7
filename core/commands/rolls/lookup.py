"""`/lookup`: a creature, spell, item or condition of this chat's rules."""

import asyncio
from contextlib import suppress
from typing import NamedTuple

from pydantic import JsonValue

from core.catalogue.cards import card
from core.catalogue.entries import Catalogue, Creature, Entry
from core.catalogue.wording import Wording
from core.commands.declaration import Call, Command, Option, Slow, Step
from core.commands.play.keeper_dm import kept_table, look
from core.commands.rights import require_unblocked_at
from core.commands.sheet_refs import in_game, pack_of, sheet_of
from core.content.additions.merging import additions_of
from core.content.catalogues import catalogue_for, ready_for
from core.locales import Refusal, unknown
from core.rules import Pack
from core.rules.schema.basics import fold
from core.store.records import Choice
from core.table.transaction import TableTx
from core.world.seed import Seed

_LONGEST_NAME = 80
_MOST_OFFERED = 8


class _Source(NamedTuple):
    pack: Pack
    seed: Seed | None = None
    kept: TableTx | None = None  # The group's table, if its keeper is asking by DM.


async def lookup(call: Call) -> Slow | None:
    (pack, seed, _), name = await _source(call), call.option("name")
    if not fold(name) or len(name) > _LONGEST_NAME:
        raise Refusal("lookup.what")

    # The catalogue is read once for everyone, so this is not charged to the sender as work.
    async def read() -> Step:
        await asyncio.to_thread(_read, pack, seed)
        return lambda call: _answer(call, name)

    return read


async def _source(call: Call) -> _Source:
    kept = await kept_table(call)
    if kept and kept is not call.tx and not kept.chat.private:
        world = await kept.world()
        if additions_of(world.seed):
            return _Source(world.pack, world.seed, kept)
    seed = (await call.tx.world()).seed if await in_game(call) else None
    return _Source(await pack_of(call), seed)


def _read(pack: Pack, seed: Seed | None) -> None:
    catalogue_for(pack).named("")  # Which indexes its names.
    with suppress(Refusal):  # A fault in the seed's entries hides only those.
        catalogue_for(pack, seed)


async def _visible(call: Call, source: _Source, name: str = "") -> Catalogue | None:
    """Of a seed's entries, a player sees only the gear and spells that they have.

    A keeper who has not yet looked behind the screen sees only one that they `name` in full.
    """
    pack, seed, kept = source
    public, whole = ready_for(pack), ready_for(pack, seed)
    if not (public and seed and whole) or whole is public:
        return public
    if kept:
        await require_unblocked_at(call, kept)
        if kept.game.keeper_looked:
            return whole
        parts, names = ["creatures", "gear", "spells", "conditions"], {fold(name)}
    else:
        sheet = (await sheet_of(call, call.sender)).sheet
        parts = ["gear", "spells"]
        names = {*map(fold, (*sheet.spells, *(each.name for each in sheet.items)))}
    sections = {field: getattr(public, field) for field in Catalogue.model_fields}
    for part in parts:
        own = ((key, getattr(whole, part)[key]) for key in getattr(seed, part))
        seen = {key: each for key, each in own if names & {*map(fold, each.name.spellings)}}
        if seen and kept:
            look(call, kept)
            return whole
        sections[part] = sections[part] | seen
    return Catalogue.model_construct(**sections)


async def _answer(call: Call, name: str) -> None:
    tx, source = call.tx, await _source(call)
    if (catalogue := await _visible(call, source, name)) is None:
        raise Refusal("play.stale_button")  # The rules were changed while they were being read.
    if not catalogue.entries:
        raise Refusal("lookup.no_catalogue", rules=source.pack.title(tx.lang))
    exact = catalogue.named(name)
    if not (found := exact or catalogue.containing(name)):
        raise unknown("lookup.unknown", name, catalogue.spellings)
    if exact or len(found) == 1:
        public = ready_for(source.pack) or catalogue
        for entry in found:
            is_public = any(entry is each for each in public.named(entry.name.en))
            known = public if is_public else ready_for(source.pack, source.seed) or catalogue
            shown = card(entry, Wording(known, source.pack, tx.lang))
            call.reply.post("notice", shown, data=_figures(entry))
        return
    names = [*dict.fromkeys(each.name.shown(tx.lang) for each in found)]
    choices = (Choice.of(each, "lookup", name=each) for each in names[:_MOST_OFFERED])
    key = "lookup.which" if len(names) <= _MOST_OFFERED else "lookup.which_of_many"
    call.reply.ask(tx.say(key, count=len(names), name=name), *choices)


def _figures(entry: Entry) -> dict[str, JsonValue]:
    stats = entry.stats if isinstance(entry, Creature) else {}
    return {key: stats[id] for key, id in (("ac", "ac"), ("hp", "max_hp")) if id in stats}


async def _names(call: Call) -> list[tuple[str, str]]:
    source = await _source(call)
    if ready_for(source.pack, source.seed) is None:  # It will be ready within a few more keys.
        reading = asyncio.get_running_loop().run_in_executor(None, _read, *source[:2])
        reading.add_done_callback(asyncio.Future.exception)  # Running the command explains it.
    catalogue = await _visible(call, source)
    found = catalogue.containing(call.option("name")) if catalogue else ()
    names = dict.fromkeys(each.name.shown(call.tx.lang) for each in found)
    return [(name, name) for name in names]


COMMANDS = (
    Command("lookup", lookup, (Option("name", required=True, complete=_names),), gives_way=True),
)
