"""A walk through every page, for a reader of any language. Each stop is handed to `look`."""

import json

import polib
from playwright.sync_api import expect

from mexican_train.record import write_record
from tests.browser.test_lesson import client_beside
from tests.browser.test_review import COMPILING_MS, SLIP
from tests.server.client import INSTANT, Client, join, new_table

ANN, BO = "Анна", "Борис"
# With an opening chain, the bot could go out before the tour has had a turn.
TWO_SHORT_ROUNDS = {"switches": {"highest": 6, "hand_size": 3, "rounds": 2, "opening": "single"}}
# Makes the next tap of a round, told by the look of the screen alone.
TAP = """(ends) => {
  const label = document.querySelector(".actions .primary")?.textContent;
  if (ends.some((end) => label?.startsWith(end))) return "over";
  if (document.querySelector(".dock[data-busy=true], .undo")) return null;
  const targets = [".actions .primary", "[data-train].is-place", ".slot.is-playable"];
  const target = targets.map((each) => document.querySelector(each)).find(Boolean);
  target?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  return target && "tapped";
}"""


class Tour:
    def __init__(self, site, page, catalogue, look):
        self.site = site
        self.page = page
        self._look = look
        entries = polib.pofile(str(catalogue))
        self.words = {entry.msgid: entry.msgstr for entry in entries if not entry.msgctxt}
        self.keep("preferences", {"pace": "fast"})

    def keep(self, name, value):
        text = json.dumps(json.dumps({"version": 1, "value": value}))
        self.page.add_init_script(f"localStorage['mexican-train:{name}'] ??= {text}")

    def look(self, stop, once=None):
        if once:
            expect(self.page.locator(once).filter(visible=True).first).to_be_visible(
                timeout=COMPILING_MS if once == ".flag" else None
            )
        self._look(stop)

    def control(self, english):
        controls = self.page.locator("button, a, summary, label").filter(visible=True)
        text = self.words[english]
        # Unlike `get_by_text`, this finds a control that has a line of small print after its own words.
        worded = self.page.locator(f"text={json.dumps(text, ensure_ascii=False)}")
        named = worded.or_(self.page.get_by_label(text, exact=True))
        return controls.and_(named).or_(controls.filter(has=named)).last

    def tap(self, english, once=None):
        self.page.keyboard.press("Shift")  # A test is quick enough to pass for a double tap.
        self.control(english).click()
        self.look(english, once)

    def peek(self, english, once):
        self.tap(english, once)
        self.tap("Close")

    def upload(self, content):
        self.page.locator("[type=file]").set_input_files({"name": "1", "mimeType": "", "buffer": content})

    def sit(self, table, token):
        self.keep("tables", [{"id": table, "token": token}])
        self.page.goto(f"table?id={table}")

    def first_page(self):
        self.page.goto("./")
        self.look("first page", ".play-now")
        self.tap("More")
        self.peek("Save or restore", "dialog button:not(.icon-button)")
        self.peek("Play with friends", "dialog input")
        self.tap("Choose players and rules", "dialog input")
        self.tap("Change the rules", "dialog [type=radio]")

    def rules(self):
        self.page.goto("rules")
        self.look("how to play", "article, section")
        self.page.goto("./")
        self.tap("More")
        self.tap("House rules", "[type=radio]")
        self.page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
        self.look("every house rule")

    def lesson(self):
        self.page.goto("./")
        self.page.get_by_role("button", name=self.words["Learn to play"]).click()
        self.look("lesson", ".lesson")
        self.tap("Start the lesson", ".slot.is-playable")
        self.page.locator(".slot:not(.is-playable)").first.click()
        self.look("a wrong tap", "mark")
        client_beside(self.site, self.page).do("set_options", options=INSTANT)
        self.play_round(lambda: self.look("a turn"))

    def game(self):
        table, token = new_table(self.site, seats=[{"name": ANN}], rules=TWO_SHORT_ROUNDS, options=INSTANT)
        bo = Client(self.site, table, join(self.site, table, BO))
        self.sit(table, token)
        self.look("lobby", ".seat-name")
        bo.do("leave")
        self.tap("Add a bot", ".seat-name >> nth=1")
        self.tap("Start the game", ".slot")
        Client(self.site, table, join(self.site, table, BO)).do("chat", text=BO)
        self.peek("Log", ".panel-body *")
        self.page.get_by_role("button", name=self.words["Chat"]).click()
        self.look("chat", ".panel-body *")
        self.tap("Close")
        for panel in ("Rules", "People"):
            self.tap("Menu", ".panel select")
            self.peek(panel, f".panel-{panel.lower()} .panel-body * *")
        self.play_round()
        self.peek("See the deal", ".dealt")
        self.tap("Next round", ".slot")
        self.play_round()
        self.peek("Scores", ".panel-scores table")
        self.page.goto("games")
        self.look("my games", "li a")
        self.tap("Daily deals", ".calendar button")
        self.tap("Progress", "svg[role=img]")
        self.page.goto(f"tv?id={table}")
        self.look("TV", "table")

    def play_round(self, each_tap=lambda: None):
        ends = [self.words[end] for end in ("Next round", "Play again", "Play a short game")]
        while self.page.wait_for_function(TAP, arg=ends, polling=30).json_value() != "over":
            each_tap()
        self.look("results", ".results")

    def review(self):
        self.page.goto("review")
        self.upload(write_record(SLIP.renamed([ANN, BO])).encode())
        self.look("review", ".flag")
        self.page.locator(".flag").click()
        self.tap("You chose")

    def best_train(self):
        self.page.goto("train")
        self.tap("Type or paste a hand", "textarea")
        self.page.locator("textarea").fill("12-5 5-0 3-3")
        self.tap("Use these tiles", f"[aria-label='{self.words['Left over']}']")

    def score_pad(self):
        self.page.goto("score")
        self.look("a new sheet", ".pad-rules summary small:not(:empty)")
        self.tap("Set and scoring")
        for seat, name in enumerate((ANN, BO), 1):
            label = self.words["Player {number}"].format(number=seat)
            self.page.get_by_label(label, exact=True).fill(name)
        self.tap("Start the sheet", ".pad-grid")
        self.tap("Enter scores", "dialog input")
        self.page.keyboard.type("0\n31\n")
        self.look("a round's scores", ".pad-grid tfoot :text('31')")
        self.tap("Standings")
        self.tap("Menu", ".pad-menu")
        self.peek("Let others follow", "dialog input")
        for part in ("Players: join, leave, rename", "Title and rules"):
            self.tap("Menu", ".pad-menu")
            self.peek(part, "dialog .stack button")
        self.tap("Menu", ".pad-menu")
        with self.page.expect_download() as download:
            self.tap("Download as CSV")
        self.page.goto("score")
        self.upload(download.value.path().read_bytes())
        self.look("import", "table [type=checkbox]")

    def club(self):
        self.page.goto("club")
        self.page.get_by_label(self.words["The club’s name"]).fill("Клуб")
        self.page.get_by_label(self.words["Its people, one on each line"]).fill(f"{ANN}\n{BO}")
        self.tap("Start the club")
        self.tap("Tick everyone", ":checked[type=checkbox]")
        self.tap("Draw the tables", "[role=group] bdi")
        self.tap("Type the totals", "dialog input")
        for name, total in ((ANN, "5"), (BO, "31")):
            self.page.get_by_role("textbox", name=name, exact=True).fill(total)
        self.tap("Count this game", "tbody bdi")
        self.peek("Add a finished game", "dialog button")
        self.tap("Menu", "dialog")
        self.peek("Name, ranking and rules", "dialog input")
        self.tap("People")


PARTS = [
    Tour.first_page,
    Tour.rules,
    Tour.lesson,
    Tour.game,
    Tour.review,
    Tour.best_train,
    Tour.score_pad,
    Tour.club,
]
