from pathlib import Path
from typing import Annotated

import typer

from ..data_folder import DataOption, data_folder
from ..failing import fail


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The copy to make. It must not exist yet.")],
    data: DataOption = None,
) -> None:
    """Copy the server's games and score sheets to one file. Safe while games run.

    Example: mexican-train backup games-monday.sqlite3
    """
    from ...storage.files import FILE_NAME, DatabaseError, back_up

    try:
        back_up(data_folder(data) / FILE_NAME, file)
    except DatabaseError as error:
        fail(error)
    print(f"Backed up to {file}. To restore it, put it in an empty data folder as {FILE_NAME}.")
