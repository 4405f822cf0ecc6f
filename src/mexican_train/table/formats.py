"""A room and its chat as stored JSON. Each key is spelled out, so that renaming a field changes no format."""

from collections.abc import Mapping
from typing import Any

from .chat import ChatLine, Notice, Remark
from .room import FixedDeal, Handover, Knock, LastGame, Member, Options, Room, Seat, Subscription, TakeBack


def room_data(room: Room) -> dict[str, Any]:
    asked = room.take_back
    return {
        "members": [_member_data(member) for member in room.members],
        "seats": [_seat_data(seat) for seat in room.seats],
        "host": room.host,
        "members_ever": room.members_ever,
        "preset": room.preset,
        "switches": dict(room.switches),
        "options": options_data(room.options),
        "ready": list(room.ready),
        "stepped_out": list(room.stepped_out),
        "latecomers": list(room.latecomers),
        "is_lesson": room.is_lesson,
        "fixed_deal": fixed_deal_data(room.fixed_deal),
        "rules_name": room.rules_name,
        "knocks": [{"number": k.number, "member": k.member, "token_hash": k.token_hash} for k in room.knocks],
        "last_game": last_game_data(room.last_game),
        "is_closed": room.is_closed,
        "owes_games": room.owes_games,
        "untold": list(room.untold),
        "take_back": asked
        and {"seat": asked.seat, "move_count": asked.move_count, "waiting_for": list(asked.waiting_for)},
    }


def room_from(data: Mapping[str, Any]) -> Room:
    asked, fixed, last = data["take_back"], data.get("fixed_deal"), data.get("last_game")
    swap = fixed and fixed.get("swap")
    return Room(
        members=tuple(map(_member_from, data["members"])),
        seats=tuple(map(_seat_from, data["seats"])),
        host=data["host"],
        members_ever=data["members_ever"],
        preset=data["preset"],
        switches=data["switches"],
        options=options_from(data["options"]),
        ready=tuple(data["ready"]),
        stepped_out=tuple(data["stepped_out"]),
        latecomers=tuple(data.get("latecomers", ())),
        is_lesson=data.get("is_lesson", False),
        fixed_deal=fixed
        and FixedDeal(
            fixed["day"], fixed["move_count"], fixed["first_score"], swap and (swap["seat"], swap["score"])
        ),
        take_back=asked and TakeBack(asked["seat"], asked["move_count"], tuple(asked["waiting_for"])),
        rules_name=data.get("rules_name", ""),
        knocks=tuple(Knock(k["number"], k["member"], k["token_hash"]) for k in data.get("knocks", ())),
        last_game=last
        and LastGame(last["number"], tuple(last["names"]), tuple(last["totals"]), tuple(last["winners"])),
        is_closed=data.get("is_closed", False),
        owes_games=data.get("owes_games", False),
        untold=tuple(data.get("untold", ())),
    )


def last_game_data(last: LastGame | None) -> dict[str, Any] | None:
    """The protocol has the same keys."""
    if last is None:
        return None
    return {"number": last.number, "names": last.names, "totals": last.totals, "winners": last.winners}


def fixed_deal_data(fixed: FixedDeal | None) -> dict[str, Any] | None:
    """The protocol has the same keys."""
    if fixed is None:
        return None
    swap = {"swap": {"seat": fixed.swap[0], "score": fixed.swap[1]}} if fixed.swap else {}
    return {"day": fixed.day, "move_count": fixed.move_count, "first_score": fixed.first_score, **swap}


def options_data(options: Options) -> dict[str, Any]:
    """The protocol has the same keys."""
    return {
        "is_private": options.is_private,
        "pace": options.pace,
        "hints": options.hints,
        "timer_seconds": options.timer_seconds,
        "timer_moves": options.timer_moves,
        "auto_forced": options.auto_forced,
    }


def options_from(data: Mapping[str, Any]) -> Options:
    return Options(
        data["is_private"],
        data["pace"],
        data["hints"],
        data["timer_seconds"],
        data["timer_moves"],
        data.get("auto_forced", False),
    )


def line_data(line: ChatLine) -> dict[str, Any]:
    if isinstance(line, Notice):
        return {"number": line.number, "kind": line.kind, "name": line.name, "other": line.other}
    return {"number": line.number, "member": line.member, "name": line.name, "text": line.text}


def line_from(data: Mapping[str, Any]) -> ChatLine:
    if "kind" in data:
        return Notice(data["number"], data["kind"], data["name"], data["other"])
    return Remark(data["number"], data["member"], data["name"], data["text"])


def _seat_data(seat: Seat) -> dict[str, Any]:
    data = {"name": seat.name, "member": seat.member, "bot": seat.bot, "has_left": seat.has_left}
    handovers = [{"token_hash": h.token_hash, "by": h.by, "to": h.to} for h in seat.handovers]
    return data | ({"handovers": handovers} if handovers else {})


def _seat_from(data: Mapping[str, Any]) -> Seat:
    handovers = tuple(Handover(h["token_hash"], h["by"], h["to"]) for h in data.get("handovers", ()))
    return Seat(data["name"], data["member"], data["bot"], data.get("has_left", False), handovers)


def _member_data(member: Member) -> dict[str, Any]:
    data: dict[str, Any] = {"id": member.id, "name": member.name, "token_hash": member.token_hash}
    if s := member.subscription:
        data["push"] = {
            "endpoint": s.endpoint,
            "p256dh": s.p256dh,
            "auth": s.auth,
            "language": s.language,
            "site": s.site,
        }
    return data


def _member_from(data: Mapping[str, Any]) -> Member:
    s = data.get("push")
    subscription = s and Subscription(s["endpoint"], s["p256dh"], s["auth"], s["language"], s["site"])
    return Member(data["id"], data["name"], data["token_hash"], subscription)
