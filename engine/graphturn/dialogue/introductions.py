"""Who a speaker says that they are. Only a whole name, plainly their own, makes them someone in the graph."""

import re
from collections.abc import Sequence
from dataclasses import replace

from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity, Link
from graphturn.core.shipped import shipped_yaml
from graphturn.core.text import expanded, fold, squash
from graphturn.query.view import KnowledgeView
from graphturn.understand.linking.references import Reference

GUEST = "guest"

_FILE = shipped_yaml("common/introductions.yaml")
_MINE, _THEIRS_BEFORE, _THEIRS_AFTER, _ENDED, _ELSEWHERE = (
    re.compile(expanded(_FILE[name], _FILE["parts"]))
    for name in ("mine", "theirs_before", "theirs_after", "ended", "elsewhere")
)
_STOP = re.compile(r"[,.;:!?(]+(?:\s|$)|\s[-–—(]+|[–—]")
_WORDS_BEFORE = 12


def speaker_of(given: Reference | None) -> Entity | None:
    """Who a spoken name is; None while that is in doubt."""
    if given is None or given.doubtful or given.near or len(given.links) > 1:
        return None
    if given.links:
        return given.entities[0]
    name = given.span.text
    return Entity(" ".join(fold(name)), name.title() if name.islower() else name, "person", scheme=GUEST)


def vetted(given: Reference, text: str, knowledge: KnowledgeView, request_starts: Sequence[int] = ()) -> Reference:
    """The linker's reading of the speaker's name, as far as it may be acted on.

    What is left `doubtful` gets "Are you ...?" or, where nobody fits, the question for a name.
    """
    span, given = given.span, replace(given, fallbacks=() if given.doubtful else given.entities)
    if span.start < 0:
        return replace(given, doubtful=bool(given.links))
    before = "".join(f"{word} " for word in _tokens(text[: span.start])[-_WORDS_BEFORE:])
    said, rest = fold(span.text), text[span.end :]
    is_mine = bool(_MINE.fullmatch(before))
    is_possessive = "'s" in said or re.match(r"['’]s?(?!\w)", rest) is not None
    if is_possessive or (
        not is_mine if _THEIRS_BEFORE.fullmatch(before) else not before and _THEIRS_AFTER.match(" ".join(_tokens(rest)))
    ):
        return Reference(span, doubtful=True, fallbacks=given.fallbacks)
    bearers = knowledge.bearers(_without_titles(said))
    if len(bearers) == 1 and is_mine and _is_complete(bearers[0], given, text, knowledge, request_starts):
        return given.settled(bearers)
    guesses = tuple(Link(entity, 1 / len(bearers)) for entity in knowledge.visible(bearers)) or given.links
    return replace(given, links=guesses, doubtful=bool(guesses))


def as_plain_name(given: Reference) -> Reference:
    """A name that turns out not to be the speaker's, with the links that any other name would have."""
    linked = replace(given.settled(given.fallbacks), several=False) if given.fallbacks else given
    return replace(linked, span=replace(given.span, form="name"))


def _is_complete(
    person: Entity, given: Reference, text: str, knowledge: KnowledgeView, request_starts: Sequence[int]
) -> bool:
    """Whether the name ends where it was taken to, and nothing after it points to a namesake."""
    end = given.span.end
    after = " ".join(_tokens(text[end:]))
    for fact in knowledge.as_seen_by(person).facts(person):
        if own := " ".join(_tokens(fact.object.name)):
            after = f" {after} ".replace(f" {own} ", " @own ").strip()
    if text[end : end + 1] in ("-", "?") and text[end : end + 2] != "- ":
        return False
    goes_on = any(start >= end and not fold(text[end:start]) for start in request_starts)
    is_affiliation = re.match(r"(?:, )?(?:from|of|with|at|for)\b", after)
    return bool(_ENDED.match(after) or (goes_on and not is_affiliation)) and not _ELSEWHERE.search(after)


def _tokens(text: str) -> list[str]:
    clauses = [[squash([word]) or word for word in fold(clause)] for clause in _STOP.split(text)]
    return [word for clause in clauses for word in (*clause, ",")][:-1]


def _without_titles(words: Sequence[str]) -> Sequence[str]:
    return words[1:] if len(words) > 1 and words[0] in LEXICON.honorifics else words
