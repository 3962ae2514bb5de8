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
    words = list(heard.words)
    for place in strange[:_MOST_MENDED]:
        near = sorted(set(_one_slip_from(words[place].text)))
        known = [one for one in near if lemmas(one) or one in outline.words or is_common(one)]
        fitting = [one for one in known if outline.named_with(stems(one))] or list(filter(is_common, known))
        words[place] = words[place]._replace(text=(fitting or (known if len(known) == 1 else [words[place].text]))[0])
    return replace(heard, words=tuple(words))


def _one_slip_from(word: str) -> Iterator[str]:
    """The first letter is seldom wrong."""
    for place in range(1, len(word) + 1):
        start, end = word[:place], word[place:]
        yield from (start + end[1:], start + end[1:2] + end[:1] + end[2:])
        yield from (start + letter + rest for letter in ascii_lowercase for rest in (end, end[1:]))
