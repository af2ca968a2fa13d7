"""New characters: blank, rolled, drafted by the model, or picked from a few."""

from functools import partial

from core import rules
from core.commands.characters.adopting import adopt
from core.commands.characters.naming_characters import claim_name
from core.commands.characters.sheets import show
from core.commands.declaration import Call, Command, ModelSession, Slow, Step
from core.commands.parsing import require_short
from core.commands.seats.seating import tidy_name
from core.commands.sheet_refs import SheetRef, belonging_of, pack_of, sheet_of
from core.commands.shelves import packs_of
from core.locales import Refusal, plain
from core.messages import join
from core.roles import builder
from core.store.records import Choice
from core.world.state import Character

MAX_DESCRIPTION = 1000
MAX_CANDIDATES = 10


async def create_character(
    call: Call, new: Character, needs_approval: bool = False
) -> SheetRef | None:
    """With no name, it gets the sender's and a number. Returns it, if they now play it."""
    mine = await belonging_of(call)
    claim_name(call, mine, new.name)
    numbered = (f"{call.sender.name[:50]} {n}" for n in range(1, len(mine.all) + 2))
    name = new.name or next(each for each in numbered if not mine.called(each))
    await adopt(call, new.but(name=name), made_here=True, needs_approval=needs_approval)
    if (ref := await sheet_of(call, call.sender)).name != name:
        return None
    await show(call, ref)
    return ref


async def describe(call: Call, description: str) -> Slow:
    if not call.tx.has_model:
        raise Refusal("sheets.describe_needs_model")
    require_short(description, MAX_DESCRIPTION)
    await call.require_model_access()
    return call.with_model(partial(_draft, await pack_of(call), description, call.tx.lang))


async def _draft(pack: rules.Pack, description: str, lang: str, session: ModelSession) -> Step:
    model = session.model
    made = await builder.draft_character(model, pack, description, lang, model.deadline())

    async def keep(call: Call) -> None:
        call.pack, name = pack, tidy_name(made.name)
        name = "" if (await belonging_of(call)).called(name) else name
        sheet = rules.Sheet(values=made.sheet)
        await create_character(call, Character(name=name, about=made.about, sheet=sheet))

    return keep


async def candidates(call: Call) -> None:
    """Roll up a few to choose from, as `.coc 5` does. Nothing is kept until one is picked."""
    tx, ref, typed = call.tx, await sheet_of(call, call.sender), call.option("count") or "1"
    if not typed.isdecimal() or len(typed) > 9 or not 1 <= int(typed) <= MAX_CANDIDATES:
        raise Refusal("sheets.candidates_how", limit=MAX_CANDIDATES)
    sheets = [rules.roll_sheet(ref.pack, call.dice) for _ in range(int(typed))]
    lines, choices = [], []
    for n, each in enumerate(sheets, 1):
        shown = [*each.values, *ref.pack.stats.keys() & {"hp"}]
        stats = rules.describe_stats(ref.pack, each, shown, tx.lang)
        stats = join([stats, _totals(ref.pack, each, tx.lang)], " · ")
        lines.append(tx.say("sheets.candidate", n=n, stats=stats))
        label = plain(tx.lang, "sheets.keep", n=n)
        choices.append(Choice.of(label, "keep", sheet=each.model_dump_json(), pack=ref.pack.id))
    text = join([tx.say("sheets.candidates", name=call.sender.name), *lines], "\n\n")
    call.reply.ask(text, *choices, owner=call.sender.key)


def _totals(pack: rules.Pack, sheet: rules.Sheet, lang: str) -> str:
    """Of the first group's rolled stats and, if others are rolled too, of them all."""
    rolled = {k: v for k, v in sheet.values.items() if isinstance(v, int) and pack.stats[k].roll}
    first = next(iter(pack.sheet.values())).stats
    main = sum(value for key, value in rolled.items() if key in first)
    others = ", ".join(pack.stats[key].name.shown(lang) for key in rolled if key not in first)
    key = "habits.totals" if others else "habits.total"
    return plain(lang, key, main=main, all=sum(rolled.values()), others=others) if main else ""


async def keep_candidate(call: Call) -> None:
    call.pack = (await packs_of(call)).get(call.option("pack"))
    if call.pack is None:
        raise Refusal("play.stale_button")
    sheet = rules.Sheet.model_validate_json(call.option("sheet"))
    await create_character(call, Character(name="", sheet=sheet))


COMMANDS = (Command("keep", keep_candidate, listed=False),)
