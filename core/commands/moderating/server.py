"""`/server`: where the bot plays in a server or group, who may do what, and the budgets."""

import re
from decimal import Decimal
from typing import get_args

from core.commands.declaration import Call, Command, Option
from core.commands.moderating.server_lists import Listed, edited
from core.commands.parsing import split_verb
from core.commands.rights import holders_of, is_in_charge, names
from core.games.blocking import unseat
from core.locales import Refusal, plain
from core.messages import Markdown, bullets, join
from core.store.records import Right, Server

_RIGHTS: tuple[Right, ...] = get_args(Right)
_VERBS = {
    "show": ("", "show", "查看"),
    "channels": ("channels", "channel", "topics", "topic", "频道"),
    "start": ("start", "开局"),
    "import": ("import", "导入"),
    "rules": ("rules", "language", "规则"),
    "gm": ("gm", "gms", "kp", "主持人"),
    "budget": ("budget", "额度"),
    "member": ("member", "members", "成员"),
    "block": ("block", "屏蔽"),
    "unblock": ("unblock", "解除屏蔽"),
}
_NO_LIMIT = ("off", "unlimited", "关闭", "不限")
_AMOUNT = re.compile(r"(\d{1,3}(?:[,_ ]\d{3}){1,3}|\d{1,12})(\.\d{1,2}(?= ?\D))? ?(k|m|万)?")
_UNITS = {None: 1, "k": 10**3, "万": 10**4, "m": 10**6}


async def server(call: Call) -> None:
    if call.tx.chat.private:
        raise Refusal("server.not_in_dm")
    if not await is_in_charge(call):
        raise Refusal("server.admins_only")
    typed = " ".join(f"{call.option('action')} {call.option('text')}".split())
    verb, rest = split_verb(typed, _VERBS)
    if verb is None:
        raise Refusal("server.how")
    before = await call.server()
    if verb == "show":
        lines = _described(call, before).values()
        text = [call.tx.say("server.title"), bullets(lines), call.tx.say("server.how")]
        call.reply.post("notice", join(text, "\n\n"))
        return
    if verb == "budget" and (inner := split_verb(rest, _VERBS))[0] == "member":
        verb, rest = "member", inner[1]
    after = await _changed(call, before, verb, rest)
    await call.tx.db.servers.put(after)
    call.reply.post("notice", _described(call, after)[verb.removeprefix("un")])
    for each in after.blocked:
        if each not in before.blocked:
            await unseat(call.tx, after.key, call.sender.but(id=each.id))


async def _changed(call: Call, now: Server, verb: str, typed: str) -> Server:
    match verb:
        case "budget":
            return now.but(tokens_per_day=_tokens(typed))
        case "member":
            return now.but(member_tokens_per_day=_tokens(typed))
        case "channels":
            return now.but(channels=await edited(call, "channels", now.channels, typed))
        case "gm":
            masters = await edited(call, "gm", now.game_masters_of(call.input), typed)
            return _with_game_masters(call, now, masters)
        case "block" | "unblock":
            blocked = await edited(call, "block", now.blocked, typed, remove=verb == "unblock")
            return now.but(blocked=blocked)
    right = next(each for each in _RIGHTS if each == verb)
    holders = await edited(call, "right", now.rights.get(right, ()), typed)
    return now.but(rights={k: v for k, v in (now.rights | {right: holders}).items() if v})


def _with_game_masters(call: Call, now: Server, masters: Listed) -> Server:
    named = now.game_masters | {call.tx.chat.id: masters}
    after = now.but(game_masters={chat: each for chat, each in named.items() if each})
    if after == now and now.game_masters_of(call.input) != masters:
        raise Refusal("server.parents_game_masters")
    return after


def _tokens(typed: str) -> int:
    if typed.lower() in _NO_LIMIT:
        return 0
    found = _AMOUNT.fullmatch(re.sub(r" ?tokens?$", "", typed.lower()))
    tokens = found and Decimal(re.sub(r"\D", "", found[1]) + (found[2] or "")) * _UNITS[found[3]]
    if not tokens:  # To the operator 0 is no limit, and to an admin it may mean none at all.
        raise Refusal("server.how_budget")
    return int(tokens)


def _described(call: Call, now: Server) -> dict[str, Markdown]:
    lang = call.tx.lang

    def line(key: str, value: str, otherwise: str) -> tuple[str, Markdown]:
        return key, call.tx.say(f"server.is_{key}", value=value or plain(lang, otherwise))

    budgets = {"budget": now.tokens_per_day, "member": now.member_tokens_per_day}
    return dict(
        [
            line("channels", names(now.channels, lang), "server.anywhere"),
            *(line(r, names(holders_of(call, now, r), lang), "server.everyone") for r in _RIGHTS),
            line("gm", names(now.game_masters_of(call.input), lang), "server.nobody"),
            *(line(key, f"{n:,}" if n else "", "access.no_limit") for key, n in budgets.items()),
            line("block", names(now.blocked, lang), "server.nobody"),
        ]
    )


COMMANDS = (
    Command(
        "server",
        server,
        (Option("action", choices=tuple(_VERBS)), Option("text")),
        for_admins=True,
        admins_only=True,
        moderates=True,
    ),
)
