"""Turning a table's skills on and off."""

from contextlib import suppress

from core.commands.declaration import Call, Command, Option
from core.commands.shelves import require_may_bring
from core.content.skills import bundled_skills, read_skill, slug
from core.locales import Refusal, nearest, plain
from core.messages import bullets, join
from core.store.records import Choice
from core.store.shelf import EVERYONE
from core.table.transaction import CHAT
from core.world.skill import Skill

MAX_ON = 5
_BUTTONS = 12
_BLURB = 200
_STATES = {"on": True, "off": False, "开": True, "开启": True, "关": False, "关闭": False}


async def skills(call: Call) -> None:
    tx, offered = call.tx, await offered_skills(call)
    typed = f"{call.option('name')} {call.option('state')}".split()
    states = [_STATES[word.lower()] for word in typed if word.lower() in _STATES]
    wanted = " ".join(word for word in typed if word.lower() not in _STATES)
    if not wanted:
        _list(call, offered)
        return
    call.require_keeper_in_game()
    skill = _named(wanted, offered)
    others = tuple(each for each in tx.settings.skills if each.name != skill.name)
    if not (states[0] if states else others == tx.settings.skills):
        tx.configure(skills=others)
        tx.to(CHAT).notice("skills.now_off", title=skill.title)
        return
    if skill.mature and (refusal := _mature_refusal(call, skill.title)):
        raise refusal
    await require_may_bring(call, skill.name, "skill")
    if len(others) >= MAX_ON:
        raise Refusal("skills.too_many", limit=MAX_ON)
    tx.configure(skills=(*others, skill))
    tx.to(CHAT).notice("skills.now_on", title=skill.title, description=skill.description[:_BLURB])
    if not tx.has_model:
        call.reply.notice("skills.needs_model")


def _mature_refusal(call: Call, title: str) -> Refusal | None:
    if not call.tx.config.mature_themes:
        return Refusal("skills.mature_not_allowed", title=title)
    # What a DM says to a group tells nothing of the group's channel.
    if call.input.age_restricted is False or call.input.by_dm:
        return Refusal("skills.mature_needs_channel", title=title)
    return None


def drop_forbidden(call: Call) -> None:
    """The operator, or the channel, may have changed since a mature skill was turned on."""
    tx = call.tx
    for skill in (each for each in tx.settings.skills if each.mature):
        if not call.input.by_dm and _mature_refusal(call, skill.title):
            tx.configure(skills=tuple(s for s in tx.settings.skills if s != skill))
            tx.to(CHAT).notice("skills.mature_dropped", title=skill.title)


async def offered_skills(call: Call) -> dict[str, Skill]:
    """The bundled skills, those on the shelves, and any that is on though its file has gone."""
    tx, found = call.tx, dict(bundled_skills(call.tx.lang))
    for owner in dict.fromkeys((EVERYONE, call.sender.dm.key, tx.chat.key)):
        for name, data in (await tx.db.shelf.files(owner, "skill")).items():
            with suppress(Refusal):  # It was sound for the version that shelved it.
                skill = read_skill(name, data.decode(), tx.lang)
                found[skill.name] = skill
    return found | {each.name: each for each in tx.settings.skills if each.name not in found}


def _named(wanted: str, offered: dict[str, Skill]) -> Skill:
    spellings = {slug(skill.title): skill for skill in offered.values()} | offered
    typed = slug(wanted)
    begun = [skill for name, skill in offered.items() if name.partition("-")[0] == typed]
    if skill := spellings.get(typed) or (begun[0] if len(begun) == 1 else None):
        return skill
    if guess := nearest(typed, spellings):
        raise Refusal("rules.did_you_mean", name=wanted[:40], guess=spellings[guess].name)
    raise Refusal("skills.unknown", name=wanted[:40], known=", ".join(offered))


def _usable(call: Call, offered: dict[str, Skill]) -> list[Skill]:
    return [s for s in offered.values() if not s.mature or call.tx.config.mature_themes]


def _list(call: Call, offered: dict[str, Skill]) -> None:
    tx, lines, choices = call.tx, [], []
    on = {each.name for each in tx.settings.skills}
    for skill in _usable(call, offered):
        now, then = ("on", "off") if skill.name in on else ("off", "on")
        about = skill.description[:_BLURB]
        lines.append(
            tx.say(f"skills.listed_{now}", title=skill.title, name=skill.name, description=about)
        )
        label = plain(tx.lang, f"skills.turn_{then}", title=skill.title)
        choices.append(Choice.of(label, "skills", name=skill.name, state=then))
    text = join([tx.say("skills.heading"), bullets(lines)], "\n\n")
    call.reply.ask(text, *choices[:_BUTTONS], reusable=True)


async def _names(call: Call) -> list[tuple[str, str]]:
    usable = _usable(call, await offered_skills(call))
    return call.matching((f"{skill.title} ({skill.name})", skill.name) for skill in usable)


COMMANDS = (
    Command(
        "skills", skills, (Option("name", complete=_names), Option("state", choices=("on", "off")))
    ),
)
