"""`/log`, and SealDice's `.log`: recording what a chat says, rolls and is told."""

import re
from datetime import UTC, datetime
from itertools import count

from core.commands.declaration import Call, Command, Option, Slow
from core.commands.logs.exporting_logs import WORDS, export, wishes
from core.commands.rights import require_game_master
from core.locales import Refusal, unknown
from core.logs import keeping
from core.logs.script import counted
from core.messages import Markdown, bullets, join
from core.store.records import Log
from core.table.recording import MAX_LOG
from core.table.transaction import CHAT

MAX_LOGS = 100  # In one chat.
MAX_LOG_NAME = 60

_VERBS = {
    "start": ("start", "开始"),
    "new": ("new", "新建"),
    "on": ("on", "resume", "继续"),
    "stop": ("stop", "off", "pause", "暂停", "停止"),
    "end": ("end", "结束"),
    "halt": ("halt",),
    "export": ("export", "get", "导出"),
    "list": ("list", "列表"),
    "delete": ("delete", "del", "rm", "删除"),
}
_MEANINGS = {word: verb for verb, words in _VERBS.items() for word in words}
# A Chinese name may follow with no space.
VERB = re.compile(rf"({'|'.join(_MEANINGS)})(?![a-z])", re.IGNORECASE)
_NEARLY_FULL = MAX_LOG - 25_000  # The longest message might not fit.


async def log(call: Call) -> Slow | None:
    if call.tx.chat.private:
        raise Refusal("logs.not_in_dm")
    typed = " ".join(f"{call.option('action')} {call.option('name')}".split())
    found = VERB.match(typed)
    verb, name = (_MEANINGS[found[1].lower()], typed[found.end() :].strip()) if found else ("", "")
    logs = await call.tx.db.logs.of_chat(call.tx.chat)
    latest = next((each for each in logs if each.id == call.tx.settings.log), None)
    match verb:
        case "start" | "new" | "on":
            await _start(call, verb, name, logs, latest)
        case "stop" | "halt":
            await _stop(call, latest, ending=verb == "halt")
        case "end":
            name, wished = wishes(call, name, logs)
            if name and _find(logs, name) is not latest:
                raise Refusal("logs.not_open", name=name)
            ended = await _stop(call, latest, ending=True)
            return await export(call, ended, wished) if ended.lines else None
        case "export":
            name, wished = wishes(call, name, logs)
            return await export(call, _chosen(call, logs, name, latest), wished)
        case "list":
            lines = bullets(_described(call, each) for each in logs)
            call.reply.post(
                "notice", join([call.tx.say("logs.list" if logs else "logs.none"), lines])
            )
        case "delete":
            if not (name or call.option("log")):
                raise Refusal("logs.delete_which")
            await _delete(call, _chosen(call, logs, name, latest))
        case _ if typed and typed.lower() not in ("help", "status", "帮助"):
            raise Refusal("logs.how")
        case _:
            state = _described(call, latest) if latest else ""
            call.reply.post("notice", join([state, call.tx.say("logs.how")], "\n\n"))
    return None


async def _start(call: Call, verb: str, name: str, logs: list[Log], latest: Log | None) -> None:
    tx = call.tx
    is_keeper = tx.playing and tx.game.is_kept_by(call.sender)
    if not is_keeper and (await call.server()).game_masters_of(call.input):
        await require_game_master(call, "logs.may_not_start", open_until_named=False)
    current = latest if latest and not latest.ended else None
    if current and not name and (verb == "new" or tx.settings.recording):
        key = "logs.unfinished" if verb == "new" else "logs.already_recording"
        raise Refusal(key, name=current.name)
    if name:
        wanted = _find(logs, name) if verb == "on" else _named(logs, name)
    else:
        wanted = latest if verb == "on" else current
    if wanted and wanted.size > _NEARLY_FULL:
        raise Refusal("logs.full", name=wanted.name, limit=MAX_LOG // 10**6)
    await call.require_storage()
    chosen = wanted or _new(call, name, logs)
    lines = [tx.say("logs.resumed" if wanted else "logs.started", name=chosen.name)]
    if current and current.id != chosen.id:
        await tx.db.logs.put(current.but(ended=True))
        lines.append(_about(call, "logs.ended", current))
    await tx.db.logs.put(chosen.used(tx.now).but(ended=False, announced_at=tx.now))
    tx.configure(log=chosen.id, recording=True)
    text = join([*lines, tx.say("logs.notice", who=call.sender.name)])
    tx.to(CHAT).post("notice", text, data={"recording": True})


def _new(call: Call, name: str, logs: list[Log]) -> Log:
    if len(logs) >= MAX_LOGS:
        raise Refusal("logs.too_many", limit=MAX_LOGS)
    if len(name) > MAX_LOG_NAME or name.lower() in WORDS:
        raise Refusal("logs.bad_name", limit=MAX_LOG_NAME)
    tx, today = call.tx, _day(call.tx.now)
    dated = (f"{today} ({n})" if n > 1 else today for n in count(1))
    name = name or next(each for each in dated if not _named(logs, each))
    return Log(chat=tx.chat, name=name, opener=call.sender.digest, made_at=tx.now, used_at=tx.now)


async def _stop(call: Call, log: Log | None, ending: bool) -> Log:
    """Anyone may, since it is their words that are recorded."""
    tx = call.tx
    if log is None or log.ended or not (ending or tx.settings.recording):
        raise Refusal("logs.not_recording")
    await tx.db.logs.put(log := log.but(ended=ending))
    tx.configure(recording=False)
    text = _about(call, "logs.ended" if ending else "logs.paused", log)
    tx.to(CHAT).post("notice", text, data={"recording": False})
    return log


async def _delete(call: Call, log: Log) -> None:
    tx = call.tx
    if log.opener != call.sender.digest:
        await require_game_master(call, "logs.may_not_delete", open_until_named=False)
    if not (call.option("confirmed") or call.input.confirmed):
        yes = tx.choice("logs.delete_yes", "log", action="delete", log=log.id)
        call.confirm(_about(call, "logs.delete", log), yes)
        return
    await keeping.delete(tx, log)
    tx.to(CHAT).notice("logs.deleted", name=log.name, who=call.sender.name)


def _chosen(call: Call, logs: list[Log], name: str, latest: Log | None) -> Log:
    """A button has a log's id, since another may take its name."""
    if id := call.option("log"):
        latest = next((each for each in logs if each.id == id), None)
    if chosen := _find(logs, name) if name else latest:
        return chosen
    raise Refusal("play.stale_button" if id else "logs.none")


def _named(logs: list[Log], name: str) -> Log | None:
    return next((each for each in logs if each.name.casefold() == name.casefold()), None)


def _find(logs: list[Log], name: str) -> Log:
    if found := _named(logs, name):
        return found
    raise unknown("logs.unknown", name, (each.name for each in logs))


def _described(call: Call, log: Log) -> str:
    tx = call.tx
    state = "ended" if log.ended else "recording" if tx.settings.recording else "paused"
    return _about(
        call, "logs.entry", log, day=_day(log.made_at), state=tx.say(f"logs.state_{state}")
    )


def _about(call: Call, key: str, log: Log, **values: object) -> Markdown:
    return call.tx.say(key, name=log.name, lines=counted(call.tx.lang, log.lines), **values)


def _day(time: float) -> str:
    return str(datetime.fromtimestamp(time, UTC).date())


async def _log_names(call: Call) -> list[tuple[str, str]]:
    logs = await call.tx.db.logs.of_chat(call.tx.chat)
    return call.matching((each.name, each.name) for each in reversed(logs))


_OPTIONS = (
    Option("action", choices=("start", "stop", "export", "new", "end", "list", "delete")),
    Option("name", complete=_log_names),
    Option("format", choices=("text", "html", "docx")),
    Option("talk", choices=("yes", "no")),
)

COMMANDS = (Command("log", log, _OPTIONS, in_order=True, moderates=True),)
