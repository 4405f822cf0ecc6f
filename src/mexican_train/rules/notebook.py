"""Pictures in notebooks. The rules draw nothing: `manual/svg.py` registers the drawings."""

from functools import singledispatch


@singledispatch
def svg(value: object) -> str | None:
    return None


class Pictured:
    __slots__ = ()

    def _repr_svg_(self) -> str | None:
        return svg(self)
