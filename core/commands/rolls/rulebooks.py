"""Choosing a chat's rule pack, and using the subsystems that a pack brings."""

from collections.abc import Mapping
from functools import partial

from core import rules
from core.commands.declaration import Call, Command, Compute, Option, Slow, Step
from core.commands.fights import applying
from core.commands.fights.table import with_fight
from core.commands.rights import require_may_set_rules
from core.commands.rolls.rolling import note_roll
from core.commands.sheet_refs import PLAYER, pack_of, split_player, subject_of
from core.commands.shelves import packs_of, share_rules
from core.content.shelved import sound_packs
from core.locales import Refusal
from core.messages import bullets, join
from core.rules.rests import is_rest
from core.turns.checks import post_run

_TITLED_IMPORTS = 3  # A menu gives the rest by their ids, which it need not read them for.


async def choose_rules(call: Call) -> Compute | None:
    tx, name, variant = call.tx, call.option("name"), call.option("variant")
    packs, lists_all = await packs_of(call), variant.lower() in ("details", "list")
    variant = "" if lists_all else variant
    if name and not variant and name.split()[0].lower() in packs:
        name, _, variant = name.partition(" ")
    if name and name not in packs:  # To find it by its title, every pack must be read.
        return Compute(partial(_find_rules, packs, name, variant))
    pack = packs[name] if name else await pack_of(call)
    if variant and call.pack and not tx.playing and pack.id != tx.settings.rules:
        name = pack.id  # As in SealDice, `.setcoc 2` chooses its rules too.
    if name or variant:
        await require_may_set_rules(call)
        if tx.playing and name and pack.id != (await tx.world()).pack.id:
            raise Refusal("sheets.rules_locked", rules=pack.id)
        variants = tx.settings.variants | ({pack.id: pack.variant_id(variant)} if variant else {})
        await share_rules(call, pack.id)
        chosen = pack.id if name else tx.settings.rules
        die = 0 if name else tx.settings.default_die
        tx.configure(rules=chosen, rules_chosen=True, variants=variants, default_die=die)
    lines: list[str] = [tx.say("sheets.rules", title=pack.title(tx.lang), id=pack.id)]
    if names := pack.variant_names(tx.lang):
        current = tx.settings.variants.get(pack.id, next(iter(names)))
        lines.append(
            tx.say("sheets.variant", id=current, name=names[current], ids=", ".join(names))
        )
    if lists_all:
        each = (tx.say("rules.labelled", label=id, text=text) for id, text in names.items())
        lines.append(bullets(each))
    elif not (name or variant):
        lines.append(tx.say("sheets.other_rules", ids=", ".join(packs)))
        lines.append(pack.attribution)
    call.reply.post("notice", join(lines))
    return None


def _find_rules(packs: Mapping[str, rules.Pack], name: str, variant: str) -> Step:
    found = rules.find_pack(sound_packs(packs), name)

    async def choose(call: Call) -> Compute | None:
        call.options = {"name": found.id, "variant": variant}
        return await choose_rules(call)

    return choose


async def apply_rule(call: Call) -> Slow | None:
    tx, pack = call.tx, await pack_of(call)
    typed, player = split_player(call, f"{call.option('rule')} {call.option('details')}".strip())
    if not typed:
        listed = bullets(rules.describe_procedures(pack, tx.lang))
        key = "sheets.procedures" if listed else "sheets.no_procedures"
        call.reply.post("notice", join([tx.say(key, title=pack.title(tx.lang)), listed], "\n\n"))
        return None
    name, details = split_rule(pack, typed) or typed.partition(" ")[::2]
    as_usual = partial(_run_rule, name, details.strip(), player)
    if await applying.may_matter(call, pack, name, details):
        return await with_fight(call, partial(applying.apply, name, details, player, as_usual))
    return await as_usual(call)


async def _run_rule(name: str, details: str, player: str, call: Call) -> Slow | None:
    tx, ref = call.tx, await subject_of(call, player)
    if rest := is_rest(ref.pack, name):
        await applying.require_peace(call)
    run = rules.run_procedure(ref.pack, ref.sheet, name, details, call.dice, tx.lang, ref.variant)
    await ref.write(run.changes)
    post_run(call.reply, ref.name, run)
    await ref.remember(None)
    note_roll(tx, f"{ref.name}: {run.markdown()}")
    return await applying.after_rest(call, [ref], rest) if rest else None


def split_rule(pack: rules.Pack, typed: str) -> tuple[str, str] | None:
    """The procedure that `typed` starts with, whose name may be a few words, and the rest."""
    words = typed.split()
    for size in (3, 2, 1):
        if id := pack.procedure_id(" ".join(words[:size])):
            return id, " ".join(words[size:])
    return None


async def pack_names(call: Call) -> list[tuple[str, str]]:
    packs, lang = await packs_of(call), call.tx.lang
    read = sound_packs(packs, len(call.packs) + _TITLED_IMPORTS)
    labels = {id: f"{pack.title(lang)} ({id})" for id, pack in read.items()}
    return call.matching((labels.get(id, id), id) for id in packs)


async def _procedure_names(call: Call) -> list[tuple[str, str]]:
    procedures = (await pack_of(call)).procedures.items()
    return call.matching((each.name.shown(call.tx.lang), id) for id, each in procedures)


COMMANDS = (
    Command(
        "apply", apply_rule, (Option("rule", complete=_procedure_names), Option("details"), PLAYER)
    ),
    Command("rules", choose_rules, (Option("name", complete=pack_names), Option("variant"))),
)
