"""The page of finished games with 20 and with 2,000: how soon it shows, and the room that it takes.

scripts/uv run python benchmarks/my_games.py
"""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Page, sync_playwright

from mexican_train import Game, Rules, bots
from mexican_train.table import Table, seating
from mexican_train.table.finished import finished_game

SIZES = (20, 2000)
OPENINGS = 9
FILL = """async ([samples, count]) => {
  const { addGames } = await import("./static/js/kept/games.js");
  const game = (at) => ({ ...samples[at % samples.length], id: `table${at}/1`, ended_at: 17e8 + at * 9999 });
  for (let at = 0; at < count; at += 20) await addGames(Array.from({ length: 20 }, (_, k) => game(at + k)));
}"""
NOTE_WHEN_SHOWN = """new MutationObserver(() => {
  if (document.querySelector(".game-row, .over-time")) window.shownAt ??= performance.now();
}).observe(document, { childList: true, subtree: true })"""
STORED_BYTES = """async () => {
  const { result, transaction } = await import("./static/js/kept/database.js");
  const all = (name) => transaction([name], "readonly", (store) => result(store.getAll()));
  const results = JSON.stringify(await all("games")).length;
  return (await all("records")).reduce((sum, { length }) => sum + length, results);
}"""
BACK_UP = 'async () => (await (await import("./static/js/kept/backup.js")).backUp()).size'


def sample(seed: int) -> dict[str, Any]:
    """A classic game of 13 rounds for four. Its accounts are the right size, but not worked out."""
    room = seating.new_table([("Ann", None), *[(None, "planner")] * 3]).room
    game, bot = Game.new(Rules.classic(4), room.names, seed), bots.make("planner")
    while not game.is_over:
        game = game.next_round() if game.round.is_over else game.after(bot.choose(game.view(game.round.turn)))
    kept = finished_game(Table(room, game), [{}], 0) or {}
    rows = [[round(score - 10.1, 1) for score in row] for row in game.scores()]
    accounts = [{"luck": row, "skill": row, "cost": row} for row in rows]
    own = [{"seat": 0, "played": list(range(13)), "helped": []}]
    return kept | {"table": "table", "number": 1, "rivals": "planner", "own": own, "accounts": accounts}


@contextmanager
def served(data: Path) -> Iterator[str]:
    flags = ["--no-browser", "--port", "0", "--data", str(data), "--request-rate", "10000"]
    command = [sys.executable, "-m", "mexican_train", "serve", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            [port, *_] = re.findall(r":(\d+)/", server.stdout.readline())
            yield f"http://127.0.0.1:{port}/"
        finally:
            server.terminate()


def shown_after(page: Page, address: str) -> float:
    page.goto("about:blank")
    page.goto(address)
    return float(page.wait_for_function("() => window.shownAt").json_value())


def main() -> None:
    samples = [sample(seed) for seed in range(20)]
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with (
        TemporaryDirectory() as folder,
        served(Path(folder, "data")) as site,
        sync_playwright() as playwright,
    ):
        pages = {}
        for size in SIZES:
            context = playwright.chromium.launch_persistent_context(
                f"{folder}/{size}", executable_path=chromium
            )
            context.add_init_script(NOTE_WHEN_SHOWN)
            page = pages[size] = context.new_page()
            page.goto(f"{site}train")
            page.evaluate(FILL, [samples, size])
        for name, address in ("list", "games"), ("progress", "games#progress"):
            # In turns, so that the machine's other work falls on both alike.
            runs = [[shown_after(pages[size], site + address) for size in SIZES] for _ in range(OPENINGS)]
            for size, times in zip(SIZES, zip(*runs, strict=True), strict=True):
                print(f"{name} of {size} games: shown after {median(times):.0f} ms")
        most = pages[SIZES[-1]]
        files = Path(folder, str(SIZES[-1]), "Default", "IndexedDB").rglob("*")
        print(f"on disk: {sum(file.stat().st_size for file in files) / 1e6:.1f} MB")
        print(f"before the browser compresses it: {most.evaluate(STORED_BYTES) / 1e6:.1f} MB")
        print(f"saved to a file: {most.evaluate(BACK_UP) / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
