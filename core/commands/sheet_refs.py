"""Finds whose sheet a command is about, in the running game or outside any, and writes to it."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.commands.characters.naming_characters import goes_by
from core.commands.declaration import Call, Option
from core.commands.rights import require_game_master
from core.commands.shelves import pack_named
from core.games.belonging import Belonging
from core.games.sheet_steps import taking_back, things_put_back, with_step
from core.locales import Refusal, unknown
from core.messages import Person
from core.rules import CheckResult, Pack, Sheet, SheetChange, change_sheet
from core.rules.gifts import beyond
from core.store.records import OwnedCharacter, Roster, SheetStep
from core.table.transaction import TableTx
from core.world.effects import ChangeSheet
from core.world.state import Character

_SMALL_SHEET = 5000  # Characters. It can change even when its owner's storage is full.


@dataclass
class SheetRef:
    call: Call
    pack: Pack
    roster: Roster
    name: str
    sheet: Sheet
    character: str | None = None  # Its id in the running game, if it is there.
    origin: str = ""  # That of the game's copy.
    own: OwnedCharacter | None = None  # Otherwise the character itself, once there is one.
    is_at_risk: bool = False  # Its owner has brought it into the fight here.

    @property
    def tx(self) -> TableTx:
        return self.call.tx

    @property
    def variant(self) -> str | None:
        return self.tx.settings.variants.get(self.pack.id)

    @property
    def is_senders(self) -> bool:
        return self.roster.person.key == self.call.sender.key

    async def require_may_change(self, refusal: str, on_trust: bool = False) -> None:
        """Until it has a game master, a table shares its dice bot `on_trust`."""
        if self.is_senders:
            return
        if self.character:
            self.call.require_keeper()
        else:
            await require_game_master(self.call, refusal, on_trust)

    async def write(self, changes: Sequence[SheetChange]) -> None:
        before = self.sheet
        if not changes or (after := change_sheet(self.pack, before, changes)) == before:
            return
        step = SheetStep(character=self._key, before=before, after=after, by_owner=self.is_senders)
        await self._store(changes, after, with_step(self._steps, step))

    async def carry(self, sheet: Sheet) -> None:
        """Outside a game, with other things. It is no step to undo, which could copy a gift."""
        await self._store((), sheet, self._steps)

    async def undo(self) -> None:
        own = [step for step in self._steps if step.character == self._key]
        if not own:
            raise Refusal("sheets.nothing_to_undo")
        changes = taking_back(own[-1], self.sheet)
        steps = [step for step in self._steps if step is not own[-1]]
        sheet = change_sheet(self.pack, self.sheet, changes)
        await self._store(changes, things_put_back(self.pack, own[-1], sheet), steps)
        await self.remember(None)  # No Luck is spent on a roll whose cost has been taken back.

    @property
    def _key(self) -> str:
        if not self.character:
            return ""
        # A character that replaces a placeholder takes over its id, but not its steps.
        return ":".join(filter(None, (self.tx.game.id, self.character, self.origin)))

    @property
    def _steps(self) -> Sequence[SheetStep]:
        return self.roster.steps if self.character else self.own.steps if self.own else ()

    async def _store(
        self, changes: Sequence[SheetChange], sheet: Sheet, steps: Sequence[SheetStep]
    ) -> None:
        if self.character:
            if changes:
                await self.tx.edit(ChangeSheet(character=self.character, changes=tuple(changes)))
            await self.keep(steps=tuple(steps))
        else:
            await self._store_own(sheet, steps)
        self.sheet = sheet

    async def _store_own(self, sheet: Sheet, steps: Sequence[SheetStep]) -> None:
        if not self.is_senders:
            await self._require_trust(sheet)
        elif self.own is None or _size(sheet) > max(_size(self.sheet), _SMALL_SHEET):
            await self.call.require_storage()
        if self.own is None:
            belonging = await Belonging.of(self.tx, self.pack.id, self.roster.person)
            name = await self.tx.db.characters.nickname(self.tx.chat, self.roster.person)
            self.own = await belonging.add(Character(name=name and belonging.unused_name(name)))
            self.roster = belonging.roster
        self.own = self.own.but(sheet=sheet, steps=tuple(steps), revision=self.own.revision + 1)
        await self.tx.db.characters.put(self.own)
        await self.keep()  # Their name may have changed.

    async def _require_trust(self, sheet: Sheet) -> None:
        """Nobody's rank in this chat counts in another, so only its owner can allow it."""
        earns_a_mark = sheet.but(marks=self.sheet.marks) == self.sheet
        takes_a_gift = sheet.gifts != self.sheet.gifts and not beyond(sheet.gifts, self.sheet.gifts)
        if self.own is None or self.roster.trusted or self.is_at_risk:
            return
        if earns_a_mark or takes_a_gift:
            return
        if await self.tx.db.characters.plays_elsewhere(self.own, self.tx.chat):
            raise Refusal("characters.not_trusted", name=self.name, owner=self.roster.person.name)

    async def remember(self, check: CheckResult | None) -> None:
        if self.pack.second_chances:
            await self.keep(last_check=check)

    async def keep(self, **changes: object) -> None:
        self.roster = self.roster.but(**changes)
        await self.tx.db.characters.save_roster(self.tx.chat, self.pack.id, self.roster)


def _size(sheet: Sheet) -> int:
    return len(sheet.model_dump_json())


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
    roster = await tx.db.characters.roster(tx.chat, pack.id, person)
    if await in_game(call) and (seat := tx.game.seat_of(person)):
        played = (await tx.world()).characters[seat.character]
        name, id = played.name, seat.character
        return SheetRef(call, pack, roster, name, played.sheet, id, played.origin)
    own = await tx.db.characters.get(person, roster.current)
    name, sheet = (own.name, own.sheet) if own else ("", Sheet())
    name = name or await tx.db.characters.nickname(tx.chat, person)
    return SheetRef(call, pack, roster, name or person.name, sheet, own=own)


async def belonging_of(call: Call) -> Belonging:
    """The sender's own characters, under the rules in force."""
    return await Belonging.of(call.tx, (await pack_of(call)).id, call.sender)


async def sheet_named(call: Call, name: str) -> SheetRef:
    """By the name of a player here, or of the character that they are playing."""
    known = await players(call)
    wanted = name.removeprefix("@").strip().casefold()
    # A mention outranks a name, which two people may share, and which a username is not.
    mentioned = [each for each in call.input.mentions if each.name.casefold() == wanted]
    ids = {each.id for each in mentioned if each.kind == "person"}
    found = {
        person.key: person
        for each, person in known
        if (person.id in ids if ids else each.casefold() == wanted)
    }
    if not (found or mentioned):
        found = {person.key: person for each, person in known if goes_by(each, wanted)}
    if len(found) > 1:
        raise Refusal("sheets.two_players", name=name[:64])
    if not found:
        raise unknown("sheets.no_player", name.removeprefix("@"), (each for each, _ in known))
    return await sheet_of(call, *found.values())


def split_player(call: Call, typed: str) -> tuple[str, str]:
    """What was typed, and whom it is for: the name after an `@`, or else the `player` option."""
    typed, at, player = typed.partition("@")
    mentioned = (each.name for each in call.input.mentions if player.startswith(f"{each.name} "))
    if name := max(mentioned, key=len, default=""):  # Only a mention shows where a name ends.
        return f"{typed} {player.removeprefix(name)}".strip(), name
    return typed, player.strip() if at else call.option("player")


async def subject_of(call: Call, player: str) -> SheetRef:
    """The sender or, if a `player` is named, someone for whom the keeper is rolling."""
    if not player:
        return await sheet_of(call, call.sender)
    return await on_behalf(await sheet_named(call, player))


async def on_behalf(ref: SheetRef) -> SheetRef:
    if not ref.is_senders:
        await ref.require_may_change("server.not_your_sheet", on_trust=True)
        ref.call.reply.notice("sheets.on_behalf", name=ref.call.sender.name, player=ref.name)
    return ref


async def players(call: Call) -> list[tuple[str, Person]]:
    tx, known = call.tx, []
    for person, name in await tx.db.characters.players(tx.chat, (await pack_of(call)).id):
        known += [(person.name, person), (name, person)]
    if await in_game(call):
        characters = (await tx.world()).characters
        for id, person in tx.game.party.items():
            known += [(person.name, person), (characters[id].name, person), (id, person)]
    return [(name, person) for name, person in known if name]


async def _player_names(call: Call) -> list[tuple[str, str]]:
    ids = call.tx.game.owners if call.tx.playing else {}
    return call.matching({(name, name): None for name, _ in await players(call) if name not in ids})


PLAYER = Option("player", complete=_player_names)
