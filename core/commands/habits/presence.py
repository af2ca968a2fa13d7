"""Whom the bot listens to in a group: `/bot on|off`, and `.ob` for someone who only watches."""

from core.commands.declaration import Call, Command, Option
from core.commands.play import playing
from core.commands.rights import require_may_set_rules
from core.locales import Refusal
from core.messages import join

MAX_OBSERVERS = 100

_STATES = {"on": True, "off": False, "开": True, "关": False}


async def bot(call: Call) -> None:
    tx, typed = call.tx, call.option("state").lower()
    if "@" in typed:  # SealDice's way to pick one of several bots. Our own name is gone by now.
        return
    words = typed.split() + [word for each in call.option("avrae").split() for word in ("!", each)]
    while words:
        about_avrae = words[0] in ("avrae", "!")
        state, words = _STATES.get("".join(words[about_avrae:][:1])), words[1 + about_avrae :]
        if state is None:
            raise Refusal("habits.managing" if typed in ("bye", "exit") else "habits.bot_how")
        if tx.chat.private:
            raise Refusal("habits.not_in_dm")
        await require_may_set_rules(call)
        tx.configure(**{"answers_avrae": state} if about_avrae else {"muted": not state})
    lines = [
        "habits.bot_off" if tx.settings.muted else "habits.bot_on",
        "habits.avrae_on" if tx.settings.answers_avrae or tx.chat.private else "habits.avrae_off",
    ]
    call.reply.post("notice", join(map(tx.say, lines)))


async def observe(call: Call) -> None:
    tx, person, typed = call.tx, call.sender, call.option("state").lower()
    if typed not in ("", "join", "exit"):
        raise Refusal("habits.observe_how")
    if tx.chat.private:
        raise Refusal("habits.not_in_dm")
    watches = typed != "exit"
    others = [each for each in tx.settings.observers if each != person.digest]
    tx.configure(observers=(*others[1 - MAX_OBSERVERS :], *[person.digest] * watches))
    call.reply.notice("habits.observes" if watches else "habits.takes_part", name=person.name)
    if tx.playing and (seat := tx.game.seat_of(person)) and seat.away != watches:
        await playing.away(call)  # No round waits for them.


_ON_OFF = ("on", "off")

COMMANDS = (
    Command(
        "bot",
        bot,
        (Option("state", choices=_ON_OFF), Option("avrae", choices=_ON_OFF)),
        gives_way=True,
    ),
)
