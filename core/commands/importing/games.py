"""Restores an exported game. One sent by DM waits there until its sender names it at a table."""

import asyncio
from functools import partial

from core.commands.declaration import Call, Slow, Step, WithStore
from core.commands.importing.install import in_sight_advice
from core.commands.saving import MAX_SAVES
from core.commands.shelves import shelve
from core.commands.starting import confirm, require_may_replace
from core.commands.status import recap
from core.content.importing.archives import Archive
from core.content.importing.game_file import SUFFIX, GameFile, read_game
from core.content.importing.result import ImportResult, Slot, slug
from core.games.reclaiming import unclaimed
from core.games.restoring import Restoration
from core.games.rewinding import MAX_AUTOSAVES
from core.locales import Refusal, plain
from core.messages import Input, bullets, join
from core.store import Store
from core.store.ledger import DAY
from core.store.records import Choice
from core.turns.events import make_way

KIND = "game"
MAX_BYTES_A_DAY = 200_000_000  # That one person may add to the database by restoring games.

_MAX_BUTTONS = 12


async def take(call: Call, file: GameFile, data: bytes) -> Slow | None:
    tx, name = call.tx, slug(f"{file.seed.title[:30]} {file.turn}")
    is_for_a_group = tx.chat.private and not file.solo
    if not is_for_a_group and (not tx.playing or call.input.confirmed):
        require_may_replace(call)
        return partial(_plan, file, call.input)
    # On the sender's own shelf, since whoever restores it can read its secrets.
    await shelve(call, ImportResult("game", name, {Slot(KIND, name): data}), call.sender.dm.key)
    if is_for_a_group:
        here = call.reply.offer(tx.choice("imports.restore_here", "import", name=name))
        text = tx.say("imports.game_kept", title=file.seed.title, turn=file.turn, name=name)
        call.reply.post("notice", text, buttons=here, data={"imported": "game", "name": name})
    else:
        await confirm(call, "import", "imports.restore_over", name=name)
    return None


async def from_shelf(call: Call, name: str, data: bytes) -> Slow | None:
    if call.tx.playing and not (call.option("confirmed") or call.input.confirmed):
        await confirm(call, "import", "imports.restore_over", name=name)
        return None
    require_may_replace(call)
    await call.require_model_access()
    return partial(_read, name + SUFFIX, data, call.input)


async def _read(name: str, data: bytes, input: Input) -> Step:
    file = await asyncio.to_thread(lambda: read_game(name, Archive(name, data)))
    return await _plan(file, input)


async def _plan(file: GameFile, input: Input) -> Step:
    restoration = await asyncio.to_thread(Restoration.plan, file, input)
    return partial(_admit, restoration=restoration)


async def _admit(call: Call, restoration: Restoration) -> Slow:
    if not await call.is_operator():
        shelf, slot = call.tx.db.shelf, (call.sender.dm.key, "tally", "restored")
        today = int(call.tx.now // DAY)
        day, used = map(int, (await shelf.get(*slot) or b"0 0").split())
        used = used * (day == today) + restoration.size
        if used > MAX_BYTES_A_DAY:
            raise Refusal("imports.restored_enough", limit=MAX_BYTES_A_DAY // 10**6)
        await shelf.put(*slot, f"{today} {used}".encode())
    return WithStore(partial(_write, restoration, call.tx.settings.game))


async def _write(restoration: Restoration, game: str | None, store: Store) -> Step:
    try:
        await restoration.write(store)
    except Exception:
        await restoration.take_back(store)
        raise
    return partial(_open, restoration=restoration, game=game)


async def _open(call: Call, restoration: Restoration, game: str | None) -> None:
    tx, file = call.tx, restoration.file
    if tx.playing and tx.settings.game != game:  # A button has begun another game meanwhile.
        await tx.db.erase.game(restoration.game)
        call.reply.post("error", tx.say("play.busy"))
        return
    await make_way(tx)
    room = MAX_SAVES + MAX_AUTOSAVES - len(await tx.db.saves.all(tx.chat))
    saves = await restoration.open(tx, await call.is_operator(), room)
    tx.configure(venue=call.input.venue)
    if not tx.chat.private and await call.is_operator():
        await call.access.let_in(tx, call.input.venue)
    characters = (await tx.world()).characters
    parts = [tx.say("imports.restored", title=file.seed.title, turn=tx.game.turn, saves=saves)]
    if saves < len(file.saves):
        parts.append(tx.say("imports.saves_left", count=len(file.saves) - saves))
    for id in tx.game.party:
        character = characters[id].name
        parts.append(tx.say("play.joined_as", name=call.sender.name, character=character, about=""))
    if not tx.chat.private:
        parts.append(tx.say("imports.keeper_has_file", name=call.sender.name))
        parts += in_sight_advice(call)
    free = {id: each for id, each in unclaimed(tx).items() if id in characters and tx.playing}
    if free:
        lines = (
            tx.say("imports.played_by", character=characters[id].name, name=person.name)
            for id, person in free.items()
        )
        parts.append(join([tx.say("imports.reclaim"), bullets(lines)]))
    choices = [
        Choice.of(plain(tx.lang, "imports.i_am", name=characters[id].name), "join", character=id)
        for id in list(free)[:_MAX_BUTTONS]
    ]
    buttons = call.reply.offer(*choices, epoch=tx.epoch)
    call.reply.post("notice", join(parts, "\n\n"), buttons=buttons, data={"imported": "game"})
    await recap(call, briefly=True)
