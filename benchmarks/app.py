"""The installable app in Chromium: its size, its start, its expert and its memory.

Run from the project's root, on a site that `mexican-train site DIR` wrote:

    scripts/uv run python benchmarks/app.py DIR
"""

import gzip
import json
import shutil
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import psutil
from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from mexican_train.device.building.runtime import fetch_runtime

STARTS = 5
# Runs natively and under Pyodide. Gives the expert's choices in five seeded rounds, and its seconds.
THINKING = """
import json, time
from mexican_train import Game, Rules, bots

choices, seconds = [], 0.0
for seed in range(5):
    game, expert = Game.new(Rules.classic(players=4), seed=seed), bots.make("expert", seed=seed)
    while not game.round.is_over:
        view, began = game.view(game.round.turn), time.perf_counter()
        move = expert.choose(view)
        seconds += (time.perf_counter() - began) * (seed > 0)  # The first round warms both up.
        choices.append(str(move))
        game = game.after(move)
result = json.dumps([choices, seconds])
result
"""
BARE_WORKER = b"""
import { loadPyodide } from "./pyodide.js";
onmessage = async ({ data: code }) => {
  const python = await loadPyodide();
  if (code) python.unpackArchive(await (await fetch("../python/program.zip")).arrayBuffer(), "zip");
  postMessage(python.runPython(code || "1"));
};
"""
IN_BARE_WORKER = """(code) => new Promise((resolve) => {
  const worker = new Worker("bare/worker.js", { type: "module" });
  worker.onmessage = ({ data }) => (worker.terminate(), resolve(data));
  worker.postMessage(code);
})"""
# Plays a person's first legal moves against three experts, and gives the longest wait between two timers.
WHOLE_GAME = """() => new Promise((resolve) => {
  let last = performance.now(), longest = 0;
  setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }, 10);
  import("./static/js/net/service.js").then(({ follow }) => {
    const { id, token } = JSON.parse(localStorage["mexican-train:tables"]).value[0];
    let phase;
    const table = follow("table", id, { token, onMessage({ type, number, you, ...state }) {
      if (type !== "state") return;
      phase = state.table?.phase ?? phase;
      if (phase === "finished") resolve(longest);
      else if (you.moves.length) table.send({ type: "move", id: 1, number, moves: you.moves.slice(0, 1) });
      else if (phase === "between_rounds") table.send({ type: "ready", id: 1, number });
    } });
  });
})"""
NEW_GAME = """async () => {
  const { ask } = await import("./static/js/net/service.js");
  const seats = [{ name: "Ann" }, ...Array(3).fill({ bot: "expert" })];
  const made = await ask("new_table", { seats, options: { is_private: true, pace: "instant" }, start: true });
  (await import("./static/js/kept/tokens.js")).tableTokens.keep(made.table, made.token);
  return made.table;
}"""


class Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass


@contextmanager
def hosted(site: Path) -> Iterator[str]:
    """The site, with Pyodide as npm has it beside it in bare/."""
    with TemporaryDirectory() as temporary:
        folder = Path(shutil.copytree(site, Path(temporary) / "site"))
        (bare := folder / "bare").mkdir()
        fetch_runtime(bare)
        (bare / "pyodide.mjs").rename(bare / "pyodide.js")
        (bare / "worker.js").write_bytes(BARE_WORKER)
        (bare / "index.html").write_text('<!doctype html><base href="../">')
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=str(folder))) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            yield f"http://127.0.0.1:{server.server_port}/"
            server.shutdown()


def starts(context: BrowserContext) -> dict[str, float]:
    """Each in a new tab, from before it is opened."""
    seconds: dict[str, float] = {}

    def lap(name: str) -> None:
        seconds[name] = time.perf_counter() - began

    with context.new_page() as page:
        began = time.perf_counter()
        page.goto("bare/")
        page.evaluate(IN_BARE_WORKER, "")
        lap("a bare Pyodide has started")
    with context.new_page() as page:
        began = time.perf_counter()
        page.goto("./", wait_until="commit")
        page.get_by_role("button", name="Play now").wait_for()
        lap("the first page is drawn")
        page.get_by_role("button", name="Play now").click()
        page.get_by_role("group", name="Your tiles").wait_for()
        lap("Play now has dealt a hand")
        address = page.url
    with context.new_page() as page:
        began = time.perf_counter()
        page.goto(address, wait_until="commit")
        page.get_by_role("group", name="Your tiles").wait_for()
        lap("a reopened game shows")
    return seconds


def compare_experts(page: Page) -> None:
    page.goto("bare/")
    native: dict[str, Any] = {}
    exec(THINKING, native)
    own, own_seconds = json.loads(native["result"])
    choices, seconds = json.loads(page.evaluate(IN_BARE_WORKER, THINKING))
    same = sum(one == other for one, other in zip(own, choices, strict=False))
    print(f"The expert takes {seconds / own_seconds:.2f} times its native time.")
    print(f"{same} of its {len(own)} moves are the same.")


def whole_game(browser: Browser, page: Page) -> None:
    page.goto("./")
    page.goto(f"table?id={page.evaluate(NEW_GAME)}")
    page.get_by_role("group", name="Your tiles").wait_for()
    print(
        f"In 13 rounds against three experts, the page's longest pause is {page.evaluate(WHOLE_GAME):.0f} ms."
    )
    print(f"The tab then holds {tab_memory(browser)}.")
    page.wait_for_timeout(20_000)  # The game took seconds, and the browser has yet to collect its garbage.
    print(f"After 20 idle seconds it holds {tab_memory(browser)}.")


def tab_memory(browser: Browser) -> str:
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    tabs = [psutil.Process(each["id"]).memory_full_info() for each in found if each["type"] == "renderer"]
    tab = max(tabs, key=lambda memory: memory.rss)
    return f"{tab.uss / 1e6:.0f} MB of its own, and {tab.rss / 1e6:.0f} MB resident"


def main(site: Path) -> None:
    size = sum(len(gzip.compress(file.read_bytes())) for file in site.rglob("*") if file.is_file())
    print(f"The site is {size / 1e6:.2f} MB, with each file gzipped.")
    with hosted(site) as url, sync_playwright() as playwright:
        chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(
            executable_path=chromium, args=["--disable-background-networking"]
        )
        context = browser.new_context(base_url=url, viewport={"width": 390, "height": 844})
        context.set_default_timeout(120_000)
        with context.new_page() as page:
            page.goto("./")
            page.get_by_text("Ready without a connection").wait_for()
        runs = [starts(context) for _ in range(STARTS)]
        for name in runs[0]:
            ratio = median(run[name] / run["a bare Pyodide has started"] for run in runs)
            print(f"{median(run[name] for run in runs):5.2f} s, {ratio:.2f} times: {name}")
        with context.new_page() as page:
            compare_experts(page)
        with context.new_page() as page:
            whole_game(browser, page)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
