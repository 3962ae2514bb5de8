"""The time zone that a calendar's TZID means."""

import re
from contextlib import suppress
from datetime import tzinfo
from functools import cache, lru_cache
from zoneinfo import ZoneInfo, available_timezones


@lru_cache(maxsize=1000)
def zone_of(name: str, definition: str | None) -> tzinfo | None:
    """By the file's own definition, else by its IANA or Windows name, else by a city in the name.

    A name such as Europe/Oslo goes before its definition, which files cut down to the rules of a few years.
    """
    name = name.strip('" ')
    known = _names().get(name.strip("/").casefold())
    if definition and not (known and "/" in name) and (defined := _defined(definition)):
        return defined
    if known:
        return ZoneInfo(known)
    # "(UTC+01:00) Amsterdam, Berlin, Bern" is Outlook's, and "/mozilla.org/20050126_1/Europe/Oslo" Thunderbird's.
    for part in re.split(r"[,/:]|^\((?:UTC|GMT).*?\)", name):
        if known := _cities().get(part.strip().casefold().removesuffix(" time (us & canada)")):
            return ZoneInfo(known)
    return None


def _defined(definition: str) -> tzinfo | None:
    from icalendar import Timezone

    # A runaway rule in it would never end.
    if all(frequency == "YEARLY" for frequency in re.findall(r"FREQ=(\w+)", definition.upper())):
        with suppress(ValueError, KeyError, AssertionError, AttributeError, TypeError, IndexError):
            zone: tzinfo = Timezone.from_ical(definition).to_tz(lookup_tzid=False)  # type: ignore[attr-defined]
            return zone
    return None


@cache
def _names() -> dict[str, str]:
    from icalendar.timezone.windows_to_olson import WINDOWS_TO_OLSON

    zones = available_timezones()
    windows = {name.casefold(): zone for name, zone in WINDOWS_TO_OLSON.items() if zone in zones}
    return windows | {zone.casefold(): zone for zone in zones}


@cache
def _cities() -> dict[str, str]:
    regional = sorted(zone for zone in _names().values() if "/" in zone and not zone.startswith("Etc"))
    return {zone.rpartition("/")[2].replace("_", " ").casefold(): zone for zone in regional}
