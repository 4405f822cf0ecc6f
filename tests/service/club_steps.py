"""What a club's organiser does, through any front door."""

from uuid import uuid4

NIGHT = "2026-12-29"
EIGHT = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]


class Organiser:
    """Everyone has come, and a game is one round."""

    def __init__(self, door, names=EIGHT, **settings):
        self.door = door
        self.made = door.ask("new_club", name="Tuesdays", names=names, **{"rules": {"rounds": 1}} | settings)
        self.change("tick", night=NIGHT, people=[person["id"] for person in self.state["people"]])

    @property
    def state(self):
        return self.ask("club")

    def ask(self, request, **fields):
        return self.door.ask(request, **self.made | fields)

    def change(self, request, **fields):
        """The new state, or the refusal."""
        return self.ask(f"club_{request}", **{"id": uuid4().hex} | fields)

    def id(self, name):
        return next(person["id"] for person in self.state["people"] if person["name"] == name)

    def draw(self, table_size=4, draw=1, **fields):
        return self.change("draw", **{"night": NIGHT} | fields, draw=draw, table_size=table_size)

    def tables(self, draw=1):
        """Each table's names, by its id."""
        state = self.state
        names = {person["id"]: person["name"] for person in state["people"]}
        games = [game for game in state["night"]["games"] if game["draw"] == draw]
        return {game["id"]: [names[id] for id in game["people"]] for game in games}

    def count(self, totals, night=NIGHT, **fields):
        lines = [{"name": name, "total": total} for name, total in totals.items()]
        return self.change("count_totals", night=night, totals=lines, **fields)

    def season(self, key="games"):
        return {line["name"]: line[key] for line in self.state["season"]["standings"]}


def edit(door, sheet, **edit):
    return door.ask("edit_sheet", **sheet, id=uuid4().hex, edit=edit)


def write_round(door, sheet, scores):
    for seat, score in enumerate(scores):
        state = edit(door, sheet, type="score", round="12-12", seat=seat, score=score)
    return state


def finished_sheet(door, totals):
    sheet = door.ask("new_sheet", names=list(totals), rules={"rounds": 1})
    write_round(door, sheet, totals.values())
    return sheet
