"""Every command, by the role of those who need it, in the order that menus and help show them."""

from core.commands import (
    admitting,
    campaign,
    characters,
    console,
    exporting,
    forget,
    forging,
    helping,
    homecomings,
    importing,
    initiative,
    language,
    lookup,
    making_characters,
    pictures,
    playing,
    privacy,
    resting,
    rolling,
    rulebooks,
    safety,
    saving,
    seating,
    secrets,
    server,
    sheets,
    shelves,
    skills,
    starting,
    status,
    things,
    usage,
)
from core.commands.declaration import Command

ROLES = {
    "player": (
        *starting.COMMANDS,
        *playing.COMMANDS,
        *seating.COMMANDS,
        *admitting.COMMANDS,
        *status.COMMANDS,
        *campaign.COMMANDS,
        *pictures.COMMANDS,
    ),
    "group": (*privacy.COMMANDS, *safety.COMMANDS, *language.COMMANDS, *forget.COMMANDS),
    "dice": (
        *rolling.COMMANDS,
        *sheets.COMMANDS,
        *characters.COMMANDS,
        *making_characters.COMMANDS,
        *homecomings.COMMANDS,
        *things.COMMANDS,
        *initiative.COMMANDS,
        *lookup.COMMANDS,
        *rulebooks.COMMANDS,
        *resting.COMMANDS,
    ),
    "files": (*importing.COMMANDS, *shelves.COMMANDS, *exporting.COMMANDS),
    "keeper": (
        *secrets.COMMANDS,
        *console.COMMANDS,
        *saving.COMMANDS,
        *skills.COMMANDS,
        *forging.COMMANDS,
    ),
    "operator": (*server.COMMANDS, *usage.COMMANDS),
}

COMMANDS: dict[str, Command] = {each.name: each for listed in ROLES.values() for each in listed}
COMMANDS["help"] = helping.command(ROLES, COMMANDS)
