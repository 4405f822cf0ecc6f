"""A client that joins a table on a server and plays its heaviest tile, as docs/protocol.md describes.

Choose "Play with friends" in the browser, give this the lobby's link, and start the game:

    python examples/take_a_seat.py "http://127.0.0.1:8642/table?id=..."

It knows no rules, and imports nothing from the package: the server sends the legal moves.
"""

import argparse
import json
import re
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.parse import parse_qs, quote, urljoin, urlsplit
from urllib.request import Request, urlopen

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

State = dict[str, Any]


def join(table: str, name: str) -> str:
    body = json.dumps({"name": name}).encode()
    try:
        with urlopen(
            Request(f"{table}/join", body, {"Content-Type": "application/json"}), timeout=30
        ) as answer:
            return str(json.load(answer)["token"])
    except HTTPError as error:
        is_ours = error.headers.get_content_type() == "application/json"
        sys.exit(json.load(error)["reason"] if is_ours else f"{table}: {error}")
    except OSError as error:
        sys.exit(f"The server cannot be reached: {error}")


def weight(move: str) -> int:
    play = re.match(r"(\d+)-(\d+)@", move)
    return int(play[1]) + int(play[2]) if play else -1


def next_request(state: State) -> dict[str, Any] | None:
    you, table = state["you"], state["table"]
    if table["take_back"]:
        is_asked = you["member"] in table["take_back"]["waiting_for"]
        return {"type": "answer_take_back", "agree": True} if is_asked else None
    if you["moves"]:
        return {"type": "move", "moves": [max(you["moves"], key=weight)]}
    is_ready = any(member["is_ready"] for member in table["members"] if member["id"] == you["member"])
    return {"type": "ready"} if table["phase"] == "between_rounds" and you["seats"] and not is_ready else None


def play(socket: ClientConnection, token: str) -> State:
    """Until the game ends. One request at a time, each with the number of the latest state."""
    socket.send(json.dumps({"type": "hello", "token": token}))
    state: State = {}
    asked = answered = 0
    while True:
        message = json.loads(socket.recv())
        if message["type"] == "closed":
            sys.exit(message["reason"])
        if message["type"] == "state":
            state |= message  # A section that is missing has not changed.
        elif message.get("id") == asked:
            answered = asked
            if message["type"] == "refused":
                time.sleep(0.5)  # Too quick, or the table has moved on: look again.
        if state and state["table"]["phase"] == "finished":
            return state
        if state and answered == asked and (request := next_request(state)):
            asked += 1
            socket.send(json.dumps({**request, "id": asked, "number": state["number"]}))


def main() -> None:
    parser = argparse.ArgumentParser(description="Take a seat at a table, and play one game.")
    parser.add_argument("link", help="the table's link")
    parser.add_argument("--name", default="Robot")
    options = parser.parse_args()
    ids = parse_qs(urlsplit(options.link).query).get("id")
    if not ids or not options.link.startswith(("http://", "https://")):
        parser.error("a table's link looks like http://127.0.0.1:8642/table?id=...")
    table = urljoin(options.link, f"api/tables/{quote(ids[0])}")
    token = join(table, options.name)
    print("Joined. Waiting for the game.", flush=True)
    while True:
        try:
            with connect(f"ws{table.removeprefix('http')}/socket") as socket:
                state = play(socket, token)
            break
        except (OSError, WebSocketException):
            time.sleep(2)  # The seat is kept, even through a restart of the server.
    for seat, total in zip(state["table"]["seats"], state["game"]["totals"], strict=True):
        print(f"{seat['name']}: {total}")


if __name__ == "__main__":
    main()
