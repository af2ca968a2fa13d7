"""Session logs: what was said, rolled and told in a chat while it was being recorded."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from sqlalchemy import ColumnElement, Executable, bindparam, select, update

from core.messages import Chat, Person
from core.store import schema as sql
from core.store.backend import Queries
from core.store.records import Log

LineKind = Literal["talk", "aside", "narration", "story", "speech", "roll", "event", "ending"]
"""`narration` is a keeper's own story, and an `event` is a change that the bot announced."""

TYPED: tuple[LineKind, ...] = ("talk", "aside")  # Their text is as typed. The rest is Markdown.
TOLD: tuple[LineKind, ...] = ("narration", "story", "speech")

_ROW = 100  # Bytes, beside its text.
_MARK = 25  # For a line break or a mark of emphasis, which makes more work for an export.
_log, _line = sql.logs.c, sql.log_lines.c
_IN_CHAT = select(_log.data).filter_by(chat=bindparam("key"))
_UNUSED = select(_log.data).where(
    _log.chat.startswith(bindparam("prefix")), _log.used_at < bindparam("time")
)


class LogLine(NamedTuple):
    at: float
    kind: LineKind
    text: str
    name: str = ""  # The character or NPC whose line it is.
    player: str = ""  # The name of `person`.
    person: str | None = None  # The key of whoever said it, or alone brought it about.
    source: str | None = None  # The input that it is, or that it answers.
    entry: str | None = None  # The turn that it tells of.

    @property
    def size(self) -> int:
        return len(self.text.encode()) + _ROW + _MARK * sum(map(self.text.count, "\n\t*~"))


class Row(NamedTuple):
    seq: int
    log: str
    line: LogLine


class Logs(Queries):
    async def get(self, id: str) -> Log | None:
        data = await self._db.get(_log.data, id=id)
        return Log.model_validate_json(data) if data else None

    async def put(self, log: Log) -> None:
        columns = log.model_dump(include={"id", "opener", "used_at", "size"})
        await self._db.put(
            sql.logs, columns | {"chat": log.chat.key, "data": log.model_dump_json()}
        )

    async def of_chat(self, chat: Chat) -> list[Log]:
        """The oldest first."""
        return await self._logs(_IN_CHAT, key=chat.key)

    async def chats_with(self, person: Person) -> set[Chat]:
        """Those that have a log, and a line or a character of theirs."""
        spoke = _log.id.in_(select(_line.log).filter_by(person=person.key))
        played = _log.chat.in_(select(sql.rosters.c.chat).filter_by(person=person.key))
        return {log.chat for log in await self._logs(select(_log.data).where(spoke | played))}

    async def unused_since(self, platform: str, time: float) -> list[Log]:
        return await self._logs(_UNUSED, prefix=f"{platform}:", time=time)

    async def add(self, log: str, lines: Sequence[LogLine]) -> None:
        await self._db.insert(sql.log_lines, [line._asdict() | {"log": log} for line in lines])

    async def rows(self, log: str) -> list[Row]:
        return await self._rows(_line.log == log)

    async def rows_about(
        self, chat: Chat, sources: Collection[str] = (), entries: Collection[str] = ()
    ) -> list[Row]:
        """In any of the chat's logs, the lines of these inputs and of these turns."""
        here = _line.log.in_(select(_log.id).filter_by(chat=chat.key))
        return await self._rows((_line.source.in_(sources) | _line.entry.in_(entries)) & here)

    async def rewrite(self, texts: Sequence[tuple[Row, str]]) -> None:
        """Give lines another text. One that is left with none is removed."""
        for id in dict.fromkeys(row.log for row, _ in texts):
            log = await self.get(id)
            assert log
            size, count = log.size, log.lines
            for row, text in (each for each in texts if each[0].log == id):
                size -= row.line.size
                if text:
                    size += row.line._replace(text=text).size
                    change = update(sql.log_lines).filter_by(seq=row.seq)
                    await self._db.execute(change, {"text": text})
                else:
                    count -= 1
                    await self._db.delete(sql.log_lines, seq=row.seq)
            await self.put(log.but(size=size, lines=count))

    async def remove(self, rows: Sequence[Row]) -> None:
        await self.rewrite([(row, "") for row in rows])

    async def _logs(self, query: Executable, **values: object) -> list[Log]:
        logs = await self._db.records(Log, query, values or None)
        return sorted(logs, key=lambda log: log.made_at)

    async def _rows(self, which: ColumnElement[bool]) -> list[Row]:
        query = select(_line.seq, _line.log, *(_line[name] for name in LogLine._fields))
        found = await self._db.execute(query.where(which).order_by(_line.seq))
        return [Row(seq, log, LogLine(*line)) for seq, log, *line in found]
