"""What each preset is called, and who it is for."""

from collections.abc import Mapping
from typing import NamedTuple


class Billing(NamedTuple):
    title: str
    blurb: str


BILLINGS: Mapping[str, Billing] = {
    "classic": Billing("Classic", "The printed rules: an opening chain, and a round for every double."),
    "quick": Billing("Quick", "One round, and one tile on your first turn."),
    "chicken-foot": Billing(
        "Chicken foot", "Doubles need three tiles, so trains branch. The double blank costs 50."
    ),
    "boxed": Billing("Boxed set", "Like many box leaflets: no opening chain, and few limits on a play."),
    "club": Billing("Club", "The highest double held is the engine, and you answer your own doubles."),
    "campground": Billing(
        "Campground", "Hunt for the engine, open with no chain, and answer your own doubles."
    ),
}
