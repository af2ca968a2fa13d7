"""`/newgame`: which story is meant, and whether it may replace the one that is running."""

from collections.abc import Mapping
from functools import partial

from core.commands.declaration import Call, Command, ModelSession, Option, Slow, Step
from core.commands.play.language import LANG
from core.commands.rights import guarding_rules, require_right
from core.commands.rolls.rulebooks import pack_names
from core.commands.shelves import (
    library_of,
    pack_named,
    packs_of,
    require_may_bring,
    share_rules,
)
from core.commands.stories import greetings, sequels
from core.commands.stories.browsing import SEED, needs_preparing, once_prepared, seeds
from core.commands.stories.opening import begin, first_world
from core.content.cards.casting import as_seed
from core.content.library import DEFAULT_SEED, Library
from core.games import campaigns, lifecycle
from core.llm import ModelError
from core.locales import Refusal, known_language, nearest, plain
from core.locales.languages import answering, tag_named
from core.messages.shortening import first_few
from core.messages.words import is_unspaced, words
from core.roles import builder
from core.rules import Pack
from core.store.records import Choice
from core.turns import events
from core.world.seed import Seed

MAX_PREMISE = 500
_ABANDONED_AFTER = 24 * 3600
_BUILDING_TAKES_TURNS = 3
_MAX_NAMED = 30
_BLANK = ("blank", "blank table", "空白", "空白桌", "空桌")


async def newgame(call: Call) -> Slow | None:
    """With the option `after`, a game's id, it is the next story of that game's campaign."""
    tx, after = call.tx, call.option("after")
    kept_pack = await sequels.partys_rules(call, after) if after else None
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
        sequels.require_fit(seed, kept_pack)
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
    return await begin(call, seed, rules or seed.rules or tx.settings.rules, lang, after, others)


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
        await lifecycle.begin(tx, first_world(seed, pack, lang, solo=False), call.sender)
    tx.update(mode="manual", blank=True)
    text = tx.say("logs.blank_open", name=call.sender.name, rules=pack.title(tx.lang))
    call.reply.ask(text, tx.choice("play.join", "join"))


def _some(names: list[str]) -> str:
    return first_few(names, _MAX_NAMED)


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
    return partial(begin, seed=seed, rules=rules, lang=lang, after=options.get("after", ""))


async def _not_built(call: Call, reason: str, options: dict[str, str]) -> None:
    tx = call.tx
    again = tx.choice("play.try_again", "newgame", **options)
    text = tx.say("games.not_built", cause=tx.say(f"model.{reason}"))
    call.reply.ask(text, again, tx.choice("games.browse", "seeds"), kind="error")


_RULES = Option("rules", complete=pack_names)
_GREETING = Option("greeting")

COMMANDS = (
    Command("newgame", newgame, (SEED, _RULES, LANG, _GREETING), in_order=True, common=True),
    Command("seeds", seeds, (SEED, LANG), in_order=True),
)
