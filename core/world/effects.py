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
    do: Literal["adjust"] = "adjust"
    variable: Annotated[str, one_of("numbers")]
    by: Number


class Set(Frozen):
    do: Literal["set"] = "set"
    variable: Annotated[str, one_of("flags_and_texts")]
    value: Scalar


class ChangeList(Frozen):
    do: Literal["add", "remove"]
    variable: Annotated[str, one_of("lists")]
    item: Name


class CreateVariable(Frozen):
    do: Literal["create_variable"] = "create_variable"
    name: Name
    meaning: Line
    type: VariableType
    value: Scalar | None = None
    min: Number | None = None
    max: Number | None = None
    step: Number | None = None
    audience: Literal["table", "screen", "actor"] = "table"


class HouseRule(Frozen):
    do: Literal["house_rule"] = "house_rule"
    name: Name
    text: Line


class Go(Frozen):
    do: Literal["go"] = "go"
    place: Annotated[str, one_of("destinations")]  # Or the name of one to make.
    about: Annotated[Line, Field(json_schema_extra={"choices": "new_places"})] = ""
    # Those who go without the rest.
    who: Annotated[tuple[Annotated[str, one_of("leavers")], ...], Field(max_length=40)] = ()


class CreateNpc(Frozen):
    do: Literal["create_npc"] = "create_npc"
    name: Name
    about: Line = ""
    persona: Line = ""
    knows: Line = ""
    intent: Line = ""  # If given, they speak at once.


class MoveNpc(Frozen):
    do: Literal["move_npc"] = "move_npc"
    npc: NpcId
    place: Annotated[str, one_of("places")] | None = None


class RetireNpc(Frozen):
    do: Literal["retire_npc"] = "retire_npc"
    npc: NpcId


class Reveal(Frozen):
    do: Literal["reveal"] = "reveal"
    secret: SecretId
    to: CharacterId | None = None


class Hint(Frozen):
    do: Literal["hint"] = "hint"
    secret: SecretId


class Note(Frozen):
    """A fact worth keeping, which replaces an older one on its subject."""

    do: Literal["fact"] = "fact"
    subject: Name
    text: Line
    to: Annotated[str, one_of("hearers")] = "table"  # Or "screen", a character or an NPC.


class Pin(Frozen):
    do: Literal["pin", "unpin"]
    variable: Annotated[str, one_of("pinnable")]


class PassTime(Frozen):
    do: Literal["time"] = "time"
    minutes: Annotated[StrictInt, Field(ge=0, le=43_200)]


class StartCountdown(Frozen):
    do: Literal["countdown"] = "countdown"
    name: Name
    turns: Annotated[StrictInt, Field(ge=0, le=99)]  # 0 calls it off.
    then: Line = ""
    hidden: bool = False


class Advance(Frozen):
    do: Literal["advance"] = "advance"
    step: Annotated[str, one_of("steps")]


class Relate(Frozen):
    do: Literal["relate"] = "relate"
    track: Annotated[str, one_of("tracks")]  # Such as `grey.trust`.
    by: Annotated[StrictInt, Field(ge=-99, le=99)]


class SetCondition(Frozen):
    do: Literal["npc_condition"] = "npc_condition"
    npc: NpcId
    condition: Annotated[str, Field(max_length=60)]
    silent: bool = False  # It leaves them unable to speak.


class NpcAct(Frozen):
    do: Literal["npc_act"] = "npc_act"
    act: Annotated[str, one_of("acts")]  # Such as `grey.ring_bell`.


class SystemChange(Frozen):
    do: Literal["system"] = "system"
    system: Annotated[str, one_of("systems")]
    change: Annotated[dict[str, JsonValue], Field(json_schema_extra={"shapes": "systems"})]


class Affect(Frozen):
    """Put characters through one of the pack's procedures, such as damage. Code rolls it."""

    do: Literal["affect"] = "affect"
    rule: Annotated[str, one_of("procedures")]
    amount: Annotated[str, Field(max_length=40, coerce_numbers_to_str=True)] = ""
    to: Who | None = None  # None: whoever made the check, or else the action.


class Carry(Frozen):
    """`item` may be a coin."""

    do: Literal["gain", "lose", "equip", "unequip"]
    item: Label
    count: HowMany = 1
    who: Who = ""  # With none, whoever acts.
    up_to: SkipJsonSchema[bool] = False  # An author's loss that takes what there is.


class Give(Frozen):
    """From whoever acts."""

    do: Literal["give"] = "give"
    item: Label
    count: HowMany = 1
    to: CharacterId


class Engage(Frozen):
    """Starts a fight, or adds to the one that is on. Code gives the foes their numbers."""

    do: Literal["fight"] = "fight"
    against: Annotated[str, one_of("foes")]  # One of the seed's fights, an NPC or a creature.
    count: HowMany = 1
    tier: Literal["weak", "average", "tough", "fearsome"] = "weak"  # If there is no such creature.
    surprised: Literal["nobody", "party", "foes"] = "nobody"
    weighed: SkipJsonSchema[bool] = False  # Its odds have been found fair.
    by_tier: SkipJsonSchema[bool] = False  # The creature itself would be too much for the party.


class Strike(Frozen):
    """Whoever acts uses a weapon, a spell or the like. Or a `foe` flees, yields or is hampered."""

    do: Literal["strike", "foe"]
    what: Annotated[str, one_of("deeds")]
    whom: Line = ""


class Milestone(Frozen):
    """Gives the party the experience that this level takes. Only an author can."""

    do: Literal["milestone"] = "milestone"
    level: Annotated[StrictInt, Field(ge=2, le=99)]


class SetFight(Frozen):
    fight: Fight | None
    sheets: dict[str, Sheet] = {}


class End(Frozen):
    do: Literal["end"] = "end"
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
