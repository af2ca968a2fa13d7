"""A card or a lorebook at a table. Its character is anyone's to play; the rest is a keeper's."""

from core.commands.characters.making_characters import create_character
from core.commands.declaration import Call
from core.commands.importing import install
from core.commands.seats.entering import first_sheet
from core.commands.sheet_refs import pack_of
from core.commands.shelves import library_of, require_shelf_access, share_media, shelve
from core.commands.stories.browsing import play_choice
from core.commands.stories.greetings import greetings_choice
from core.content.cards import casting
from core.content.cards.shelf_forms import CastCard, Lorebook
from core.content.importing.result import ImportResult, ReportLine, Slot, slug
from core.content.shelved import shelved_book, shelved_card
from core.locales import Refusal, plain
from core.messages import Markdown
from core.store.records import Choice
from core.world.apply import apply_all
from core.world.changes.people import MAX_NPCS
from core.world.effects import PassTime
from core.world.state import Character

MAX_SEED = 1_500_000  # Characters of a running game's seed, with all that has been brought in.


async def take(call: Call, result: ImportResult, role: str) -> None:
    """With no `role`, a running game's keeper gets an NPC, and its players a character."""
    tx = call.tx
    card = shelved_card(result.files, result.name) or shelved_book(result.files, result.name)
    assert card
    role = _role(call, card, role)
    if role == "character":
        await _as_character(call, card, result)
        return
    await require_shelf_access(call)
    if role == "seed" and not isinstance(card, CastCard):
        world = CastCard(name=card.name, lore=card.lore, is_cleaned=True).model_dump_json().encode()
        result.files = {Slot("card", f"{result.name}.json"): world}
    advice = [tx.say("imports.replaced")] * await shelve(call, result)
    card = (await library_of(call)).linked(card)
    if isinstance(card, CastCard) and card.linked_lore and not card.lore:
        result.skipped.append(ReportLine("left_linked", name=card.linked_lore))
    if role in ("npc", "known"):
        done = await _bring_in(call, card, known=role == "known")
        install.report(call, result, [done, *install.in_sight_advice(call)])
        return
    choices = []
    if Slot("card", f"{result.name}.json") in result.files:
        advice += install.starting_advice(call, result.name)
        choices.append(play_choice(call, result.name, card.name))
    if isinstance(card, CastCard):
        choices += [greetings_choice(call, result.name)] * bool(card.alternates)
        label = plain(tx.lang, "imports.play_as", name=card.name)
        choices.append(Choice.of(label, "import", **{"name": result.name, "as": "character"}))
    key = "imports.bring_anywhere" if tx.chat.private else "imports.bring_here"
    install.report(call, result, [*advice, tx.say(key, name=result.name)], choices)


async def use(call: Call, card: Lorebook, role: str) -> None:
    """One that is on a shelf already."""
    role = _role(call, card, role)
    if role == "character":
        await _as_character(call, card, ImportResult("card", slug(card.name)))
    elif role in ("npc", "known") or not isinstance(card, CastCard):
        call.reply.post("notice", await _bring_in(call, card, known=role == "known"))
    else:
        raise Refusal("imports.is_a_seed", name=slug(card.name))


def _role(call: Call, card: Lorebook, asked: str) -> str:
    tx = call.tx
    if asked == "adventure":
        return "seed"
    if asked or not tx.playing:
        return asked
    keeps = tx.game.is_kept_by(call.sender)
    return "npc" if keeps or not isinstance(card, CastCard) else "character"


async def _as_character(call: Call, card: Lorebook, result: ImportResult) -> None:
    tx, pack = call.tx, await pack_of(call)
    if not isinstance(card, CastCard):
        raise Refusal("imports.lore_is_nobody", name=card.name)
    if tx.playing:
        world = await tx.world()
        if card.name.casefold() in (world.npcs[id].name.casefold() for id in world.met):
            raise Refusal("imports.name_in_story", name=card.name)
    result.taken = [ReportLine("took_character", name=card.name)]
    result.skipped = [remark for remark in result.skipped if remark.key == "imports.no_name"]
    result.hidden = []
    if card.has_machinery:
        result.skipped.append(ReportLine("left_machinery", entries=len(card.lore)))
    install.report(call, result, [tx.say("imports.sheet_next")])
    about = card.about(plain(tx.lang, "imports.party"))
    await create_character(
        call, Character(name=card.name, about=about, sheet=first_sheet(call, pack))
    )


async def _bring_in(call: Call, card: Lorebook, known: bool) -> Markdown:
    """It joins the game's own copy of its seed, which no rewind changes."""
    tx = call.tx
    if not tx.playing:
        raise Refusal("imports.needs_game")
    if not tx.game.is_kept_by(call.sender):
        raise Refusal("imports.machinery_keeper_only", keeper=tx.game.keeper.name)
    world, old = await tx.world(), tx.game.content
    seed, key = world.seed, "imports.lore_known" if known else "imports.lore_in"
    if isinstance(card, CastCard) and card.is_someone:
        id = casting.id_of(card.name)
        others = (each for key, each in (world.npcs | world.characters).items() if key != id)
        if card.name.casefold() in (each.name.casefold() for each in others):
            raise Refusal("imports.name_in_story", name=card.name)
        if len(world.npcs) >= MAX_NPCS:
            raise Refusal("imports.story_full")
        seed, key = casting.with_npc(seed, card, world.place), "imports.npc_in"
        await share_media(call, slug(card.name), filter(None, [card.portrait]))
    seed = casting.with_lore(seed, card, known)
    lone_player = next((world.characters[id].name for id in tx.game.party if tx.chat.private), None)
    seed = casting.addressed_to(seed, lone_player, world.lang)
    if len(seed.model_dump_json()) > MAX_SEED:
        raise Refusal("imports.story_full")
    tx.update(content=await tx.db.games.lock_content(seed, world.pack))
    await tx.record(apply_all(world.but(seed=seed), [PassTime(minutes=0)]))  # They meet.
    await tx.save()
    await tx.db.erase.content(old)
    return tx.say(key, name=card.name)
