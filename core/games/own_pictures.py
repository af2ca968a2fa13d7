"""The files behind a keeper's own pictures.

The `World` says which are shown, and rewinds. The `Game` says which are stored and whose they are,
and does not: so an undone picture comes back with a save, but a deleted one never does.
"""

from core.locales import Refusal
from core.messages import Person, new_id
from core.table.transaction import TableTx
from core.world import effects as fx
from core.world.basics import MAX_PICTURES, Picture


async def shown(tx: TableTx) -> list[Picture]:
    return [each for each in (await tx.world()).pictures if each.file in tx.game.pictures]


async def store(tx: TableTx, data: bytes, owner: Person) -> str:
    """Returns its name. If there is no room, the oldest that was undone or replaced goes."""
    if len(tx.game.pictures) >= MAX_PICTURES:
        in_use = {each.file for each in await shown(tx)}
        spare = next((file for file in tx.game.pictures if file not in in_use), None)
        if spare is None:
            raise Refusal("own_pictures.too_many", limit=MAX_PICTURES)
        await delete(tx, spare)
    file = f"posted/{new_id()}.jpg"
    await tx.db.shelf.put(tx.game.id, "media", file, data)
    tx.update(pictures=tx.game.pictures | {file: owner.key}, size=tx.game.size + len(data))
    return file


async def delete(tx: TableTx, file: str) -> None:
    game = tx.game
    size = len(await tx.db.shelf.get(game.id, "media", file) or b"")
    await tx.db.erase.media(game.id, file)
    kept = {name: owner for name, owner in game.pictures.items() if name != file}
    tx.update(pictures=kept, size=max(0, game.size - size))
    await tx.edit(fx.RemovePicture(file=file))
