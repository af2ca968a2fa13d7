"""Finds the author's own text that could show a secret's tell before the secret is found."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from core.content.faults import Fault, Where
from core.content.proof.bounds import Bounds
from core.content.proof.levers import BEGUN, Lever, Levers
from core.content.proof.logic import All, Test, as_test, call
from core.content.proof.planning import is_met
from core.content.proof.search import Playthrough, Search
from core.locales import Refusal
from core.messages.words import phrase, sentences, words
from core.world import effects as fx
from core.world import moves
from core.world.seed import Seed

_TRIES = 4
_ALWAYS = All(())


class Shown(NamedTuple):
    """Text that players, or a storyteller, get once a test holds or a lever is pulled."""

    where: Where
    text: str
    when: Test | Lever = _ALWAYS


def giveaways(levers: Levers, search: Search | None) -> Iterator[tuple[Fault, bool]]:
    """Each with whether it is certain. With no `search`, only what is public from the start."""
    seed = levers.seed
    shown = [(s, phrase(s.text), [*map(phrase, sentences(s.text))]) for s in _shown(levers)]
    while_unfound = cache(lambda id: Bounds(levers, unfound=id))
    for id, secret in seed.secrets.items():
        tells = {tell: parts_of(tell) for tell in secret.tells}
        whole, is_long = phrase(secret.text), len(words(secret.text)) > 3
        for each, text, said in shown:
            told = (t for t, parts in tells.items() if parts and in_one(parts, said))
            copied = is_long and whole in text
            if (tell := next(told, secret.text if copied else None)) is None:
                continue
            named = {"tell": tell, "secret": id}
            if each.when == _ALWAYS or each.where == ("secrets", id, "hint"):
                yield Fault(each.where, Refusal("proof.public_tell", **named)), True
            elif search and _may_show(each, while_unfound(id)):
                games = search.games(each.when, _TRIES, referee=True, unfound=id)
                early = (game for game in games if id not in game.world.found)
                if game := next((game for game in early if _shows(each, game)), None):
                    cause = Refusal("proof.early_tell", turn=len(game.route), **named)
                    yield Fault(each.where, cause), True
                else:
                    yield Fault(each.where, Refusal("proof.doubtful_tell", **named)), False


def parts_of(tell: str) -> list[str]:
    return [phrase(part) for part in tell.split("+") if words(part)]


def in_one(parts: list[str], said: Iterable[str]) -> bool:
    return any(all(part in sentence for part in parts) for sentence in said)


def _may_show(shown: Shown, bounds: Bounds) -> bool:
    if not isinstance(lever := shown.when, Lever):
        return bounds.allows(lever, passed=shown.where[0] == "secrets")
    if shown.where[-1] == "label":
        return bounds.allows(lever.needs)
    return lever in bounds.pulled and all(map(bounds.allows_gate, lever.gates.values()))


def _shows(shown: Shown, game: Playthrough) -> bool:
    world, part, id = game.world, shown.where[0], str(shown.where[1])
    if not isinstance(lever := shown.when, Lever):
        is_hint = part == "secrets"
        return is_met(lever, world, passed=is_hint) and not (is_hint and id in world.found)
    if shown.where[-1] == "label":
        return not world.ending and moves.is_open(world, id)
    return f"hook:{id}" in world.done if part == "hooks" else lever in game.route[-1:]


def _shown(levers: Levers) -> Iterator[Shown]:
    """Endings are left out: an epilogue may tell all."""
    seed = levers.seed
    yield from (Shown((field,), getattr(seed, field)) for field in ("title", "blurb", "tone"))
    yield from (Shown(("sections", n), s.text) for n, s in enumerate(seed.sections) if s.topic)
    for id, character in seed.characters.items():
        yield from _fields(("characters", id), character, _ALWAYS, "name", "about", "items")
    for id, item in seed.items.items():
        yield Shown(("items", id, "name"), item.name, as_test(call("has", id)))
    for id, variable in seed.variables.items():
        if variable.audience == "table":
            yield from _fields(("variables", id), variable, _ALWAYS, "name", "meaning", "value")
    for n, (id, place) in enumerate(seed.places.items()):
        there = as_test(call("visited", id)) if n else _ALWAYS
        yield from _fields(("places", id), place, there, "name", "about")
    for id, npc in seed.npcs.items():
        spoken = ("name", "about", "persona", "wants", "knows", "lines", "covers", "items")
        yield from _fields(("npcs", id), npc, as_test(call("met", id)), *spoken)
    for id, fight in seed.fights.items():
        begun = as_test(call("done", BEGUN + id))
        for n, foes in enumerate(fight.foes):
            own = seed.creatures.get(foes.creature, {}).get("name", foes.creature)
            yield Shown(
                ("fights", id, "foes", n), foes.name or ("" if foes.npc else str(own)), begun
            )
    for id, secret in seed.secrets.items():
        yield Shown(("secrets", id, "hint"), secret.hint, levers.test(secret.gate))
    for id, lore in seed.lore.items():
        if lore.audience != "screen":
            yield Shown(("lore", id, "text"), lore.text, levers.test(lore.when))
    for id, handout in seed.handouts.items():
        when = levers.test(call("found", handout.secret) if handout.secret else handout.when)
        yield from _fields(("handouts", id), handout, when, "title", "text")
    for id, cue in seed.cues.items():
        there = as_test(cue.place and f"place == {cue.place!r}")
        yield Shown(("cues", id, "title"), cue.title, All((there, levers.test(cue.when))))
    for lever in levers.all:
        yield from _told_by(seed, lever)


def _told_by(seed: Seed, lever: Lever) -> Iterator[Shown]:
    match lever.where:
        case ("moves", str(id), str(name)):
            outcome = getattr(seed.moves[id], name)
            if name == "success":
                yield Shown(("moves", id, "label"), seed.moves[id].label, lever)
        case ("fights", str(id), str(name)):
            outcome = getattr(seed.fights[id], name)
        case ("hooks", str(id)):
            outcome = seed.hooks[id]
        case _:
            return
    if outcome is None:
        return
    yield from _fields(lever.where, outcome, lever, "text", "say")
    for n, effect in enumerate(outcome.effects):
        variable = seed.variables.get(getattr(effect, "variable", ""))
        unseen = variable.audience != "table" if variable else getattr(effect, "hidden", False)
        unseen |= isinstance(effect, fx.Carry | fx.Give) and effect.item in seed.items  # An id.
        if not unseen and not (isinstance(effect, fx.Note) and effect.to == "screen"):
            written = ("value", "item", "text", "name", "then", "condition")
            yield from _fields((*lever.where, "effects", n), effect, lever, *written)


def _fields(where: Where, entry: object, when: Test | Lever, *fields: str) -> Iterator[Shown]:
    for field in fields:
        match getattr(entry, field, None):
            case str(text):
                yield Shown((*where, field), text, when)
            case tuple(texts):
                yield from (Shown((*where, field, n), each, when) for n, each in enumerate(texts))
            case dict(texts):
                yield from (Shown((*where, field, id), each, when) for id, each in texts.items())
