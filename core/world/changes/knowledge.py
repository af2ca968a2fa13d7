"""Who comes to know what."""

from core.messages.words import words
from core.world import effects as fx
from core.world import gates
from core.world.basics import GateShut, Illegal
from core.world.changes.common import Cause, adding, alone, require
from core.world.names import in_words, spaced
from core.world.state import Fact, World

MAX_FACTS = 60  # Private clues. Past that the oldest go.
MAX_REMEMBERED = 20  # Pinned facts.


def reveal(world: World, effect: fx.Reveal, cause: Cause) -> World:
    id = effect.secret
    secret = world.seed.secrets.get(id)
    if secret is None or not (cause.by_keeper or gates.holds(world, secret.gate, cause.passed)):
        raise GateShut(f"the secret {id} cannot be found this way yet")
    if not (cause.trusted or cause.by_keeper or gates.can_be_here(world, id)):
        raise GateShut(f"the secret {id} is not to be found in a place that you made")
    finder = effect.to or (cause.actor if secret.private else None)
    audience = alone(world, finder) if finder else world.audience
    before = world.found.get(id, ())
    if isinstance(before, tuple) and isinstance(audience, tuple):
        return world.but(found=world.found | {id: adding(before, *audience)})
    return world.but(found=world.found | {id: "table"})


def note(world: World, effect: fx.Note) -> World:
    """The world holds a character's own clues. Other facts live in recall, which has no limit."""
    require("hearer", effect.to, {"table", "screen", *world.characters, *gates.present(world)})
    subject = words(effect.subject)
    if effect.to not in world.characters or effect.to in world.npcs:
        return world
    audience = alone(world, effect.to)
    text = in_words(world, audience, effect.text)
    fact = Fact(subject=spaced(effect.subject), text=text, audience=audience)
    kept = (f for f in world.facts if (words(f.subject), f.audience) != (subject, fact.audience))
    return world.but(facts=(*kept, fact)[-MAX_FACTS:])


def remember(world: World, effect: fx.Remember) -> World:
    kept = {k: v for k, v in world.remembered.items() if words(k) != words(effect.subject)}
    if not effect.text:
        return world.but(remembered=kept)
    if len(kept) >= MAX_REMEMBERED:
        raise Illegal(f"at most {MAX_REMEMBERED} facts can be pinned")
    return world.but(remembered=kept | {effect.subject: effect.text})


def share(world: World, text: str) -> World:
    told = [id for id in world.found if world.seed.secrets[id].text == text]
    facts = (fact.but(audience="table") if fact.text == text else fact for fact in world.facts)
    return world.but(found=world.found | dict.fromkeys(told, "table"), facts=tuple(facts))
