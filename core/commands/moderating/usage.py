"""Letting a server or group use the model, choosing it, and seeing what has been spent."""

from functools import partial

from core.commands.declaration import Call, Command, ModelSession, Option, Slow, Step
from core.commands.rights import is_in_charge
from core.llm import ROLES, Role
from core.locales import Refusal, plain
from core.messages import bullets, join

_MAX_MODEL_NAME = 200
_SPENDERS = 50


async def allow(call: Call) -> None:
    state = call.option("state").lower() or "on"
    if not await call.is_operator():
        raise Refusal("access.operator_only")
    if state not in ("on", "off") or call.tx.chat.private:
        raise Refusal("access.allow_how")
    await call.access.let_in(call.tx, call.input.venue, state == "on")
    call.reply.notice(f"access.allowed_{state}")


async def usage(call: Call) -> None:
    tx, limits, server = call.tx, call.access.settings, await call.server()
    spent = await call.access.usage.spent_today(tx.db, tx.chat, server.key, call.sender)

    def line(key: str, tokens: int, limit: int = 0) -> str:
        most = f"{limit:,}" if limit else plain(tx.lang, "access.no_limit")
        return tx.say(key, tokens=f"{tokens:,}", limit=most, name=call.sender.name)

    lines = [line("access.usage_here", spent.chat, limits.table_tokens_per_day)]
    if spent.cached:
        lines.append(line("access.usage_cached", spent.cached))
    if heard := await tx.db.ledger.spent_on_voice(call.access.usage.today, tx.chat.key):
        lines.append(line("voice_notes.usage", heard))
    if server.tokens_per_day:
        lines.append(line("access.usage_server", spent.server, server.tokens_per_day))
    if server.member_tokens_per_day:
        lines.append(line("access.usage_member", spent.member, server.member_tokens_per_day))
    if tx.chat.private and await call.is_operator():
        lines.append(line("access.usage_overall", spent.everywhere, limits.tokens_per_day))
    if spent.server and not tx.chat.private and await is_in_charge(call):
        await call.access.usage.save(tx.db)
        found = await tx.db.ledger.spenders(call.access.usage.today, server.key, _SPENDERS)
        listed = (tx.say("server.spender", name=name, tokens=f"{n:,}") for name, n in found)
        heading = line("server.spenders", spent.server)
        rest = spent.server - sum(n for _, n in found)
        others = [line("server.other_spenders", rest)] if len(found) == _SPENDERS and rest else []
        tx.to(call.sender).post("secret", join([heading, bullets([*listed, *others])]))
        lines.append(tx.say("server.spenders_sent"))
    call.reply.post("notice", join(lines), data={"tokens": spent.chat, "cached": spent.cached})


async def choose_model(call: Call) -> Slow:
    if not await call.is_operator():
        raise Refusal("access.operator_only")
    if not call.tx.has_model:
        raise Refusal("access.no_model")
    typed, _, name = f"{call.option('role')} {call.option('name')}".strip().partition(" ")
    roles = [role for role in ROLES if typed.lower() in (role, "all")]
    if typed and (not roles or not 0 < len(name) <= _MAX_MODEL_NAME):
        raise Refusal("access.model_how", roles=", ".join(ROLES))
    chosen = None if name == "default" else name
    for role in roles:
        await call.tx.db.ledger.choose_model(role, chosen)

    async def switch(session: ModelSession) -> Step:
        for role in roles:
            session.model.switch(role, chosen)
        return partial(_list_models, {role: session.model.name(role) for role in ROLES})

    return call.with_model(switch)


async def _list_models(names: dict[Role, str], call: Call) -> None:
    call.reply.post("notice", bullets(f"{role}: {name}" for role, name in names.items()))


COMMANDS = (
    Command("model", choose_model, (Option("role", choices=(*ROLES, "all")), Option("name"))),
    Command("usage", usage, for_admins=True, moderates=True),
    Command("allow", allow, (Option("state", choices=("on", "off")),), moderates=True),
)
