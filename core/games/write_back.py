"""A game plays copies of its players' characters. At its end, each goes back to its original.

A copy replaces its original whole, and is never added to it, so that no way of replaying a game
yields its loot twice. If the original has changed too, its owner chooses between them.
"""

import json
from hashlib import sha256
from typing import NamedTuple

from core.games.belonging import MAX_CHARACTERS, Belonging
from core.games.double_gifts import take_back_double_gifts
from core.games.leaving_fights import at_peace
from core.games.reclaiming import unclaimed
from core.games.sheet_steps import difference, revised
from core.messages import Person
from core.rules import Pack, Sheet
from core.rules.belongings import MAX_ENTRIES
from core.rules.gifts import Tally, added, beyond, honouring, least, stock
from core.rules.text_fields import is_private
from core.store.erasing import NOBODY
from core.store.records import Homecoming, Original, OwnedCharacter
from core.table.transaction import TableTx
from core.world.carrying import outside_its_story
from core.world.state import Character

MAX_HOMECOMINGS = 3  # For each character. The oldest gives way.


class _Copy(NamedTuple):
    id: str
    owner: Person
    own: OwnedCharacter | None  # Its original, if it has one,
    base: Original | None  # and as that was when the two last agreed.


def key_of(id: str, copy: Character) -> str:
    """An id alone will not do: a character that replaces a placeholder takes over its id."""
    return f"{id}:{copy.origin}"


async def link(
    tx: TableTx, id: str, copy: Character, own: OwnedCharacter, agree: bool = True
) -> None:
    """Unless they `agree`, no later ending may write over the original unasked."""
    original = Original(
        id=own.id,
        revision=own.revision if agree else 0,
        digest=_digest(copy.sheet),
        gifts=copy.sheet.gifts,
        stock=stock((await tx.world()).money, copy.sheet),
    )
    tx.update(originals=tx.game.originals | {key_of(id, copy): original})


def is_untouched(tx: TableTx, id: str, copy: Character) -> bool:
    """Whether it has an original, and nothing new to bring home to it."""
    original = tx.game.originals.get(key_of(id, copy))
    return original is not None and original.digest == _digest(copy.sheet)


async def write_back(tx: TableTx) -> None:
    pack, copies = (await tx.world()).pack.id, await _copies(tx)
    bases: dict[str, Tally] = {each.id: each.base.gifts if each.base else {} for each in copies}
    for each in copies:
        if each.own and each.base:
            await take_back_double_gifts(tx, each.id, each.base, each.own.sheet, bases)
    for each in copies:
        await _send_home(await Belonging.of(tx, pack, each.owner), each)
    for seat in tx.game.seats.values():  # No Luck is spent on an ended game's roll.
        roster = await tx.db.characters.roster(tx.chat, pack, seat.person)
        if roster.last_check:
            await tx.db.characters.save_roster(tx.chat, pack, roster.but(last_check=None))


async def _copies(tx: TableTx) -> list[_Copy]:
    """Those that players made or brought. One whose original was deleted has nowhere to go."""
    world, game, copies = await tx.world(), tx.game, []
    theirs = world.characters.keys() - world.seed.characters.keys() - unclaimed(tx).keys()
    seated = {seat.character for seat in game.seats.values()}
    # Each owner's characters are locked, so every table takes the owners in the same order.
    for id, owner in sorted(game.owners.items(), key=lambda e: (e[1].key, e[0] in seated)):
        if id not in theirs or owner.id == NOBODY:
            continue
        copy, belonging = world.characters[id], await Belonging.of(tx, world.pack.id, owner)
        base = game.originals.get(key_of(id, copy))
        own = await (belonging.get(base.id) if base else _likely_original(belonging, copy))
        if own and not base:
            base = Original(id=own.id, revision=0, gifts=least(own.sheet.gifts, copy.sheet.gifts))
        if own or not base:
            copies.append(_Copy(id, owner, own, base))
    return copies


async def _likely_original(theirs: Belonging, copy: Character) -> OwnedCharacter | None:
    """For a copy that this game did not take itself, such as one in a game restored from a file."""
    if own := await theirs.get(copy.origin):
        return own
    same = theirs.called(copy.name)
    here = [each for each in same if theirs.is_here(each)]
    is_restored = theirs.person.key in theirs.tx.game.reclaimed
    # Every chat may have a nameless one, so that says little of who it is.
    likely = here or [each for each in same if each.name or is_restored]
    return await theirs.get(likely[-1].id) if likely else None


async def _send_home(theirs: Belonging, played: _Copy) -> None:
    tx, id, base, world = theirs.tx, played.id, played.base, at_peace(await theirs.tx.world())
    copy = world.characters[id]
    own = base and await theirs.get(base.id)  # Afresh: two copies may have one original.
    if not (own and base):
        if newborn := await keep_newborn(theirs, copy):
            await link(tx, id, copy, newborn)
        return
    if is_untouched(tx, id, copy):
        return
    key, sheet = f"{tx.game.id}:{id}", outside_its_story(copy.sheet)
    if not base.revision:  # A game's file leaves out private text, which is no reason to lose it.
        private = {name: text for name, text in own.sheet.texts.items() if is_private(name)}
        sheet = sheet.but(texts=dict([*(private | sheet.texts).items()][-MAX_ENTRIES:]))
    own = own.but(homecomings=tuple(each for each in own.homecomings if each.copy_key != key))
    if own.revision == base.revision or _digest(own.sheet) in (base.digest, _digest(sheet)):
        own = revised(own, sheet, by_owner=False)
    else:
        given = beyond(sheet.gifts, base.gifts)
        own = own.but(sheet=honouring(world.money, own.sheet, given), revision=own.revision + 1)
        new = Homecoming(
            copy_key=key, title=world.seed.title, sheet=sheet, gifts=added(base.gifts, given)
        )
        if offered(world.pack, own, new).but(gifts=own.sheet.gifts) != own.sheet:
            own = own.but(homecomings=(*own.homecomings, new)[-MAX_HOMECOMINGS:])
            ask_owner(tx, theirs.person, world.pack, own, new)
    await tx.db.characters.put(own)
    await link(tx, id, copy, own, agree=own.sheet == sheet)


async def keep_newborn(theirs: Belonging, copy: Character) -> OwnedCharacter | None:
    """One that was made in the game becomes its player's own, unless it is blank."""
    if copy.sheet == Sheet():
        return None
    if theirs.is_full:
        to = theirs.tx.to(theirs.person)
        to.notice("characters.no_room", name=copy.name, limit=MAX_CHARACTERS)
        return None
    name = "" if copy.name == theirs.person.name else copy.name
    return await theirs.add(copy.but(name=name, sheet=outside_its_story(copy.sheet)))


def offered(pack: Pack, own: OwnedCharacter, homecoming: Homecoming) -> Sheet:
    """The game's sheet, without what the original has given away meanwhile."""
    return honouring(pack.money, homecoming.sheet, beyond(own.sheet.gifts, homecoming.gifts))


def ask_owner(
    tx: TableTx, owner: Person, pack: Pack, own: OwnedCharacter, homecoming: Homecoming
) -> None:
    text = tx.say(
        "characters.both_changed",
        name=own.name or owner.name,
        title=homecoming.title,
        changes=difference(pack, own.sheet, offered(pack, own, homecoming), tx.lang),
    )
    options = {"character": own.id, "homecoming": homecoming.id, "revision": str(own.revision)}
    take = tx.choice("characters.take_games", "homecoming", take="yes", **options)
    keep = tx.choice("characters.keep_mine", "homecoming", **options)
    tx.to(owner).ask(text, take, keep, owner=owner.key)


def _digest(sheet: Sheet) -> str:
    dump = outside_its_story(sheet).model_dump(mode="json", exclude_defaults=True)
    return sha256(json.dumps(dump, sort_keys=True).encode()).hexdigest()[:16]
