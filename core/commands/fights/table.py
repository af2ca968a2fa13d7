"""Opens this chat's fight for a command, wherever it is kept, and stores it again."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from core.combat import playing, roster
from core.combat.actors import Actor
from core.combat.combat import Combat
from core.combat.rulebook import Rulebook
from core.combat.state import Fight
from core.commands.declaration import Call, Slow, Step
from core.commands.rights import require_game_master
from core.commands.seats.seating import take_seat
from core.commands.sheet_refs import SheetRef, pack_of, sheet_of
from core.commands.shelves import pack_named
from core.content.catalogues import catalogue_for, ready_for
from core.games import leaving_fights
from core.games.sheet_steps import taking_back
from core.locales import Refusal
from core.messages import Markdown
from core.rules import Pack, Sheet, change_sheet
from core.rules.things import gained
from core.store.records import LastAct, SheetStep
from core.table import tracker
from core.table.transaction import TableTx
from core.turns import between_blows
from core.turns.fights import manner_of
from core.world import effects as fx
from core.world.fighting import combat_in


async def stored_fight(tx: TableTx) -> Fight | None:
    return (await tx.world()).fight if tx.playing else tx.settings.fight.fight


async def is_on(tx: TableTx) -> bool:
    return (fight := await stored_fight(tx)) is not None and fight.is_on


async def with_fight(
    call: Call, step: Callable[["OpenFight"], Awaitable[Slow | None]]
) -> Slow | None:
    """Change nothing before it: if the catalogue has yet to be read, `step` runs later."""
    tx, options = call.tx, call.options
    pack, seed = await _pack_of_fight(call), (await tx.world()).seed if tx.playing else None
    call.pack = pack
    if catalogue := ready_for(pack, seed):
        book = Rulebook(pack, catalogue, tx.lang, tx.settings.variants.get(pack.id))
        return await step(await OpenFight.of(call, book))

    async def again(call: Call) -> Slow | None:
        call.options, call.pack = options, pack
        return await with_fight(call, step)

    async def read() -> Step:
        await asyncio.to_thread(catalogue_for, pack, seed)
        return again

    call.holds_table = True
    return read


async def _pack_of_fight(call: Call) -> Pack:
    """A fight keeps its rules, though the chat's are changed."""
    tx, kept = call.tx, call.tx.settings.fight
    if tx.playing:
        return (await tx.world()).pack
    return await (pack_named(call, kept.pack) if await is_on(tx) else pack_of(call))


@dataclass
class OpenFight:
    call: Call
    combat: Combat
    before: Fight | None
    sheets: dict[str, Sheet]  # The combat reads this, so whoever joins is added here.
    refs: dict[str, SheetRef] = field(default_factory=dict)  # Outside a game, by character.

    @classmethod
    async def of(cls, call: Call, book: Rulebook) -> "OpenFight":
        tx, kept, manner = call.tx, call.tx.settings.fight, manner_of(call.tx)
        if tx.playing:
            world = await tx.world()
            combat = combat_in(world, book, call.dice, tx.game.party, manner)
            return cls(call, combat, world.fight, dict(combat.sheets))
        fight = kept.fight if kept.pack == book.pack.id else None
        owners = await leaving_fights.owners(tx) if fight else {}
        found = [await sheet_of(call, person) for person in owners.values()]
        refs = {ref.own.id: ref for ref in found if ref.own}
        sheets = {id: ref.sheet for id, ref in refs.items()}
        names = {id: ref.name for id, ref in refs.items()}
        combat = Combat(book, fight or Fight(), sheets, call.dice, manner, names=names)
        for actor in [each for each in combat.actors.values() if each.is_character]:
            if actor.fighter.character not in refs:  # Deleted, or its player has taken up another.
                roster.remove(combat, actor)
        return cls(call, combat, fight, sheets, refs)

    @property
    def tx(self) -> TableTx:
        return self.call.tx

    @property
    def is_story(self) -> bool:
        return self.combat.manner.strict

    @property
    def is_senders_to_run(self) -> bool:
        tx, sender = self.tx, self.call.sender
        return (
            tx.game.is_kept_by(sender) if tx.playing else tx.settings.fight.runner == sender.digest
        )

    @property
    def _epoch(self) -> str:
        return self.tx.epoch if self.tx.playing else ""

    async def require_runner(self) -> None:
        """With no fight on, anyone may begin one. An admin or a game master may take one over."""
        if self.tx.playing:
            self.call.require_keeper()
        elif not self.is_senders_to_run:
            if self.before and self.before.is_on:
                await require_game_master(self.call, "fight.not_yours_to_run", False)
            self.keep(runner=self.call.sender.digest)

    def require_on(self) -> None:
        if not self.combat.fight.is_on:
            raise Refusal("fight.none")

    def keep(self, **changes: object) -> None:
        self.tx.configure(fight=self.tx.settings.fight.but(**changes))

    async def senders(self) -> Actor | None:
        """Their character, if it is in the fight."""
        ref = await sheet_of(self.call, self.call.sender)
        return self.combat.playing(ref.character or (ref.own.id if ref.own else "?"))

    async def enlist_sender(self) -> Actor:
        tx, call = self.tx, self.call
        if tx.playing and not tx.game.seat_of(call.sender):
            await take_seat(call)
        return await self.enlist(await sheet_of(call, call.sender))

    async def enlist_other(self, ref: SheetRef) -> Actor:
        """A character that plays in other chats too comes only by its owner's wish."""
        if not await self.may_enlist(ref):
            raise Refusal("fight.must_join", name=ref.name)
        return await self.enlist(ref)

    async def may_enlist(self, ref: SheetRef) -> bool:
        if self.tx.playing:
            return bool(ref.character)
        if (
            ref.is_senders
            or ref.own is None
            or ref.roster.trusted
            or self.combat.playing(ref.own.id)
        ):
            return True
        return not await self.tx.db.characters.plays_elsewhere(ref.own, self.tx.chat)

    async def enlist(self, ref: SheetRef) -> Actor:
        if not (ref.character or ref.own):
            await ref.carry(ref.sheet)  # Which makes a character of it.
        id = ref.character or (ref.own.id if ref.own else "")
        if not ref.character:
            self.refs.setdefault(id, ref)
        self.sheets.setdefault(id, ref.sheet)
        self.combat.sheets = self.sheets
        return roster.add_character(self.combat, id, ref.name)

    async def save(self, said: Markdown | None = None, anew: bool = False) -> None:
        """Stores it, and shows what has happened, the tracker, and who is up."""
        tx, combat, was = self.tx, self.combat, self.before or Fight()
        to = self.call.reply.bundled(self.call.input.id)
        playing.play_on(combat)
        if not combat.fight.is_on:
            roster.drop_idle(combat)
        combat.fight.version = was.version + 1
        news = await (between_blows.store(tx, combat) if self.is_story else self._save_table())
        if said:
            to.logged.post("notice", said)
        tracker.post_events(to, combat.events, combat.book.pack)
        if news:
            to.post("story", news)
        # A press has outdated its own buttons. Whoever types needs only to know what has changed.
        has_moved_on = _turn(was) != _turn(combat.fight) or (combat.events and combat.result)
        if combat.fight.is_on and (has_moved_on or self.call.input.press) and not anew:
            tracker.ask(tx, to, combat)
        else:
            tracker.show(tx, combat, anew)
        if self.is_story:
            await between_blows.go_on(tx, was)
            tx.wake()

    async def _save_table(self) -> Markdown:
        fight, changed = self.combat.finish()
        last = LastAct(fight=self.before, leads_to=fight.version, epoch=self._epoch)
        for id, sheet in changed.items():
            step = SheetStep(before=self.sheets[id], after=sheet, by_owner=False)
            left = {item.name: item.count for item in sheet.items}
            used = (e.but(count=e.count - left.get(e.name, 0)) for e in step.before.items)
            last = last.but(
                changes=last.changes | {id: tuple(taking_back(step, sheet))},
                used_up=last.used_up | {id: tuple(each for each in used if each.count > 0)},
            )
        await self._store(fight, changed, last)
        return Markdown("")

    async def take_back(self) -> None:
        last, now, pack = self.tx.settings.fight.last_act, self.before, self.combat.book.pack
        if last is None or last.epoch != self._epoch or (now and now.version != last.leads_to):
            raise Refusal("fight.nothing_to_undo")
        sheets = {}
        for id in last.changes.keys() & self.sheets.keys():
            sheets[id] = change_sheet(pack, self.sheets[id], last.changes[id])
            for item in last.used_up.get(id, ()):
                sheets[id] = gained(sheets[id], item)
        fight = last.fight.copy() if last.fight else Fight()
        fight.version = last.leads_to + 1
        await self._store(fight, sheets, None)

    async def _store(self, fight: Fight, sheets: dict[str, Sheet], last: LastAct | None) -> None:
        if self.tx.playing:
            await self.tx.edit(fx.SetFight(fight=fight, sheets=sheets))
            self.keep(last_act=last)
            return
        if self.tx.settings.fight.players.keys() - self.refs.keys():
            for id, owner in (await leaving_fights.owners(self.tx)).items():
                if id not in self.refs:
                    await leaving_fights.release(self.tx, owner, id)
        for id, sheet in sheets.items():
            if ref := self.refs.get(id):
                ref.is_at_risk = True
                await ref.carry(sheet)
        players = {id: ref.roster.person.digest for id, ref in self.refs.items()}
        self.keep(fight=fight, pack=self.combat.book.pack.id, players=players, last_act=last)


def _turn(fight: Fight) -> tuple[int, int, bool]:
    return fight.order.round, fight.order.turn, fight.question is not None
