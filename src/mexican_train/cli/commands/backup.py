from pathlib import Path
from typing import Annotated

import typer

from ..data_folder import DataOption, data_folder
from ..database_url import DatabaseOption
from ..failing import failing_on


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The copy to make. It must not exist yet.")],
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Copy the server's games, score sheets and clubs to one file. Safe while games run.

    Example: mexican-train backup games-monday.sqlite3
    """
    from ...storage.errors import DatabaseError
    from ...storage.sqlite import FILE_NAME, back_up

    with failing_on(DatabaseError):
        if database:
            from ...storage.copying import out_of_postgres

            out_of_postgres(database, file)
        else:
            back_up(data_folder(data) / FILE_NAME, file)
    how = (
        "give it to mexican-train transfer" if database else f"put it in an empty data folder as {FILE_NAME}"
    )
    print(f"Backed up to {file}. To restore it, {how}.")
