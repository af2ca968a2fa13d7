"""`/forge`: a description becomes a seed, a rule pack or a skill."""

from functools import partial

from core.commands.declaration import Call, Command, ModelSession, Option, Slow, Step
from core.commands.rights import require_right
from core.commands.sheet_refs import pack_of
from core.commands.shelves import library_of, packs_of, require_shelf_access, shelve
from core.commands.stories.skills import offered_skills
from core.content.importing.result import ImportResult, Slot, Sort
from core.llm import ModelError
from core.locales import Refusal, plain
from core.locales.languages import answering
from core.messages import File
from core.roles.forging import Forge, Forged
from core.store.records import Choice

MAX_DESCRIPTION = 2_000

_PATIENCE = 3  # Turns' worth, for each call.
_KINDS: dict[str, Sort] = {
    **dict.fromkeys(("seed", "剧本"), "seed"),
    **dict.fromkeys(("rule pack", "rulepack", "rules", "rule", "规则包", "规则"), "rules"),
    **dict.fromkeys(("skill", "技法"), "skill"),
}


async def forge(call: Call) -> Slow:
    tx = call.tx
    kind, description = _wishes(call)
    if not tx.has_model:
        raise Refusal("forge.needs_model")
    await require_right(call, "import")
    await require_shelf_access(call)
    await call.require_storage()
    await call.require_model_access()
    lang = answering(description, tx.lang)
    if kind == "seed":
        taken = (await library_of(call)).names()
        make = partial(Forge.seed, description=description, pack=await pack_of(call))
    elif kind == "rules":
        taken, make = [*await packs_of(call)], partial(Forge.rules, description=description)
    else:
        taken, make = [*await offered_skills(call)], partial(Forge.skill, description=description)
    call.reply.notice("forge.working")

    async def work(session: ModelSession) -> Step:
        smith = Forge(session.model, lang, session.model.patience * _PATIENCE, taken)
        try:
            return partial(_hand_over, kind=kind, forged=await make(smith))
        except ModelError as error:
            failure = Refusal(f"model.{error.reason}")
        except Refusal as refusal:
            failure = refusal
        return partial(_not_forged, failure=failure, kind=kind, description=description)

    return call.with_model(work)


def _wishes(call: Call) -> tuple[Sort, str]:
    """The kind may be named, or be the first word, and is otherwise a seed."""
    kind, description = call.option("kind").lower(), call.option("description")
    if not description:  # Typed as `kind:skill terse and cold`.
        kind, description = "", call.option("kind")
    for word in () if kind else _KINDS:
        rest = description[len(word) :]
        if description.lower().startswith(word) and rest[:1] in ("", " ", ":", "：", "\n"):
            kind, description = word, rest[1:].strip()
            break
    if not description or (kind or "seed") not in _KINDS:
        raise Refusal("forge.how")
    if len(description) > MAX_DESCRIPTION:
        raise Refusal("forge.too_long", limit=MAX_DESCRIPTION)
    return _KINDS[kind or "seed"], description


async def _not_forged(call: Call, failure: Refusal, kind: Sort, description: str) -> None:
    text = call.tx.say("forge.failed", cause=failure.text(call.tx.lang))
    again = call.tx.choice("play.try_again", "forge", kind=kind, description=description)
    call.reply.ask(text, again, kind="error", owner=call.sender.key)


async def _hand_over(call: Call, kind: Sort, forged: Forged) -> None:
    tx, name, data = call.tx, forged.name, forged.text.encode()
    slot = Slot(kind, f"{name}.yaml" if kind == "rules" else f"{name}.md")
    file = File(name=f"{name}.SKILL.md" if kind == "skill" else slot.name, data=data)
    caption = tx.say("forge.seed_file" if kind == "seed" else "forge.file", title=forged.title)
    tx.to(call.sender).post("secret", caption, file=file)
    try:
        await shelve(call, ImportResult(kind, name, {slot: data}))
    except Refusal as refusal:  # They still get the file that the model was paid for.
        call.reply.post("error", refusal.text(tx.lang))
        return
    command, options = {
        "seed": ("newgame", {"seed": name}),
        "rules": ("rules", {"name": name}),
        "skill": ("skills", {"name": name, "state": "on"}),
    }[kind]
    label = plain(tx.lang, f"forge.use_{kind}", title=forged.title)
    text = tx.say(f"forge.made_{kind}", title=forged.title, name=name)
    call.reply.ask(text, Choice.of(label, command, **options))


COMMANDS = (
    Command(
        "forge",
        forge,
        (Option("description", required=True), Option("kind", choices=("seed", "rules", "skill"))),
        private=True,
        for_admins=True,
        answers_here=True,
    ),
)
