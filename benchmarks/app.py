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
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import psutil
from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from mexican_train.device.building.runtime import fetch_runtime

STARTS = 3
BARE = "a bare Pyodide has started"
RECORD = Path("tests/frozen/record.json")
# Each address, and what shows that its screen can be used.
LATER_SCREENS = {
    "./": ".play-now",
    "games": "main h2",
    "score": ".pad-rules summary small:not(:empty)",
    "train": "main select",
    "rules": "main section",
    "club": "main textarea",
    "review": "[type=file]",
}
FORGET_GAMES = """async () => {
  const { list, remove } = await import("./static/js/device/documents.js");
  for (const { kind, id } of await list()) await remove(kind, id);
  localStorage.clear();
}"""
WITH_NO_BOTS = """localStorage["mexican-train:set-up"] = '{"version": 1, "value": {"others": ["Bo"]}}'"""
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
  import("./static/js/net/client.js").then(({ openDocument }) => {
    const { id, token } = JSON.parse(localStorage["mexican-train:tables"]).value[0];
    let latest;
    const { request } = openDocument("table", id, token, ({ state }) => {
      if (!state || state.number === latest) return;
      const { you, table } = ((latest = state.number), state);
      if (table.phase === "finished") resolve(longest);
      else if (you.moves.length) request("move", { moves: you.moves.slice(0, 1) }).catch(() => {});
      else if (table.phase === "between_rounds") request("ready").catch(() => {});
    });
  });
})"""
# Taps whatever the game asks for. True once the service has answered a move.
FIRST_MOVE = """() => {
  const isSent = localStorage["mexican-train:unsent-scores"]?.includes("moves");
  if (window.isAnswered || isSent) return window.isAnswered;
  const targets = [".uncover", ".actions .primary", "[data-train].is-place", ".slot.is-playable"];
  targets.map((each) => document.querySelector(each)).find(Boolean)?.click();
}"""
HEAR_ANSWERS = """window.Worker = class extends Worker {
  constructor(...all) {
    super(...all);
    this.addEventListener("message", ({ data }) => {
      // A chain's preview is answered too, but only a change's answer has a number.
      if (/^{"type": "ok", "id": \\d+, "number"/.test(data.text)) window.isAnswered = true;
    });
  }
};"""
GO = """async (to) => (await import("./static/js/shell/navigation.js")).go(to)"""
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


@contextmanager
def slowed(browser: Browser, times: int) -> Iterator[None]:
    """Stops the tabs' processes for most of each 20 ms, since Chromium's own throttle spares workers."""
    session, ended = browser.new_browser_cdp_session(), threading.Event()
    tabs = []
    for each in session.send("SystemInfo.getProcessInfo")["processInfo"]:
        with suppress(psutil.NoSuchProcess):  # A tab that has just been closed.
            tabs += [psutil.Process(each["id"])] if each["type"] == "renderer" else []

    def brake() -> None:
        while not ended.is_set():
            for act, share in ((psutil.Process.suspend, times - 1), (psutil.Process.resume, 1)):
                for tab in tabs:
                    with suppress(psutil.NoSuchProcess):
                        act(tab)
                time.sleep(0.02 * share / times)

    thread = threading.Thread(target=brake if times > 1 else None)
    thread.start()
    try:
        yield
    finally:
        ended.set()
        thread.join()


def starts(browser: Browser, context: BrowserContext, times: int) -> dict[str, float]:
    """Each start is in a new tab. A later screen is timed from its tap."""
    seconds: dict[str, float] = {}

    @contextmanager
    def new_tab() -> Iterator[Page]:
        with context.new_page() as page:
            page.goto("bare/")  # So that the tab's process is there to be slowed.
            with slowed(browser, times):
                yield page

    @contextmanager
    def timed(name: str) -> Iterator[None]:
        began = time.perf_counter()
        yield
        seconds[name] = time.perf_counter() - began

    def first_move(page: Page) -> None:
        page.goto("./", wait_until="commit")
        page.locator(".play-now").dispatch_event("click")
        page.wait_for_function(FIRST_MOVE, polling=30)

    def first_score(page: Page) -> None:
        for seat, name in enumerate(("Ann", "Bo"), 1):
            page.get_by_label(f"Player {seat}", exact=True).fill(name)
        page.get_by_role("button", name="Start the sheet").dispatch_event("click")
        page.keyboard.press("Shift")  # Or the next tap would pass for a double one.
        page.get_by_role("button", name="Enter scores").dispatch_event("click")
        page.locator("dialog input:focus").fill("31")
        page.keyboard.press("Enter")
        page.wait_for_function("() => document.querySelector('.pad-grid tfoot td').textContent === '31'")
        page.wait_for_function("() => !document.querySelector('.is-pending')")

    with new_tab() as page, timed(BARE):
        page.goto("bare/")
        page.evaluate(IN_BARE_WORKER, "")
    with new_tab() as page, timed("from a cold start, a score is accepted"):
        page.goto("score", wait_until="commit")
        first_score(page)
    with new_tab() as page:
        page.evaluate(WITH_NO_BOTS)
        with timed("from a cold start, a move is accepted, with no bot to wait for"):
            first_move(page)
        page.evaluate(FORGET_GAMES)
    with new_tab() as page:
        with timed("from a cold start, a move is accepted, after the bots' turns"):
            first_move(page)
        for address, sign in LATER_SCREENS.items():
            with timed(f"later, the screen {address}"):
                page.evaluate(GO, address)
                page.wait_for_function("(sign) => document.querySelector(sign)", arg=sign)
        with timed("later, a review's first view"):
            page.locator("[type=file]").set_input_files(RECORD)
            page.wait_for_function("() => document.querySelector('[data-train]')")
        page.evaluate(FORGET_GAMES)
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
    page.evaluate(GO, f"table?id={page.evaluate(NEW_GAME)}")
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
    first = [file for file in site.rglob("*") if file.is_file() and file.parent != site / "static/photo"]
    size = sum(len(gzip.compress(file.read_bytes())) for file in first)
    print(f"The first download is {size / 1e6:.2f} MB, with each file gzipped.")
    with hosted(site) as url, sync_playwright() as playwright:
        chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(
            executable_path=chromium, args=["--disable-background-networking"]
        )
        context = browser.new_context(base_url=url, viewport={"width": 390, "height": 844})
        context.set_default_timeout(40_000)
        context.add_init_script(HEAR_ANSWERS)
        with context.new_page() as page:
            page.goto("./")
            page.get_by_text("Ready without a connection").wait_for()
        for times in (1, 4):
            print(f"Slowed {times} times:" if times > 1 else "At full speed:")
            runs = [starts(browser, context, times) for _ in range(STARTS)]
            for name in runs[0]:
                ratio = median(run[name] / run[BARE] for run in runs)
                print(f"{median(run[name] for run in runs):6.2f} s, {ratio:.2f} times: {name}")
        with context.new_page() as page:
            compare_experts(page)
        with context.new_page() as page:
            whole_game(browser, page)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
