"""Which of the table's functions each request that changes it stands for."""

from ...table import Table, hosting, play, seating
from ...table.changes import Topic, require_fresh, with_key
from . import requests as asks
from .live import LiveTable

# What a request depends on, besides its sender's own earlier ones.
_TOPICS: dict[str, Topic] = {
    **dict.fromkeys(("move", "ready", "take_back", "deal", "reopen"), "play"),
    **dict.fromkeys(("sit", "remove_seat", "lend", "set_bot", "order_seats", "give_seat"), "seats"),
    "answer_take_back": "take_back",
}
_BY_SEAT = ("leave", "remove")  # Seats change their numbers in the lobby, and these cannot be undone.


def check_order(order: asks.AnyOrder, table: Table, member: int) -> None:
    table.room.member(member)  # They may have been removed while this waited in the queue.
    topic: Topic | None = (
        "seats" if getattr(order, "seat", None) is not None and order.type in _BY_SEAT else None
    )
    require_fresh(table, member, order.number, _TOPICS.get(order.type, topic))


def carried_out(order: asks.AnyOrder, table: Table, member: int, live: LiveTable) -> Table:
    if order.key in table.request_keys.get(member, ()):
        return table  # It was done, and only the answer was lost.
    check_order(order, table, member)
    after = _applied(order, table, member, live)
    return with_key(after, member, order.key) if order.key and after is not table else after


def _applied(order: asks.AnyOrder, table: Table, member: int, live: LiveTable) -> Table:
    match order:
        case asks.MakeMoves():
            return play.move(table, member, order.moves)
        case asks.Bare(type="ready"):
            return play.ready(table, member, live.audience.present)
        case asks.Bare(type="deal"):
            return play.deal(table, member)
        case asks.Bare(type="take_back"):
            return play.ask_take_back(table, member)
        case asks.AnswerTakeBack():
            return play.answer_take_back(table, member, order.agree)
        case asks.Chat():
            return seating.chat(table, member, order.text)
        case asks.Rename():
            return seating.rename(table, member, order.name, order.seat)
        case asks.AboutSeat(type="sit"):
            return seating.sit(table, member, order.seat)
        case asks.AddSeat():
            return seating.add_seat(table, member, order.name, order.bot)
        case asks.RemoveSeat():
            return seating.remove_seat(table, member, order.seat)
        case asks.BotForSeat(type="lend"):
            return seating.lend(table, member, order.seat, order.bot)
        case asks.AboutSeat(type="reclaim"):
            return seating.reclaim(table, member, order.seat)
        case asks.AboutSeat(type="leave"):
            return seating.leave(table, member, live.audience.present, order.seat)
        case asks.Bare(type="take_over"):
            return hosting.take_over(table, member, live.host_away_seconds())
        case asks.Bare(type="reopen"):
            return hosting.reopen(table, member)
        case asks.SetRules():
            return hosting.set_rules(table, member, order.preset, order.switches)
        case asks.SetOptions():
            return hosting.set_options(table, member, order.options.given())
        case asks.BotForSeat(type="set_bot"):
            return hosting.set_bot(table, member, order.seat, order.bot)
        case asks.OrderSeats():
            return hosting.order_seats(table, member, order.order)
        case asks.GiveSeat():
            return hosting.give_seat(table, member, order.seat, order.member, live.audience.present)
        case asks.Remove():
            return hosting.remove(table, member, order.member, order.seat)
        case asks.HandOn():
            return hosting.hand_on(table, member, order.member)
    raise AssertionError(f"{order.type} does not lead to another table")
