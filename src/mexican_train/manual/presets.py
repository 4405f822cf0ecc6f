"""What each preset is called, and who it is for."""

from collections.abc import Mapping
from typing import NamedTuple

from ..words import Message, msg, msg_in


class Billing(NamedTuple):
    title: Message
    blurb: Message


BILLINGS: Mapping[str, Billing] = {
    "classic": Billing(
        msg_in("name of a set of rules", "Classic"),
        msg("The printed rules: an opening chain, and a round for every double."),
    ),
    "quick": Billing(
        msg_in("name of a set of rules", "Quick"), msg("One round, and one tile on your first turn.")
    ),
    "chicken-foot": Billing(
        msg_in("name of a set of rules", "Chicken foot"),
        msg("Doubles need three tiles, so trains branch. The double blank costs 50."),
    ),
    "boxed": Billing(
        msg_in("name of a set of rules", "Boxed set"),
        msg("Like many box leaflets: no opening chain, and few limits on a play."),
    ),
    "club": Billing(
        msg_in("name of a set of rules", "Club"),
        msg("The highest double held is the engine, and you answer your own doubles."),
    ),
    "campground": Billing(
        msg_in("name of a set of rules", "Campground"),
        msg("Hunt for the engine, open with no chain, and answer your own doubles."),
    ),
}
