"""What each preset is called, and who it is for."""

from collections.abc import Mapping
from typing import NamedTuple

from ..words import Message, msg, msg_in


class PresetText(NamedTuple):
    title: Message
    blurb: Message


PRESET_TEXTS: Mapping[str, PresetText] = {
    "classic": PresetText(
        msg_in("name of a set of rules", "Classic"),
        msg("The printed rules: an opening chain, and a round for every double."),
    ),
    "quick": PresetText(
        msg_in("name of a set of rules", "Quick"), msg("One round, and one tile on your first turn.")
    ),
    "chicken-foot": PresetText(
        msg_in("name of a set of rules", "Chicken foot"),
        msg("Doubles need three tiles, so trains branch. The double blank costs 50."),
    ),
    "boxed": PresetText(
        msg_in("name of a set of rules", "Boxed set"),
        msg("Like many box leaflets: no opening chain, and few limits on a play."),
    ),
    "club": PresetText(
        msg_in("name of a set of rules", "Club"),
        msg("The highest double held is the engine, and you answer your own doubles."),
    ),
    "campground": PresetText(
        msg_in("name of a set of rules", "Campground"),
        msg("Hunt for the engine, open with no chain, and answer your own doubles."),
    ),
}
