"""The table's language. It is its game's too, and no rewind changes it."""

from contextlib import suppress
from dataclasses import replace

from core.commands.declaration import Call, Command, Option
from core.commands.rights import require_may_set_rules
from core.games.suggestions import suggest, suggested
from core.locales import LANGUAGES, Refusal, known_language, language_of
from core.locales.languages import COMMON, base_of, english_name, is_built_in
from core.messages import Markdown, join
from core.table.transaction import TableTx
from core.turns import preparation
from core.world import moves


async def _names(call: Call) -> list[tuple[str, str]]:
    return call.matching((f"{name} ({tag})", tag) for tag, name in COMMON.items())


LANG = Option("lang", choices=LANGUAGES, complete=_names)  # Any other may be typed too.


def _name(lang: str) -> str:
    """For its own table, whose menus are in Chinese or else in English."""
    return COMMON[lang] if base_of(lang) == "zh" else english_name(lang)


async def how_it_is_told(tx: TableTx) -> list[Markdown]:
    """What a table would not expect of its language, if anything."""
    name = _name(tx.lang)
    if tx.has_model:
        return [] if is_built_in(tx.lang) else [tx.say("languages.told_in", name=name)]
    written = (await tx.world()).seed.lang if tx.playing else language_of(tx.lang) or ""
    is_written_so = base_of(written) == base_of(tx.lang)
    return [] if is_written_so else [tx.say("languages.as_written", name=name)]


async def language(call: Call) -> None:
    tx, lang = call.tx, known_language(call.option("lang"))
    await require_may_set_rules(call)
    if tx.playing:
        tx.update(unprepared=(), translations={})
    tx.configure(lang=lang)
    # With no model, a button must be in today's language to be understood.
    if relabel := tx.playing and not tx.has_model:
        suggest(tx, moves.suggestions(await tx.world()))
    buttons = suggested(tx, call.reply) if relabel else ()
    key = "safety.language" if is_built_in(lang) else "languages.set"
    said = tx.say(key, name=_name(lang))
    call.reply.post("notice", join([said, *await how_it_is_told(tx)]), buttons=buttons)
    if await preparation.is_due(tx):
        with suppress(Refusal):  # Then it is done before the next ruling.
            await call.require_model_access()
            await call.wake()


COMMANDS = (Command("language", language, (replace(LANG, required=True),)),)
