from contextlib import closing

from playwright.sync_api import expect

from mexican_train import read_record
from tests.browser.player import NEXT_STEP, TARGETS, Player
from tests.browser.relay import Relay
from tests.browser.waiting import sees
from tests.server.client import Client, call, join, new_table
from tests.serving import Server

DOWN = "No connection"
# Six tiles each, one a turn with no chain: the round outlasts the three mishaps.
RULES = {"preset": "quick", "switches": {"highest": 9, "hand_size": 6}}


def play_until(players, is_done):
    """Whoever's screen asks for something does it."""

    def has_step():
        return is_done() or any(player.page.evaluate(NEXT_STEP) in TARGETS for player in players)

    while not is_done():
        sees(players[0].page, lambda: bool(has_step()))
        for player in players:
            if (step := player.page.evaluate(NEXT_STEP)) in TARGETS:
                player.page.locator(TARGETS[step]).first.tap()


def test_three_browsers_and_a_bot_play_a_round_through_a_reload_a_drop_and_a_restart(
    open_page, expected_errors, tmp_path
):
    expected_errors += ["WebSocket connection", "net::ERR_"]
    with Server(tmp_path / "data") as server, closing(Relay(server)) as relay:
        table, token = new_table(server, seats=[{"name": "Ann"}, {"bot": "planner"}], rules=RULES)
        tokens = [token, join(server, table, "Bo"), join(server, table, "Cy")]
        with closing(Client(server, table, token)) as host:
            host.do("deal")
        urls = [f"{server.url}/", f"{server.url}/", relay.url]
        players = [Player(open_page(base_url=url), table, t) for url, t in zip(urls, tokens, strict=True)]
        _, bo, cy = players

        watcher = Client(server, table)

        def now():
            return watcher.caught_up()["round"]

        def play_a_turn():
            turn = now()["turn_number"]
            play_until(players, lambda: (round := now())["turn_number"] > turn or round["result"])

        play_a_turn()
        bo.page.reload()
        expect(bo.hand).to_be_visible()
        play_a_turn()

        relay.cut()
        expect(cy.page.get_by_text(DOWN)).to_be_visible()
        play_until(players[:2], lambda: (round := now())["turn"] == 3 or round["result"])
        relay.mend()
        expect(cy.page.get_by_text(DOWN)).to_be_hidden()
        play_a_turn()

        server.kill()
        for player in players:
            expect(player.page.get_by_text(DOWN)).to_be_visible()
        server.start()
        for player in players:
            expect(player.page.get_by_text(DOWN)).to_be_hidden()
        play_until(players, lambda: all(player.page.evaluate(NEXT_STEP) == "rest" for player in players))

        game = read_record(call(server, f"/api/tables/{table}/record").text)
        assert game.is_over
        for player, seat in zip(players, (0, 2, 3), strict=True):
            winners = ["you" if winner == seat else game.names[winner] for winner in game.winners()]
            for name in winners:
                expect(player.status).to_contain_text(name, ignore_case=True)
            player.page.close()  # It has asked for the round's luck, which a server that stops may refuse.
