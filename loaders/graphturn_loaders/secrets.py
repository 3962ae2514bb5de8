"""Columns of passwords, keys and the like, which anyone who talks to the engine could ask for."""

import re
from collections.abc import Collection

from graphturn_loaders.headings import letters, relation_name, role_of
from graphturn_loaders.personnel import is_personnel, names_people

# Each is matched against a heading's words, parted by single spaces.
_FORM = (
    r"(?: ?(?:hash(?:ed)?|salt|digest|enc(?:rypted)?|plain|clear|text|value|code|number|no|key|hint|md5|sha\d*|\d))*"
)
_SECRET = re.compile(
    r"(?:.*(?:pass ?(?:word|code|phrase|key)|passw(?:or)?[dt]|kennwort|passord|l[oö]senord|wachtwoord|contrase[nñ]a)s?"
    r"|(?:.* )?(?:pwd|pw ?hash|pass ?hash|senha|mot de passe|cv[vc]2?|t?otp(?: seed)?|connection ?string"
    r"|(?:api|secret|private|credentials?|access|auth|ssh|encryption|signing"
    r"|licen[cs]e|recovery|session|wi ?fi|wpa) ?keys?"
    r"|(?:api|access|auth|oauth|refresh|bearer|session|reset|secret|security|id) ?tokens?"
    r"|(?:api|app|client|shared|oauth|t?otp|mfa|2fa|jwt|webhook) ?secrets?"
    r"|(?:access|door|alarm|security|recovery|backup|unlock|safe) ?codes?"
    rf"|(?:security|secret) ?answers?|(?:seed|recovery) ?phrase)){_FORM}"
)
_MAY_BE_SECRET = re.compile(rf"(?:.* )?(?:pin|token|secret|jwt){_FORM}|pw|pass")
_FLAG = re.compile("yes|no|true|false|y|n|0|1", re.IGNORECASE)
_PLAIN = re.compile(r"\d{1,3}|[A-Z]{1,4}\d{0,2}|[A-Z][a-z]+(?: [A-Za-z]+)*")  # a chip's pin, a coin's symbol, a word
_LOGIN = re.compile(r"[\d:]")
_POSTAL, _INDIAN_POSTCODE = re.compile("city|state|district"), re.compile(r"[1-9]\d\d ?\d{3}")
_ASIDE = re.compile(r"\(.*\)|\[.*\]")


def names_a_secret(heading: str) -> bool:
    return bool(_SECRET.fullmatch(_words(heading)))


def holds_secrets(heading: str, cells: Collection[str], headings: Collection[str], title: str) -> bool:
    """`headings` and `title` are the table's. A pin or a token is a secret if it is a person's, or looks like one."""
    words = _words(heading)
    if cells and all(map(_FLAG.fullmatch, cells)):  # as under "Has password"
        return False
    if words in ("pin code", "pincode") and any(_POSTAL.search(letters(other)) for other in headings):
        return not all(map(_INDIAN_POSTCODE.fullmatch, cells))
    if words in ("credential", "credentials"):  # they may be degrees
        return any(map(_LOGIN.search, cells))
    if _MAY_BE_SECRET.fullmatch(words) and (_is_of_people(headings, title) or not all(map(_PLAIN.fullmatch, cells))):
        return True
    return bool(_SECRET.fullmatch(words))


def _is_of_people(headings: Collection[str], title: str) -> bool:
    roles = set(map(role_of, headings))
    is_staff = is_personnel(headings) or any(map(names_people, [title, *headings]))
    return is_staff or not roles.isdisjoint(("first", "last", "email", "office"))


def _words(heading: str) -> str:
    parts = re.findall(r"[^\W_]+", _ASIDE.sub("", heading[-100:]))
    return " ".join(map(relation_name, parts))
