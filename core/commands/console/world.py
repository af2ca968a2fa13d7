"""The keeper's hand on the world: secrets, variables and NPCs."""

from pydantic import ValidationError

from core.commands.console.naming import (
    Action,
    look,
    require,
    take,
    take_npc,
    take_player,
    usage_of,
)
from core.commands.declaration import Call
from core.locales import Refusal
from core.memory import recollection
from core.messages import bullets, join
from core.store import notes
from core.table import showing
from core.table.transaction import CHAT
from core.turns.settling import send_private_news
from core.world import effects as fx
from core.world.apply import apply_all
from core.world.basics import MAX_TEXT, Illegal
from core.world.changes.common import Cause
from core.world.news import news
from core.world.views import persona, view

_NPC_FIELDS = ("about", "persona", "wants", "knows", "truth")
_YES = ("true", "yes", "on", "1", "是")
_NO = ("false", "no", "off", "0", "否")


async def change(call: Call, *effects: fx.Effect) -> None:
    """Each audience hears of it as it would of a turn's changes."""
    tx, before = call.tx, await call.tx.world()
    try:
        after = apply_all(before, effects, Cause(trusted=True, by_keeper=True))
    except Illegal as error:
        raise Refusal("console.illegal", cause=str(error)) from None
    await tx.record(after)
    public = news(view(before, "table"), view(after, "table"))
    if changes := showing.changes(public, tx.lang):
        tx.to(CHAT).post("notice", changes)
    send_private_news(tx, before, after, public)
    call.reply.notice("console.done")


async def reveal(call: Call, text: str) -> None:
    look(call)
    secrets = (await call.tx.world()).seed.secrets
    if not text:
        lines = (f"{id}: {secret.text}" for id, secret in secrets.items())
        how = usage_of("reveal", call).text(call.tx.lang)
        call.reply.post("secret", join([how, bullets(lines)]))
        return
    id, rest = take(text, {id: id for id in secrets})
    rest = rest.removeprefix("to ")
    await change(
        call, fx.Reveal(secret=id, to=(await take_player(call, rest))[0] if rest else None)
    )


async def set_variable(call: Call, text: str) -> None:
    look(call)
    variables = (await call.tx.world()).variables
    names = {id: id for id in variables} | {each.name: id for id, each in variables.items()}
    id, typed = take(require(text, "set", call), names)
    variable, value = variables[id], require(typed, "set", call)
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
        raise Refusal("console.bad_value", name=variable.name, type=variable.type) from None
    if isinstance(effect, fx.Set) and (fault := variable.fault(effect.value)):
        raise Refusal("console.illegal", cause=fault)
    await change(call, effect)


async def npc(call: Call, text: str) -> None:
    """`add NAME: about`, `retire NAME`, or `NAME FIELD: text`."""
    verb, _, rest = require(text, "npc", call).partition(" ")
    try:
        if verb.lower() == "add":
            name, _, about = rest.replace("：", ":").partition(":")
            await change(call, fx.CreateNpc(name=name.strip(), about=about.strip()))
            return
        look(call)
        if verb.lower() == "retire":
            await change(call, fx.RetireNpc(npc=(await take_npc(call, rest))[0]))
            return
        id, rest = await take_npc(call, text)
        field, value = take(rest, {name: name for name in (*_NPC_FIELDS, "condition")})
        if field == "condition":
            await change(call, fx.SetCondition(npc=id, condition=value))
        else:
            await change(
                call, fx.EditNpc.model_validate({"npc": id, "field": field, "text": value})
            )
    except ValidationError:
        raise Refusal("console.npc_limits", limit=MAX_TEXT) from None


async def mind(call: Call, text: str) -> None:
    look(call)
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


ACTIONS: dict[str, Action] = {"reveal": reveal, "set": set_variable, "npc": npc, "mind": mind}
