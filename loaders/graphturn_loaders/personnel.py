"""Whether a table is about people, by the headings that only a list of people has."""

import re
from collections.abc import Iterable

from graphturn_loaders.headings import letters, role_of

_PEOPLE = re.compile(
    "(?:employee|emp|staff|personnel|people|person|worker|colleague|associate|contractor|volunteer|intern|user|"
    "applicant|patient|nurse|doctor)s?(?:full)?(?:name|id|number|no|nr|code)?"
    "|(?:legal|birth)name|payroll|salaries|roster|hr"
)
_LIST = re.compile(r"list|directory|export|data|records?|\d")
# One of these is enough.
_PRIVATE = re.compile(
    r"(?!average|avg|mean|median|total|min|max).*(?:salary|wage(?!r)|gehalt|salaire|salario|payrate|hourlyrate).*|ssn"
    r"|(?:(?:annual|monthly|hourly|base|gross|net|basic)?(?:pay|compensation)|lønn?|lon)(?:usd|eur|gbp|nok)?"
    r"|(?:home|private|personal|residential)(?:address|street|phone|tel|mobile|e?mail).*"
    r"|.*(?:socialsecurity|nationalinsurance|nationalid|passport|emergencycontact|nextofkin|maritalstatus|sickdays).*"
    r"|(?:hire|hiring|joining|termination)date|(?:dateof|date)(?:hired?|joining)|hired(?:on)?"
)
# A ship has a manager and a horse a birthday, so it takes two of these.
_PERSONAL = re.compile(
    "dob|birthday|birthdate|dateofbirth|(?:line)?manager|supervisor|reportsto|startdate|address|iban|bankaccount|"
    "jobtitle|department|dept|username|login|password"
)


def names_people(heading: str) -> bool:
    """As "Employee no.", "Username" and a file called staff-list-2027 do."""
    word = _LIST.sub("", letters(heading[:60]))
    return role_of(word) == "person" or bool(_PEOPLE.fullmatch(word))


def is_personnel(headings: Iterable[str]) -> bool:
    words = [letters(heading[:60]) for heading in headings]
    return any(map(_PRIVATE.fullmatch, words)) or sum(bool(_PERSONAL.fullmatch(word)) for word in words) > 1
