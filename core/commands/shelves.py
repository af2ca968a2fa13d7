"""What a person can use at a table: the operator's shelf, this chat's, and their own DM's."""

from collections import ChainMap
from collections.abc import Iterable, Mapping
from contextlib import suppress

from core.commands.declaration import Call, Command, Option
from core.commands.rights import require_right
from core.content.importing import seed_media, shelving
from core.content.importing.result import Files, ImportResult, Slot
from core.content.library import Library
from core.content.shelved import ShelvedPacks, media_of
from core.locales import Refusal, plain, unknown
from core.messages import bullets, join
from core.rules import Pack
from core.store.shelf import EVERYONE
from core.world.seed import Seed


async def _shelves(call: Call, *kinds: str) -> list[Files]:
    owners = dict.fromkeys((EVERYONE, call.tx.chat.key, call.sender.dm.key))
    return await shelving.files_on_each(call.tx.db.shelf, [*owners], *kinds)


async def library_of(call: Call) -> Library:
    return call.library.over(*await _shelves(call, "seed", "card", "lore"))


async def _rule_files(call: Call) -> Files:
    """The table's own come before the sender's, so that everyone rolls by the same."""
    installed, here, *own = await _shelves(call, "rules")
    layers = (installed, call.library.dropped.files, *own, here)
    return {slot: data for layer in layers for slot, data in layer.items() if slot.kind == "rules"}


async def packs_of(call: Call) -> Mapping[str, Pack]:
    own, imported = dict(call.packs), ShelvedPacks(await _rule_files(call))
    # The operator's are listed first, and keep their ids. Nothing writes to it.
    return ChainMap(own, imported, own)  # type: ignore[arg-type]


async def pack_named(call: Call, id: str) -> Pack:
    packs = call.packs if id in call.packs else await packs_of(call)
    if id not in packs:  # It has been removed.
        raise Refusal("games.unknown_rules", rules=id, known=", ".join(packs))
    return packs[id]


async def may_change_shelf(call: Call) -> bool:
    """Of this chat's shelf, and so of what others have put on it."""
    tx = call.tx
    keeps = tx.playing and tx.game.is_kept_by(call.sender)
    return tx.chat.private or keeps or await call.is_operator() or call.is_admin()


async def require_shelf_access(call: Call) -> None:
    """While a game runs, its table's shelf is the keeper's."""
    if call.tx.playing and not await may_change_shelf(call):
        raise Refusal("imports.keeper_only", keeper=call.tx.game.keeper.name)


async def shelve(call: Call, result: ImportResult, owner: str | None = None) -> bool:
    """On this chat's shelf, unless another `owner` is named. True if it replaced something."""
    in_charge = owner == call.sender.dm.key or await may_change_shelf(call)
    owner = owner or call.tx.chat.key
    db = call.tx.db
    replaced = await shelving.shelve(db.shelf, owner, result, call.sender, in_charge)
    await db.holdings.charge(call.sender, owner, result.files)
    await call.require_storage()
    return replaced


async def require_may_bring(call: Call, name: str, *kinds: str) -> None:
    """To use at a table what one has imported in a DM is to import it there."""
    shelf, own, here = call.tx.db.shelf, call.sender.dm.key, call.tx.chat.key
    for kind in () if own == here else kinds:
        for file in await shelf.names(own, kind):
            is_named = name in (file.partition(".")[0], file.rpartition(".")[0])
            if is_named and await shelf.get(own, kind, file) != await shelf.get(here, kind, file):
                await require_right(call, "import")


async def share_rules(call: Call, id: str) -> None:
    """A table that takes up someone's own rule pack needs a copy, for when the others roll."""
    slot, shelf = Slot("rules", f"{id}.yaml"), call.tx.db.shelf
    own = await shelf.get(call.sender.dm.key, *slot)
    if own and id not in call.packs and not await shelf.get(call.tx.chat.key, *slot):
        await require_right(call, "import")
        await shelve(call, ImportResult("rules", id, {slot: own}))


async def share_media(call: Call, story: str, names: Iterable[str]) -> None:
    """Put a story's pictures and sounds where the table's Director will look for them."""
    shelf, dropped, own = call.tx.db.shelf, call.library.dropped.files, {}
    for slot in (Slot("media", name) for name in names):
        if slot in dropped and await shelf.get(EVERYONE, *slot) != dropped[slot]:
            await shelf.put(EVERYONE, *slot, dropped[slot])
        data = await shelf.get(call.sender.dm.key, *slot)
        if data and not await shelf.get(call.tx.chat.key, *slot):
            own[slot] = data
    if own and await shelving.has_room(shelf, call.tx.chat.key, own):
        with suppress(Refusal):  # Someone else's have that name. It plays without.
            await shelve(call, ImportResult("media", story, own))


async def share_media_beside(call: Call, seed: Seed) -> None:
    """Those of a seed in the operator's own folder. One that is unfit is done without."""
    if not media_of(seed) or not (folder := (await library_of(call)).folder_of(seed.name)):
        return
    shelf = call.tx.db.shelf
    for name, data in seed_media.beside(seed, seed_media.in_folder(folder)):
        fits = data and len(data) <= seed_media.MAX_MEDIA
        if data and fits and await shelf.get(EVERYONE, "media", name) != data:
            await shelf.put(EVERYONE, "media", name, data)


async def shelf(call: Call) -> None:
    tx, wanted = call.tx, call.option("remove").removeprefix("remove ").strip()
    held = await shelving.receipts(tx.db.shelf, tx.chat.key)
    if wanted:
        call.reply.notice("imports.removed", name=await remove(call, held, wanted))
        return
    lines = (
        tx.say("imports.on_shelf", name=r.name, sort=plain(tx.lang, f"imports.sort_{r.sort}"))
        for r in held
    )
    used = f"{await tx.db.shelf.size(tx.chat.key) / 10**6:.1f}"
    heading = tx.say("imports.shelf", used=used, size=shelving.MAX_BYTES // 10**6)
    listing = join([heading, bullets(lines), tx.say("imports.shelf_how")], "\n\n")
    call.reply.post("notice", listing if held else tx.say("imports.shelf_empty"))


async def remove(call: Call, held: list[shelving.Receipt], wanted: str) -> str:
    """Returns its name."""
    found = shelving.named(held, wanted)
    if not found:
        raise unknown("imports.not_on_shelf", wanted, (each.name for each in held))
    person = None if await may_change_shelf(call) else call.sender
    for receipt in found:
        if not receipt.is_open_to(person):
            raise Refusal("imports.not_yours", name=receipt.name)
        await shelving.unshelve(call.tx.db.shelf, call.tx.chat.key, receipt)
    return found[0].name


async def _shelved_names(call: Call) -> list[tuple[str, str]]:
    held = await shelving.receipts(call.tx.db.shelf, call.tx.chat.key)
    return call.matching({(each.name, each.name): None for each in held})


COMMANDS = (Command("shelf", shelf, (Option("remove", complete=_shelved_names),), for_admins=True),)
