"""Shelves an import, and reports what it took and what it skipped."""

from collections.abc import Sequence

from core.commands.declaration import Call
from core.commands.shelves import require_shelf_access, shelve
from core.commands.stories.browsing import play_choice
from core.content.importing.result import ImportResult, ReportLine
from core.content.shelved import shelved_seed, story_names
from core.locales import Refusal
from core.messages import File, Markdown, bullets, join
from core.store.records import Choice

_MAX_LINES = 20
_MAX_BUTTONS = 8
_MAX_PLACE = 80


async def take(call: Call, result: ImportResult, file: File | None = None) -> None:
    await require_shelf_access(call)
    tx, replaced = call.tx, await shelve(call, result)
    stories = story_names(result.files)
    seeds = [shelved_seed(result.files, name, tx.lang) for name in stories[:_MAX_BUTTONS]]
    if any(npc.model for seed in seeds for npc in seed.npcs.values()):
        result.skipped.append(ReportLine("left_models"))
    choices = [play_choice(call, seed.name, seed.title) for seed in seeds]
    if result.sort == "rules":
        choices.append(tx.choice("imports.use_rules", "rules", name=result.name))
    advice = [tx.say("imports.replaced")] * replaced
    if len(stories) == 1:
        advice += starting_advice(call, stories[0])
    elif stories:
        advice += [tx.say("imports.start_one"), *in_sight_advice(call)]
    report(call, result, advice, choices)
    if file:
        tx.to(call.sender).post("secret", tx.say("imports.adapted_file"), file=file)


def starting_advice(call: Call, name: str) -> list[Markdown]:
    tx = call.tx
    key = "imports.start_anywhere" if tx.chat.private else "imports.start_here"
    return [tx.say(key, name=name), *in_sight_advice(call)]


def in_sight_advice(call: Call) -> list[Markdown]:
    seen = call.input.in_sight and call.input.file and not call.tx.chat.private
    return [call.tx.say("imports.in_sight")] if seen else []


def report(
    call: Call, result: ImportResult, advice: Sequence[Markdown], choices: Sequence[Choice] = ()
) -> None:
    parts = [
        listed(call, "imports.taken", result.taken),
        listed(call, "imports.skipped", result.skipped),
    ]
    data = {"imported": result.sort, "name": result.name}
    buttons = call.reply.offer(*choices, reusable=True, owner=call.sender.key)
    call.reply.post("notice", join([*parts, *advice], "\n\n"), buttons=buttons, data=data)
    if result.hidden:
        _report_notes(call, result)


def _report_notes(call: Call, result: ImportResult) -> None:
    """Even a note's place may give something away. Its text is in a file, which can stay shut."""
    tx, places, quoted = call.tx, [], []
    for file, (lines, place, form, text) in result.hidden:
        span = f"{lines[0]}–{lines[-1]}" if lines[1:] else lines.start
        key = f"keeper_notes.at_{form if lines else 'field'}"
        where = Refusal(key, file=file, lines=span, place=place[:_MAX_PLACE])
        places.append(where)
        quoted.append(f"{where.plain(tx.lang)}\n{text}\n")
    notes = File(name="hidden-notes.txt", data="\n".join(quoted).encode())
    tx.to(call.sender).post("secret", listed(call, "keeper_notes.listed", places), file=notes)


def listed(call: Call, key: str, remarks: Sequence[Refusal]) -> Markdown:
    tx = call.tx
    lines = [remark.text(tx.lang) for remark in remarks[:_MAX_LINES]]
    if len(remarks) > _MAX_LINES:
        lines.append(tx.say("imports.and_more", count=len(remarks) - _MAX_LINES))
    return join([tx.say(key), bullets(lines)] if lines else [])
