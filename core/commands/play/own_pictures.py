"""A keeper's own picture, posted as a handout or as an NPC's portrait."""

from collections.abc import Awaitable, Callable
from functools import partial

from core.commands.console.naming import take, take_player
from core.commands.declaration import Call, Command, Compute, Option, Slow, Step
from core.commands.parsing import require_short, split_verb
from core.games import own_pictures
from core.locales import Refusal, plain, unknown
from core.messages import MAX_FILE
from core.pictures import photos
from core.pictures.canvas import Undrawable
from core.staging import illustrations
from core.table.transaction import CHAT, Readers, readers_of
from core.world import effects as fx
from core.world.basics import MAX_PICTURE_TITLE, Picture

_VERBS = {"remove": ("remove", "delete", "删除")}

_Posting = Callable[[bytes, Call], Awaitable[None]]


async def handout(call: Call) -> Slow | None:
    tx, title = call.tx, " ".join(call.option("title").split())
    _require_keeper(call)
    verb, rest = split_verb(title, _VERBS)
    if verb and not _has_file(call):
        await _remove_handout(call, rest.strip())
        return None
    require_short(title, MAX_PICTURE_TITLE)
    characters: tuple[str, ...] = ()
    if to := call.option("to"):
        if call.input.in_sight:
            raise Refusal("own_pictures.in_sight")
        while to:
            seat, to = await take_player(call, to)
            characters += (seat.character,)
    taken = {each.title for each in (await tx.world()).pictures}
    numbered = (plain(tx.lang, "own_pictures.untitled", number=n) for n in range(1, len(taken) + 2))
    title = title or next(each for each in numbered if each not in taken)
    return _redrawn(call, "handout", partial(_hand_out, title, characters))


async def _hand_out(title: str, characters: tuple[str, ...], data: bytes, call: Call) -> None:
    tx, audience = call.tx, tuple(sorted({*characters}))
    file = await own_pictures.store(tx, data, call.sender)
    picture = Picture(file=file, title=title, audience=audience or "table")
    await _post(call, picture, data, readers_of(tx.game, audience))
    if audience:
        names = (each.name for each in tx.game.players_of(audience))
        to = plain(tx.lang, "status.comma").join(names)
        tx.to(call.sender).notice("own_pictures.sent_to", title=title, names=to)
    elif call.input.by_dm:
        call.reply.notice("own_pictures.posted", title=title)


async def _remove_handout(call: Call, title: str) -> None:
    if not title:
        raise Refusal("own_pictures.how_handout")
    handouts = [each for each in await own_pictures.shown(call.tx) if not each.npc]
    found = [each for each in handouts if each.title.casefold() == title.casefold()]
    if not found:
        raise _private(unknown("staging.no_such_handout", title, (e.title for e in handouts)))
    await _remove(call, found)


async def portrait(call: Call) -> Slow | None:
    _require_keeper(call)
    verb, rest = split_verb(typed := call.option("npc"), _VERBS)
    is_removal = verb and not _has_file(call)
    if not (name := rest.strip() if is_removal else typed):
        raise Refusal("own_pictures.how_portrait")
    if not (npcs := await _known_npcs(call)):
        raise Refusal("own_pictures.no_npcs")
    try:
        npc, _ = take(name, {name: id for id, name in npcs.items()}, {id: id for id in npcs})
    except Refusal as refusal:
        raise _private(refusal) from None
    if not is_removal:
        return _redrawn(call, "portrait", partial(_set_portrait, npc))
    if not (found := [each for each in await own_pictures.shown(call.tx) if each.npc == npc]):
        raise _private(Refusal("own_pictures.no_portrait", name=npcs[npc]))
    await _remove(call, found)
    return None


async def _set_portrait(npc: str, data: bytes, call: Call) -> None:
    """The table sees it at once only if they have met."""
    tx, world = call.tx, await call.tx.world()
    file, name = await own_pictures.store(tx, data, call.sender), world.npcs[npc].name
    picture = Picture(file=file, title=name[:MAX_PICTURE_TITLE], npc=npc)
    await _post(call, picture, data, CHAT if npc in world.met else call.sender)
    if npc not in world.met:
        tx.to(call.sender).notice("own_pictures.not_met", name=name)
    elif call.input.by_dm:
        call.reply.notice("own_pictures.posted", title=name)


async def _known_npcs(call: Call) -> dict[str, str]:
    """By id. A keeper who has not looked behind the screen learns of nobody new."""
    world, looked = await call.tx.world(), call.tx.game.keeper_looked
    return {id: npc.name for id, npc in world.npcs.items() if looked or id in world.met}


async def _npc_names(call: Call) -> list[tuple[str, str]]:
    call.require_keeper()
    return call.matching((name, name) for name in (await _known_npcs(call)).values())


def _redrawn(call: Call, command: str, posting: _Posting) -> Slow:
    """Only its pixels go on to `posting`."""
    input, epoch = call.input, call.tx.epoch
    if input.file_fault:
        raise Refusal(f"imports.file_{input.file_fault}", limit=MAX_FILE // 10**6)
    if (file := input.file) is None:
        raise Refusal(f"own_pictures.how_{command}")

    async def post(data: bytes, later: Call) -> None:
        if later.tx.epoch != epoch:
            raise Refusal("own_pictures.too_late")
        _require_keeper(later)
        await later.require_storage(len(data))
        await posting(data, later)

    def redraw() -> Step:
        try:
            return partial(post, photos.redrawn(file.data))
        except Undrawable:
            raise Refusal("own_pictures.unreadable") from None

    return Compute(redraw)


async def _post(call: Call, picture: Picture, data: bytes, readers: Readers) -> None:
    tx = call.tx
    await tx.edit(fx.PostPicture(picture=picture))
    piece = illustrations.own_picture(tx.lang, picture, data)
    tx.to(readers, tx.game.head).post("notice", piece.text, file=piece.file)


async def _remove(call: Call, pictures: list[Picture]) -> None:
    for each in pictures:
        await own_pictures.delete(call.tx, each.file)
    call.reply.notice("own_pictures.removed", title=pictures[0].title)


def _require_keeper(call: Call) -> None:
    call.tx.require_playing()
    call.require_keeper()


def _has_file(call: Call) -> bool:
    return bool(call.input.file or call.input.file_fault)


def _private(refusal: Refusal) -> Refusal:
    """It may name a hidden thing."""
    refusal.private = True
    return refusal


_FILE = Option("file", attachment=True)
_for_keepers = partial(Command, private=True, for_groups=True, for_keepers=True, in_order=True)

COMMANDS = (
    _for_keepers("handout", handout, (Option("title"), Option("to"), _FILE)),
    _for_keepers("portrait", portrait, (Option("npc", True, complete=_npc_names), _FILE)),
)
