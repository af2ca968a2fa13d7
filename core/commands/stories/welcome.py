"""`/start`: the first thing that a newcomer is told."""

from core.commands.declaration import Call, Command, Option
from core.commands.play.status import recap
from core.content.library import DEFAULT_SEED
from core.locales import Refusal
from core.messages import join


async def start(call: Call) -> None:
    """A platform's own first hello. `payload` is set when a link opened the DM."""
    payload = call.option("payload") if call.tx.chat.private else ""
    if payload.startswith("claim-"):
        if not await call.access.claim(call.tx.db, call.sender, payload):
            raise Refusal("access.bad_claim")
        _welcome(call, "access.claimed")
    elif payload:
        call.reply.notice("games.dm_open")
    elif call.tx.playing:
        await recap(call)
    else:
        _welcome(call, "games.welcome")


def _welcome(call: Call, greeting: str) -> None:
    tx = call.tx
    text = join(map(tx.say, (greeting, "games.welcome_how", "games.welcome_begin")))
    begin = call.reply.offer(tx.choice("games.begin", "newgame", seed=DEFAULT_SEED))
    browse = call.reply.offer(tx.choice("games.browse", "seeds"), reusable=True)
    call.reply.post("notice", text, buttons=(*begin, *browse))


COMMANDS = (Command("start", start, (Option("payload"),), listed=False),)
