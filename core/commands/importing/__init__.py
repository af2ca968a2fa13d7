"""`/import`: a file, or something that is on a shelf already."""

from collections.abc import Mapping
from functools import partial
from pathlib import PurePosixPath

from core.commands.declaration import Call, Command, Compute, ModelSession, Option, Slow, Step
from core.commands.importing import cards, characters, games, install
from core.commands.rights import require_right
from core.commands.sheet_refs import pack_of
from core.commands.shelves import library_of, packs_of, require_shelf_access
from core.commands.stories.browsing import needs_preparing, once_prepared
from core.content.characters.result import CharacterFile
from core.content.importing.adventures import Adventure
from core.content.importing.game_file import GameFile
from core.content.importing.intake import read_upload
from core.content.importing.result import Files, ImportResult, ReportLine, slug
from core.content.importing.seed_uploads import take_seed
from core.content.importing.shelving import files_on
from core.locales import Refusal, unknown
from core.locales.languages import answering
from core.messages import MAX_FILE, File, printable
from core.roles.adapting import MAX_CHARACTERS, adapt
from core.rules import Pack

ROLES = ("seed", "npc", "character", "known", "adventure")

_ALIASES = {"pc": "character", "player": "character", "story": "seed", "lore": "npc"}
_MAX_FILE_NAME = 100
_PATIENCE = 3  # Turns' worth, for each call that adapts an adventure.


async def import_file(call: Call) -> Slow | None:
    input, (name, role) = call.input, _wishes(call)
    await require_right(call, "import")
    if input.file_fault:
        raise Refusal(f"imports.file_{input.file_fault}", limit=MAX_FILE // 10**6)
    if input.file is None:
        return await _from_a_shelf(call, name, role)
    if name:
        raise Refusal("imports.unknown_role", role=name[:40], known=", ".join(ROLES))
    if len(input.file.data) > MAX_FILE:
        raise Refusal("imports.file_too_large", limit=MAX_FILE // 10**6)
    await call.require_model_access()  # Reading a file spends the operator's machine.
    beside = await files_on(call.tx.db.shelf, call.tx.chat.key, "seed", "rules")
    packs, here = await packs_of(call), await pack_of(call)
    return Compute(partial(_read, input.file, packs, here, beside, role))


def _wishes(call: Call) -> tuple[str, str]:
    """A name and a role, whether given as options or typed as `mira as npc`."""
    typed = f"{call.option('name')} {call.option('file')}".split()
    role = call.option("as").lower()
    # With no file, a lone word is a name, even if that is `lore`.
    if (
        not role
        and len(typed) > (call.input.file is None)
        and typed[-1].lower() in (*ROLES, *_ALIASES)
    ):
        role = typed.pop().lower()
        while typed and typed[-1].lower() in ("as", "a", "an", "my"):
            typed.pop()
    role = _ALIASES.get(role, role)
    if role and role not in ROLES:
        raise Refusal("imports.unknown_role", role=role[:40], known=", ".join(ROLES))
    return " ".join(typed), role


def _read(file: File, packs: Mapping[str, Pack], here: Pack, beside: Files, role: str) -> Step:
    name = PurePosixPath(printable(file.name).replace("\\", "/")).name[-_MAX_FILE_NAME:] or "file"
    try:
        read = read_upload(name, file.data, packs, beside, role == "adventure")
    except Refusal as refusal:
        # These name parts of a story, which the table may be about to play.
        refusal.private = refusal.key in ("seeds.faulty", "imports.bad_game")
        raise
    if isinstance(read, CharacterFile):
        if role not in ("", "character"):
            raise Refusal("character_files.only_a_character", file=name)
        pack = read.pack_among(packs, here)
        return partial(characters.take, read=read.under(pack), pack=pack)
    if isinstance(read, ImportResult) and read.sort in ("card", "lore"):
        return partial(cards.take, result=read, role=role)
    if role in ("npc", "character", "known"):
        raise Refusal("imports.not_a_card", file=name)
    if isinstance(read, GameFile):
        return partial(games.take, file=read, data=file.data)
    if isinstance(read, Adventure):
        return partial(_take_adventure, file=name, adventure=read)
    return partial(install.take, result=read)


async def _take_adventure(call: Call, file: str, adventure: Adventure) -> Slow:
    """Has the model turn a keeper's own adventure into a seed."""
    await require_shelf_access(call)
    if not call.tx.has_model:
        raise Refusal("imports.adventure_needs_model", file=file)
    if len(adventure.text) > MAX_CHARACTERS:
        raise Refusal("seeds.too_large", file=file, limit=MAX_CHARACTERS)
    call.reply.notice("imports.adapting", file=file)
    return call.with_model(partial(_adapt, adventure, await pack_of(call), call.tx.lang))


async def _adapt(adventure: Adventure, pack: Pack, lang: str, session: ModelSession) -> Step:
    name, sample = adventure.name, adventure.text[:2000]
    lang = (
        answering(sample, lang) if sum(not c.isascii() for c in sample) * 5 > len(sample) else lang
    )
    patience = session.model.patience * _PATIENCE
    text = await adapt(session.model, name, adventure.text, lang, patience, pack)

    def read() -> Step:
        result = take_seed(f"{name}.md", text, {pack.id: pack}, {})
        result.taken.append(ReportLine("took_adventure"))
        return partial(
            install.take, result=result, file=File(name=f"{name}.md", data=text.encode())
        )

    async def then(call: Call) -> Slow:
        return Compute(read)

    return then


async def _from_a_shelf(call: Call, name: str, role: str) -> Slow | None:
    if not name:
        raise Refusal("imports.how")
    if "://" in name or name.lower().startswith(("gh:", "github:")):
        raise Refusal("imports.no_addresses")
    if game := await call.tx.db.shelf.get(call.sender.dm.key, games.KIND, slug(name)):
        return await games.from_shelf(call, slug(name), game)
    library = await library_of(call)
    if needs_preparing(call, library):
        return once_prepared(call, library.prepare, import_file)
    if card := library.card(name):
        await cards.use(call, card, role)
        return None
    if seed := library.find(name):
        raise Refusal("imports.is_a_seed", name=seed)
    raise unknown("imports.no_such", name, library.card_names())


async def _names(call: Call) -> list[tuple[str, str]]:
    kept = await call.tx.db.shelf.names(call.sender.dm.key, games.KIND)
    return call.matching((each, each) for each in (*(await library_of(call)).card_names(), *kept))


COMMANDS = (
    Command(
        "import",
        import_file,
        (
            Option("file", attachment=True),
            Option("name", complete=_names),
            Option("as", choices=ROLES),
        ),
        private=True,
        for_admins=True,
        in_order=True,
        answers_here=True,
    ),
)
