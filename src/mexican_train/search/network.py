"""A small neural network: it reads a record of traits, and gives one number.

It has one hidden layer of rectified units. Its sums are made in a fixed order, so that every machine and
WebAssembly agree to the last bit.
"""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from ..kernel.layout import Array, array

UNITS = 16
MOST_TRAITS = 52


class Network:
    # Rows of a weight for each unit: the output's, the bias, and then one for each trait in turn.
    weights: Array = array("f4", (2 + MOST_TRAITS) * UNITS)


def _judge(typing_context: Any, network: Any, traits: Any) -> Any:
    """A row is one vector, which Numba would not make of so short a loop. Every trait must be a float32."""
    row = ir.VectorType(ir.FloatType(), UNITS)
    zeros, first_lane = row([0.0] * UNITS), ir.VectorType(ir.IntType(32), UNITS)([0] * UNITS)

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        def item(record: Any, kind: Any, index: int) -> Any:
            start = builder.bitcast(record, kind.as_pointer())
            return builder.load(cgutils.gep(builder, start, index), align=4)  # type: ignore[no-untyped-call]

        sums = [item(values[0], row, 1), zeros]  # Two, so that no addition waits for the one before.
        for index in range(len(traits.fields)):
            trait = builder.insert_element(zeros, item(values[1], row.element, index), ir.IntType(32)(0))
            in_every_lane = builder.shuffle_vector(trait, zeros, first_lane)
            product = builder.fmul(in_every_lane, item(values[0], row, 2 + index))
            sums[index % 2] = builder.fadd(sums[index % 2], product)
        total = builder.fadd(*sums)
        rectified = builder.select(builder.fcmp_ordered(">", total, zeros), total, zeros)
        products = builder.fmul(rectified, item(values[0], row, 0))
        terms = [builder.extract_element(products, ir.IntType(32)(unit)) for unit in range(UNITS)]
        while len(terms) > 1:
            terms = list(map(builder.fadd, terms[::2], terms[1::2]))
        return builder.fpext(terms[0], ir.DoubleType())

    return types.float64(network, traits), emit


judge = cast(Callable[[Network, object], float], intrinsic(_judge))
