"""What writing one score costs a server, on full sheets up to the largest, with one screen following.

python benchmarks/score_edits.py
python benchmarks/score_edits.py ../another-checkout
"""

import argparse
import tempfile
from contextlib import ExitStack
from itertools import product
from pathlib import Path
from random import Random
from secrets import token_hex
from typing import Any

import httpx
from live_tables import Server
from websockets.sync.client import connect

SIZES = ((4, 13), (8, 13), (14, 19), (14, 60))  # Players, and rounds.
EDITS = 150


def full_sheet(players: int, rounds: int, rng: Random) -> str:
    lines = [["Round", *(f"Player {seat}" for seat in range(players))]]
    for round in range(rounds):
        scores = rng.sample([0, *(rng.randint(1, 90) for _ in range(players - 1))], players)
        lines.append([f"Round {round + 1}", *map(str, scores)])
    return "\n".join(map(",".join, lines))


def milliseconds_an_edit(server: Server, players: int, rounds: int) -> float:
    rng, address = Random(1), f"127.0.0.1:{server.port}/api/sheets"
    with httpx.Client(base_url=f"http://{address}", trust_env=False, timeout=60) as http:
        made = http.post("import", content=full_sheet(players, rounds, rng)).raise_for_status().json()
        sheet, http.headers["authorization"] = made["sheet"], f"Bearer {made['token']}"
        keys = [row.get("key", row["label"]) for row in http.get(sheet).json()["rows"]]  # 0.1.0 had no key.
        cells = list(product(keys, range(players)))
        assert len(cells) == players * rounds

        def cpu_after(edits: int) -> float:
            for round, seat in rng.choices(cells, k=edits):
                edit: dict[str, Any] = {"type": "score", "round": round, "seat": seat}
                body = {"id": token_hex(8), "edit": edit | {"score": rng.randint(1, 90)}}
                http.post(f"{sheet}/edits", json=body).raise_for_status()
                follower.recv()
            return server.cpu_seconds()

        with connect(f"ws://{address}/{sheet}/socket", proxy=None, max_size=None) as follower:
            before = cpu_after(30)  # From here on it keeps as many steps to undo as it ever will.
            return 1000 * (cpu_after(EDITS) - before) / EDITS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("checkouts", nargs="*", type=Path, help="to compare with; each needs its own .venv")
    checkouts = [None, *parser.parse_args().checkouts]
    with ExitStack() as running:
        folders = [Path(running.enter_context(tempfile.TemporaryDirectory())) for _ in checkouts]
        servers = [running.enter_context(Server(*each)) for each in zip(folders, checkouts, strict=True)]
        for players, rounds in SIZES:
            costs = (f"{milliseconds_an_edit(server, players, rounds):.1f} ms" for server in servers)
            print(f"{players} players, {rounds} rounds:", ", ".join(costs))


if __name__ == "__main__":
    main()
