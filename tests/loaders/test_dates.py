from datetime import date

import pytest

from graphturn_loaders.dates import read_date


@pytest.mark.parametrize(
    ("text", "order", "expected"),
    [
        ("2027-03-04", "dmy", date(2027, 3, 4)),
        ("04.03.2027", None, date(2027, 3, 4)),
        ("25/03/2027", "mdy", date(2027, 3, 25)),
        ("3/25/49", "dmy", date(2049, 3, 25)),
        ("04-Mar-50", "mdy", date(1950, 3, 4)),
        ("Tues, 7th of Sept, 2027 00:00", None, date(2027, 9, 7)),
        *((text, "dmy", None) for text in ("32/01/27", "2027-25-03", "31/02/2027", "1.2.3", "March 2027", "Monday")),
        ("12 Marines 1957", None, None),
    ],
)
def test_a_date_is_read_as_written_and_nothing_is_guessed(text, order, expected):
    assert read_date(text, order, "here") == expected
