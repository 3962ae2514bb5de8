"""Finds names: the tagger says where a name is likely, and the index says where a known one is spelt."""

import re
from collections.abc import Collection, Iterator, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import compress
from math import log
from typing import NamedTuple

from graphturn.core.english import split_name
from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON
from graphturn.core.text import POSSESSIVE, Word, fold, split_words, squash
from graphturn.store.names.index import Named, NameIndex
from graphturn.understand.jargon import Jargon
from graphturn.understand.mentions.spans import TaggedWord

Tags = Sequence[dict[str, float]]

_LONGEST = 16
_FLOOR = 0.01  # the tagger is never trusted beyond this
_KNOWN_BONUS, _BONUS_PER_WORD, _CLEAR = 2.5, 2.0, 5.0
_NEEDING_A_NAME = {"ask", "check", "describe", "inform", "other", "chat"}
_ADDRESSING = {None, "greet", "thanks", "goodbye"}  # a name here is what the speaker calls the engine
_NO_NAMES = ("time", "seats", "equipment", "on_floor")
_OUTSIDE = {"outside": 1.0, "begin": 0.0, "inside": 0.0}
_PLAIN = LEXICON.function_words | LEXICON.number_words | {*LEXICON.pronouns, *LEXICON.nouns, *LEXICON.plural_nouns}
_POINTING = LEXICON.thing_nouns | {word for word, one in LEXICON.pronouns.items() if not one.speaker} - {
    "that",
    "there",
}


class NameGuess(NamedTuple):
    """Words that may be a name, by their numbers. Those that win become spans."""

    first: int
    last: int  # exclusive
    score: float


def find_names(
    text: str,
    tagged_words: Sequence[TaggedWord],
    tags: Tags,
    index: NameIndex,
    awaiting: str | None,
    jargon: Jargon,
) -> list[NameGuess]:
    """The best set of guesses that do not overlap. Where the act needs a name, weak evidence will do for one."""
    words, acts = [Word(one.text, one.start, one.end) for one in tagged_words], [one.act for one in tagged_words]
    needed = awaiting in (None, "entity", "choice") and not _NEEDING_A_NAME.union(jargon.of_a_name).isdisjoint(acts)
    creating = awaiting != "title" and jargon.creates in acts
    texts = [word.text for word in words]
    places = [
        (first, last)
        for first in range(len(words))
        for last in range(first + 1, min(first + _LONGEST, len(words)) + 1)
        if texts[first] != POSSESSIVE
    ]
    found = index.exact([texts[first:last] for first, last in places])
    known = [
        NameGuess(first, last, _likelihood(tags, first, last) + _bonus(text, words[first:last], named))
        for (first, last), named in zip(places, found, strict=True)
        if named
    ]
    of_people = index.in_names_of_people([squash([word]) for word in texts])
    for place, is_name in enumerate(of_people):
        # Mark and May are everyday words too, unless they are written with a capital.
        if (
            is_name
            and acts[place] not in _ADDRESSING
            and (not lemmas(texts[place]) or (place and text[words[place].start].isupper()))
        ):
            known.append(
                NameGuess(
                    place, place + 1, max(_likelihood(tags, place, place + 1), -_KNOWN_BONUS) + _KNOWN_BONUS + 0.1
                )
            )
    stops = {
        place
        for place in range(1, len(words))
        if re.fullmatch(r"[,;?!] ", text[words[place - 1].end : words[place].start])
    }
    # In "a meeting called demo with Sean", the title ends before the guest.
    guests = {place for place in range(1, len(words) - 1) if texts[place] == "with" and of_people[place + 1]}
    tags = [_OUTSIDE if place in guests else tag for place, tag in enumerate(tags)] if creating else tags
    framed = [
        NameGuess(first, last, _CLEAR)
        for (first, last), named in zip(places, found, strict=True)
        if any(_is_framed(texts, first, last, one.entity.type) for one in named)
    ]
    # In "is Tin's melting point 232", words that the tagger takes for a name are a relation's.
    relations = _spelt(tuple(index.relations)) if {"ask", "check"} & set(acts) and not creating else ()
    tagged = [
        one
        for one in _tagged(tags, stops)
        if squash([word for word in texts[one.first : one.last] if word != POSSESSIVE]) not in relations
    ]
    # In "for 30 min" nobody is called Min, and "Professor Lee" names no job title.
    of_a_request = jargon.writes | jargon.questions | ({"inform"} if awaiting else set())
    valued = {n for n, one in enumerate(tagged_words) if one.cue in _NO_NAMES and one.act in of_a_request}
    valued |= {
        n
        for n, word in enumerate(texts[:-1])
        if word in LEXICON.honorifics and (of_people[n + 1] or tags[n + 1]["begin"] > 0.5)
    }
    valued |= {n for n, word in enumerate(texts[:-1]) if word.isdecimal() and texts[n + 1] in ("am", "pm")}
    known, tagged = (
        [one for one in own if not valued.issuperset(range(one.first, one.last))] for own in (known, tagged)
    )
    chosen = _best_set([*known, *framed, *tagged])
    if chosen:
        # A large graph has an entity for most everyday words. Beside a clear name, a doubtful one is only a word.
        clear = max(one.score for one in chosen) >= _CLEAR
        return [
            one
            for one in chosen
            if one in framed
            or not (clear and _is_doubtful_word(text, words[one.first : one.last], tags[one.first : one.last]))
        ]
    plausible = [
        one
        for one in known
        if one.score > -3
        and any(word not in _PLAIN and not (word.isdigit() and len(word) < 3) for word in texts[one.first : one.last])
    ]
    return [max(plausible, key=lambda one: one.score)] if needed and plausible and _POINTING.isdisjoint(texts) else []


@lru_cache(maxsize=8)
def _spelt(relations: tuple[str, ...]) -> frozenset[str]:
    return frozenset(squash(fold(" ".join(split_name(name)))) for name in relations)


def _bonus(text: str, words: Sequence[Word], named: Sequence[Named]) -> float:
    """How much it says that these words spell a known name: more for a long one, and for the name's own capitals."""
    if all(one.entity.datatype for one in named):
        # That a bare number is in the graph says little; a number with its unit says much.
        return 3 * _KNOWN_BONUS if len(words) > 1 and named[0].entity.datatype == "quantity" else 0.01
    said = text[words[0].start : words[-1].end]
    content = sum(word.text not in LEXICON.function_words for word in words)
    capitals = sum(
        not _opens_sentence(text, word) and text[word.start].isupper() and word.text != "i" for word in words
    )
    as_written = any(said in label for one in named for label in one.labels)
    return (
        _KNOWN_BONUS
        + _BONUS_PER_WORD * max(content - 1, 0)
        + (len(words) - 1)
        + (1.5 + 4 * capitals) * (as_written and capitals > 0)
    )


def _is_framed(words: Sequence[str], first: int, last: int, kind: str | None) -> bool:
    """A group may be called Research and a room Maple: "from research" and "the maple room" leave no doubt."""
    before, after = (words[first - 1] if first else ""), (words[last] if last < len(words) else "")
    return kind in ("group", "room") and (
        LEXICON.nouns.get(after) == kind
        or (last - first > 1 and LEXICON.nouns.get(words[last - 1]) == kind)
        or (before in ("from", "in") and after not in LEXICON.nouns)
    )


def _is_doubtful_word(text: str, words: Sequence[Word], tags: Tags) -> bool:
    said = text[words[0].start : words[-1].end]
    everyday = all(word.text in _PLAIN or lemmas(word.text) for word in words)
    # In "the robotics seminar", the tagger is sure that there is a name, and only unsure where it ends.
    outside = [tag["outside"] for tag in tags]
    return everyday and said.islower() and len(words) <= 3 and max(outside) > 0.4 and min(outside) > 0.05


def _likelihood(tags: Tags, first: int, last: int) -> float:
    """Log odds that these words are one name rather than no name."""
    labels = ["begin", *["inside"] * (last - first - 1)]
    total = 0.0
    for label, tag in zip(labels, tags[first:last], strict=True):
        other = tag["begin"] + tag["inside"] - tag[label]
        total += log(max(tag[label] + 0.15 * other, _FLOOR) / max(tag["outside"], _FLOOR))
    return total


def _tagged(tags: Tags, stops: Collection[int]) -> Iterator[NameGuess]:
    first = None
    for place, tag in enumerate([*tags, _OUTSIDE]):
        inside = tag["outside"] < 0.5
        if first is not None and (not inside or tag["begin"] > tag["inside"] or place in stops):
            yield NameGuess(first, place, max(_likelihood(tags, first, place), 0.01))
            first = None
        if inside and first is None:
            first = place


def _best_set(guesses: Sequence[NameGuess]) -> list[NameGuess]:
    best: dict[int, tuple[float, list[NameGuess]]] = {0: (0.0, [])}  # by the place up to which words are used
    for guess in sorted(guesses, key=lambda one: one.last):
        score, chosen = max(
            (value for place, value in best.items() if place <= guess.first), key=lambda value: value[0]
        )
        if guess.score > 0 and score + guess.score > best.get(guess.last, (0.0,))[0]:
            best[guess.last] = (score + guess.score, [*chosen, guess])
    return max(best.values(), key=lambda value: value[0])[1]


def other_hearings(words: Sequence[Word], first: int, last: int, alternatives: Sequence[str]) -> tuple[str, ...]:
    """What each of the recogniser's other transcripts has where this one has words[first:last]."""
    own = [word.text for word in words]
    hearings = []
    for alternative in alternatives:
        theirs = [word.text for word in split_words(alternative)]
        heard: list[str] = []
        for change, start, end, their_start, their_end in SequenceMatcher(
            None, own, theirs, autojunk=False
        ).get_opcodes():
            if change == "equal":
                heard += own[max(start, first) : max(min(end, last), 0)]
            elif (start < last and end > first) or first < start == end < last:
                heard += theirs[their_start:their_end]
        if heard and heard != own[first:last] and len(heard) <= last - first + 2:
            hearings.append(" ".join(heard))
    return tuple(dict.fromkeys(hearings))


def _opens_sentence(text: str, word: Word) -> bool:
    """There a capital says nothing: "I saw it. It was good" is not about the film It."""
    return word.start == 0 or (word.text in _PLAIN and text[: word.start].rstrip().endswith((".", "?", "!")))


def written_names(text: str, words: Sequence[Word], index: NameIndex) -> list[tuple[int, int]]:
    """Where known names stand with a name's capitals, by the numbers of their words. The longest win."""
    capitals = [text[word.start].isupper() and word.text.partition("'")[0] != "i" for word in words]
    places = [
        (first, last)
        for first in range(len(words))
        for last in range(first + 1, min(first + _LONGEST, len(words)) + 1)
        if text[words[first].start].isupper()
        and (capitals[last - 1] or words[last - 1].text.isdigit())
        and sum(capitals[first:last]) > _opens_sentence(text, words[first])
    ]
    found = index.exact([[word.text for word in words[first:last]] for first, last in places])
    kept: list[tuple[int, int]] = []
    for first, last in sorted(compress(places, found), key=lambda place: place[0] - place[1]):
        if not any(first < end and start < last for start, end in kept):
            kept.append((first, last))
    return sorted(kept)
