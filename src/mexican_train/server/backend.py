"""Where this server keeps things: a SQLite file of its own, or a PostgreSQL that it shares."""

from dataclasses import dataclass

from ..service.peers import Peers
from ..storage.allowances import SharedAllowances
from ..storage.database import Database
from ..storage.sqlite import FILE_NAME, SqliteDatabase
from .settings import Settings


@dataclass(frozen=True)
class Backend:
    database: Database
    peers: Peers
    allowances: SharedAllowances | None = None

    async def close(self) -> None:
        await self.peers.close()
        await self.database.close()

    async def can_save(self) -> bool:
        return self.peers.is_connected and await self.database.can_write()


def backend_for(settings: Settings) -> Backend:
    if settings.database is None:
        return Backend(SqliteDatabase(settings.data / FILE_NAME), Peers())
    from ..storage.peers import PostgresPeers
    from ..storage.postgres import PostgresDatabase

    database = PostgresDatabase(settings.database)
    return Backend(database, PostgresPeers(database), SharedAllowances(database))
