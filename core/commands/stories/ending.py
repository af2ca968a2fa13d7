"""`/endgame`, and backing out of a question."""

from core.commands.declaration import Call, Command, Option
from core.commands.stories.starting import confirm
from core.games import lifecycle
from core.turns import events


async def endgame(call: Call) -> None:
    tx = call.tx
    if call.option("delete"):
        await _delete(call)
        return
    tx.require_playing()
    if not (tx.game.is_kept_by(call.sender) or call.is_admin()):
        call.require_keeper()
    await events.end_game(tx)
    call.reply.post("ending", tx.say("games.ended", name=call.sender.name))


async def _delete(call: Call) -> None:
    tx = call.tx
    if not (tx.game.is_kept_by(call.sender) or (tx.game.over and call.is_admin())):
        call.require_keeper()
    if not call.option("confirmed"):
        await confirm(call, "endgame", "games.delete", delete="delete")
        return
    await events.abandon(tx, quietly=True)
    await lifecycle.delete(tx)
    call.reply.notice("games.deleted")


async def cancel(call: Call) -> None:
    call.reply.notice("games.cancelled")


COMMANDS = (
    Command(
        "endgame", endgame, (Option("delete", choices=("delete",)),), in_order=True, moderates=True
    ),
    Command("cancel", cancel, listed=False, anywhere=True),
)
