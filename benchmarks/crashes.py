"""Kills servers, and PostgreSQL, at random moments during play, and checks that no move is lost or doubled.

    python benchmarks/crashes.py --kills 200
    python benchmarks/crashes.py --kills 200 --postgres --database-kills 20

Every other table has two bots. With --postgres there are two servers, and each table has people at both.
A player who is cut off goes to the other server and sends the last request again, as the pages do.
At the end the stored changes are compared with what the players were told, and replayed by the rules.
"""

import argparse
import asyncio
import json
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random
from secrets import token_hex
from typing import Any

from live_tables import ANSWER_SECONDS, SEATS, Postgres, Server, print_figures
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import WebSocketException

from mexican_train import Move, Round, Rules
from mexican_train.record.reading import deal_from

FAULTS = ("lost", "applied_twice", "refused_but_stored", "bot_moved_out_of_turn")


class Player:
    def __init__(self, table: str, token: str, servers: list[Server], tally: Counter[str]) -> None:
        """The first of the servers is this player's own."""
        self.state: dict[str, Any] = {"number": 0}
        self.accepted: dict[str, list[str]] = {}  # The moves of each request, by its key.
        self.is_leaving = False
        self._table, self._token, self._servers, self._tally = table, token, servers, tally
        self._request: dict[str, Any] | None = None
        self._rng = Random(token)

    async def play(self) -> None:
        while self._request or not self.is_leaving:
            server = next((each for each in self._servers if each.is_up), self._servers[0])
            with suppress(OSError, WebSocketException):
                async with await server.socket(self._table, self._token) as socket:
                    await self._receive(socket)
                    self._tally["sent_again"] += self._request is not None
                    await self._play_on(socket, is_home=server is self._servers[0])
            await asyncio.sleep(0.1)

    async def _play_on(self, socket: ClientConnection, is_home: bool) -> None:
        while self._request or not (self.is_leaving or (not is_home and self._servers[0].is_up)):
            self._request = self._request or self._next_request()
            if self._request is None:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._receive(socket), 0.5)
                continue
            await asyncio.sleep(self._rng.uniform(0, 0.15))
            await socket.send(json.dumps(self._request))
            while (answer := await self._receive(socket))["type"] == "state":
                pass
            if answer["type"] == "ok":
                self.accepted[self._request["key"]] = self._request.get("moves", [])
            elif answer["code"] in ("not_saved", "failed"):
                self._tally["refused_for_now"] += 1
                continue
            self._request = None

    async def _receive(self, socket: ClientConnection) -> Any:
        message = json.loads(await socket.recv())
        if message["type"] == "closed":
            raise ConnectionError
        if message["type"] == "state":
            self._tally["lost"] += (
                message["number"] < self.state["number"]
            )  # To show a move is to promise it.
            self.state |= message
        return message

    def _next_request(self) -> dict[str, Any] | None:
        request, you = {"number": self.state["number"], "key": token_hex(8)}, self.state["you"]
        if you["moves"]:
            return request | {"type": "move", "moves": [self._rng.choice(you["moves"])]}
        if self.state["table"]["phase"] != "playing" and you["member"] == self.state["table"]["host"]:
            return request | {"type": "deal"}
        return None


def check(changes: list[dict[str, Any]], players: list[Player], tally: Counter[str]) -> None:
    accepted = {key: moves for player in players for key, moves in player.accepted.items()}
    stored = [
        (key, facts.get("moves", []))
        for facts in changes
        if "game" not in facts  # A game's first change repeats the keys before it.
        for keys in facts.get("keys", {}).values()
        for key in keys
    ]
    by_key = dict(stored)
    tally["lost"] += sum(by_key.get(key) != moves for key, moves in accepted.items() if moves)
    tally["applied_twice"] += len(stored) - len(by_key)
    tally["refused_but_stored"] += len(by_key.keys() - accepted.keys())
    for facts in changes:
        if facts.get("game", {}).get("rules"):
            rules = Rules.from_switches("classic", SEATS, facts["game"]["rules"])
            bots = {at for at, seat in enumerate(facts["room"]["seats"]) if seat["bot"]}
        if "deal" in facts:
            round = Round.dealt(rules, deal_from(facts["deal"]), tuple("ABCD"))
        if "moves" in facts:
            is_a_bots = "keys" not in facts
            tally["bot_moves" if is_a_bots else "moves"] += len(facts["moves"])
            tally["applied_twice"] += facts["keep"] != len(round.moves)
            tally["bot_moved_out_of_turn"] += is_a_bots and round.turn not in bots
            for move in facts["moves"]:
                round = round.after(Move.parse(move))


async def seconds_until_all_go_on(tables: dict[str, list[Player]]) -> float:
    """Until every player has been shown two more changes, so at least one that was made since."""
    began_at = time.monotonic()
    goals = [max(player.state["number"] for player in players) + 2 for players in tables.values()]
    async with asyncio.timeout(3 * ANSWER_SECONDS):
        for goal, players in zip(goals, tables.values(), strict=True):
            while min(player.state["number"] for player in players) < goal:  # noqa: ASYNC110
                await asyncio.sleep(0.02)
    return time.monotonic() - began_at


async def crash(
    servers: list[Server], postgres: Postgres | None, options: argparse.Namespace
) -> dict[str, Any]:
    rng, tally = Random(options.seed), Counter(dict.fromkeys(FAULTS, 0))
    tables = {}
    for number in range(options.tables):
        id, tokens = servers[0].new_table(bots=2 * (number % 2))
        tables[id] = [
            Player(id, token, servers[:: -1 if (seat + number // 2) % 2 else 1], tally)
            for seat, token in enumerate(tokens)
        ]
    everyone = [player for players in tables.values() for player in players]
    playing = asyncio.gather(*(player.play() for player in everyone))
    await seconds_until_all_go_on(tables)

    victims = rng.sample(
        [True] * options.kills + [False] * options.database_kills, options.kills + options.database_kills
    )
    waits, stop_at = [], time.monotonic() + 60 * options.minutes
    for is_a_server in victims:
        await asyncio.sleep(rng.uniform(0.2, 0.6))
        victim = rng.choice(servers) if is_a_server or not postgres else postgres
        tally["kills" if is_a_server else "database_kills"] += 1
        await asyncio.to_thread(victim.kill)
        if is_a_server and postgres:
            waits.append(await seconds_until_all_go_on(tables))  # Before it is back.
        await asyncio.to_thread(victim.start)
        await seconds_until_all_go_on(tables)
        if time.monotonic() > stop_at:
            break

    for player in everyone:
        player.is_leaving = True
    await asyncio.wait_for(playing, ANSWER_SECONDS)
    for id, players in tables.items():
        check(list(servers[0].stored_changes(id).values()), players, tally)
    waits.sort()
    slowest = {"median_s": waits[len(waits) // 2], "slowest_s": waits[-1]} if waits else {}
    return {**tally, **{f"going_on_{name}": round(seconds, 2) for name, seconds in slowest.items()}}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--postgres", action="store_true", help="two servers on a temporary PostgreSQL")
    parser.add_argument("--database-kills", type=int, default=0)
    parser.add_argument("--tables", type=int, default=6)
    parser.add_argument("--minutes", type=float, default=30, help="kill no more after this long")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    if options.database_kills and not options.postgres:
        parser.error("--database-kills needs --postgres")
    with ExitStack() as running:
        folder = Path(running.enter_context(tempfile.TemporaryDirectory()))
        postgres = running.enter_context(Postgres(is_durable=True)) if options.postgres else None
        places: list[Path | str] = [postgres.url()] * 2 if postgres else [folder]
        servers = [running.enter_context(Server(place)) for place in places]
        figures = asyncio.run(crash(servers, postgres, options))
    print_figures(figures, options.json)
    sys.exit(any(figures[fault] for fault in FAULTS))


if __name__ == "__main__":
    main()
