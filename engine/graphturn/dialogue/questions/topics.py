"""Which words of a question name the entity that it starts from."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity
from graphturn.core.text import fold
from graphturn.query.view import KnowledgeView
from graphturn.understand.linking.references import Reference
from graphturn.understand.mentions.spans import Span
from graphturn.understand.parsing import POSSESSIVE_PRONOUNS, is_number_in_limit, singulars, with_numbers
from graphturn.understand.requests import Request

_LONGEST_VALUE, _MOST_VALUES = 4, 3
_PLAIN = LEXICON.function_words | LEXICON.question_words | LEXICON.prepositions


def topic_places(request: Request) -> list[int]:
    """Places of the references that may be the topic: pronouns and people before values, the speaker last."""

    def rank(place: int) -> tuple[bool, ...]:
        one = request.references[place]
        return not one.links, all(e.datatype for e in one.entities), one.span.kind != "person", one.span.is_name

    places = [
        place
        for place in sorted(range(len(request.references)), key=rank)
        if not is_number_in_limit(request, place) and not _points_within(request, place)
    ]
    return [place for place in places if not request.references[place].span.is_speaker] or places


def _points_within(request: Request, place: int) -> bool:
    """As in "where did Ann learn her craft" and "which fair has food as its theme"."""
    own = request.references[place]
    if own.span.form not in ("pronoun", "description") or own.span.is_speaker:
        return False
    before = request.words[: request.words.index(place)]
    names = [one for word in before if isinstance(word, int) and (one := request.references[word]).span.is_name]
    if any(one.links and set(own.entities) <= set(one.entities) for one in names):
        return True
    asks_which = len(before) > 2 and before[0] in ("which", "what") and before[1] not in _PLAIN
    acts = asks_which and before[2] not in ("do", "does", "did", "is", "are", "was", "were")
    return acts and own.span.text.lower() in POSSESSIVE_PRONOUNS


def with_value_as_topic(request: Request, knowledge: KnowledgeView) -> Iterator[Request]:
    """Readings of a question that links nothing, about a value that its everyday words spell: "steel tanks", "12".

    The tagger looks for names. It misses such a value, or takes the words around it for a part of it.
    """
    for place in topic_places(request):
        one = request.references[place]
        if not one.span.is_speaker and (not one.span.is_name or not _everyday(one.span.text)):
            return
    words = [
        part
        for word in request.words
        for part in ([word] if isinstance(word, str) else fold(request.references[word].span.text))
    ]
    words, found = with_numbers(words), 0
    for length in range(_LONGEST_VALUE, 0, -1):
        for first in range(len(words) - length + 1):
            said = words[first : first + length]
            values = [] if _is_no_value(words, first, said) else _values_named(said, knowledge)
            if values and found < _MOST_VALUES:
                found += 1
                topic = Reference(Span(" ".join(said), -1, -1)).settled(values[:1])
                yield replace(request, words=(*words[:first], 0, *words[first + length :]), references=(topic,))


def _values_named(said: Sequence[str], knowledge: KnowledgeView) -> list[Entity]:
    """Not what has a name and facts of its own: an unknown title may hold a known one."""
    spellings = [" ".join([*said[:-1], last]) for last in (said[-1], *singulars(said[-1]))]
    named = [one for spelling in spellings for one in knowledge.named(spelling)]
    return [one for one in named if not one.name[0].isupper() or not knowledge.facts(one)]


def _everyday(text: str) -> bool:
    return text == text.lower() and all(word in _PLAIN or lemmas(word) or word[0].isdigit() for word in fold(text))


def _is_no_value(words: Sequence[str], first: int, said: Sequence[str]) -> bool:
    """Nor is the noun of "which films" one."""
    return _PLAIN.issuperset(said) or (first > 0 and words[first - 1] in ("which", "what", "who", "many"))
