"""Other ways in which an example might have been said, and graphs on which it could not be answered."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from random import Random

from faker.providers.person.en_US import Provider as People

from graphturn.core.english import plural, stems
from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity
from graphturn.core.text import fold
from graphturn.training.grammar import pick_wording
from graphturn.training.mishearing import common_words
from graphturn.training.reading.examples import Example
from graphturn.training.reading.made_up import PHRASES
from graphturn.understand.reader.hearing import MOST_WORDS, Heard, Hit, words_of
from graphturn.understand.reader.outline import UNKNOWN, Item
from graphturn.understand.reader.reading import Said

_NAMES = list(People.last_names)
_SAYING_NOTHING = re.compile(
    "all|many|much|different|distinct|unique|various|other|available|current|existing|known|listed|whole|entire|overall|total|"
    "full|single|individual|particular|specific|certain|exact|actual|possible|same|average|mean|first|last|second|top|such"
)


@cache
def _words(part: str) -> list[str]:
    found = (word for word in common_words()[600:9000] if set(lemmas(word)) - {"ADV"} == {part})
    return [
        word
        for word in found
        if not _SAYING_NOTHING.fullmatch(word) and not word.endswith(("est", "er") if part == "ADJ" else ())
    ]


def _inserted(example: Example, place: int, phrase: str, *, is_unknown: bool = False) -> Example:
    """Before that word, or at the end."""
    heard, added = example.heard, words_of(phrase)
    if place < len(heard.words):
        text = f"{heard.text[: heard.words[place].start]}{phrase} {heard.text[heard.words[place].start :]}"
    else:
        text = f"{heard.text.rstrip('?.! ')} {phrase}"
    words = words_of(text)
    if len(words) != len(heard.words) + len(added) or len(words) > MOST_WORDS:
        return example

    def moved(index: int) -> int:
        return index + len(added) * (index >= place)

    hits = tuple(
        hit._replace(start=moved(hit.start), end=moved(hit.end - 1) + 1)
        for hit in heard.hits
        if not hit.start < place < hit.end
    )
    reading = tuple(
        replace(one, start=moved(one.start), end=moved(one.end - 1) + 1)
        if isinstance(one, Said) and one.start >= 0
        else one
        for one in example.reading
    )
    telling = [
        place + index for index, word in enumerate(added) if is_unknown and word.text not in LEXICON.function_words
    ]
    unknown = None if example.unknown is None else frozenset([*map(moved, example.unknown), *telling])
    return example._replace(heard=Heard(text, words, hits), reading=reading, unknown=unknown)


def casual(example: Example, random: Random) -> Example:
    """As it might be typed in a hurry, or heard by a recogniser."""
    if random.random() < 0.25:
        example = _inserted(example, 0, random.choice(PHRASES["openers"]))
    if random.random() < 0.08:
        example = _inserted(example, len(example.heard.words), random.choice(PHRASES["closers"]))
    if random.random() < 0.25:
        example = _misspelt(example, random)
    text = example.heard.text
    plain = re.sub(r"""[?,"“”]|\.(?!\d)|(?<!\w)'|'(?!\w)""", " ", text.lower()) if random.random() < 0.7 else text
    if [word.text for word in words_of(plain)] != [word.text for word in example.heard.words]:
        return example
    return example._replace(heard=replace(example.heard, text=plain, words=words_of(plain)))


def _misspelt(example: Example, random: Random) -> Example:
    heard = example.heard
    long = [
        place
        for place, word in enumerate(heard.words)
        if word.end - word.start > 4 and heard.text[word.start : word.end].isalpha()
    ]
    if not long:
        return example
    word = heard.words[place := random.choice(long)]
    at = random.randint(word.start + 1, word.end - 2)
    slip = random.choice(
        [heard.text[at + 1], heard.text[at + 1] + heard.text[at], heard.text[at] * 2 + heard.text[at + 1]]
    )
    text = heard.text[:at] + slip + heard.text[at + 2 :]
    hits = tuple(hit._replace(how="near") if hit.start <= place < hit.end else hit for hit in heard.hits)
    return example._replace(heard=Heard(text, words_of(text), hits))


def with_idle_pronouns(example: Example, random: Random) -> Example:
    """The "me" of "tell me" and the "there" of "how many are there" may have been linked, and still ask nothing."""
    heard, places = example.heard, random.choice((*example.outline.items, UNKNOWN)).starts
    taken = _in_values(example).union(*(range(hit.start, hit.end) for hit in heard.hits))
    idle = (place for place, word in enumerate(heard.words) if word.text in LEXICON.pronouns and place not in taken)
    hits = (Hit(place, place + 1, Entity("", ""), "earlier", places) for place in idle)
    return example._replace(heard=replace(heard, hits=(*heard.hits, *hits)))


def _saying(item: Item, heard: Heard) -> set[int]:
    roots = {root for word in fold(item.words) for root in stems(word)}
    return {place for place, word in enumerate(heard.words) if not roots.isdisjoint(stems(word.text))}


def _in_values(example: Example) -> set[int]:
    return {place for one in example.reading if isinstance(one, Said) for place in range(one.start, one.end)}


def with_a_stranger(example: Example, random: Random) -> Example:
    """With one more condition, of which the graph knows nothing."""
    taken = _in_values(example)
    nouns = {place for one in example.reading if isinstance(one, Item) for place in _saying(one, example.heard)} - taken
    nouns = {place for place in nouns if place - 1 not in nouns and "NOUN" in lemmas(example.heard.words[place].text)}
    is_before = nouns and random.random() < 0.6
    phrase = pick_wording(random.choice(PHRASES["strangers"]["before_a_noun" if is_before else "at_the_end"]), random)
    phrase = phrase.format(
        word=random.choice(_words("NOUN")), adjective=random.choice(_words("ADJ")), Name=random.choice(_NAMES)
    )
    known = {root for item in example.outline.items[:300] for word in fold(item.words) for root in stems(word)}
    if any(not known.isdisjoint(stems(word)) for word in fold(phrase)):
        return example
    return _inserted(
        example, random.choice(sorted(nouns)) if is_before else len(example.heard.words), phrase, is_unknown=True
    )


def with_other_nouns(examples: Sequence[Example], random: Random) -> Iterator[Example]:
    """On plain triples, where nothing in a graph's names need hint at what its chief things are called."""
    heads = (
        word.text
        for one in examples
        for word in one.heard.words[1:2]
        if one.reading[:2] == ("it", "where") and one.heard.words[0].text == "which" and not one.unknown
    )
    nouns = Counter(noun for word in heads for noun in lemmas(word).get("NOUN", ())[:1])
    if not nouns or any(item.owner for item in examples[0].outline.items):
        return
    ((chief, _),) = nouns.most_common(1)
    for example in (one for one in examples if "has" not in one.reading and "distinct" not in one.reading):
        heard, other = example.heard, random.choice(_words("NOUN"))
        swaps = {chief: other, plural(chief): plural(other)}
        taken = _in_values(example).union(example.unknown or (), *(range(hit.start, hit.end) for hit in heard.hits))
        text = heard.text
        for place, word in reversed(list(enumerate(heard.words))):
            if word.text in swaps and place not in taken:
                text = text[: word.start] + swaps[word.text] + text[word.end :]
        if text != heard.text and len(words := words_of(text)) == len(heard.words):
            yield example._replace(heard=replace(heard, text=text, words=words))


def without_an_item(example: Example, random: Random) -> Example | None:
    """On a graph that lacks one of the attributes that it asks of."""
    outline, reading = example.outline, example.reading
    own = [one for one in reading if isinstance(one, Item) and one.sort == "relation" and one not in example.earlier]
    own = [one for one in own if one.value_type != "thing" and len(outline.named_alike(one)) == 1]
    if not own or UNKNOWN in reading:
        return None
    gone = random.choice(own)
    others = {
        place for one in reading if isinstance(one, Item) and one != gone for place in _saying(one, example.heard)
    }
    unknown = _saying(gone, example.heard) - others - _in_values(example)
    hits = (
        hit._replace(places=hit.places - gone.ends - (gone.starts if not gone.owner else set()))
        for hit in example.heard.hits
    )
    return example._replace(
        heard=replace(example.heard, hits=tuple(hit for hit in hits if hit.places)),
        reading=tuple(UNKNOWN if one == gone else one for one in reading),
        unknown=frozenset(unknown) or None,
        without=gone,
    )
