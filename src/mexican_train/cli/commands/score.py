import json
import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ...words import all_of, plural
from ..sheet_files import read_bytes, read_sheet

if TYPE_CHECKING:
    from ...scorepad import Sheet


Layout = StrEnum("Layout", ["columns", "rows", "list"])
Cells = StrEnum("Cells", ["scores", "running"])
Dash = StrEnum("Dash", ["absent", "out"])
Missed = StrEnum("Missed", ["highest", "unplaced", "nothing"])


def _correction(help: str, metavar: str | None = "WHERE") -> Any:
    panel = "To correct the guess (WHERE is a column's letter, a row's number or a heading)"
    return typer.Option(metavar=metavar, help=help, rich_help_panel=panel)


def score(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A CSV, TSV or xlsx score sheet, or - for standard input.")
    ],
    worksheet: Annotated[
        str | None, typer.Option(metavar="NAME", help="Which worksheet, if several have scores.")
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="The code page of a text file, such as cp1250.")
    ] = None,
    explain: Annotated[
        bool, typer.Option("--explain", help="Say on standard error how each row and column was read.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    player: Annotated[list[str] | None, _correction("These are a player's scores.")] = None,
    labels: Annotated[list[str] | None, _correction("These are the rounds' labels.")] = None,
    names: Annotated[list[str] | None, _correction("These are the players' names.")] = None,
    round: Annotated[list[str] | None, _correction("This is a round.")] = None,
    start: Annotated[list[str] | None, _correction("These are starting totals.")] = None,
    total: Annotated[
        list[str] | None, _correction("These are totals: check them, and do not add them.")
    ] = None,
    ignore: Annotated[list[str] | None, _correction("Leave this out.")] = None,
    absent: Annotated[
        list[str] | None, _correction("This player's zeros or blanks are missed rounds.")
    ] = None,
    layout: Annotated[
        Layout | None, _correction("Each player has a column, or a row; or each score has a row.", None)
    ] = None,
    cells: Annotated[Cells | None, _correction("Cells are rounds' scores, or running totals.", None)] = None,
    dash: Annotated[Dash | None, _correction("A dash means being absent, or going out.", None)] = None,
    blank: Annotated[Dash | None, _correction("A blank means being absent, or going out.", None)] = None,
    cell: Annotated[
        list[str] | None, _correction("What a cell's text means: X=out, X=absent or 1O=10.", "TEXT=MEANING")
    ] = None,
    missed: Annotated[
        Missed | None, _correction("A missed round costs its highest score, one's place, or nothing.", None)
    ] = None,
) -> None:
    """Add up a score sheet, and name the winner.

    Example: mexican-train score friday.xlsx
    """
    options = {"worksheet": worksheet, "encoding": encoding, "layout": layout, "cells": cells, "dash": dash}
    options |= {"blank": blank, "missed": missed}
    parts = {
        "player": player,
        "labels": labels,
        "names": names,
        "round": round,
        "start": start,
        "total": total,
        "ignored": ignore,
        "absent": absent,
    }
    choices = {where: part for part, places in parts.items() for where in places or ()}
    choices |= {name: str(value) for name, value in options.items() if value}
    choices |= {f'"{text}"': meaning for text, _, meaning in (each.rpartition("=") for each in cell or ())}
    data = read_bytes(file)
    if explain:
        _explain(data, choices)
    imported = read_sheet(file, data, choices)
    warnings = [str(warning) for warning in imported.warnings]
    for warning in warnings:
        print(f"Warning: {warning}", file=sys.stderr)
    if as_json:
        print(json.dumps({**_result(imported.sheet), "warnings": warnings}))
    else:
        # A terminal that cannot show a name still gets the scores.
        terminal = sys.stdout.encoding or "utf-8"
        print(_standings(imported.sheet).encode(terminal, "replace").decode(terminal))


def _explain(data: bytes, choices: dict[str, str]) -> None:
    from ...scorepad.importing import preview

    if plan := preview(data, choices)["plan"]:
        print(
            *(f"{name}: {plan[name]}" for name in ("layout", "cells", "dash") if plan[name]),
            sep=", ",
            file=sys.stderr,
        )
        for each in (*plan["columns"], *plan["lines"]):
            text = each["head"] if "head" in each else " ".join(filter(None, each["cells"]))
            print(f"{each['address']:>3}  {each['part']:8} {text[:60]}".rstrip(), file=sys.stderr)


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
    leaders = all_of(sheet.names[seat] for seat in sheet.leaders())
    rounds = plural("{count} round", "{count} rounds", len(sheet.played if sheet.is_over else sheet.rows))
    if not sheet.leaders():
        lines.append("Scores are still to come." if sheet.played else "No round has been played.")
    elif sheet.is_over:
        lines.append(f"Won by {leaders}, after {rounds}.")
    else:
        lines.append(f"Led by {leaders}, after {len(sheet.played)} of {rounds}.")
    return "\n".join(lines)
