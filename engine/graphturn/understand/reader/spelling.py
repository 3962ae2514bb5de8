"""Mends typing errors in the words that are no names. To the encoder, "vinyards" is nothing like "vineyards"."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from string import ascii_lowercase

from graphturn.core.english import stems
from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON
from graphturn.understand.reader.hearing import Heard
from graphturn.understand.reader.outline import Outline

_LENGTHS, _MOST_MENDED = range(5, 16), 3
_QUESTION_WORDS = {short: whole for short, whole in LEXICON.shorthand.items() if whole in ("where", "when")}


def respelt(heard: Heard, outline: Outline, is_common: Callable[[str], bool]) -> Heard:
    """The text stays as it was, so a value keeps its letters."""
    named = {place for hit in heard.hits for place in range(hit.start, hit.end)}
    strange = [
        place
        for place, word in enumerate(heard.words)
        if place not in named
        and len(word.text) in _LENGTHS
        and heard.text[word.start : word.end].islower()
        and word.text.isalpha()
        and not (lemmas(word.text) or is_common(word.text) or word.text in LEXICON.shorthand)
        and word.text not in outline.words
    ]
    texts = [_QUESTION_WORDS.get(word.text, word.text) for word in heard.words]
    for place in strange[:_MOST_MENDED]:
        texts[place] = _mended(texts[place], outline, is_common)
    words = (word._replace(text=text) for word, text in zip(heard.words, texts, strict=True))
    return replace(heard, words=tuple(words))


def _mended(word: str, outline: Outline, is_common: Callable[[str], bool]) -> str:
    """A word of the graph's comes first, then a common one, and then one with the same letters."""
    known = [one for one in sorted(set(_one_slip_from(word))) if lemmas(one) or one in outline.words or is_common(one)]
    likely = (
        [one for one in known if outline.named_with(stems(one))]
        or [one for one in known if is_common(one)]
        or [one for one in known if set(one) == set(word) or not known[1:]]
    )
    return likely[0] if likely else word


def _one_slip_from(word: str) -> Iterator[str]:
    """The first letter is seldom wrong."""
    for place in range(1, len(word) + 1):
        start, end = word[:place], word[place:]
        yield from (start + end[1:], start + end[1:2] + end[:1] + end[2:])
        yield from (start + letter + rest for letter in ascii_lowercase for rest in (end, end[1:]))
