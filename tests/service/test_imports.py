import subprocess
import sys

# A browser has no threads either, but asyncio itself imports that module.
ABSENT = "numba numpy pydantic pydantic_core orjson starlette sqlite3 multiprocessing segno openpyxl"
GAME = f"""
import sys, threading
sys.modules.update(dict.fromkeys({ABSENT!r}.split()))
threading.Thread.start = None

from tests.service.client import PLAIN, Client, new_table, play_round
from tests.service.doors import JsonDoor

door = JsonDoor()
ann = Client(door, *new_table(door, seats=[{{}}, {{"bot": "planner"}}], rules=PLAIN, start=True))
play_round(ann)
sheet = door.ask("sheet", **door.ask("new_sheet", names=["Ann", "Bo"]))
print(ann["table"]["phase"], len(sheet["rows"]), "questions" in door.ask("rules_form"))
"""


def test_the_service_plays_and_keeps_score_without_the_libraries_that_a_browser_lacks(pytestconfig):
    ran = subprocess.run(
        [sys.executable, "-c", GAME], capture_output=True, text=True, cwd=pytestconfig.rootpath
    )
    assert (ran.stdout, ran.stderr) == ("finished 13 True\n", "")
