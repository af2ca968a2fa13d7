"""A character from a file becomes the sender's own."""

from core import rules
from core.commands.characters.adopting import adopt
from core.commands.declaration import Call
from core.commands.importing.install import listed
from core.commands.rights import has_right
from core.commands.sheet_refs import pack_of, sheet_of
from core.content.characters.result import CharacterFile
from core.messages import join
from core.rules import Pack


async def take(call: Call, read: CharacterFile, pack: Pack) -> None:
    """A chat that has chosen no rules takes the file's. Any other keeps its own."""
    tx, here, advice, choices = call.tx, await pack_of(call), [], []
    is_undecided = not (tx.playing or tx.settings.rules_chosen)
    may_change = not tx.playing and await has_right(call, "rules")
    if here.id != pack.id and is_undecided and may_change and pack.id in call.packs:
        tx.configure(rules=pack.id, rules_chosen=True)
        advice.append(tx.say("sheets.rules_adopted", title=pack.title(tx.lang)))
        here = pack
    call.pack = pack
    kept = await adopt(call, read.character)
    if here.id == pack.id:
        # In a game it may be waiting for the keeper's approval, and they have been told so.
        if (await sheet_of(call, call.sender)).name == kept.name:
            advice.append(tx.say("character_files.current", name=kept.name))
    else:
        titles = {"theirs": pack.title(tx.lang), "ours": here.title(tx.lang)}
        advice.append(tx.say("character_files.other_rules", name=kept.name, **titles))
        choices += [tx.choice("imports.use_rules", "rules", name=pack.id)] * may_change
    parts = [
        listed(call, "imports.taken", read.taken),
        rules.describe_stats(pack, kept.sheet, kept.sheet.values, tx.lang),
        listed(call, "imports.skipped", read.left),
    ]
    call.reply.post(
        "notice",
        join([*parts, *advice], "\n\n"),
        buttons=call.reply.offer(*choices, owner=call.sender.key),
        data={"imported": "character", "name": kept.name, "rules": pack.id},
    )
