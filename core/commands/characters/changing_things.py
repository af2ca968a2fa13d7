"""One way to change the sender's things, whether or not a game is running."""

from collections.abc import Sequence

from core.commands.declaration import Call
from core.commands.sheet_refs import SheetRef, in_game, sheet_of
from core.locales import Refusal, plain
from core.messages import Markdown, join
from core.rules.belongings import Item
from core.rules.gifts import noted
from core.rules.schema.money import Money
from core.rules.thing_text import (
    describe_purse,
    describe_thing,
    read_things,
)
from core.rules.things import Cash, Thing, as_held, gained, held, spent, worn
from core.table.transaction import Replies, readers_of
from core.world import carrying, scenes
from core.world import effects as fx
from core.world.basics import Audience, Illegal
from core.world.state import World


class Hands:
    """The sender's things. In a game they change by effects, and outside one on the sheet."""

    def __init__(self, ref: SheetRef, world: World | None) -> None:
        self.ref, self.world, self.call = ref, world, ref.call
        self.money: Money = world.money if world else ref.pack.money
        self.scene: tuple[str, ...] = ()
        if world and ref.character:
            is_private = self.call.input.by_dm or scenes.is_apart(world, ref.character)
            self.scene = scenes.scene_of(world, ref.character) if is_private else ()

    @classmethod
    async def of(cls, call: Call) -> "Hands":
        if not await in_game(call):
            return cls(await sheet_of(call, call.sender), None)
        call.require_seat()
        turn, game = call.tx.turn, call.tx.game
        # Or whatever a failure is about to cost could be put out of its reach.
        is_rolled = turn and not turn.brief and any(each.rolls for each in turn.plan.attempts)
        if turn and is_rolled and game.can_read(call.sender, turn.plan.scene):
            raise Refusal("things.dice_are_down")
        return cls(await sheet_of(call, call.sender), await call.tx.world())

    @property
    def audience(self) -> Audience:
        return self.scene or "table"

    @property
    def readers(self) -> Replies:
        tx = self.call.tx
        return tx.to(readers_of(tx.game, self.scene)) if self.scene else self.call.reply

    def own(self, typed: str) -> list[Thing]:
        things = read_things(self.money, typed, self.ref.sheet)
        return [as_held(self.ref.sheet, thing) for thing in things]

    def new(self, typed: str) -> list[Thing]:
        things = read_things(self.money, typed, self.ref.sheet)
        return (
            [carrying.as_in_story(self.world.seed, each) for each in things]
            if self.world
            else things
        )

    async def gain(self, things: Sequence[Thing]) -> None:
        if self.world:
            self.call.require_keeper()
        for thing in things:
            await self._move(thing, None, self.ref)

    async def spend(self, things: Sequence[Thing], taker: SheetRef | None = None) -> None:
        for thing in things:
            if isinstance(thing, Item) and thing.story_id and self.world and not taker:
                raise Refusal("things.story_needs", thing=thing.name)
            await self._move(thing, self.ref, taker)

    async def wear(self, item: Item, equipped: bool) -> None:
        self._require(item.but(count=1))
        if id := self.ref.character:
            await edit(
                self.call, fx.Wear(character=id, item=item, equipped=equipped, to=self.audience)
            )
        else:
            await self.ref.carry(worn(self.ref.sheet, item, equipped))

    async def _move(self, thing: Thing, giver: SheetRef | None, taker: SheetRef | None) -> None:
        if self.world:
            ends = {"giver": giver and giver.character, "taker": taker and taker.character}
            await edit(self.call, fx.Transfer(thing=thing, to=self.audience, **ends))
            return
        if giver:
            self._require(thing)
            left = spent(self.money, giver.sheet, thing)
            await giver.carry(noted(self.money, left, thing, given=True) if taker else left)
        if taker:
            more = gained(taker.sheet, thing)
            await taker.carry(noted(self.money, more, thing, given=False) if giver else more)

    def _require(self, thing: Thing) -> None:
        if held(self.money, self.ref.sheet, thing) < thing.count:
            raise Refusal("things.lacks", name=self.ref.name, thing=self.listed([thing]))

    def listed(self, things: Sequence[Thing]) -> str:
        return listed(self.money, things, self.call.tx.lang)

    async def tell(
        self, what: str, things: Sequence[Thing], *more: Markdown, **values: object
    ) -> None:
        tx, ref = self.call.tx, self.ref
        lines = [tx.say(f"things.{what}", name=ref.name, things=self.listed(things), **values)]
        if "price" in values or any(isinstance(each, Cash) for each in things):
            sheet = ref.sheet
            if ref.character:
                sheet = carrying.seen(await tx.world(), ref.character, self.audience)
            purse = describe_purse(self.money, sheet.money, tx.lang)
            lines.append(tx.say("things.left", purse=purse or plain(tx.lang, "things.no_money")))
        self.readers.post("notice", join([*lines, *more], "" if tx.lang == "zh" else " "))


async def edit(call: Call, *effects: fx.Effect) -> None:
    try:
        await call.tx.edit(*effects)
    except Illegal as error:
        raise error.args[0] from None


def listed(money: Money, things: Sequence[Thing], lang: str) -> str:
    return plain(lang, "status.comma").join(describe_thing(money, each, lang) for each in things)
