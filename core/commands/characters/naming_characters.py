"""Which of a person's own characters a typed name means. A shared chat hears of no other."""

from collections.abc import Iterable

from core.commands.declaration import Call
from core.games.belonging import Belonging
from core.locales import Refusal, nearest, unknown
from core.rules.sheets import SURELY_MISSPELT
from core.store.characters import Listed


def goes_by(name: str, typed: str) -> bool:
    """The whole name, or the first."""
    return typed.casefold() in (name.casefold(), *name.casefold().split()[:1])


def find_own(mine: Belonging, typed: str) -> Listed | None:
    if found := mine.find(typed):
        return found
    near = [each for each in mine.all if goes_by(each.name, typed)]
    if len(near) > 1:
        raise Refusal("characters.whole_name", name=typed)
    return next(iter(near), None)


def own_named(mine: Belonging, typed: str, others: Iterable[str] = ()) -> Listed:
    """`others` are more names that might have been meant."""
    if found := find_own(mine, typed):
        return found
    _refuse_other_rules(mine, typed)
    raise unknown("sheets.no_character", typed, [*map(mine.name_of, mine.in_sight), *others])


def claim_name(call: Call, mine: Belonging, name: str, but_for: str = "") -> None:
    """For a character that its owner is naming. Only one in another chat may share the name."""
    others = [each for each in mine.called(name) if each.id != but_for]
    if any(map(mine.is_here, others)):
        raise Refusal("sheets.name_taken", name=name)
    if others:
        call.reply.notice("characters.separate", name=name)


def require_new_name(mine: Belonging, typed: str) -> None:
    """Whoever types something like a character's name hardly wants a blank one in its place."""
    _refuse_other_rules(mine, typed)
    if guess := nearest(typed, (each.name for each in mine.in_sight), SURELY_MISSPELT):
        raise Refusal("characters.did_you_mean", name=typed, guess=guess)
    if nearest(typed, (each.name for each in mine.all), SURELY_MISSPELT):
        raise Refusal("characters.like_another", name=typed)


def _refuse_other_rules(mine: Belonging, typed: str) -> None:
    for each in mine.under_any_rules:
        if goes_by(each.name, typed):
            raise Refusal("characters.other_rules", name=typed, theirs=each.pack, ours=mine.pack)
