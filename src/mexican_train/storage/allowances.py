"""A rate limit that holds across all the servers on one PostgreSQL."""

from sqlalchemy import text

from .database import Database

_NOW = "extract(epoch FROM now())"
# A token bucket as one number: the moment at which it will be full again.
_TAKE = text(f"""
    INSERT INTO allowances AS kept VALUES (:name, {_NOW} + :seconds)
    ON CONFLICT (name) DO UPDATE SET full_at = greatest(kept.full_at, {_NOW}) + :seconds
    WHERE kept.full_at <= {_NOW} + :slack""")
_GIVE_BACK = text("UPDATE allowances SET full_at = full_at - :seconds WHERE name = :name")


class SharedAllowances:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def take(self, name: str, per_second: float, burst: float) -> bool:
        values = {"name": name, "seconds": 1 / per_second, "slack": (burst - 1) / per_second}
        return await self._database.write(lambda connection: connection.execute(_TAKE, values).rowcount == 1)

    async def give_back(self, name: str, per_second: float) -> None:
        values = {"name": name, "seconds": 1 / per_second}
        await self._database.write(lambda connection: connection.execute(_GIVE_BACK, values))
