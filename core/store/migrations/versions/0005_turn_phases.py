"""Each turn under way gets its phase, a game its own initiative, and buttons what expires them."""

import json
import time
from secrets import token_hex
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("tables", sa.Column("game", sa.Text))
    op.add_column("offers", sa.Column("epoch", sa.Text))
    op.add_column("offers", sa.Column("suggested", sa.Text))
    op.add_column("offers", sa.Column("made_at", sa.Float))
    for id, offer in _records("offers", "id").items():
        lapses_with = {name: offer.get(name) for name in ("epoch", "suggested")}
        _update("offers", "id", id, **lapses_with, made_at=time.time())
    games, turns = _records("games", "id"), _records("pending", "chat")
    for chat, table in _records("tables", "chat").items():
        if game := games.get(table.get("game") or ""):
            _upgrade_table(chat, table, game, turns.get(chat))
    for id, game in games.items():
        if game.pop("closing", False):
            game["passed"] = [*game["seats"]]
        game.pop("redoing", None)
        game.pop("prepared", None)
        world = _run("SELECT world FROM history WHERE id = :id", id=game["head"]).scalar_one()
        game["left_in"] = json.loads(world).get("lang")
        _update("games", "id", id, data=_dumped(game))


def _upgrade_table(chat: str, table: Any, game: Any, turn: Any) -> None:
    if not game["over"]:
        game["initiative"] = table.pop("initiative", {})
    _update("tables", "chat", chat, game=game["id"], data=_dumped(table))
    if turn:
        turn |= {"phase": _phase(turn, game), "version": turn["draft"]}
        turn["wake_at"] = turn["choose_by"] if turn["phase"] == "choosing" else None
        _update("pending", "chat", chat, data=_dumped(turn))
    elif redoing := game.get("redoing"):
        waiting = "SELECT id FROM inbox WHERE chat = :chat AND status = 'waiting'"
        if inputs := [id for id in _run(waiting, chat=chat).scalars() if id in redoing]:
            ruling = _dumped({"entry": token_hex(10), "phase": "ruling", "inputs": inputs})
            _run("INSERT INTO pending (chat, data) VALUES (:chat, :data)", chat=chat, data=ruling)


def _phase(turn: Any, game: Any) -> str:
    if turn["awaiting"]:
        return "approve_stakes" if turn["awaiting"] == "ruling" else "approve_story"
    if turn["brief"]:
        fresh = not (turn["words"] or turn["told"]) and turn["plan"]["source"] != "keeper"
        return "drafting" if fresh and game["mode"] == "approve" else "telling"
    if not turn["rolled"]:
        return "rolling"
    rolls = (roll for attempt in turn["plan"]["attempts"] for roll in attempt["rolls"])
    return "choosing" if any(roll["chooser"] for roll in rolls) else "resolving"


def _records(table: str, key: str) -> dict[str, Any]:
    return {id: json.loads(data) for id, data in _run(f"SELECT {key}, data FROM {table}")}


def _update(table: str, key: str, value: str, /, **columns: object) -> None:
    changes = ", ".join(f"{name} = :{name}" for name in columns)
    _run(f"UPDATE {table} SET {changes} WHERE {key} = :key", key=value, **columns)


def _run(statement: str, **values: object) -> Any:
    return op.get_bind().execute(sa.text(statement), values)


def _dumped(record: object) -> str:
    return json.dumps(record, ensure_ascii=False)
