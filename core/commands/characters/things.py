"""Items and money by command, in a game or outside one."""

import json
import re
from collections.abc import Sequence
from functools import partial

from core.commands.characters.changing_things import Hands, edit, listed
from core.commands.declaration import Call, Command, Option
from core.commands.play.playing import act
from core.commands.sheet_refs import SheetRef, in_game, players, sheet_named, sheet_of
from core.locales import Refusal, plain
from core.messages import Markdown, bullets, join
from core.rules import Sheet
from core.rules.belongings import MAX_ITEMS
from core.rules.cards import describe_moved
from core.rules.thing_text import (
    describe_carried,
    describe_purse,
    read_money,
    read_things,
)
from core.rules.things import Cash, Thing, as_held, held, key, spent
from core.table import showing
from core.table.transaction import readers_of
from core.world import carrying, scenes
from core.world import effects as fx
from core.world.views import view

_TO = re.compile(r'(.+)(?:\s(?:to|给|給)\s|\s[给給]|@)([^"”」]+)', re.IGNORECASE | re.DOTALL)
_TO_UNSPACED = re.compile(r"(.+)[给給]\s*(.+)")
_FOR = re.compile(r"(.+)(?:\sfor\s|花费|价格|花|\s用)(.+)", re.IGNORECASE | re.DOTALL)
_SHOW = ("show", "展示")


async def split_taker(call: Call, typed: str, sheet: Sheet) -> tuple[str, str]:
    """What is given, and to whom. A `key to the cellar` that they have is not given to a cellar."""
    if any(key(item.name) == key(typed) for item in sheet.items):
        return typed, ""
    if found := _TO.fullmatch(typed.replace(" to @", " to ").replace("给 @", "给 ")):
        return found[1].strip(), found[2].strip()
    names = {name.casefold() for name, _ in await players(call)}
    found = _TO_UNSPACED.fullmatch(typed)  # 补给包 is one word.
    return (found[1], found[2]) if found and found[2].casefold() in names else (typed, "")


async def give(call: Call) -> None:
    tx, typed = call.tx, call.option("things")
    typed, name = await split_taker(call, typed, (await sheet_of(call, call.sender)).sheet)
    name = call.option("to") or name
    is_keeper = await in_game(call) and tx.game.is_kept_by(call.sender)
    if is_keeper and name and not tx.game.seat_of(call.sender):
        await grant(call, typed, name)
        return
    hands = await Hands.of(call)
    if name:
        try:
            await _hand_over(hands, hands.own(typed), name)
        except Refusal as refusal:
            if is_keeper and refusal.key == "things.lacks":
                raise Refusal("things.keeper_may", cause=refusal) from None
            raise
    elif hands.world and not is_keeper:
        raise Refusal("things.no_conjuring")
    else:
        await hands.gain(things := hands.new(typed))
        await hands.tell("granted" if hands.world else "gains", things, keeper=call.sender.name)


async def _hand_over(hands: Hands, things: Sequence[Thing], name: str) -> None:
    call, world, giver = hands.call, hands.world, hands.ref
    taker = await taker_named(call, name)
    if (taker.character or taker.roster.person.key) == (giver.character or call.sender.key):
        raise Refusal("things.to_oneself", name=giver.name)
    if world and giver.character:
        if taker.character not in carrying.beside(world, giver.character):
            raise Refusal("things.not_here", name=taker.name)
        if hands.scene and taker.character not in (*hands.scene, *world.npcs):
            hands.scene += (str(taker.character),)
    await hands.spend(things, taker)
    await hands.tell("gives", things, taker=taker.name)


async def taker_named(call: Call, name: str) -> SheetRef:
    """In a game it is one of its characters, who may be a companion."""
    world = await call.tx.world() if await in_game(call) else None
    met = (id for id in world.met if key(world.npcs[id].name) == key(name)) if world else ()
    if world and (npc := next(iter(met), None)):
        if not (companion := world.characters.get(npc)):
            raise Refusal("things.to_npc", name=world.npcs[npc].name)
        roster = (await sheet_of(call, call.sender)).roster
        return SheetRef(call, world.pack, roster, companion.name, companion.sheet, npc)
    try:
        ref = await sheet_named(call, name)
    except Refusal as refusal:
        if refusal.key == "sheets.no_player":
            raise Refusal("things.nobody", name=name[:64]) from None
        raise
    if world and not ref.character:
        raise Refusal("things.not_here", name=ref.name)
    return ref


async def grant(call: Call, typed: str, name: str, taking: bool = False) -> None:
    """The keeper's: from nowhere, or to nowhere. Only its owner hears of what is private."""
    tx, world, ref = call.tx, await call.tx.world(), await taker_named(call, name)
    id = str(ref.character)
    scene = scenes.scene_of(world, id) if scenes.is_apart(world, id) else ()
    things = read_things(world.money, typed, ref.sheet)
    things = [
        as_held(ref.sheet, e) if taking else carrying.as_in_story(world.seed, e) for e in things
    ]
    shown = carrying.seen(world, id, scene or "table")
    if taking and any(held(world.money, shown, each) < each.count for each in things):
        scene = (id,)
    ends = {"giver" if taking else "taker": id}
    await edit(call, *(fx.Transfer(thing=each, to=scene or "table", **ends) for each in things))
    values = {"name": ref.name, "things": listed(world.money, things, tx.lang)}
    told = "things.taken" if taking else "things.granted"
    tx.to(readers_of(tx.game, scene)).logged.notice(told, keeper=call.sender.name, **values)


async def buy(call: Call) -> None:
    """In a story, whether it is for sale at that price is the Referee's to say."""
    hands, typed, price = await Hands.of(call), call.option("things"), call.option("price")
    if not price and (found := _FOR.fullmatch(typed)):
        typed, price = found[1], found[2]
    if not (typed and price):
        raise Refusal("things.buy_how", coin=_usual_coin(hands))
    things, cost = hands.new(typed), _price(hands, price)
    if hands.world and not call.tx.game.is_kept_by(call.sender):
        sheet = hands.ref.sheet
        for cash in cost:
            if held(hands.money, sheet, cash) < cash.count:
                raise Refusal("things.lacks", name=hands.ref.name, thing=hands.listed(cost))
            sheet = spent(hands.money, sheet, cash)
        wish = {"things": hands.listed(things), "price": hands.listed(cost)}
        call.options = {"text": plain(call.tx.lang, "things.buy_in_story", **wish)}
        await act(call)
        return
    await hands.spend(cost)
    await hands.gain(things)
    await hands.tell("buys", things, price=hands.listed(cost))


async def pay(call: Call) -> None:
    hands = await Hands.of(call)
    typed, name = await split_taker(call, call.option("price"), Sheet())
    cost = _price(hands, typed)
    if name:
        await _hand_over(hands, cost, name)
    else:
        await _part_with(hands, cost, "pays")


def _price(hands: Hands, typed: str) -> list[Cash]:
    if cost := read_money(
        hands.money, typed.replace("，", " ").replace(", ", " "), hands.ref.sheet.money
    ):
        return cost
    lang = hands.call.tx.lang
    coins = (coin.name.shown(lang) for coin in hands.money.coins.values())
    raise Refusal("things.not_money", text=typed[:64] or "…", coins=", ".join(coins))


def _usual_coin(hands: Hands) -> str:
    return hands.money.coins[hands.money.usual].name.shown(hands.call.tx.lang)


async def drop(call: Call) -> None:
    hands = await Hands.of(call)
    await _part_with(hands, hands.own(call.option("things")), "drops")


async def use(call: Call) -> None:
    hands = await Hands.of(call)
    things = hands.own(call.option("things"))
    if any(isinstance(each, Cash) for each in things):
        raise Refusal("things.pay_instead")
    await _part_with(hands, things, "uses")


async def _part_with(hands: Hands, things: Sequence[Thing], what: str) -> None:
    await hands.spend(things)
    if hands.world and not hands.scene:
        named = json.dumps(hands.listed(things)[:200], ensure_ascii=False)
        await edit(hands.call, fx.BriefReferee(text=f"{hands.ref.character} {what} {named}."))
    await hands.tell(what, things)


async def _equip(equipped: bool, call: Call) -> None:
    hands = await Hands.of(call)
    things, before = hands.own(call.option("things")), hands.ref.sheet
    for thing in things:
        if isinstance(thing, Cash):
            raise Refusal("things.money_not_worn")
        await hands.wear(thing, equipped)
    after = (await sheet_of(call, call.sender)).sheet
    moved = describe_moved(hands.ref.pack, before, after, call.tx.lang)
    await hands.tell("equips" if equipped else "unequips", things, moved)


async def inventory(call: Call) -> None:
    tx = call.tx
    if not await in_game(call):
        hands = await Hands.of(call)
        await hands.ref.keep()  # From now on, others here can give to them by name.
        name, sheet = hands.ref.name, hands.ref.sheet
        purse = describe_purse(hands.money, sheet.money, tx.lang)
        line = describe_carried(purse, sheet.items, MAX_ITEMS, tx.lang)
        told = "things.line" if line else "things.nothing"
        call.reply.logged.notice(told, name=name, things=line, coin=_usual_coin(hands))
        return
    if call.option("show").lower() in _SHOW:
        id = call.require_seat().character
        await edit(call, fx.ShowThings(character=id))
        tx.to(readers_of(tx.game, ())).notice(
            "things.shows", name=(await tx.world()).characters[id].name
        )
    world, seat = await tx.world(), tx.game.seats.get(call.sender.key)
    own = showing.inventory(view(world, (seat.character,) if seat else "table"))
    shown = own if call.input.by_dm else showing.inventory(view(world, "table"))
    heading = tx.say("knowing.inventory" if shown else "knowing.no_inventory")
    call.reply.post("notice", join([heading, bullets(shown)]))
    if private := bullets(Markdown(line) for line in own if line not in shown):
        text = tx.say("play.for_you", title=world.seed.title, news=private)
        tx.to(call.sender).post("secret", text)


async def _item_names(call: Call) -> list[tuple[str, str]]:
    items = (await sheet_of(call, call.sender)).sheet.items
    return call.matching((item.name, item.name) for item in items)


_OWN = Option("things", True, complete=_item_names)
_command = partial(Command, from_dm=True, in_order=True, gives_way=True)

COMMANDS = (
    Command("inventory", inventory, (Option("show", choices=_SHOW[:1]),), from_dm=True),
    _command("give", give, (_OWN, Option("to"))),
    _command("buy", buy, (Option("things", True), Option("price"))),
    _command("pay", pay, (Option("price", True),)),
    _command("use", use, (_OWN,)),
    _command("drop", drop, (_OWN,)),
    _command("equip", partial(_equip, True), (_OWN,)),
    _command("unequip", partial(_equip, False), (_OWN,)),
)
