"""Choosing which of a card's greetings its story opens with."""

import math

from core.commands.declaration import Call
from core.content.cards.macros import USER
from core.content.cards.shelf_forms import CastCard
from core.content.importing.result import slug
from core.content.library import Library
from core.locales import Refusal, plain
from core.locales.languages import answering
from core.messages import join
from core.messages.shortening import cut
from core.store.records import Choice

LIST = ("list", "?", "？", "列表")

_PAGE = 10
_PREVIEW = 150
_LABEL = 24


def split_number(library: Library, wanted: str, greeting: str) -> tuple[str, str]:
    """The story and the greeting, which may be typed as in `mira 2`."""
    story, _, last = wanted.rpartition(" ")
    if greeting or not story or not last.isdecimal() or _stem(library, wanted):
        return wanted, greeting
    name = _stem(library, story)
    return (name, last) if name and library.is_shelved(name) else (wanted, "")


def _stem(library: Library, wanted: str) -> str | None:
    return library.by_stem(wanted) or library.by_stem(slug(wanted))


def chosen(card: CastCard, name: str, number: str) -> CastCard:
    greetings = card.greetings
    if not (number.isdecimal() and len(number) < 6 and 1 <= int(number) <= len(greetings)):
        raise Refusal("greetings.unknown", title=card.name, count=len(greetings), name=name)
    return card.opening_with(greetings[int(number) - 1])


def greetings_choice(call: Call, name: str) -> Choice:
    return call.tx.choice("greetings.choose", "newgame", seed=name, greeting=LIST[0])


def offer_others(call: Call, name: str, count: int) -> None:
    text = call.tx.say("greetings.others", count=count + 1, name=name)
    buttons = call.reply.offer(greetings_choice(call, name), reusable=True)
    call.reply.post("notice", text, buttons=buttons)


def show(call: Call, card: CastCard, options: dict[str, str]) -> None:
    """A page of them. `options` are those of `/newgame`, which each button carries on."""
    tx, numbered = call.tx, list(enumerate(card.greetings, 1))
    pages = math.ceil(len(numbered) / _PAGE)
    page = min(int(call.option("page") or 1), pages)
    lines, picks = [], []
    for n, greeting in numbered[(page - 1) * _PAGE : page * _PAGE]:
        party = plain(answering(greeting.text, tx.lang), "imports.party")
        you = call.sender.name if tx.chat.private else party
        words = " ".join(greeting.text.replace(USER, you).replace("*", "").split())
        lines.append(tx.say("greetings.line", number=n, text=cut(words, _PREVIEW)))
        label = f"{n}. {cut(words, _LABEL)}"
        picks.append(Choice.of(label, "newgame", **options | {"greeting": str(n)}))
    ways = [
        tx.choice(key, "newgame", **options, page=str(to))
        for key, to in (("games.previous", page - 1), ("games.next", page + 1))
        if 1 <= to <= pages
    ]
    heading = tx.say("greetings.pick", title=card.name, name=options["seed"])
    buttons = (*call.reply.offer(*picks), *call.reply.offer(*ways, reusable=True))
    call.reply.post("notice", join([heading, *lines], "\n\n"), buttons=buttons)
