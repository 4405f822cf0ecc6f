import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...rules.words import both, counted
from ..failing import fail

if TYPE_CHECKING:
    from ...scorepad import Sheet


def score(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A CSV, TSV or xlsx score sheet, or - for standard input.")
    ],
    worksheet: Annotated[
        str | None, typer.Option(metavar="NAME", help="Which worksheet, if several have scores.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Add up a score sheet, and name the winner.

    Example: mexican-train score friday.xlsx
    """
    from ...scorepad.errors import FileError, WhichWorksheetError
    from ...scorepad.importing import LARGEST_FILE, import_sheet

    try:
        with sys.stdin.buffer if str(file) == "-" else file.open("rb") as source:
            imported = import_sheet(source.read(LARGEST_FILE + 1), worksheet)
    except OSError as error:
        fail(f"{file}: {error.strerror}.")
    except FileError as error:
        fail(error.in_file(str(file)))
    except WhichWorksheetError as error:
        fail(f"{file}: {error} Choose one with --worksheet NAME.")
    for warning in imported.warnings:
        print(f"Warning: {warning}", file=sys.stderr)
    if as_json:
        print(json.dumps({**_result(imported.sheet), "warnings": imported.warnings}))
    else:
        # A terminal that cannot show a name still gets the scores.
        encoding = sys.stdout.encoding or "utf-8"
        print(_standings(imported.sheet).encode(encoding, "replace").decode(encoding))


def _result(sheet: "Sheet") -> dict[str, object]:
    return {
        "totals": dict(zip(sheet.names, sheet.totals(), strict=True)),
        "winners": [sheet.names[seat] for seat in sheet.leaders()],
        "places": dict(zip(sheet.names, sheet.places(), strict=True)),
        "rounds_played": len(sheet.played),
        "is_over": sheet.is_over,
    }


def _standings(sheet: "Sheet") -> str:
    from rich.cells import cell_len, set_cell_size

    places, totals = sheet.places(), sheet.totals()
    width = max(map(cell_len, sheet.names))
    lines = []
    for seat in sorted(range(len(places)), key=lambda seat: places[seat] or len(places) + 1):
        player = sheet.players[seat]
        note = "  left early" if player.has_left else ""
        lines.append(f"{places[seat] or '':>2}  {set_cell_size(player.name, width)}  {totals[seat]:>5}{note}")
    leaders = both(sheet.names[seat] for seat in sheet.leaders())
    if not leaders:
        lines.append("No round has been played.")
    elif sheet.is_over:
        lines.append(f"Won by {leaders}, after {counted(len(sheet.played), 'round')}.")
    else:
        lines.append(f"Led by {leaders}, after {len(sheet.played)} of {counted(len(sheet.rows), 'round')}.")
    return "\n".join(lines)
