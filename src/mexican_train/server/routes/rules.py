"""The rules in plain words, for the pages that choose and explain them."""

from dataclasses import asdict
from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field, StrictBool, StrictInt, StrictStr

from ...manual import form
from ...manual.draft import Draft
from ...manual.length import game_length
from ...manual.sheet import Section, differences, rule_sheet
from ...rules import RulesError
from ...rules.moves import MOST_PLAYERS
from ..refusals import RefusedError
from ..services import ServicesDep

router = APIRouter(prefix="/api/rules")


class Asked(BaseModel):
    preset: StrictStr = "classic"
    switches: dict[str, StrictStr | StrictBool | StrictInt | None] = {}
    players: int = Field(4, ge=2, le=MOST_PLAYERS)
    bots: int = Field(0, ge=0, le=MOST_PLAYERS)

    def choice(self) -> Draft:
        try:
            return Draft(self.preset, self.switches)
        except RulesError as error:
            raise RefusedError("illegal", str(error)) from None


@router.post("/sheet")
async def sheet(asked: Asked, request: Request, services: ServicesDep) -> dict[str, Any]:
    """Rules that do not suit this many players get a `remedy`, and all else describes that."""
    choice, players = asked.choice(), asked.players
    nearest = choice.nearest(players)
    rules = nearest.rules(players)
    remedy = {
        "reason": form.what_is_wrong(choice, players),
        "changes": form.what_changes(choice, nearest, players),
        "leads_to": asdict(nearest),
    }
    return {
        "title": form.title(choice, players),
        "remedy": None if nearest == choice else remedy,
        "differences": [difference._asdict() for difference in differences(rules)],
        "length": game_length(rules, people=max(players - asked.bots, 0)),
        "sections": [_section(section) for section in rule_sheet(rules)],
        "site": services.link(request, ""),
        "is_reachable": services.is_reachable(request),
    }


# Not async: it tries out every answer, which is too long to keep the tables waiting.
@router.post("/form")
def questions(asked: Asked) -> dict[str, Any]:
    choice = asked.choice().nearest(asked.players)
    return {
        "presets": [asdict(offer) for offer in form.preset_offers(choice, asked.players)],
        "questions": [asdict(question) for question in form.questions(choice, asked.players)],
    }


def _section(section: Section) -> dict[str, Any]:
    picture = section.picture
    return {
        "title": section.title,
        "lines": [line._asdict() for line in section.lines],
        "picture": picture
        and {
            "caption": picture.caption,
            "tiles": [str(tile) for tile in picture.tiles],
            "toes": [str(tile) for tile in picture.toes],
            "is_train": picture.is_train,
            "has_marker": picture.has_marker,
        },
    }
