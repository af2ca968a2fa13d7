"""Puts an import on a shelf, within its limits, with a receipt by which it can be taken off."""

from collections.abc import Sequence

from core.content.importing.result import Files, ImportResult, Slot
from core.locales import Refusal
from core.messages import Frozen, Person
from core.store.shelf import EVERYONE, Shelf

MAX_BYTES = 50_000_000  # For one chat. The operator's own shelf has no limits.
MAX_TEXT_BYTES = 5_000_000  # Of those, the ones that are read for every list or draw.
MAX_IMPORTS = 50

TEXT_KINDS = ("seed", "card", "lore", "rules", "deck")

_RECEIPT = "receipt"
_UNSIGNED = {"seed": ".md", "rules": ".yaml", "skill": ".md"}


class Receipt(Frozen):
    sort: str
    name: str
    by: str = ""  # A digest of whoever imported it, if anyone did.
    slots: tuple[Slot, ...]

    @property
    def label(self) -> str:
        return f"{self.sort}:{self.name}"

    def is_open_to(self, person: Person | None) -> bool:
        """None is someone who may change anything here."""
        return person is None or self.by in ("", person.digest)


async def files_on(shelf: Shelf, owner: str, *kinds: str) -> Files:
    (files,) = await files_on_each(shelf, [owner], *kinds)
    return files


async def files_on_each(shelf: Shelf, owners: Sequence[str], *kinds: str) -> list[Files]:
    found = await shelf.files_of_each(owners, kinds)
    return [{Slot(*slot): data for slot, data in files.items()} for files in found]


async def receipts(shelf: Shelf, owner: str) -> list[Receipt]:
    """One for each import, and one for each file that came some other way."""
    found = list(map(Receipt.model_validate_json, (await shelf.files(owner, _RECEIPT)).values()))
    signed = {slot for receipt in found for slot in receipt.slots}
    for kind, suffix in _UNSIGNED.items():
        for name in await shelf.names(owner, kind):
            if (slot := Slot(kind, name)) not in signed:
                found.append(Receipt(sort=kind, name=name.removesuffix(suffix), slots=(slot,)))
    return sorted(found, key=lambda receipt: receipt.name)


async def shelve(
    shelf: Shelf, owner: str, result: ImportResult, by: Person | None, in_charge: bool
) -> bool:
    """True if it replaced something. A refusal leaves the rest for the transaction to undo."""
    signed = by.digest if by else ""
    new = Receipt(sort=result.sort, name=result.name, by=signed, slots=(*result.files,))
    held = await receipts(shelf, owner)
    met = [old for old in held if old.label == new.label or result.files.keys() & {*old.slots}]
    if others := [old for old in met if not old.is_open_to(None if in_charge else by)]:
        raise Refusal("imports.not_yours", name=others[0].name)
    for old in met:
        if kept := old.label != new.label and tuple(s for s in old.slots if s not in result.files):
            await _sign(shelf, owner, old.but(slots=kept))
        else:
            await unshelve(shelf, owner, old)
    if owner != EVERYONE and not await has_room(shelf, owner, result.files):
        sizes = {"size": MAX_BYTES // 10**6, "text": MAX_TEXT_BYTES // 10**6}
        raise Refusal("imports.shelf_full", count=MAX_IMPORTS, **sizes)
    for (kind, name), data in result.files.items():
        await shelf.put(owner, kind, name, data)
    await _sign(shelf, owner, new)
    return bool(met)


async def unshelve(shelf: Shelf, owner: str, receipt: Receipt) -> None:
    for kind, name in (*receipt.slots, (_RECEIPT, receipt.label)):
        await shelf.remove(owner, kind, name)


def named(held: list[Receipt], name: str) -> list[Receipt]:
    """A seed's title and translation go with it."""
    name = name.casefold()
    return [r for r in held if name in (r.label, r.name, r.name.partition(".")[0])]


async def has_room(shelf: Shelf, owner: str, files: Files) -> bool:
    texts = await files_on(shelf, owner, *TEXT_KINDS) | files
    return (
        len(await receipts(shelf, owner)) < MAX_IMPORTS
        and sum(len(data) for at, data in texts.items() if at.kind in TEXT_KINDS) <= MAX_TEXT_BYTES
        and await shelf.size(owner) + sum(map(len, files.values())) <= MAX_BYTES
    )


async def _sign(shelf: Shelf, owner: str, receipt: Receipt) -> None:
    await shelf.put(owner, _RECEIPT, receipt.label, receipt.model_dump_json().encode())
