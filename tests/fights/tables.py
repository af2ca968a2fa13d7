"""Tables that are ready to fight."""

from pathlib import Path

SEEDS = Path(__file__).parent / "seeds"


async def table(club, ann="wizard level:1", bob="fighter level:1"):
    """Gus runs it, with no game. Ann plays Ilvar, and Bob plays Tor."""
    await club.say("gus", "/rules dnd5e")
    await club.say("ann", f"/character new Ilvar class:{ann}")
    await club.say("bob", f"/character new Tor class:{bob}")
    return club


async def story(club, bob=False, ann="wizard level:1"):
    await club.say("ann", "/newgame gatehouse")
    await club.say("ann", f"/character new Ilvar class:{ann}")
    if bob:
        await club.say("bob", "/join")
        await club.say("bob", "/character new Tor class:fighter level:1")
    return club


async def numbers(club, who="gus"):
    """Every fighter's, as whoever runs the fight is told them."""
    (secret,) = (await club.say(who, "/fight")).of("secret")
    return {each["name"]: each for each in secret.data["fighters"]}


async def values(club, who):
    return (await club.say(who, "/sheet"))[0].data["values"]


def attacks(heard):
    data = (each.data for output in heard.of("roll") for each in output.parts or [output])
    return [each for each in data if "hit" in each]
