"""The server's own secrets. They are in the database, so that backups and other servers have them too."""

from contextlib import suppress

from sqlalchemy import select

from ..service.store import ConflictError
from .database import Database
from .schema import secrets


async def shared_secret(database: Database, name: str, candidate: str) -> str:
    """The secret of that name. The first candidate that is ever offered becomes it."""
    query = select(secrets.c.value).where(secrets.c.name == name)
    if not await database.read(query):
        with suppress(ConflictError):
            await database.write(
                lambda connection: connection.execute(secrets.insert().values((name, candidate)))
            )
    [(value,)] = await database.read(query)
    return str(value)
