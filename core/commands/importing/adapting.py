"""Has the model turn a keeper's own adventure into a seed."""

import asyncio
from functools import partial

from core.commands.declaration import Call, ModelSession, Slow, Step
from core.commands.importing import install
from core.commands.sheet_refs import pack_of
from core.commands.shelves import require_shelf_access
from core.content.importing.adventures import Adventure
from core.content.importing.result import ReportLine
from core.content.importing.seed_uploads import take_seed
from core.locales import Refusal
from core.messages import File
from core.messages.words import has_chinese
from core.roles.adapting import MAX_CHARACTERS, adapt
from core.rules import Pack

_PATIENCE = 3  # Turns' worth, for each call.


async def take(call: Call, file: str, adventure: Adventure) -> Slow:
    await require_shelf_access(call)
    if not call.tx.has_model:
        raise Refusal("imports.adventure_needs_model", file=file)
    if len(adventure.text) > MAX_CHARACTERS:
        raise Refusal("seeds.too_large", file=file, limit=MAX_CHARACTERS)
    call.reply.notice("imports.adapting", file=file)
    return call.with_model(partial(_adapt, adventure, await pack_of(call), call.tx.lang))


async def _adapt(adventure: Adventure, pack: Pack, lang: str, session: ModelSession) -> Step:
    name, sample = adventure.name, adventure.text[:2000]
    lang = "zh" if sum(map(has_chinese, sample)) * 5 > len(sample) else lang
    patience = session.model.patience * _PATIENCE
    text = await adapt(session.model, name, adventure.text, lang, patience, pack)
    result = await asyncio.to_thread(take_seed, f"{name}.md", text, {pack.id: pack}, {})
    result.taken.append(ReportLine("took_adventure"))
    return partial(install.take, result=result, file=File(name=f"{name}.md", data=text.encode()))
