"""Finds words that point back: pronouns, "the meeting", "the second one"."""

from collections.abc import Iterator, Sequence
from typing import Any

from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON
from graphturn.core.text import fold, with_digits
from graphturn.understand.jargon import Jargon
from graphturn.understand.mentions.spans import Span, TaggedWord

_LONGEST = 4
_NOT_ANAPHORS = [fold(f"x {phrase}".replace(" 's", "'s"))[1:] for phrase in LEXICON.not_references]
# A pronoun inside one of these acts points at nothing.
_WITHOUT_ANAPHORS = {None, "greet", "thanks", "goodbye", "yes", "no", "unsure", "help", "smalltalk", "repeat", "why"}
_WITHOUT_ANAPHORS |= {"introduce", "today", "other", "undo", "more"}


def read_anaphor(words: Sequence[str]) -> dict[str, Any] | None:
    """The fields of a span, if these words are exactly one referring expression."""
    phrase = " ".join(words)
    if pronoun := LEXICON.pronouns.get(phrase):
        return {"form": "pronoun", "kind": pronoun.kind, "plural": pronoun.plural, "is_speaker": pronoun.speaker}
    if (
        len(words) == 2
        and words[0] == "number"
        and (digits := with_digits(words[1:])[0]).isdecimal()
        and len(digits) == 1
    ):
        return {"form": "ordinal", "ordinal": int(digits)}
    if len(words) < 2 or words[0] not in LEXICON.determiners:
        return None
    modifier, noun = (words[1], " ".join(words[2:])) if _is_modifier(words[1]) else (None, " ".join(words[1:]))
    kind = LEXICON.nouns.get(noun) or LEXICON.plural_nouns.get(noun)
    if modifier in (*LEXICON.ordinals, "other") and (kind or not noun or noun in LEXICON.thing_nouns):
        form = "other" if modifier == "other" else "ordinal"
        return {"form": form, "kind": kind, "ordinal": LEXICON.ordinals.get(modifier or "")}
    return {"form": "description", "kind": kind, "plural": noun in LEXICON.plural_nouns} if kind else None


def _is_modifier(word: str) -> bool:
    return word in ("other", "same", "previous") or word in LEXICON.ordinals or word in LEXICON.number_words


def find_anaphors(text: str, words: Sequence[TaggedWord], taken: Sequence[bool], jargon: Jargon) -> Iterator[Span]:
    """`taken` marks the words that are part of a name or a time."""
    texts = [word.text for word in words]
    idle = {
        place + offset
        for phrase in _NOT_ANAPHORS
        for place in range(len(texts))
        if texts[place : place + len(phrase)] == phrase
        for offset in range(len(phrase))
    }
    first = 0
    while first < len(words):
        for last in range(min(first + _LONGEST, len(words)), first, -1):
            fields = None if any(taken[first:last]) or first in idle else read_anaphor(texts[first:last])
            if fields and _points_back(fields, words, first, last, taken, jargon):
                start, end = words[first].start, words[last - 1].end
                yield Span(text[start:end], start, end, **fields)
                first = last - 1
                break
        first += 1


def _points_back(
    fields: dict[str, Any], words: Sequence[TaggedWord], first: int, last: int, taken: Sequence[bool], jargon: Jargon
) -> bool:
    head, word = words[last - 1], words[first].text
    following = words[last].text if last < len(words) else None
    before_name = last < len(words) and taken[last] and words[last].cue not in ("time", "old")
    if head.act in _WITHOUT_ANAPHORS or head.cue in jargon.pointing_nowhere:
        return False
    if fields["form"] == "pronoun":
        if word in ("that", "this", "these", "those", "both") and last - first == 1:
            # Not as a determiner, nor as "the films that he directed".
            opens_clause = (
                first > 0
                and word == "that"
                and following is not None
                and words[first - 1].text not in LEXICON.function_words
            )
            opens_clause = opens_clause and (
                head.act in ("ask", "check") or following in (*LEXICON.auxiliaries, *LEXICON.pronouns)
            )
            return not (before_name or opens_clause or following in (*LEXICON.plural_nouns, *LEXICON.time_nouns))
        # Most often "I" only carries the sentence.
        return not (word == "my" and before_name) and (
            word not in ("i", "i'm")
            or head.act in ("check", *jargon.of_the_speaker)
            or any(one.cue == "group" for one in words)
        )
    if fields["form"] == "description":
        # Not "the movie Her", "the room number", "his office", "the films directed by".
        owned = word not in ("the", "this", "that", "these", "those", "both") and fields["kind"] != "event"
        described = following in ("of", "that", "who", "which", "whose", "by", *LEXICON.naming_words)
        restricted = word == "the" and fields["kind"] in ("film", "person") and (fields["plural"] or any(taken[last:]))
        return not (
            before_name or owned or described or restricted or (head.cue not in (None, "old") and head.cue != "members")
        )
    if head.text in LEXICON.ordinals and (word != "the" or (following and set(lemmas(following)) == {"NOUN"})):
        return False  # "their first edition"
    return not before_name and following not in ("of", "available", "time", "floor")
