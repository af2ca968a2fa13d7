"""`/gm`, the keeper's console. It answers by DM, wherever it is typed."""

from core.commands.console import approving, managing, running, world
from core.commands.declaration import Call, Command, Option
from core.locales import Refusal, nearest
from core.messages import Markdown, bullets, join

ACTIONS = world.ACTIONS | running.ACTIONS | approving.ACTIONS | managing.ACTIONS


async def console(call: Call) -> None:
    tx = call.tx
    tx.require_playing()
    call.require_keeper()
    action, *rest = f"{call.option('action')} {call.option('text')}".split(maxsplit=1) or [""]
    if not action:
        lines = (Markdown(f"`/gm {name}` {tx.say(f'console.help_{name}')}") for name in ACTIONS)
        call.reply.post("notice", join([tx.say("console.title"), bullets(lines)]))
        return
    call.options = call.options | {"action": action.lower()}
    try:
        if action.lower() not in ACTIONS:
            raise Refusal("rules.did_you_mean", name=action[:40], guess=nearest(action, ACTIONS, 0))
        await ACTIONS[action.lower()](call, "".join(rest).strip())
    except Refusal as refusal:
        refusal.private = True  # It may name hidden things.
        raise


async def _actions(call: Call) -> list[tuple[str, str]]:
    """There are more than a platform's list of choices holds."""
    return call.matching((name, name) for name in ACTIONS)


COMMANDS = (
    Command(
        "gm",
        console,
        (Option("action", choices=tuple(ACTIONS), complete=_actions), Option("text")),
        private=True,
        for_groups=True,
        for_keepers=True,
    ),
    Command("takeover", managing.take_over, for_admins=True, admins_only=True),
)
