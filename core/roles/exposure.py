"""Which of an effect's words are the Referee's own, and who will be able to read them."""

from collections.abc import Iterable, Iterator

from core.messages.words import strings_in
from core.world import carrying
from core.world import effects as fx
from core.world.basics import Audience
from core.world.state import World

# These put none of the Referee's own words before anyone, except as `exposure` lists.
_IDS_AND_NUMBERS = (
    *(fx.Adjust, fx.Set, fx.ChangeList, fx.Pin, fx.PassTime, fx.Go, fx.Advance, fx.End),
    *(fx.Reveal, fx.Hint, fx.MoveNpc, fx.RetireNpc, fx.Relate, fx.NpcAct, fx.Milestone),
    *(fx.Carry, fx.Give),  # What these show is in `newly_carried`.
)


def private_facts(
    effects: Iterable[fx.StoryEffect], world: World
) -> Iterator[tuple[Audience, str]]:
    for fact in effects:
        if isinstance(fact, fx.Note) and fact.to == "screen":
            yield "screen", fact.text
        elif isinstance(fact, fx.Note) and fact.to in world.characters and not world.solo:
            yield ("table" if fact.to in world.npcs else (fact.to,)), fact.text


def newly_carried(before: World, after: World) -> list[str]:
    """The names of the items that those who hear the story had not seen until now."""

    def names(world: World) -> dict[str, None]:
        sheets = (carrying.seen(world, id, world.audience) for id in world.characters)
        return {item.name: None for sheet in sheets for item in sheet.items}

    known = names(before)
    return [name for name in names(after) if name not in known]


def exposure(effect: fx.StoryEffect, after: World) -> tuple[Audience, list[str]]:
    """The free text in an effect, and who will be able to read it.

    Of a kind that is not named here, every string is taken to reach the table.
    """
    match effect:
        case fx.Set(value=str(text)) | fx.ChangeList(do="add", item=text):
            return after.variables[effect.variable].audience, [text]
        case fx.CreateVariable(name=name):
            return after.variables[name].audience, [name, effect.meaning, str(effect.value or "")]
        case fx.Go() if effect.about and effect.place not in after.seed.places:
            return "table", [effect.place, effect.about]
        case fx.HouseRule():
            return "table", [effect.name, effect.text]
        case fx.CreateNpc():
            return "table", [effect.name, effect.about, effect.persona, effect.knows]
        case fx.Note(to="screen") | fx.StartCountdown(hidden=True):
            return "screen", []
        case fx.Note(to="table"):
            return after.audience, [effect.subject, effect.text]
        case fx.Note(to=to):
            # What an NPC is told, their Voice may tell the table.
            private = to in after.characters and to not in after.npcs
            return (to,) if private else "table", [effect.subject, effect.text]
        case fx.StartCountdown():
            return after.audience, [effect.name, effect.then]
        case fx.SetCondition():
            return "table", [effect.condition]
        case fx.Engage(against=id) if id in after.seed.fights or id in after.npcs:
            return "screen", []
        case fx.Engage():
            return "table", [effect.against]
        case fx.Affect():
            return after.audience, [effect.amount]
        case fx.SystemChange():
            return "table", list(strings_in(effect.change))
        case _ if isinstance(effect, _IDS_AND_NUMBERS):
            return "screen", []
    return "table", list(strings_in(effect.model_dump(mode="json", exclude={"do"})))
