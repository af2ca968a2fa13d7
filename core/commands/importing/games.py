"""Restores an exported game. One sent by DM waits there until its sender names it at a table."""

from functools import partial

from core.commands.declaration import Call, Compute, Slow, Step, WithStore
from core.commands.importing.install import in_sight_advice
from core.commands.play.status import recap
from core.commands.rights import guarding_rules, require_right
from core.commands.shelves import shelve
from core.commands.stories.saving import MAX_SAVES
from core.commands.stories.starting import confirm, require_may_replace
from core.content.importing.archives import Archive
from core.content.importing.game_file import SUFFIX, GameFile, read_game
from core.content.importing.result import ImportResult, Slot, slug
from core.games.reclaiming import unclaimed
from core.games.restoring import Restoration
from core.games.rewinding import MAX_AUTOSAVES
from core.games.same_story import warn_of_same_story
from core.locales import plain
from core.messages import Input, bullets, join
from core.store import Store
from core.store.erasing import NOBODY
from core.store.records import Choice
from core.turns import fights
from core.turns.events import make_way

KIND = "game"

_MAX_BUTTONS = 12


async def take(call: Call, file: GameFile, data: bytes) -> Slow | None:
    tx, name = call.tx, slug(f"{file.seed.title[:30]} {file.turn}")
    is_for_a_group = tx.chat.private and not file.solo
    if not is_for_a_group and (not tx.playing or call.input.confirmed):
        require_may_replace(call)
        call.holds_table = True
        return Compute(partial(_plan, file, call.input))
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
    call.holds_table = True
    return Compute(partial(_read, name + SUFFIX, data, call.input))


def _read(name: str, data: bytes, input: Input) -> Step:
    return _plan(read_game(name, Archive(name, data)), input)


def _plan(file: GameFile, input: Input) -> Step:
    return partial(_admit, restoration=Restoration.plan(file, input))


async def _admit(call: Call, restoration: Restoration) -> Slow:
    await require_right(call, "start")
    await call.require_storage(restoration.size)
    call.holds_table = True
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
    async with guarding_rules(call):
        saves = await restoration.open(tx, await call.is_operator(), room)
    await call.access.welcome(tx, call.sender, call.input.venue)
    await warn_of_same_story(tx, call.sender)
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
    remembered = {id for id, each in characters.items() if each.name != NOBODY}
    free = {id: each for id, each in unclaimed(tx).items() if id in remembered and tx.playing}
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
    if await fights.needs_taking_up(tx):
        await call.wake()
