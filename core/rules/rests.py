"""What a rest refills, and which of a pack's procedures is that rest."""

from collections.abc import Iterable

from core.rules.belongings import Rest
from core.rules.changes import SheetChange
from core.rules.schema.pack import Pack
from core.rules.schema.procedure import BlockStep, RefillStep, Step
from core.rules.sheets import Sheet


def refills(sheet: Sheet, rest: Rest) -> list[SheetChange]:
    return [
        SheetChange(part="counters", stat=name, value=counter.but(value=counter.most))
        for name, counter in sheet.counters.items()
        if counter.refills in ("short", rest) and counter.value < counter.most
    ]


def rest_procedure(pack: Pack, rest: Rest) -> str | None:
    return next((key for key, each in pack.procedures.items() if _is_rest(each.steps, rest)), None)


def is_rest(pack: Pack, procedure: str) -> Rest | None:
    """Which rest it is, if any."""
    lengths: tuple[Rest, ...] = ("short", "long")
    return next((each for each in lengths if rest_procedure(pack, each) == procedure), None)


def _is_rest(steps: Iterable[Step], rest: Rest) -> bool:
    return any(
        _is_rest((*step.do, *step.otherwise), rest)
        if isinstance(step, BlockStep)
        else isinstance(step, RefillStep) and step.refill == rest
        for step in steps
    )
