"""Named sets of rules. What a preset does not name is as in `classic`."""

from collections.abc import Mapping
from dataclasses import dataclass, field

# (set, tiles each) for 2, 3, 4... players.
Deals = tuple[tuple[int, int], ...]

_CLASSIC_DEALS: Deals = (*[(9, 8)] * 2, *[(12, 12)] * 3, *[(12, 10)] * 2, *[(15, 11)] * 4, *[(18, 11)] * 2)


@dataclass(frozen=True)
class Preset:
    switches: Mapping[str, object] = field(default_factory=dict)
    deals: Deals = _CLASSIC_DEALS

    @property
    def most_players(self) -> int:
        return len(self.deals) + 1


def _double_12(*hand_sizes: int) -> Deals:
    return tuple((12, size) for size in hand_sizes)


_EASYGOING = {"mexican_start": "any_time", "drawn_tile": "any_train", "marker": "on_pass"}

PRESETS: Mapping[str, Preset] = {
    "classic": Preset(),
    "quick": Preset({"opening": "single", "rounds": 1}),
    "chicken-foot": Preset({"chicken_foot": "shared", "double_blank": 50}),
    "boxed": Preset(
        _EASYGOING | {"opening": "free", "starter": "rotates"}, _double_12(16, 15, 14, 12, 11, 10, 9)
    ),
    "club": Preset(
        _EASYGOING | {"engine": "highest_held", "starter": "engine_holder", "second_tile": "answer"},
        _double_12(15, 15, 15, 12, 12, 10, 10, 8, 8),
    ),
    "campground": Preset(
        _EASYGOING
        | {"engine": "hunted", "starter": "engine_holder", "opening": "free", "second_tile": "answer"},
        _double_12(16, 15, 14, 13, 12, 11, 10),
    ),
}
