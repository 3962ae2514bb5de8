"""A date of the Julian calendar is named as history gives it, and has the value of that very day."""

from datetime import date

MARK = " (Julian calendar)"


def day_named(name: str) -> date:
    """Of an ISO date, perhaps with `MARK`. A `date` is Gregorian, so the Julian 1582-10-05 is 15 October."""
    if not name.endswith(MARK):
        return date.fromisoformat(name)
    year, month, day = map(int, name.removesuffix(MARK).split("-"))
    in_a_like_year = date(2001 if year % 4 else 2000, month, day)
    days_before = 365 * (year - 1) + (year - 1) // 4
    return date.fromordinal(days_before + in_a_like_year.timetuple().tm_yday - 2)  # its year 1 began two days earlier
