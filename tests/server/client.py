"""A plain client of docs/protocol.md."""

import json
from contextlib import ExitStack
from itertools import count

import httpx
from websockets.sync.client import connect

INSTANT = {"pace": "instant"}
# One short round in which nobody can go out at once, whatever the deal.
PLAIN = {"switches": {"opening": "single", "rounds": 1}}

sockets = ExitStack()  # Closed after every test.
_http = httpx.Client(trust_env=False, timeout=30, limits=httpx.Limits(max_keepalive_connections=0))


def call(server, path, body=None, token=None, **headers):
    if token:
        headers["Authorization"] = f"Bearer {token}"
    return _http.request("GET" if body is None else "POST", server.url + path, json=body, headers=headers)


def new_table(server, **body):
    made = call(server, "/api/tables", {"seats": [{"name": "Ann"}], "options": INSTANT, **body})
    assert made.status_code == 200, made.text
    return made.json()["table"], made.json()["token"]


def join(server, table, name):
    return call(server, f"/api/tables/{table}/join", {"name": name}).json()["token"]


def open_socket(server, table, **options):
    url = f"ws://127.0.0.1:{server.port}/api/tables/{table}/socket"
    return sockets.enter_context(
        connect(url, **{"proxy": None, "max_queue": None, "close_timeout": 1, **options})
    )


class Client:
    def __init__(self, server, table, token=None):
        self.table = table
        self.token = token
        self.state = {}
        self.log = []
        self.heard = []
        self._ids = count(1)
        self.socket = open_socket(server, table)
        self.socket.send(json.dumps({"type": "hello", "token": token}))
        self.first = self.receive()

    def __getitem__(self, section):
        return self.state[section]

    def receive(self):
        text = self.socket.recv(60)
        self.heard.append(text)
        message = json.loads(text)
        if message["type"] == "state":
            self.state |= message
            if "log" in message:
                self.log[message["log"]["from"] :] = message["log"]["events"]
        return message

    def until(self, condition):
        while not condition():
            self.receive()
        return self

    def next_of(self, *types):
        while (message := self.receive())["type"] not in types:
            pass
        return message

    def caught_up(self):
        self.do("ping")
        return self

    def ask(self, type, **keys):
        """The answer, whether ok or refused."""
        self.socket.send(json.dumps({"type": type, "id": next(self._ids), "number": self["number"], **keys}))
        return self.next_of("ok", "refused")

    def do(self, type, **keys):
        if type != "ping":
            self.caught_up()
        answer = self.ask(type, **keys)
        assert answer["type"] == "ok", answer
        return answer

    def refusal(self, type, **keys):
        answer = self.caught_up().ask(type, **keys)
        assert answer["type"] == "refused", answer
        return answer["code"], answer["reason"]

    def play(self):
        return self.do("move", moves=self.caught_up()["you"]["moves"][:1])

    def close(self):
        self.socket.close()


def on_turn(*clients):
    """The one whose move it is, or None once the round is over. Any bots are waited for."""
    while clients[0].caught_up()["table"]["phase"] == "playing":
        for client in clients:
            if client.caught_up()["you"]["moves"]:
                return client
    return None


def play_round(*clients):
    while client := on_turn(*clients):
        client.play()
    for client in clients:
        client.caught_up()
