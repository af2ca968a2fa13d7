"""Every change that can be made to a world, as data."""

from typing import Annotated, Any, Literal

from pydantic import Field, JsonValue, StrictBool, StrictInt
from pydantic.json_schema import SkipJsonSchema

from core.combat.state import Fight
from core.messages import Frozen
from core.rules import Sheet, SheetChange
from core.rules.belongings import Item, Label
from core.rules.things import Thing
from core.world.basics import MAX_NUMBER, MAX_TEXT, Appearance, Audience, Picture, VariableType


def one_of(choices: str) -> Any:
    """Mark an id whose options are narrowed in the schema that a model gets."""
    return Field(max_length=80, json_schema_extra={"choices": choices})


EVERYONE = "all"

Name = Annotated[str, Field(min_length=1, max_length=60)]
Line = Annotated[str, Field(max_length=MAX_TEXT)]
Number = Annotated[StrictInt, Field(ge=-MAX_NUMBER, le=MAX_NUMBER)]
Scalar = StrictBool | Number | Line
HowMany = Annotated[StrictInt, Field(ge=1, le=MAX_NUMBER)]
CharacterId = Annotated[str, one_of("characters")]
Who = Annotated[str, one_of("characters_or_all")]
NpcId = Annotated[str, one_of("npcs")]
SecretId = Annotated[str, one_of("secrets")]


class Adjust(Frozen):
    # Adds to a number. A seed's own stops at the ends of its range.
    do: Literal["adjust"] = "adjust"
    variable: Annotated[str, one_of("numbers")]
    by: Number  # Negative to subtract.


class Set(Frozen):
    do: Literal["set"] = "set"  # Gives a variable a new value.
    variable: Annotated[str, one_of("flags_and_texts")]
    value: Scalar  # Of the variable's type.


class ChangeList(Frozen):
    do: Literal["add", "remove"]  # Changes a variable that is a list.
    variable: Annotated[str, one_of("lists")]
    item: Name  # What to add or remove.


class CreateVariable(Frozen):
    do: Literal["create_variable"] = "create_variable"  # Makes a variable during play.
    name: Name
    meaning: Line  # What it stands for.
    type: VariableType  # A number needs a `max` and a `step`.
    value: Scalar | None = None  # At the start.
    min: Number | None = None  # The lowest that a number goes.
    max: Number | None = None  # The highest that a number goes.
    step: Number | None = None  # The most that the Referee may move it in one turn.
    audience: Literal["table", "screen", "actor"] = "table"  # Who sees it. `actor` is whoever acts.


class HouseRule(Frozen):
    do: Literal["house_rule"] = "house_rule"  # Adds a rule for the Referee to follow.
    name: Name
    text: Line  # The rule.


class Go(Frozen):
    do: Literal["go"] = "go"  # Moves the party.
    place: Annotated[str, one_of("destinations")]  # Where to. The Referee may name a new one.
    # What a new place is like.
    about: Annotated[Line, Field(json_schema_extra={"choices": "new_places"})] = ""
    # Those who go without the rest.
    who: Annotated[tuple[Annotated[str, one_of("leavers")], ...], Field(max_length=40)] = ()


class CreateNpc(Frozen):
    do: Literal["create_npc"] = "create_npc"  # Brings in a new NPC, where the party is.
    name: Name
    about: Line = ""  # What anyone can see.
    persona: Line = ""  # Their manner, for their Voice.
    knows: Line = ""  # What they are free to tell.
    intent: Line = ""  # What they want to say. If it is given, they speak at once.


class MoveNpc(Frozen):
    do: Literal["move_npc"] = "move_npc"  # Moves an NPC.
    npc: NpcId
    place: Annotated[str, one_of("places")] | None = None  # With none, they travel with the party.


class RetireNpc(Frozen):
    # Takes an NPC out for good. Nothing can move, change or make them again.
    do: Literal["retire_npc"] = "retire_npc"
    npc: NpcId


class Reveal(Frozen):
    do: Literal["reveal"] = "reveal"  # Reveals a secret, if its gate is open.
    secret: SecretId
    to: CharacterId | None = None  # The one character who learns it.


class Hint(Frozen):
    do: Literal["hint"] = "hint"  # Gives a secret's hint.
    secret: SecretId


class Note(Frozen):
    """A fact worth keeping, which replaces an older one on its subject."""

    do: Literal["fact"] = "fact"
    subject: Name  # What it is about.
    text: Line  # The fact.
    # Who learns it: `table`, `screen`, a character, or an NPC who is present.
    to: Annotated[str, one_of("hearers")] = "table"


class Pin(Frozen):
    do: Literal["pin", "unpin"]  # Keeps a variable in every prompt, or stops doing so.
    variable: Annotated[str, one_of("pinnable")]


class PassTime(Frozen):
    do: Literal["time"] = "time"  # Moves the time of day on.
    minutes: Annotated[StrictInt, Field(ge=0, le=43_200)]  # By how much.


class StartCountdown(Frozen):
    do: Literal["countdown"] = "countdown"  # Starts a countdown. Ten can run at once.
    name: Name
    turns: Annotated[StrictInt, Field(ge=0, le=99)]  # How long it runs. 0 calls it off.
    then: Line = ""  # What happens when it runs out.
    hidden: bool = False  # The players do not see it.


class Advance(Frozen):
    do: Literal["advance"] = "advance"  # Reaches a step of the plot.
    step: Annotated[str, one_of("steps")]  # Its id under `plot`.


class Relate(Frozen):
    do: Literal["relate"] = "relate"  # Changes how an NPC feels.
    track: Annotated[str, one_of("tracks")]  # The NPC and the track, such as `grey.trust`.
    by: Annotated[StrictInt, Field(ge=-99, le=99)]  # Negative to lower it.


class SetCondition(Frozen):
    do: Literal["npc_condition"] = "npc_condition"  # Sets the state that an NPC is in.
    npc: NpcId
    # In words. One who is dead, unconscious or asleep does not speak.
    condition: Annotated[str, Field(max_length=60)]
    silent: bool = False  # Some other condition leaves them unable to speak.


class NpcAct(Frozen):
    do: Literal["npc_act"] = "npc_act"  # Has an NPC do one of their `acts`.
    act: Annotated[str, one_of("acts")]  # The NPC and the act, such as `grey.ring_bell`.


class SystemChange(Frozen):
    do: Literal["system"] = "system"  # Changes a system that the operator has installed.
    system: Annotated[str, one_of("systems")]  # Its name.
    # The fields that it asks for.
    change: Annotated[dict[str, JsonValue], Field(json_schema_extra={"shapes": "systems"})]


class Affect(Frozen):
    """Put characters through one of the pack's procedures, such as damage. Code rolls it."""

    do: Literal["affect"] = "affect"
    rule: Annotated[str, one_of("procedures")]  # The procedure, such as `damage` or `sanity`.
    # Its argument, such as `1d6` or `1/1d6`.
    amount: Annotated[str, Field(max_length=40, coerce_numbers_to_str=True)] = ""
    # A character, or `all`. With none, whoever made the check, or else whoever acts.
    to: Who | None = None


class Carry(Frozen):
    """`item` may be a coin."""

    do: Literal["gain", "lose", "equip", "unequip"]  # Changes what a character carries or wears.
    item: Label  # An id under `items`, or any name, such as `3 torches`.
    count: HowMany = 1  # How many.
    who: Who = ""  # A character, or `all`. With none, whoever acts.
    # A `lose` takes what there is, as it always does in a `failure`.
    up_to: SkipJsonSchema[bool] = False


class Give(Frozen):
    """From whoever acts."""

    do: Literal["give"] = "give"  # Hands over an item or coins.
    item: Label  # An id under `items`, or any name.
    count: HowMany = 1  # How many.
    to: CharacterId  # The character who gets it.


class Engage(Frozen):
    """Starts a fight, or adds to the one that is on. Code gives the foes their numbers."""

    do: Literal["fight"] = "fight"
    against: Annotated[str, one_of("foes")]  # One of the seed's fights, an NPC or a creature.
    count: HowMany = 1  # How many of a creature.
    # How strong a stand-in is, if the rules have no such creature.
    tier: Literal["weak", "average", "tough", "fearsome"] = "weak"
    surprised: Literal["nobody", "party", "foes"] = "nobody"  # Who is caught off guard.
    weighed: SkipJsonSchema[bool] = False  # Not for authors. Its odds have been found fair.
    # Not for authors. The creature itself would be too much for the party.
    by_tier: SkipJsonSchema[bool] = False


class Strike(Frozen):
    """Whoever acts uses a weapon, a spell or the like. Or a `foe` flees, yields or is hampered."""

    do: Literal["strike", "foe"]  # Not for authors.
    what: Annotated[str, one_of("deeds")]
    whom: Line = ""


class Milestone(Frozen):
    """Gives the party the experience that this level takes. Only an author can."""

    do: Literal["milestone"] = "milestone"
    # Each player's character is then offered **Level up**.
    level: Annotated[StrictInt, Field(ge=2, le=99)]


class SetFight(Frozen):
    fight: Fight | None
    sheets: dict[str, Sheet] = {}


class End(Frozen):
    do: Literal["end"] = "end"  # Ends the story.
    ending: Annotated[str, one_of("endings")]


class AddCharacter(Frozen):
    id: str
    name: str
    about: str = ""
    sheet: Sheet = Sheet()
    origin: str = ""
    outfit: bool = True  # With the things that the seed starts them with.


class RemoveCharacter(Frozen):
    """One that the story has not touched, or whose id another takes over at once."""

    id: str


class ChangeSheet(Frozen):
    character: str
    changes: tuple[SheetChange, ...]


class Transfer(Frozen):
    """With no giver it comes from nowhere, and with no taker it is gone."""

    thing: Thing
    giver: str | None = None
    taker: str | None = None
    to: Audience  # Who sees it.


class Wear(Frozen):
    character: str
    item: Item
    equipped: bool
    to: Audience


class ShowThings(Frozen):
    """The table learns all that this character carries."""

    character: str


class Inherit(Frozen):
    """The things of one whose place they take, no better known to the table than they were."""

    character: str
    things: Sheet
    looks: tuple[Appearance, ...] = ()


class MarkDone(Frozen):
    """Of a move, a hook or an NPC's act."""

    move: str


class Remember(Frozen):
    """Pin a player's note, or with no text unpin it."""

    subject: str
    text: str


class Share(Frozen):
    """Give the table a clue that some of it knew."""

    text: str


class EditNpc(Frozen):
    npc: str
    field: Literal["about", "persona", "wants", "knows", "truth"]
    text: Line


class PostPicture(Frozen):
    picture: Picture


class RemovePicture(Frozen):
    file: str


class Regroup(Frozen):
    characters: tuple[str, ...]
    apart: bool


class Attend(Frozen):
    """Bring variables back into the prompts."""

    variables: tuple[str, ...]


class BriefReferee(Frozen):
    text: str


class PassTurn(Frozen):
    """Count a turn and, if it took time, tick the clocks."""

    eventful: bool = True
    timed: bool = True
    busy: tuple[str, ...] = ()


class Narrate(Frozen):
    """Count a turn of the keeper's own narration, which ticks no clock."""


StoryEffect = Annotated[
    Adjust
    | Set
    | ChangeList
    | CreateVariable
    | HouseRule
    | Go
    | CreateNpc
    | MoveNpc
    | RetireNpc
    | Reveal
    | Hint
    | Note
    | Pin
    | PassTime
    | StartCountdown
    | Advance
    | Relate
    | SetCondition
    | NpcAct
    | SystemChange
    | Affect
    | Carry
    | Give
    | Engage
    | Strike
    | SkipJsonSchema[Milestone]
    | End,
    Field(discriminator="do"),
]
"""What a seed or a ruling may ask for."""

Effect = (
    StoryEffect
    | AddCharacter
    | RemoveCharacter
    | ChangeSheet
    | SetFight
    | Transfer
    | Wear
    | ShowThings
    | Inherit
    | MarkDone
    | Remember
    | Share
    | EditNpc
    | PostPicture
    | RemovePicture
    | Regroup
    | Attend
    | BriefReferee
    | PassTurn
    | Narrate
)
