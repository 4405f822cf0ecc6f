"""How often the importer names a wrong winner, or asks, on made-up sheets of games that bots played."""

from collections import Counter
from pathlib import Path
from runpy import run_path

from mexican_train.scorepad.importing import FileError, import_sheet

made_up = run_path(str(Path(__file__).parents[1] / "tests/scorepad/importing/made_up.py"))["made_up"]


def outcome(kind: str, seed: int) -> str:
    sample = made_up(kind, seed, games=8)
    try:
        imported = import_sheet(sample.text.encode())
    except FileError as error:
        return "asked" if error.question else "refused"
    if [imported.sheet.names[seat] for seat in imported.sheet.leaders()] in (sample.winners, sample.charged):
        return "right winner"
    if imported.warnings:
        return "wrong winner, with a warning"
    return "wrong winner" if sample.shows_absence else "wrong, and the sheet cannot show it"


if __name__ == "__main__":
    for kind in ("plain", "words", "numbers", "zeros"):
        # Seeds that the importer's rules were not chosen on.
        print(kind, dict(Counter(outcome(kind, seed) for seed in range(30_000, 31_000)).most_common()))
