"""The pages' types in protocol.js fit what a server sends, with no key missing and none to spare."""

import json
import subprocess
from pathlib import Path

from tests.server.client import PLAIN, Client, call, join, new_table, on_turn, play_round

ROOT = Path(__file__).parents[2]
PROTOCOL = ROOT / "src/mexican_train/web/js/protocol.js"
TYPES = {key: f'State["{key}"]' for key in ("number", "table", "game", "round", "you", "chat", "waited_ms")}


def heard_in_a_game(server):
    table, token = new_table(server, rules=PLAIN)
    ann, bo = Client(server, table, token), Client(server, table, join(server, table, "Bo"))
    bo.do("chat", text="Hello")
    ann.do("deal")
    mover = ann
    while not mover["you"]["can_take_back"]:
        (mover := on_turn(ann, bo)).play()
    mover.do("take_back")
    bo.do("leave")
    play_round(ann)
    return [json.loads(text) for text in ann.heard], call(server, f"/api/tables/{table}").json()


def test_the_pages_types_fit_what_a_server_sends(shared_server, tmp_path):
    messages, summary = heard_in_a_game(shared_server)
    typed = [("Summary", summary)]
    for state in (message for message in messages if message.pop("type") == "state"):
        typed.append(('State["log"]["events"]', state.pop("log", {}).get("events", [])))
        typed += [(TYPES[key], section) for key, section in state.items()]
    source = tmp_path / "sent.ts"
    lines = {f"({json.dumps(value)}) satisfies {name};" for name, value in typed}
    header = f"import type {{ State, Summary }} from {json.dumps(PROTOCOL.as_posix())};"
    source.write_text("\n".join([header, *lines]), encoding="utf-8")
    flags = ["--noEmit", "--strict", "--allowJs", "--skipLibCheck", "--lib", "es2015"]
    tsc = ["node", ROOT / "node_modules/typescript/bin/tsc", *flags, source]
    checked = subprocess.run(tsc, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert checked.returncode == 0, checked.stdout + checked.stderr
