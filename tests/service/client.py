"""A plain client of docs/protocol.md, at any front door."""

import json
from itertools import count

INSTANT = {"pace": "instant"}
# One short round in which nobody can go out at once, whatever the deal.
PLAIN = {"switches": {"opening": "single", "rounds": 1}}


def new_table(door, **fields):
    made = door.ask("new_table", **{"seats": [{"name": "Ann"}], "options": INSTANT, **fields})
    assert "table" in made, made
    return made["table"], made["token"]


def join(door, table, name):
    return door.ask("join", table=table, name=name)["token"]


def pair(door, rules=PLAIN, deal=True, **fields):
    """Seats Ann, the host, and Bo at a new table, and deals unless told not to."""
    table, token = new_table(door, rules=rules, **fields)
    ann, bo = Client(door, table, token), Client(door, table, join(door, table, "Bo"))
    if deal:
        ann.do("deal")
    return ann.caught_up(), bo.caught_up()


class Client:
    def __init__(self, door, table, token=None, **hello):
        self.table = table
        self.token = token
        self.state = {}
        self.log = []
        self.heard = []
        self._ids = count(1)
        self.socket = door.connect("table", table, token, **hello)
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
