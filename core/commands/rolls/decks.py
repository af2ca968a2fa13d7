"""`/draw` and `/deck`: a table's own decks and random tables, which are kept on its shelf."""

import re
from collections.abc import Sequence
from functools import partial
from random import Random

from core.commands.declaration import Call, Command, Compute, Option, Step
from core.commands.parsing import split_verb
from core.commands.rights import has_right, require_right
from core.commands.rolls.rolling import note_roll
from core.commands.sheet_refs import sheet_of
from core.commands.shelves import remove, require_shelf_access, shelve
from core.content.importing import shelving
from core.content.importing.deck_files import KIND, MAX_NAME, as_import
from core.content.importing.result import slug
from core.decks import MAX_DRAWS, Deck, draw, pile_named
from core.locales import Refusal, plain, unknown
from core.messages import Markdown, bullets, join, printable
from core.store.shelf import EVERYONE

_MOST_LISTED = 60  # Piles.
_NOTED = 400  # Characters of a draw that the next ruling is told.
_LISTING = {"list": ("", "list", "keys", "search", "desc", "reload", "列表")}
_VERBS = {
    "list": ("", "list", "show", "列表"),
    "add": ("add", "new", "添加"),
    "remove": ("remove", "del", "rm", "删除"),
}
_COUNT = re.compile(r"^(\d{1,6}) ?[#＃] ?| ?(\d{1,6})[#＃]$| (\d{1,6})$")
_NAMED = re.compile(r"([^:：\n]+)[:：\n](.*)", re.DOTALL)
_ROW = re.compile(r"(\d{1,4})(?: ?[-–~] ?(\d{1,4}))?([.:：)、]|(?= )) *(?!\d)(.+)", re.DOTALL)


async def draw_cards(call: Call) -> Compute:
    tx, typed = call.tx, " ".join(call.option("pile").split())[: 2 * MAX_NAME]
    shared, own = await _files(call, tx.chat.key, EVERYONE), []
    if not tx.chat.private and await has_right(call, "import"):
        own = await _files(call, call.sender.dm.key)
    name = (await sheet_of(call, call.sender)).name
    hidden = call.option("hidden").lower() not in ("", "no", "false")
    return Compute(partial(_draw, shared, own, typed, call.dice, name, hidden))


async def _files(call: Call, *owners: str) -> list[bytes]:
    shelves = await call.tx.db.shelf.files_of_each(owners, [KIND])
    return [data for files in shelves for data in files.values()]


def _draw(
    shared: list[bytes], own: list[bytes], typed: str, rng: Random, name: str, hidden: bool
) -> Step:
    """What someone has imported in a DM can be drawn from anywhere, and is named only there."""
    decks = [Deck.model_validate_json(each) for each in (*shared, *own)]
    listed, pile, count = decks[: len(shared)], typed, 1
    if not pile_named(decks, typed):
        verb, wanted = split_verb(typed, _LISTING)
        if verb:
            return partial(_list, decks=listed, wanted=wanted.casefold())
        if found := _COUNT.search(typed):
            pile, count = _COUNT.sub("", typed, count=1), int("".join(found.groups("")))
    if not pile_named(decks, pile):
        raise unknown("decks.unknown", pile, (each for deck in listed for each in deck.shown))
    if not 1 <= count <= MAX_DRAWS:
        raise Refusal("decks.too_many", limit=MAX_DRAWS)
    cards = draw(decks, pile, count, rng, name)
    return partial(_post, pile=pile, cards=cards, name=name, hidden=hidden)


async def _post(call: Call, pile: str, cards: list[str], name: str, hidden: bool) -> None:
    tx = call.tx
    shown = bullets(cards) if cards[1:] else cards[0] or tx.say("decks.blank")
    text = join([tx.say("decks.drawn", name=name, pile=pile), shown])
    if hidden and not tx.chat.private:
        call.reply.notice("decks.hidden", name=name)
        tx.to(call.sender).post("roll", text)
    else:
        call.reply.post("roll", text)
        if tx.playing and tx.game.has_place_for(call.sender):
            note_roll(tx, text[:_NOTED])


async def _list(call: Call, decks: Sequence[Deck], wanted: str) -> None:
    tx, room, lines = call.tx, _MOST_LISTED, list[Markdown]()
    for deck in decks:
        piles = [each for each in deck.shown if wanted in deck.name or wanted in each.casefold()]
        if piles:
            named = piles[: max(room, 1)] + ["…"] * (len(piles) > max(room, 1))
            room -= len(piles)
            text = plain(tx.lang, "status.comma").join(named)
            lines.append(tx.say("rules.labelled", label=deck.name, text=text))
    heading = tx.say("decks.list" if lines else "decks.none")
    call.reply.post("notice", join([heading, bullets(lines), tx.say("decks.how")], "\n\n"))


async def deck(call: Call) -> Compute | None:
    verb, rest = split_verb(f"{call.option('action')} {call.option('text')}", _VERBS)
    if verb == "list":
        call.options = {"pile": f"list {rest}"}
        return await draw_cards(call)
    if verb == "remove" and rest:
        held = await shelving.receipts(call.tx.db.shelf, call.tx.chat.key)
        decks = [each for each in held if each.sort == KIND]
        call.reply.notice("decks.removed", name=await remove(call, decks, slug(rest)))
    elif verb == "add" and (found := _NAMED.fullmatch(printable(rest))):
        await _add(call, " ".join(found[1].split()), _cards(found[2]))
    else:
        raise Refusal("decks.how")
    return None


async def _add(call: Call, pile: str, cards: list[str]) -> None:
    tx, name = call.tx, slug(pile)
    if not (name and cards) or len(pile) > MAX_NAME:
        raise Refusal("decks.how")
    await require_right(call, "import")
    await require_shelf_access(call)
    stored = await tx.db.shelf.get(tx.chat.key, KIND, f"{name}.json")
    old = Deck.model_validate_json(stored) if stored else Deck(name=name, piles={})
    pile = found[1] if (found := pile_named([old], pile)) else pile
    piles = old.piles | {pile: (*old.piles.get(pile, ()), *cards)}
    await shelve(call, as_import(old.but(piles=piles, shown=(*dict.fromkeys((*old.shown, pile)),))))
    call.reply.notice("decks.added", pile=pile, count=len(piles[pile]))


def _cards(typed: str) -> list[str]:
    """Rows that are numbered as in a printed table, `1-3 rats`, get their ranges as weights."""
    gap = next((each for each in ("\n", "[|｜]") if re.search(each, typed.strip())), "[,，、]")
    cards = [card.strip() for card in re.split(gap, typed) if card.strip()]
    rows = [row for row in map(_ROW.fullmatch, cards) if row]
    if len(rows) < len(cards) or not (any(r[2] for r in rows) or all(r[3] for r in rows)):
        return cards
    weighed, end = [], 0
    for row in rows:
        first, last = int(row[1]), int(row[2] or row[1]) or 100  # A d100's last face is 00.
        if first != end + 1 or last < first:
            raise Refusal("decks.bad_rows", row=row[0][:40])
        weighed.append(f"::{last - end}::{row[4]}")
        end = last
    return weighed


COMMANDS = (
    Command(
        "draw", draw_cards, (Option("pile"), Option("hidden", choices=("yes",))), gives_way=True
    ),
    Command(
        "deck",
        deck,
        (Option("action", choices=tuple(_VERBS)), Option("text")),
        for_admins=True,
        gives_way=True,
    ),
)
