"""Short ways to write what a Referee answers."""


def outcome(*parts, speak=()):
    """Text is a beat, and a dict is an effect."""
    return {
        "beat": [part for part in parts if isinstance(part, str)],
        "effects": [part for part in parts if isinstance(part, dict)],
        "speak": [{"npc": npc, "intent": intent} for npc, intent in dict(speak).items()],
    }


def attempt(*parts, speak=(), kind="attempt"):
    return {"kind": kind, "success": outcome(*parts, speak=speak)}


def talk(*parts, **speak):
    return attempt(*parts, speak=speak, kind="talk")


def checked(success, failure=None, partial=None, skill="wits", **check):
    outcomes = {"success": success, "partial": partial, "failure": failure}
    return {"check": {"skill": skill, **check}, **outcomes}


def do(what, /, **fields):
    return {"do": what, **fields}


def gold(by):
    return do("adjust", variable="gold", by=by)


def reveal(secret, to=None):
    return do("reveal", secret=secret, to=to)


def go(place, about="", who=()):
    return do("go", place=place, about=about, who=list(who))
