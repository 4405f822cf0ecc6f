import asyncio
from unittest.mock import AsyncMock

from mexican_train.bots.expert import warm_up
from mexican_train.service import InlineWorkers
from mexican_train.service.tables import live
from mexican_train.table import advice
from mexican_train.words import verbatim
from tests.service.client import on_turn, pair


def test_a_hint_is_a_legal_choice_with_a_reason_for_the_one_who_asked(door, monkeypatch):
    warm_up()  # Compiled here, the kernel cannot outlast the client's patience.
    both = pair(door, rules={"switches": {"rounds": 1, "highest": 12, "hand_size": 30}})
    mover = on_turn(*both)
    [other] = set(both) - {mover}
    assert other.refusal("hint") == ("illegal", "Hints are for your own turn.")
    number = mover["number"]

    hint = mover.do("hint")
    assert hint["moves"][0] in mover["you"]["moves"]
    assert hint["reason"][0].isupper() and hint["reason"].endswith(".")
    monkeypatch.setattr(InlineWorkers, "expert_effort", AsyncMock(return_value=0.001))  # As when very busy.
    assert mover.do("hint") | {"id": hint["id"]} == hint
    assert mover.caught_up()["number"] == number
    assert not any(hint["reason"] in text for text in other.caught_up().heard)
    mover.do("move", moves=hint["moves"])


def test_the_table_is_told_while_a_fresh_server_gets_the_expert_ready(door, monkeypatch):
    async def compiling(_):
        await asyncio.sleep(0.05)
        return 1.0

    monkeypatch.setattr(InlineWorkers, "expert_effort", compiling)
    monkeypatch.setattr(live, "_UNTOLD_WAIT_SECONDS", 0)
    monkeypatch.setattr(advice, "hint", lambda view: (view.legal_moves()[:1], "It fits."))
    mover = on_turn(*pair(door, rules={"switches": {"rounds": 1, "highest": 12, "hand_size": 30}}))
    status = mover["you"]["status"]
    mover.do("hint")
    assert any(f"can take half a minute. {status}" in text for text in mover.heard)
    assert mover.caught_up()["you"]["status"] == status


def test_the_wait_for_the_expert_is_told_until_the_last_ends_and_hides_no_warning(door, monkeypatch):
    async def compiling(_):
        await asyncio.sleep(waits.pop())
        return 1.0

    waits = [0.01, 0.2]
    monkeypatch.setattr(InlineWorkers, "expert_effort", compiling)
    monkeypatch.setattr(live, "_UNTOLD_WAIT_SECONDS", 0)
    on_turn(*pair(door))
    [table] = door.service.all(live.LiveTable).in_memory.values()
    sent = []
    monkeypatch.setattr(live, "send_states", lambda *arguments: sent.append(str(arguments[-1])))
    table._warning = verbatim("Damaged.")

    async def both():
        await asyncio.gather(table.expert_effort(), table.expert_effort())

    asyncio.run(both())
    assert all(text.startswith("Damaged. The expert is getting ready.") for text in sent[:-1])
    assert len(sent) > 1 and sent[-1] == "Damaged."
