"""Ways into the app that do not depend on a deal."""

from tests.browser.player import Player

ASK = """async ([name, fields, token, text]) => {
  const { ask } = await import("./static/js/net/service.js");
  const file = text === null ? undefined : new Blob([text]);
  return ask(name, fields, { token, file }).catch(({ code, message }) => ({ code, reason: message }));
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def ask(page, name, token=None, file=None, **fields):
    return page.evaluate(ASK, [name, fields, token, file])


def short_game(page, bot="planner", **switches):
    """Ann against a bot or, with None, against Bo on the same device."""
    made = ask(
        page,
        "new_table",
        seats=[{"name": "Ann"}, {"bot": bot} if bot else {"name": "Bo"}],
        rules={"preset": "quick", "switches": {"highest": 6, "hand_size": 4, **switches}},
        options={"is_private": True, "pace": "instant"},
        start=True,
    )
    return made["table"], made["token"]


def open_game(page, table, token):
    return Player(page, table, token).page
