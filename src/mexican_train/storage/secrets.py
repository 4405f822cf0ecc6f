"""The server's own secrets. They are in the database, so that backups and other servers have them too."""

from .database import Database


async def shared_secret(database: Database, name: str, candidate: str) -> str:
    """The secret of that name. The first candidate that is ever offered becomes it."""
    query = "SELECT value FROM secrets WHERE name = ?", (name,)
    if not await database.read(*query):
        await database.write([("INSERT OR IGNORE INTO secrets VALUES (?, ?)", (name, candidate))])
    [(value,)] = await database.read(*query)
    return str(value)
