"""Puts a player in a seat, and their character into the story."""

from itertools import count

from core.commands.declaration import Call
from core.games import write_back
from core.games.belonging import Belonging
from core.games.cast import bring_in, is_unplayed, original_of, take_out
from core.games.forgetting import is_removed, unnamed_key
from core.games.same_story import warn_of_same_story
from core.locales import Refusal
from core.messages import Person
from core.rules import Pack, Sheet, make_sheet, out_of_play, roll_sheet
from core.rules.things import empty_handed, with_things_of
from core.store.records import OwnedCharacter, Seat
from core.table.transaction import CHAT, TableTx
from core.turns import fights
from core.world.changes.people import MAX_CHARACTERS
from core.world.ruling import MAX_ACTIONS
from core.world.state import Character, World

MAX_OWN = 6  # Characters that one person has in one game.
MAX_OWN_WITH_FALLEN = 15


async def enter_copy(call: Call, person: Person, own: OwnedCharacter) -> Seat:
    copy = Character(name=own.name or person.name, about=own.about, sheet=own.sheet, origin=own.id)
    seat = await enter(call, person, copy)
    await write_back.link(call.tx, seat.character, copy, own)
    await (await Belonging.of(call.tx, own.pack, person)).play(own.id)
    return seat


async def enter_placeholder(call: Call) -> Seat:
    sheet = first_sheet(call, (await call.tx.world()).pack)
    return await enter(call, call.sender, Character(name=call.sender.name, sheet=sheet))


async def enter(call: Call, person: Person, new: Character) -> Seat:
    """A character that is new to the story. It replaces their placeholder, if they have one."""
    tx, world = call.tx, await call.tx.world()
    if id := await placeholder_of(tx, person):
        if new.origin:
            await _keep_if_filled_in(tx, person, id)
    else:
        _require_room(tx, world, person)
        # Ids are never used twice, even on another branch of the story.
        fresh = (f"pc{n}" for n in count(len(tx.game.owners) + 1))
        id = next(each for each in fresh if each not in tx.game.owners)
    await bring_in(tx, id, new)
    return await sit(call, person, id)


async def sit(call: Call, person: Person, id: str) -> Seat:
    tx, world, old = call.tx, await call.tx.world(), call.tx.game.seats.get(person.key)
    if id not in world.characters:
        _require_room(tx, world, person)
        made, pack = world.seed.characters[id], world.pack
        sheet = made.whole or make_sheet(pack, made.sheet if pack.id == world.seed.rules else {})
        await bring_in(tx, id, Character(name=made.name, about=made.about, sheet=sheet))
    if old and old.character != id:
        if await fights.has_to_fight(tx, old.character):  # Or one player could field six.
            raise Refusal("fight.no_swapping", name=world.characters[old.character].name)
        await _put_down(tx, person, old.character, id)
    seat = old.but(character=id) if old else Seat(person=person, character=id)
    seat, game = seat.taken_by(person, tx.now), tx.game
    seats = {key: each for key, each in game.seats.items() if each.character != id}
    tx.update(seats=seats | {person.key: seat}, owners=game.owners | {id: person})
    character = (await tx.world()).characters[id]
    key = "play.joined" if character.name == person.name else "play.joined_as"
    call.reply.notice(key, name=person.name, character=character.name, about=character.about)
    await tx.db.games.add_member(game.id, person)
    if not old and person.key != game.keeper.key:  # Better to find closed DMs now than at a clue.
        tx.to(person).notice("rounds.dm_test", title=world.seed.title)
    await warn_of_same_story(tx, person)
    return seat


async def placeholder_of(tx: TableTx, person: Person) -> str | None:
    """The id of the nameless character that the game gave them. One that has fallen stays."""
    world, seat = await tx.world(), tx.game.seats.get(person.key)
    played = seat and world.characters.get(seat.character)
    if not (seat and played) or played.origin or seat.character in world.seed.characters:
        return None
    is_nameless = played.name in (seat.person.name, *seat.past_names)
    is_kept = write_back.key_of(seat.character, played) in tx.game.originals
    is_placeholder = is_nameless and not is_kept and not out_of_play(world.pack, played.sheet)
    return seat.character if is_placeholder else None


async def _keep_if_filled_in(tx: TableTx, person: Person, id: str) -> None:
    """What they have typed onto a placeholder's sheet is not thrown away with it."""
    world = await tx.world()
    theirs = await Belonging.of(tx, world.pack.id, person)
    if any(s.by_owner and s.character == f"{tx.game.id}:{id}" for s in theirs.roster.steps):
        played = world.characters[id]
        if await write_back.keep_newborn(theirs, played.but(sheet=empty_handed(played.sheet))):
            tx.to(CHAT).notice("characters.placeholder_kept", name=played.name)


async def _put_down(tx: TableTx, person: Person, id: str, heir: str) -> None:
    """One that was swapped before the story began leaves the party, if nothing is lost by it."""
    world = await tx.world()
    played = world.characters.get(id)
    if not played or not is_unplayed(world, id) or tx.turn or await tx.db.inbox.actions(tx.chat):
        return
    if id == await placeholder_of(tx, person):
        await _keep_if_filled_in(tx, person, id)
    elif id not in world.seed.characters:
        own = with_things_of(await original_of(tx, id) or played.sheet, played.sheet)
        if not write_back.is_untouched(tx, id, played.but(sheet=own)):
            return
    await take_out(tx, id, heir)


def require_welcome(tx: TableTx, person: Person) -> None:
    if is_removed(tx.game, person):
        raise Refusal("rounds.removed")
    seated = sum(seat.present for seat in tx.game.seats.values())
    if seated >= MAX_ACTIONS and not tx.game.seat_of(person):
        raise Refusal("play.table_full", limit=MAX_ACTIONS)


def _require_room(tx: TableTx, world: World, person: Person) -> None:
    """For one more character. Those who have fallen make room for a few more."""
    played = (id for id, owner in tx.game.owners.items() if owner.key == person.key)
    own = [world.characters[id] for id in played if id in world.characters]
    standing = [each for each in own if not out_of_play(world.pack, each.sheet)]
    had = len(own) + tx.game.forgotten_characters.get(unnamed_key(tx.game, person), 0)
    if had >= MAX_OWN_WITH_FALLEN and not standing:
        raise Refusal("play.no_more_characters", limit=MAX_OWN_WITH_FALLEN)
    if len(standing) >= MAX_OWN or had >= MAX_OWN_WITH_FALLEN:
        raise Refusal("play.too_many_own", names=", ".join(each.name for each in standing))
    if len(world.characters) >= MAX_CHARACTERS:
        raise Refusal("play.cast_full", limit=MAX_CHARACTERS)


async def has_namesake(tx: TableTx, person: Person, name: str) -> bool:
    """Among those whom the table knows: a refusal must not give a hidden NPC away."""
    world, own = await tx.world(), await placeholder_of(tx, person)
    names = [c.name for id, c in world.characters.items() if id != own and id not in world.npcs]
    names += (each.name for each in world.seed.characters.values())
    names += (world.npcs[id].name for id in world.met)
    return name.casefold() in map(str.casefold, names)


async def require_no_namesake(tx: TableTx, person: Person, name: str) -> None:
    if await has_namesake(tx, person, name):
        raise Refusal("characters.namesake", name=name)


def first_sheet(call: Call, pack: Pack) -> Sheet:
    """Where a system rolls its characteristics, a blank sheet could not survive a scratch."""
    rolled = any(stat.roll for stat in pack.stats.values())
    return roll_sheet(pack, call.dice) if rolled else Sheet()


def is_theirs(tx: TableTx, person: Person, id: str) -> bool:
    return id in tx.game.owners and tx.game.owners[id].key == person.key
