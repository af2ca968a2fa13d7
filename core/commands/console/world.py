"""The keeper's hand on the world: secrets, variables and NPCs."""

import re

from pydantic import ValidationError

from core.commands.characters import things
from core.commands.console.naming import require, take, take_npc, take_player, usage
from core.commands.declaration import Call
from core.commands.play.keeper_dm import glance
from core.locales import Refusal, plain
from core.memory import recollection
from core.messages import bullets, join
from core.store import notes
from core.table import showing
from core.table.transaction import CHAT
from core.turns.settling import send_private_news
from core.world import effects as fx
from core.world.apply import apply
from core.world.basics import MAX_TEXT, Illegal
from core.world.changes.common import Cause
from core.world.news import news
from core.world.views import persona, view

_NPC_FIELDS = ("about", "persona", "wants", "knows", "truth")
_TO = re.compile(r"(.+)(?: to |[给給])(.+)", re.IGNORECASE)
_FROM = re.compile(r"(.+)(?: from |[从從])(.+)", re.IGNORECASE)
_YES = ("true", "yes", "on", "1", "是")
_NO = ("false", "no", "off", "0", "否")


async def change(call: Call, effect: fx.Effect) -> None:
    """Each audience hears of it as it would of a turn's changes."""
    tx, before = call.tx, await call.tx.world()
    try:
        after = apply(before, effect, Cause(trusted=True, by_keeper=True))
    except Illegal as error:
        raise Refusal("console.illegal", cause=error.args[0]) from None
    await tx.record(after)
    public = news(view(before, "table"), view(after, "table"))
    if changes := showing.changes(public, tx.lang):
        tx.to(CHAT).post("notice", changes)
    send_private_news(tx, before, after, public)
    call.reply.notice("console.done")


async def reveal(call: Call, text: str) -> None:
    glance(call)
    secrets = (await call.tx.world()).seed.secrets
    if not text:
        lines = (f"{id}: {secret.text}" for id, secret in secrets.items())
        call.reply.post("secret", join([usage(call).text(call.tx.lang), bullets(lines)]))
        return
    id, rest = take(text, {id: id for id in secrets})
    rest = rest.removeprefix("to ")
    to = (await take_player(call, rest))[0].character if rest else None
    await change(call, fx.Reveal(secret=id, to=to))


async def set_variable(call: Call, text: str) -> None:
    glance(call)
    variables = (await call.tx.world()).variables
    names = {each.name: id for id, each in variables.items()}
    id, typed = take(require(call, text), names, {id: id for id in variables})
    variable, value = variables[id], require(call, typed)
    effect: fx.Effect
    try:
        if variable.type == "list":
            item = value.lstrip("+- ")
            effect = fx.ChangeList(
                do="remove" if value[0] == "-" else "add", variable=id, item=item
            )
        elif variable.type == "flag":
            effect = fx.Set(variable=id, value=(_NO + _YES).index(value.lower()) >= len(_NO))
        else:
            effect = fx.Set(variable=id, value=int(value) if variable.type == "number" else value)
    except ValueError:
        kind = plain(call.tx.lang, f"console.type_{variable.type}")
        raise Refusal("console.bad_value", name=variable.name, type=kind) from None
    if isinstance(effect, fx.Set) and (fault := variable.fault(effect.value)):
        raise Refusal("console.illegal", cause=fault)
    await change(call, effect)


async def npc(call: Call, text: str) -> None:
    try:
        await change(call, await _npc_effect(call, require(call, text)))
    except ValidationError:
        raise Refusal("console.npc_limits", limit=MAX_TEXT) from None


async def _npc_effect(call: Call, text: str) -> fx.Effect:
    """`add NAME: about`, `retire NAME`, or `NAME FIELD: text`."""
    verb, _, rest = text.partition(" ")
    if verb.lower() == "add":
        name, _, about = rest.replace("：", ":").partition(":")
        return fx.CreateNpc(name=name.strip(), about=about.strip())
    glance(call)
    if verb.lower() == "retire":
        return fx.RetireNpc(npc=(await take_npc(call, rest))[0])
    id, rest = await take_npc(call, text)
    field, value = take(rest, {name: name for name in (*_NPC_FIELDS, "condition")})
    if field == "condition":
        if id in (await call.tx.world()).retired:
            raise Refusal("console.retired")
        return fx.SetCondition(npc=id, condition=value)
    return fx.EditNpc.model_validate({"npc": id, "field": field, "text": value})


async def mind(call: Call, text: str) -> None:
    glance(call)
    tx, world = call.tx, await call.tx.world()
    id, _ = await take_npc(call, text)
    npc, topic = persona(world, id, "table"), notes.memory_of(id)
    found = await tx.db.notes.latest(tx.game.id, {topic: 10, notes.summary_of(topic): 1})
    summary, lines = recollection.unfolded(found[notes.summary_of(topic)], found[topic], 1000)
    fields = {
        "persona": join([npc.persona, npc.condition, *npc.feelings]),
        "wants": join([npc.wants]),
        "knows": bullets(npc.knows),
        "covers": bullets(npc.covers),
        "hidden": join([world.npcs[id].truth]),
        "memory": join([summary, *lines]),
    }
    call.reply.post("secret", showing.card(tx.lang, npc.name, join([npc.about]), fields))


async def give(call: Call, text: str) -> None:
    await _move_things(call, _TO.fullmatch(text), taking=False)


async def take_things(call: Call, text: str) -> None:
    await _move_things(call, _FROM.fullmatch(text), taking=True)


async def _move_things(call: Call, said: re.Match[str] | None, taking: bool) -> None:
    if said is None:
        raise usage(call)
    await things.grant(call, said[1], said[2].strip(), taking)
    call.reply.notice("console.done")


ACTIONS = {
    "reveal": reveal,
    "set": set_variable,
    "give": give,
    "take": take_things,
    "npc": npc,
    "mind": mind,
}
