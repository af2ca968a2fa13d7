"""Which format a database is in, and bringing it up to date."""

from functools import cache
from pathlib import Path

from sqlalchemy import Connection

from core.locales import Refusal
from core.store.backend import Backend, StoreError

_MIGRATIONS = Path(__file__).with_name("migrations")


@cache
def formats() -> tuple[str, ...]:
    """Those that this program knows, the latest first. A migration's file begins with its own."""
    files = sorted(_MIGRATIONS.glob("versions/[0-9]*.py"), reverse=True)
    return tuple(file.name.partition("_")[0] for file in files)


async def format_of(backend: Backend) -> str | None:
    """None if it is empty."""
    found = await backend.noted_format()
    if found is None or found in formats():
        return found
    is_newer = found.isdecimal() and len(found) == len(formats()[0])
    cause = Refusal("database.newer" if is_newer else "database.foreign")
    raise StoreError(Refusal("database.not_opened", name=backend.name, cause=cause))


def migrate(connection: Connection, to: str = "head") -> None:
    from alembic import command, config  # Slow to import, and seldom needed.

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", "core.store:migrations")
    command.upgrade(settings, to)
