"""The machine's own instructions for sets held as bit masks, and for copying."""

from collections.abc import Callable
from typing import Any, cast

from numba import types
from numba.core import cgutils
from numba.extending import intrinsic


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typed(typing_context: Any, mask: Any) -> Any:
        return types.int64(types.int64), lambda _, builder, __, values: emit(builder, values[0])

    return cast(Callable[[int], int], intrinsic(typed))


# The first two need a mask that is not empty.
lowest = _instruction(lambda builder, mask: builder.cttz(mask, cgutils.true_bit))
highest = _instruction(lambda builder, mask: builder.xor(builder.ctlz(mask, cgutils.true_bit), mask.type(63)))
count = _instruction(lambda builder, mask: builder.ctpop(mask))


def _copy_bytes(typing_context: Any, target: Any, source: Any, size: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        cgutils.raw_memcpy(builder, values[0], values[1], values[2], 1)  # type: ignore[no-untyped-call]

    return types.void(target, source, types.int64), emit


copy_bytes = cast(Callable[[object, object, int], None], intrinsic(_copy_bytes))
