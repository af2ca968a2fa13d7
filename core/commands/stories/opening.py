"""Makes a game of the story that was chosen, and opens it."""

import asyncio
from functools import partial

from core.commands.declaration import Call, ModelSession, Slow, Step
from core.commands.play.language import how_it_is_told
from core.commands.rights import guarding_rules
from core.commands.seats.seating import take_seat
from core.commands.shelves import (
    pack_named,
    share_media,
    share_media_beside,
    share_rules,
)
from core.commands.stories import greetings, sequels
from core.content.additions.merging import additions_of
from core.content.cards.casting import addressed_to
from core.content.catalogues import catalogue_for
from core.content.faults import Fault
from core.content.seeds.catalogued import (
    catalogue_faults,
    needs_catalogue,
    with_whole_sheets,
    without_classes,
)
from core.content.seeds.move_checks import fitted
from core.content.seeds.seed_faults import misfits
from core.content.shelved import media_of
from core.games import lifecycle
from core.games.suggestions import suggest, suggested
from core.levels.experience import has_levels
from core.locales import Refusal
from core.locales.languages import needs_translating
from core.memory.chronicle import index, record_facts, record_lore
from core.memory.recollection import TABLE
from core.messages import bullets, join, prose
from core.recall import Passage, passages
from core.roles.opening import Opening, as_written, translated
from core.roles.past import clip
from core.rules import Pack, make_sheet
from core.store import notes
from core.store.records import Choice
from core.table import showing
from core.turns import events, preparation
from core.world import moves
from core.world.apply import apply_all
from core.world.effects import AddCharacter, PassTime
from core.world.seed import Seed
from core.world.settle import Settling
from core.world.state import World
from core.world.views import Described, view

_GOAL_TOKENS = 150
_SEED_BUTTONS = 12


async def begin(
    call: Call, seed: Seed, rules: str, lang: str, after: str, other_greetings: int = 0
) -> Slow | None:
    pack = await (sequels.partys_rules(call, after) if after else pack_named(call, rules))
    if misfit := next(misfits(seed, pack), None):
        raise _unfit(seed, pack, misfit)
    begin = partial(_begin_by, pack=pack, lang=lang, after=after, other_greetings=other_greetings)
    if not (needs_catalogue(seed) or additions_of(seed) or additions_of(pack)):
        return await begin(call, seed)

    def equip() -> Step:
        catalogue_for(pack, seed)  # A fault is refused now, rather than at the first turn.
        # A campaign may have locked rules from before there were classes.
        cast = seed if has_levels(pack) else without_classes(seed)
        if faults := catalogue_faults(cast, pack):
            raise _unfit(seed, pack, faults[0])
        return partial(begin, seed=with_whole_sheets(cast, pack, lang))

    async def read() -> Step:
        return await asyncio.to_thread(equip)

    call.holds_table = True
    return read


def _unfit(seed: Seed, pack: Pack, fault: Fault) -> Refusal:
    if seed.rules and seed.rules != pack.id:
        return Refusal("games.wrong_rules", title=seed.title, rules=seed.rules)
    return Refusal("seeds.faulty", file=seed.name, cause=fault)


async def _begin_by(
    call: Call, seed: Seed, pack: Pack, lang: str, after: str, other_greetings: int
) -> Slow | None:
    tx = call.tx
    seed = addressed_to(seed, await _lone_player(call, seed, pack, bool(after)), lang)
    world = first_world(seed, pack, lang, tx.chat.private)
    open_with = partial(_open, world=world, after=after, other_greetings=other_greetings)
    if not (tx.has_model and needs_translating(seed.lang, lang)):
        await open_with(call)
        return None

    written = as_written(view(world, "table"), seed.title, moves.suggestions(world))

    async def translate(session: ModelSession) -> Step:
        told = await translated(session.model, written, lang, session.model.deadline())
        return partial(open_with, told=told)

    return call.with_model(translate)


async def _open(
    call: Call, world: World, after: str, other_greetings: int, told: Opening | None = None
) -> None:
    """`told` is its opening in the table's language, if the seed is in another."""
    tx, seed, pack = call.tx, world.seed, world.pack
    await share_rules(call, pack.id)
    await share_media_beside(call, seed)
    await share_media(call, seed.name, media_of(seed))
    crossing = await sequels.leave_for(tx, world) if after else None
    await events.make_way(tx)
    async with guarding_rules(call):
        await lifecycle.begin(tx, crossing.world if crossing else world, call.sender)
    first = told or as_written(view(world, "table"), seed.title, ())
    opening = first.text
    call.reply = call.reply.bundled("opening")
    if crossing:
        await crossing.write(tx)
        sequels.look_back(call, crossing)
    call.reply.post("story", tx.say("games.opening", title=first.title, text=prose(opening)))
    if other_greetings:
        greetings.offer_others(call, seed.name, other_greetings)
    if not tx.game.party:
        await take_seat(call)
    if crossing:
        await sequels.introduce(call, crossing)
    tx.note(notes.STORY, "\n".join([opening, *await _run_start_hooks(call)]))
    await record_lore(tx, world)
    await index(tx, [Passage(text=t, readers=(TABLE,), kind="story") for t in passages(opening)])
    world = await tx.world()
    suggest(tx, (not world.coming and first.suggestions) or moves.suggestions(world))
    if not tx.chat.private:
        _open_lobby(call, seed)
    advice = [tx.say("games.solo" if tx.chat.private else "games.group", name=call.sender.name)]
    if first.goal:
        advice.insert(0, tx.say("games.goal", text=prose(clip(first.goal, _GOAL_TOKENS))))
    if not tx.has_model:
        advice.append(tx.say("games.rules_only" if seed.moves else "games.dice_only"))
    elif not told and needs_translating(seed.lang, tx.lang):
        advice.append(tx.say("languages.opening_as_written"))
    waiting = "seed_fights.waits" if tx.chat.private else "seed_fights.waits_for_group"
    advice += [*await how_it_is_told(tx), tx.say(waiting if world.coming else "play.what_next")]
    call.reply.post("notice", join(advice, "\n\n"), buttons=suggested(tx, call.reply))
    if await preparation.is_due(tx):
        await call.wake()


async def _lone_player(call: Call, seed: Seed, pack: Pack, goes_on: bool) -> str | None:
    """The name that a card's story calls them by, in a private chat."""
    tx = call.tx
    if not tx.chat.private:
        return None
    seat = tx.game.seat_of(call.sender) if goes_on else None
    if seat and (played := (await tx.world()).characters.get(seat.character)):
        return played.name
    own = await tx.db.characters.current(tx.chat, pack.id, call.sender)
    name = own.name if own and own.name else call.sender.name
    return next((each.name for each in seed.characters.values()), name)


def _open_lobby(call: Call, seed: Seed) -> None:
    tx = call.tx
    free = [each for id, each in seed.characters.items() if id not in tx.game.owners]
    choices = [Choice.of(c.name, "join", character=c.name) for c in free[:_SEED_BUTTONS]]
    cast = bullets(showing.described(Described(name=c.name, about=c.about), tx.lang) for c in free)
    lobby = tx.say("rounds.lobby" if free else "rounds.lobby_bare")
    call.reply.ask(join([lobby, cast]), tx.choice("play.join", "join"), *choices)


async def _run_start_hooks(call: Call) -> list[str]:
    """Returns what they told the table."""
    tx, world = call.tx, await call.tx.world()
    if not any(hook.at == "start" for hook in world.seed.hooks.values()):
        return []
    variant = tx.settings.variants.get(world.pack.id)
    settled = Settling(world, list(tx.game.party), call.dice, variant).begin()
    await tx.record(settled.world)
    await record_facts(tx, settled.world, settled.brief, settled.facts)
    told = list(settled.brief.events)
    if told:
        call.reply.post("story", prose("\n\n".join(told)))
    for line in settled.brief.lines:
        call.reply.post("speech", showing.speech(world.npcs[line.npc].name, line.intent, tx.lang))
        told.append(f"{world.npcs[line.npc].name}: {line.intent}")
    if changes := showing.changes(settled.brief.news, tx.lang):
        call.reply.post("notice", changes)
    return told


def first_world(seed: Seed, pack: Pack, lang: str, solo: bool) -> World:
    world = World.begin(fitted(seed, pack), pack, lang, solo)
    companions = (
        AddCharacter(id=id, name=npc.name, about=npc.about, sheet=make_sheet(pack, npc.sheet))
        for id, npc in seed.npcs.items()
        if npc.sheet is not None
    )
    return apply_all(world, [PassTime(minutes=0), *companions])  # Any effect meets who is here.
