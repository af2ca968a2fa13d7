"""Every command, by the role of those who need it, in the order that menus and help show them."""

from core.commands import console, helping, importing, shelves
from core.commands.characters import (
    choosing,
    levelling,
    making_characters,
    own_characters,
    resting,
    sheets,
    things,
    write_back_choice,
)
from core.commands.declaration import Command
from core.commands.fights import menu as fights
from core.commands.habits import presence, shortcuts
from core.commands.logs import keeping
from core.commands.moderating import forget, server, usage
from core.commands.play import (
    keeper_dm,
    language,
    own_pictures,
    pictures,
    playing,
    safety,
    status,
    voice_notes,
    whispers,
)
from core.commands.rolls import decks, initiative, lookup, opposing, rolling, rulebooks
from core.commands.seats import admitting, joining, seating
from core.commands.stories import (
    campaign,
    ending,
    exporting,
    forging,
    saving,
    skills,
    starting,
    welcome,
)

COMMANDS: dict[str, Command] = {}

ROLES = {
    "player": (
        *starting.COMMANDS,
        *ending.COMMANDS,
        *welcome.COMMANDS,
        *joining.COMMANDS,
        *seating.COMMANDS,
        *playing.COMMANDS,
        *admitting.COMMANDS,
        *status.COMMANDS,
        *campaign.COMMANDS,
        *pictures.COMMANDS,
        *voice_notes.COMMANDS,
    ),
    "group": (
        *whispers.COMMANDS,
        *safety.COMMANDS,
        *language.COMMANDS,
        *presence.COMMANDS,
        *forget.COMMANDS,
    ),
    "dice": (
        *rolling.COMMANDS,
        *opposing.COMMANDS,
        *sheets.COMMANDS,
        *own_characters.COMMANDS,
        *making_characters.COMMANDS,
        *write_back_choice.COMMANDS,
        *things.COMMANDS,
        *fights.COMMANDS,
        *initiative.COMMANDS,
        *lookup.COMMANDS,
        *rulebooks.COMMANDS,
        *resting.COMMANDS,
        *levelling.COMMANDS,
        *choosing.COMMANDS,
        *decks.COMMANDS,
        shortcuts.command(COMMANDS),
    ),
    "files": (*importing.COMMANDS, *shelves.COMMANDS, *exporting.COMMANDS, *keeping.COMMANDS),
    "keeper": (
        *keeper_dm.COMMANDS,
        *console.COMMANDS,
        *own_pictures.COMMANDS,
        *saving.COMMANDS,
        *skills.COMMANDS,
        *forging.COMMANDS,
    ),
    "operator": (*server.COMMANDS, *usage.COMMANDS),
}

COMMANDS |= {each.name: each for listed in ROLES.values() for each in listed}
COMMANDS["help"] = helping.command(ROLES, COMMANDS)
