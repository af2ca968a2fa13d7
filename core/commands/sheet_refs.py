"""Finds whose sheet a command is about, in the running game or outside any, and writes to it."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.commands.declaration import Call, Option
from core.commands.shelves import pack_named
from core.locales import Refusal, unknown
from core.messages import Person
from core.rules import CheckResult, Pack, Sheet, SheetChange, change_sheet
from core.store.records import Roster
from core.table.transaction import TableTx
from core.world.effects import ChangeSheet
from core.world.state import Character


@dataclass
class SheetRef:
    tx: TableTx
    pack: Pack
    roster: Roster
    name: str
    sheet: Sheet
    character: str | None = None  # Its id in the running game, if it is there.

    @property
    def variant(self) -> str | None:
        return self.tx.settings.variants.get(self.pack.id)

    async def write(self, changes: Sequence[SheetChange]) -> None:
        if not changes:
            return
        self.sheet = change_sheet(self.pack, self.sheet, changes)
        if self.character:
            await self.tx.edit(ChangeSheet(character=self.character, changes=tuple(changes)))
            return
        characters, active = self.roster.characters, self.roster.active
        character = characters.get(active, Character(name=active)).but(sheet=self.sheet)
        await self.keep(characters=characters | {active: character})

    async def remember(self, check: CheckResult | None) -> None:
        if self.pack.second_chances:
            await self.keep(last_check=check)

    async def keep(self, **changes: object) -> None:
        self.roster = self.roster.but(**changes)
        await self.tx.db.games.save_roster(self.tx.chat, self.pack.id, self.roster)


async def pack_of(call: Call) -> Pack:
    tx = call.tx
    if call.pack:
        return call.pack
    return (await tx.world()).pack if tx.playing else await pack_named(call, tx.settings.rules)


async def in_game(call: Call) -> bool:
    """Whether this command is under the rules of a game that is running here."""
    return call.tx.playing and (await pack_of(call)).id == (await call.tx.world()).pack.id


async def sheet_of(call: Call, person: Person) -> SheetRef:
    tx, pack = call.tx, await pack_of(call)
    roster = await tx.db.games.roster(tx.chat, pack.id, person)
    if await in_game(call) and (seat := tx.game.seat_of(person)):
        played = (await tx.world()).characters[seat.character]
        return SheetRef(tx, pack, roster, played.name, played.sheet, seat.character)
    own = roster.characters.get(roster.active)
    sheet = own.sheet if own else Sheet()
    return SheetRef(tx, pack, roster, roster.active or person.name, sheet)


async def sheet_named(call: Call, name: str) -> SheetRef:
    """By the name of a player here, or of the character that they are playing."""
    known = await players(call)
    wanted = name.removeprefix("@").strip().casefold()
    found = {person.key: person for each, person in known if each.casefold() == wanted}
    if len(found) > 1:
        raise Refusal("sheets.two_players", name=name[:64])
    if not found:
        raise unknown("sheets.no_player", name.removeprefix("@"), (each for each, _ in known))
    return await sheet_of(call, *found.values())


def split_player(call: Call, typed: str) -> tuple[str, str]:
    """What was typed, and whom it is for: the name after an `@`, or else the `player` option."""
    typed, at, player = typed.partition("@")
    return typed, player.strip() if at else call.option("player")


async def subject_of(call: Call, player: str) -> SheetRef:
    """The sender or, if a `player` is named, someone for whom the keeper is rolling."""
    if not player:
        return await sheet_of(call, call.sender)
    ref = await sheet_named(call, player)
    if ref.roster.person.key != call.sender.key:
        # With no game there is no keeper, and a table shares its dice bot on trust.
        call.require_keeper_in_game()
        call.reply.notice("sheets.on_behalf", name=call.sender.name, player=ref.name)
    return ref


async def players(call: Call) -> list[tuple[str, Person]]:
    tx, known = call.tx, []
    for roster in await tx.db.games.rosters(tx.chat, (await pack_of(call)).id):
        known += [(roster.person.name, roster.person), (roster.active, roster.person)]
    if await in_game(call):
        characters = (await tx.world()).characters
        for id, person in tx.game.party.items():
            known += [(person.name, person), (characters[id].name, person), (id, person)]
    return [(name, person) for name, person in known if name]


async def _player_names(call: Call) -> list[tuple[str, str]]:
    ids = call.tx.game.owners if call.tx.playing else {}
    return call.matching({(name, name): None for name, _ in await players(call) if name not in ids})


PLAYER = Option("player", complete=_player_names)
