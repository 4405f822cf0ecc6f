"""The server as a front door for the service's test client."""

import json
from contextlib import ExitStack

import httpx
from websockets.sync.client import connect

from tests.service.client import INSTANT, PLAIN, Client, join, new_table, on_turn, play_round

__all__ = ["INSTANT", "PLAIN", "Client", "join", "new_table", "on_turn", "play_round"]

sockets = ExitStack()  # Closed after every test.
_http = httpx.Client(trust_env=False, timeout=30, limits=httpx.Limits(max_keepalive_connections=0))


def call(server, path, body=None, token=None, **headers):
    if token:
        headers["Authorization"] = f"Bearer {token}"
    return _http.request("GET" if body is None else "POST", server.url + path, json=body, headers=headers)


def open_socket(server, id, kind="table", **options):
    url = f"ws://127.0.0.1:{server.port}/api/{'tables' if kind == 'table' else f'follow/{kind}'}/{id}/socket"
    return sockets.enter_context(
        connect(url, **{"proxy": None, "max_queue": None, "close_timeout": 1, **options})
    )


class ServerDoor:
    """For a class with a `url` and a `port`."""

    def ask(self, name, /, token=None, file=None, language="en", **fields):
        headers = {"Accept-Language": language} | ({"Authorization": f"Bearer {token}"} if token else {})
        sent = {"json": fields} if file is None else {"content": file, "params": {"with": json.dumps(fields)}}
        answer = _http.post(f"{self.url}/api/ask/{name}", headers=headers, **sent)
        return (
            answer.json()
            if answer.headers.get("content-type") == "application/json"
            else answer.content or None
        )

    def connect(self, kind, id, token=None, **hello):
        socket = open_socket(self, id, kind)
        socket.send(json.dumps({"type": "hello", "token": token, **hello}))
        return socket
