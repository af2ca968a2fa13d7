"""What one audience may see. Anything that players read, or that writes for them, starts here."""

from collections.abc import Container, Iterator
from functools import lru_cache

from core.locales import plain
from core.messages import Frozen
from core.rules import sheet_summary
from core.rules.belongings import Item
from core.rules.entry_lines import portrait
from core.rules.thing_text import describe_carried, describe_purse
from core.world import carrying, gates, scenes
from core.world.basics import MAX_NUMBER, Audience, Value, knows
from core.world.names import as_name, spaced, track_name
from core.world.seed import Section
from core.world.state import Sighting, World, derived

COUNTDOWN = "⏳"
_FEWEST_ITEMS = 2
_UNSEEN = Sighting(place=None)

Script = tuple[tuple[str, str], ...]


class Described(Frozen):
    name: str
    about: str = ""


class Hero(Described):
    condition: str = ""  # Resources and conditions, from the sheet.
    portrait: str = ""  # Class, race, looks and counters, in their player's words.
    companion: bool = False
    here: bool = True
    id: str = ""
    at: Described | None = None  # Where they are, if that is elsewhere and no secret.

    items: tuple[Item, ...] = ()
    purse: str = ""


class Acquaintance(Described):
    seen_at: str = ""
    condition: str = ""
    feelings: tuple[str, ...] = ()
    unfelt: tuple[str, ...] = ()  # The tracks at nought, which are shown only on coming back to it.


class Gauge(Frozen):
    """A variable, a countdown or a system's figure, with its value."""

    name: str
    meaning: str = ""
    value: Value
    max: int | None = None
    in_focus: bool = True


class View(Frozen):
    title: str
    lang: str
    tone: str
    turn: int
    minutes: int
    time: str
    sections: tuple[Section, ...]
    characters: tuple[Hero, ...]
    place: Described | None
    exits: tuple[str, ...]
    present: tuple[Acquaintance, ...]
    met: tuple[Acquaintance, ...]
    gone: tuple[str, ...]
    variables: tuple[Gauge, ...]
    house_rules: tuple[Described, ...]
    remembered: tuple[str, ...]
    clues: tuple[str, ...]
    hints: tuple[str, ...]
    ending: Described | None
    narrator_script: Script

    def section(self, topic: str) -> str:
        return "\n\n".join(each.text for each in self.sections if each.topic == topic)

    def without(self, characters: Container[str]) -> "View":
        return self.but(characters=tuple(c for c in self.characters if c.id not in characters))

    def carried(self, hero: Hero, room: int) -> str:
        """On one line. The party shares the `room`, which is a number of items."""
        most = max(_FEWEST_ITEMS, room // max(1, sum(bool(e.items) for e in self.characters)))
        return describe_carried(hero.purse, hero.items, most, self.lang)

    def texts(self) -> Iterator[str]:
        """The prose that the game has shown. Not what players wrote: a guess is not knowledge."""
        yield from (self.title, *self.exits, *self.clues, *self.hints)
        yield from (section.text for section in self.sections)
        yield from (character.about for character in self.characters)
        yield from (item.name for each in self.characters for item in each.items if item.story_id)
        for each in (*self.met, *self.house_rules, self.place, self.ending):
            yield from (each.name, each.about) if each else ()
        for gauge in self.variables:
            yield from (gauge.name, gauge.meaning, str(gauge.value))


class Persona(Acquaintance):
    """All that one NPC's Voice is told of them."""

    persona: str
    wants: str
    knows: tuple[str, ...]
    covers: tuple[str, ...]
    hints: tuple[str, ...]
    model: str | None
    script: Script


# Most of a view is as it was a turn ago, and as it is at other tables with the same seed.
_shared_acquaintance = lru_cache(maxsize=1024)(Acquaintance)
_shared_gauge = lru_cache(maxsize=2048, typed=True)(Gauge)


@derived
def view(world: World, audience: Audience) -> View:
    world = scenes.enter(world, audience) if isinstance(audience, tuple) else world
    seed, companions = world.seed, gates.companions(world)
    is_split = bool(world.scene) and scenes.is_apart(world, world.scene[0])
    ending = seed.endings[world.ending] if world.ending else None
    known = world.npcs if audience == "screen" else world.met
    people = {
        id: _acquaintance(world, id, audience == "screen") for id in (*known, *gates.present(world))
    }
    gone = world.retired if audience == "screen" else [id for id, s in world.met.items() if s.gone]
    found = [id for id, finders in world.found.items() if knows(audience, finders)]
    return View(
        title=seed.title,
        lang=world.lang,
        tone=seed.tone,
        turn=world.turn,
        minutes=world.minutes,
        time=_time(world),
        sections=tuple(section for section in seed.sections if section.topic),
        characters=tuple(
            Hero(
                id=id,
                name=each.name,
                about=each.about,
                items=(things := carrying.seen(world, id, audience)).items,
                # Armour class follows what is worn, which may have changed out of their sight.
                condition=sheet_summary(world.pack, each.sheet.but(items=things.items), world.lang),
                portrait=portrait(each.sheet, len(world.characters)),
                purse=describe_purse(world.money, things.money, world.lang),
                companion=id in seed.npcs,
                here=id in world.scene if is_split else scenes.is_in_view(world, id),
                at=_place(world, world.elsewhere.get(id)),
            )
            for id, each in world.characters.items()
            if id in companions or id in world.elsewhere or id not in seed.npcs
        ),
        place=_place(world, world.place),
        exits=tuple(world.places[way].name for way in gates.exits(world, world.place)),
        present=tuple(people[id] for id in gates.present(world)),
        met=tuple(people[id] for id in known),
        gone=tuple(people[id].name for id in gone),
        variables=tuple(_gauges(world, audience)),
        house_rules=tuple(
            Described(name=as_name(k), about=v) for k, v in world.house_rules.items()
        ),
        remembered=tuple(world.remembered.values()),
        clues=(
            *(seed.secrets[id].text for id in found),
            *(fact.text for fact in world.facts if knows(audience, fact.audience)),
        ),
        hints=tuple(
            filter(None, (seed.secrets[id].hint for id in world.hinted if id not in found))
        ),
        ending=ending and Described(name=ending.title, about=ending.text),
        narrator_script=seed.script("narrator"),
    )


def _place(world: World, id: str | None) -> Described | None:
    return Described(name=world.places[id].name, about=world.places[id].about) if id else None


def persona(world: World, id: str, listeners: Audience) -> Persona:
    """An NPC knows a secret's words only once their listeners do. Until then, they have a cover."""
    npc, secrets = world.npcs[id], world.seed.secrets
    told = [secret for secret in npc.covers if knows(listeners, world.found.get(secret, "screen"))]
    kept = [secret for secret in npc.covers if secret not in told]
    return Persona(
        **_acquaintance(world, id, truly=True).model_dump(),
        persona=npc.persona,
        wants=npc.wants,
        knows=(*npc.knows, *(secrets[secret].text for secret in told)),
        covers=tuple(filter(None, (npc.covers[secret] for secret in kept))),
        hints=tuple(filter(None, (secrets[secret].hint for secret in kept))),
        model=npc.model,
        script=world.seed.script("voice"),
    )


def _acquaintance(world: World, id: str, truly: bool) -> Acquaintance:
    """As they truly are, or else as they were last seen."""
    npc, seen = world.npcs[id], world.met.get(id, _UNSEEN)
    feelings, unfelt = [], []
    for key, track in world.tracks(id).items():
        value = world.feeling(f"{id}.{key}")
        level = max((floor for floor in track.levels if floor <= value), default=None)
        name = track_name(world, id, key)
        if value or level is not None:
            feelings.append(
                f"{name} {value:+}" + ("" if level is None else f" ({track.levels[level]})")
            )
        else:
            unfelt.append(f"{name} 0")
    condition = world.conditions.get(id, "") if truly else seen.condition
    return _shared_acquaintance(
        name=npc.name,
        about=npc.about,
        seen_at=world.places[seen.place].name if seen.place else "",
        condition=spaced(condition),
        feelings=tuple(feelings),
        unfelt=tuple(unfelt),
    )


def _gauges(world: World, audience: Audience) -> Iterator[Gauge]:
    values, in_focus = world.values, world.in_focus
    for id, each in world.variables.items():
        if knows(audience, each.audience):
            most = each.max if each.type == "number" and each.max < MAX_NUMBER else None
            yield _shared_gauge(
                name=as_name(each.name),
                meaning=each.meaning,
                value=_worded(values[id]),
                max=most,
                in_focus=id in in_focus,
            )
    for name, countdown in world.countdowns.items():
        if knows(audience, countdown.audience):
            left = countdown.due - world.turns_played
            label = f"{COUNTDOWN} {as_name(name)}"
            yield Gauge(name=label, meaning=countdown.then, value=left, max=countdown.turns)
    for name, system in world.systems.items():
        shown = system.view(system.load(world.system_states.get(name)), audience)
        yield from (Gauge(name=as_name(label), value=value) for label, value in shown.items())


def _worded(value: Value) -> Value:
    if isinstance(value, tuple):
        return tuple(map(spaced, value))
    return spaced(value) if isinstance(value, str) else value


def _time(world: World) -> str:
    if world.seed.clock:
        day, hour, minute = gates.time_of_day(world)
        return plain(world.lang, "status.time", day=day, clock=f"{hour:02}:{minute:02}")
    hours, minutes = divmod(world.minutes, 60)
    return (
        plain(world.lang, "status.elapsed", hours=hours, minutes=minutes) if world.minutes else ""
    )
