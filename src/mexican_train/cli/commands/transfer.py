from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from ..data_folder import DataOption, data_folder
from ..database_url import DatabaseOption
from ..failing import fail, failing_on


def transfer(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="A backup to copy, in place of the data folder.")
    ] = None,
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Copy a data folder, or a backup, into an empty PostgreSQL database, and check the copy.

    Example: mexican-train transfer --database postgresql://train@db.example.org/train
    """
    if database is None:
        fail("Give the PostgreSQL database to copy into, with --database.")
    from ...server.running import StartError, locked_data_folder
    from ...storage.copying import into_postgres
    from ...storage.errors import DatabaseError
    from ...storage.sqlite import FILE_NAME

    source = file or data_folder(data) / FILE_NAME
    is_a_data_folder = source.name == FILE_NAME and source.is_file()
    # Moves that a running server made after the copy would be left behind.
    lock = locked_data_folder(source.parent) if is_a_data_folder else nullcontext()
    with failing_on(DatabaseError, StartError), lock:
        counts = into_postgres(source, database)
    copied = ", ".join(f"{count:,} {kind}{'s' * (count != 1)}" for kind, count in counts.items())
    print(f"Copied {copied or 'no games'}, and checked every row. {source} is as it was.")
