"""Choosing a story, starting it and ending it."""

import asyncio
from collections.abc import Mapping
from functools import partial

from core.commands import going_on, greetings
from core.commands.browsing import needs_preparing, once_prepared, seed_names, seeds
from core.commands.declaration import Call, Command, ModelSession, Option, Slow, Step
from core.commands.language import LANG, how_it_is_told
from core.commands.rights import guarding_rules, require_right
from core.commands.rulebooks import pack_names
from core.commands.seating import take_seat
from core.commands.shelves import (
    library_of,
    pack_named,
    packs_of,
    require_may_bring,
    share_media,
    share_media_beside,
    share_rules,
)
from core.commands.status import recap
from core.content.additions.merging import additions_of
from core.content.cards.casting import addressed_to, as_seed
from core.content.catalogues import catalogue_for
from core.content.faults import Fault
from core.content.library import DEFAULT_SEED, Library
from core.content.seeds.catalogued import (
    catalogue_faults,
    needs_catalogue,
    with_whole_sheets,
    without_classes,
)
from core.content.seeds.move_checks import fitted
from core.content.seeds.seed_faults import misfits
from core.content.shelved import media_of
from core.games import campaigns, lifecycle
from core.games.suggestions import suggest, suggested
from core.levels.experience import has_levels
from core.llm import ModelError
from core.locales import Refusal, known_language, nearest, plain
from core.locales.languages import answering, needs_translating, tag_named
from core.memory.chronicle import index, record_facts, record_lore
from core.memory.recollection import TABLE
from core.messages import bullets, join, prose
from core.messages.words import is_unspaced, words
from core.recall import Passage, passages
from core.roles import builder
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

MAX_PREMISE = 500
_ABANDONED_AFTER = 24 * 3600
_BUILDING_TAKES_TURNS = 3
_GOAL_TOKENS = 150
_SEED_BUTTONS = 12
_MAX_NAMED = 30
_BLANK = ("blank", "blank table", "空白", "空白桌", "空桌")


async def newgame(call: Call) -> Slow | None:
    """With the option `after`, a game's id, it is the next story of that game's campaign."""
    tx, after = call.tx, call.option("after")
    kept_pack = await going_on.partys_rules(call, after) if after else None
    await require_right(call, "start")
    library = await library_of(call)
    wanted, rules, lang = _wishes(call, library, await packs_of(call))
    wanted, greeting = greetings.split_number(library, wanted, call.option("greeting"))
    options = {"seed": wanted, "rules": rules, "lang": lang, "greeting": greeting}
    if kept_pack:
        options["after"] = after
        if rules not in ("", kept_pack.id):
            raise Refusal("campaign.keeps_rules", ours=kept_pack.id)
        if not (wanted or tx.has_model):
            raise Refusal("campaign.which")
    if rules not in ("", tx.settings.rules) or lang not in ("", tx.lang):
        await require_right(call, "rules")
    is_free = not tx.playing or bool(call.option("confirmed") or call.input.confirmed)
    call.holds_table = is_free
    if wanted.casefold() in _BLANK and not (after or library.by_stem(wanted)):
        await _open_blank_table(call, options, is_free)
        return None
    if wanted and needs_preparing(call, library):
        stem = library.by_stem(wanted)
        if stem is None:
            return once_prepared(call, library.prepare, newgame)
        if library.is_shelved(stem):
            reading = partial(library.read_for_play, stem, lang or tx.lang)
            return once_prepared(call, reading, newgame)
    name = library.find(wanted) if wanted else None if tx.has_model else DEFAULT_SEED
    if name is None and wanted and _offered_a_guess(call, library, options):
        return None
    if name is None and not tx.has_model:
        raise Refusal("games.premise_needs_model", seeds=_some(library.names()))
    if name:
        await require_may_bring(call, name, "seed", "card")
    seed = library.read_for_play(name, lang or tx.lang) if name else None
    card = library.story_card(name) if name else None
    if greeting:
        if not (name and card and card.greetings):
            raise Refusal("greetings.none", seed=seed.title if seed else wanted[:64])
        if greeting.lower() in greetings.LIST:
            greetings.show(call, card, options | {"seed": name})
            return None
        seed = as_seed(greetings.chosen(card, name, greeting), name, lang or tx.lang)
    if seed and kept_pack:
        going_on.require_fit(seed, kept_pack)
    await call.access.welcome(tx, call.sender, call.input.venue)
    await call.require_model_access()
    await call.require_storage()
    if not is_free:
        await confirm(call, "newgame", "campaign.leave" if after else "games.replace", **options)
        return None
    if seed is None:
        call.reply.notice("games.building")
        lang = lang or answering(wanted, tx.lang)
        rules = kept_pack.id if kept_pack else rules or tx.settings.rules
        so_far = await campaigns.for_the_builder(tx) if after else ""
        return call.with_model(partial(_build, options, lang, rules, so_far))
    # English is only the default, so a seed in another language asks for its own.
    follows_seed = tx.lang == "en" or (tx.lang == "zh" and not tx.has_model)
    lang = lang or (seed.lang if follows_seed else tx.lang)
    others = len(card.alternates) if card and not (greeting or after) else 0
    return await _begin(call, seed, rules or seed.rules or tx.settings.rules, lang, after, others)


async def _open_blank_table(call: Call, options: dict[str, str], is_free: bool) -> None:
    """A game with no story in it, for a human keeper. It needs no model, nor leave to use one."""
    tx, lang = call.tx, options["lang"] or call.tx.lang
    if tx.chat.private:
        raise Refusal("logs.blank_in_dm")
    await call.require_storage()
    if not is_free:
        await confirm(call, "newgame", "games.replace", **options)
        return
    pack = await pack_named(call, options["rules"] or tx.settings.rules)
    seed = Seed(name="blank", title=plain(lang, "logs.blank_title"))
    await share_rules(call, pack.id)
    await events.make_way(tx)
    async with guarding_rules(call):
        await lifecycle.begin(tx, _first_world(seed, pack, lang, solo=False), call.sender)
    tx.update(mode="manual", blank=True)
    text = tx.say("logs.blank_open", name=call.sender.name, rules=pack.title(tx.lang))
    call.reply.ask(text, tx.choice("play.join", "join"))


def _some(names: list[str]) -> str:
    return ", ".join(names[:_MAX_NAMED]) + "…" * (len(names) > _MAX_NAMED)


def _wishes(call: Call, library: Library, packs: Mapping[str, Pack]) -> tuple[str, str, str]:
    """The seed or premise, rules and language, whether named or just typed one after another."""
    typed, rules, lang = call.option("seed").split(), call.option("rules"), call.option("lang")
    if not lang and typed and _ends_in_a_language(typed, library, packs):
        lang = typed.pop()
    if not rules and typed and typed[-1].lower() in packs and not library.by_stem(" ".join(typed)):
        rules = typed.pop()
    lang = lang and known_language(lang)
    if rules and rules.lower() not in packs:
        raise Refusal("games.unknown_rules", rules=rules[:40], known=", ".join(packs))
    wanted = " ".join(typed).strip("\"“”'")
    if len(wanted) > MAX_PREMISE:
        raise Refusal("games.premise_too_long", limit=MAX_PREMISE)
    return wanted, rules.lower(), lang


def _ends_in_a_language(typed: list[str], library: Library, packs: Mapping[str, Pack]) -> bool:
    """Many codes are words too, with which a premise may end: it, no, so."""
    *before, last = typed
    if last.lower() in ("en", "zh"):
        return True
    if last.lower() in packs or library.by_stem(" ".join(typed)):
        return False
    stem = " ".join(word for word in before if word.lower() not in packs)
    return bool(library.by_stem(stem) and tag_named(last))


def _offered_a_guess(call: Call, library: Library, options: dict[str, str]) -> bool:
    """Tell a misspelt name from a premise, which is a few words that resemble no seed."""
    tx, wanted = call.tx, options["seed"]
    is_premise = len(words(wanted)) > 3 if is_unspaced(wanted) else " " in wanted
    spellings = library.spellings()
    guess = nearest(wanted, spellings, cutoff=85 if is_premise else 65)
    if guess is None:
        if is_premise:
            return False
        raise Refusal("games.unknown_seed", seed=wanted, seeds=_some(library.names()))
    name = spellings[guess]
    play = Choice.of(name, "newgame", **options | {"seed": name})
    call.reply.ask(tx.say("games.did_you_mean", seed=wanted, guess=name), play, kind="error")
    return True


def require_may_replace(call: Call) -> None:
    game = call.tx.last_game
    if not game or game.over or game.is_kept_by(call.sender):
        return
    if call.tx.now - game.touched_at < _ABANDONED_AFTER:
        raise Refusal("games.keeper_only", keeper=game.keeper.name)


async def confirm(call: Call, command: str, question: str, **options: str) -> None:
    tx = call.tx
    require_may_replace(call)
    text = tx.say(question, title=(await tx.world()).seed.title)
    yes = tx.choice(f"{question}_yes", command, **options)
    call.confirm(text, yes, "games.keep_playing", epoch=tx.epoch)


async def _build(
    options: dict[str, str], lang: str, rules: str, so_far: str, session: ModelSession
) -> Step:
    model, deadline = session.model, session.model.deadline(_BUILDING_TAKES_TURNS)
    try:
        seed = await builder.build_world(model, options["seed"], lang, rules, deadline, so_far)
    except ModelError as error:
        return partial(_not_built, reason=error.reason, options=options)
    return partial(_begin, seed=seed, rules=rules, lang=lang, after=options.get("after", ""))


async def _not_built(call: Call, reason: str, options: dict[str, str]) -> None:
    tx = call.tx
    again = tx.choice("play.try_again", "newgame", **options)
    text = tx.say("games.not_built", cause=tx.say(f"model.{reason}"))
    call.reply.ask(text, again, tx.choice("games.browse", "seeds"), kind="error")


async def _begin(
    call: Call, seed: Seed, rules: str, lang: str, after: str, other_greetings: int = 0
) -> Slow | None:
    pack = await (going_on.partys_rules(call, after) if after else pack_named(call, rules))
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
    world = _first_world(seed, pack, lang, tx.chat.private)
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
    crossing = await going_on.leave_for(tx, world) if after else None
    await events.make_way(tx)
    async with guarding_rules(call):
        await lifecycle.begin(tx, crossing.world if crossing else world, call.sender)
    first = told or as_written(view(world, "table"), seed.title, ())
    opening = first.text
    call.reply = call.reply.bundled("opening")
    if crossing:
        await crossing.write(tx)
        going_on.look_back(call, crossing)
    call.reply.post("story", tx.say("games.opening", title=first.title, text=prose(opening)))
    if other_greetings:
        greetings.offer_others(call, seed.name, other_greetings)
    if not tx.game.party:
        await take_seat(call)
    if crossing:
        await going_on.introduce(call, crossing)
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


def _first_world(seed: Seed, pack: Pack, lang: str, solo: bool) -> World:
    world = World.begin(fitted(seed, pack), pack, lang, solo)
    companions = (
        AddCharacter(id=id, name=npc.name, about=npc.about, sheet=make_sheet(pack, npc.sheet))
        for id, npc in seed.npcs.items()
        if npc.sheet is not None
    )
    return apply_all(world, [PassTime(minutes=0), *companions])  # Any effect meets who is here.


async def endgame(call: Call) -> None:
    tx = call.tx
    if call.option("delete"):
        await _delete(call)
        return
    tx.require_playing()
    if not (tx.game.is_kept_by(call.sender) or call.is_admin()):
        call.require_keeper()
    await events.end_game(tx)
    call.reply.post("ending", tx.say("games.ended", name=call.sender.name))


async def _delete(call: Call) -> None:
    tx = call.tx
    if not (tx.game.is_kept_by(call.sender) or (tx.game.over and call.is_admin())):
        call.require_keeper()
    if not call.option("confirmed"):
        await confirm(call, "endgame", "games.delete", delete="delete")
        return
    await events.abandon(tx, quietly=True)
    await lifecycle.delete(tx)
    call.reply.notice("games.deleted")


async def cancel(call: Call) -> None:
    call.reply.notice("games.cancelled")


async def start(call: Call) -> None:
    """A platform's own first hello. `payload` is set when a link opened the DM."""
    payload = call.option("payload") if call.tx.chat.private else ""
    if payload.startswith("claim-"):
        if not await call.access.claim(call.tx.db, call.sender, payload):
            raise Refusal("access.bad_claim")
        _welcome(call, "access.claimed")
    elif payload:
        call.reply.notice("games.dm_open")
    elif call.tx.playing:
        await recap(call)
    else:
        _welcome(call, "games.welcome")


def _welcome(call: Call, greeting: str) -> None:
    tx = call.tx
    text = join(map(tx.say, (greeting, "games.welcome_how", "games.welcome_begin")))
    begin = call.reply.offer(tx.choice("games.begin", "newgame", seed=DEFAULT_SEED))
    browse = call.reply.offer(tx.choice("games.browse", "seeds"), reusable=True)
    call.reply.post("notice", text, buttons=(*begin, *browse))


_SEED = Option("seed", complete=seed_names)
_RULES = Option("rules", complete=pack_names)
_GREETING = Option("greeting")

COMMANDS = (
    Command("newgame", newgame, (_SEED, _RULES, LANG, _GREETING), in_order=True, common=True),
    Command("seeds", seeds, (_SEED, LANG), in_order=True),
    Command(
        "endgame", endgame, (Option("delete", choices=("delete",)),), in_order=True, moderates=True
    ),
    Command("start", start, (Option("payload"),), listed=False),
    Command("cancel", cancel, listed=False, anywhere=True),
)
