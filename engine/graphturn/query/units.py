"""Converts between units. Pint is imported only when two differ, since that takes most of a second."""

from functools import cache, lru_cache
from typing import Any, NamedTuple

# Pint's names for the units that it would read otherwise. Money has none, since a rate of exchange is no constant.
_IN_PINT = {"km2": "km**2", "m2": "m**2", "°C": "degC", "°F": "degF", "KB": "kB", "pounds": "lb", "knots": "knot"}
_IN_PINT |= {"sq ft": "ft**2", "sq mi": "mi**2"}
_AS_WRITTEN = (
    "mm cm m km km/h mph ft miles hectares mg g kg lb t litres kW MW GW kWh MWh GWh min hours days weeks months years "
    "MB GB TB ms seconds acres inches yards ml cl oz cc W Hz kHz MHz GHz"
)


class Conversion(NamedTuple):
    factor: float
    offset: float = 0


@cache
def _registry() -> Any:
    import pint

    return pint.UnitRegistry()


@lru_cache(maxsize=1_000)
def conversion(unit: str, wanted: str) -> Conversion | None:
    """None if they measure different things. "Tons" are of several sizes, and "pounds" may be money."""
    if unit == wanted or {unit, wanted} == {"£", "pounds"}:
        return Conversion(1)
    names = [_IN_PINT.get(one) or (one if one in _AS_WRITTEN.split() else None) for one in (unit, wanted)]
    if None in names or not _registry().Quantity(1, names[0]).is_compatible_with(names[1]):
        return None
    zero, million = (_registry().Quantity(amount, names[0]).to(names[1]).magnitude for amount in (0, 1e6))
    return Conversion(float(f"{(million - zero) / 1e6:.15g}"), float(f"{zero:.13g}"))
