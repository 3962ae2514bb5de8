"""The shorter ways in which people say a name."""

import re
from functools import lru_cache

from graphturn.core.english import as_said
from graphturn.core.lexicon import LEXICON
from graphturn.core.text import fold, squash
from graphturn.understand.claims.vocabulary import WORDS
from graphturn_loaders.julian import day_named

MOST_WORDS = 14
AMOUNTS = {"thousand": 10**3, "million": 10**6, "billion": 10**9}
_QUALIFIER = re.compile(r"(\([^()]*\)|#\d+)$")


def short_name(name: str) -> str:
    """Without what tells it from a namesake: "Poison Ivy (Suspense Film)"."""
    while (shorter := _QUALIFIER.sub("", name).rstrip()) and shorter != name:
        name = shorter
    return as_said(name)


@lru_cache(maxsize=20_000)
def short_forms(name: str, datatype: str | None) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Squashed: the forms that any entity of this name answers to, and those that a person does."""
    if datatype in ("date", "datetime"):
        day = day_named(name if datatype == "date" else name[:10])
        month, days = day.strftime("%B").lower(), [f"{day.day}{end}" for end in ("", "st", "nd", "rd", "th", "thof")]
        starts = ("", month, *(one + month for one in days), *(month + one for one in days))
        return tuple(f"{start}{day.year}" for start in starts), ()
    if datatype == "integer":
        return tuple(
            squash([f"{int(name) / size:.10g}", word]) for word, size in AMOUNTS.items() if int(name) >= size
        ), ()
    words = fold(short_name(name[:200]))
    if not 0 < len(words) <= MOST_WORDS:
        return (), ()
    forms = [squash(words), *WORDS.synonyms.get(" ".join(words).removesuffix(" film"), ())]
    if len(words) < 4 and not datatype:
        forms += [forms[0] + "s", forms[0].removesuffix("y") + "ies"]
    if forms[0].endswith("ism"):
        forms += [forms[0][:-1] + "t", forms[0][:-1] + "ts"]
    if len(words) > 1 and words[0] in LEXICON.articles and name[0].isupper():
        forms.append(squash(words[1:]))
    if len(words) > 1 and words[-1] in WORDS.droppable:
        forms.append(squash(words[:-1]))
    return tuple(forms), (squash(words[:1]), squash(words[-1:])) if 1 < len(words) < 5 else ()
