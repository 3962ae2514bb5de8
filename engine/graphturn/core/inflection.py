"""LemmInflect's dictionary forms and inflections."""

import gzip
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from graphturn.core.caches import forgettable_cache

Forms = dict[str, tuple[str, ...]]


class _SortedEntries:
    """Stands in for a dictionary that LemmInflect would parse whole, which takes half a second and 40 MB."""

    def __init__(self, file: str, parse: Callable[[str], Forms], overrides: dict[str, Forms]) -> None:
        self._text = b"\n" + gzip.decompress(Path(file).read_bytes())
        # A headword every kilobyte: each word's lines lie between two of them.
        self._marks = [self._text.rfind(b"\n", 0, place) for place in range(1, len(self._text), 1024)]
        self._marked = [self._text[mark + 1 : self._text.index(b",", mark)] for mark in self._marks]
        self._marks.append(len(self._text))
        self._parse, self._overrides = parse, overrides

    def get(self, word: str, default: Forms) -> Forms:
        if word in self._overrides or "," in word:
            return self._overrides.get(word, default)
        wanted, forms = word.encode(errors="replace"), Forms()
        first, last = max(bisect_left(self._marked, wanted) - 1, 0), bisect_right(self._marked, wanted)
        for line in self._text[self._marks[first] : self._marks[last]].split(b"\n%b," % wanted)[1:]:
            forms |= self._parse(f"{word},{line.splitlines()[0].decode()}")
        return forms or default


@cache
def _lemmatizer() -> Any:
    from lemminflect import Lemmatizer
    from lemminflect.codecs.LemmaLUCodec import LemmaLUCodec
    from lemminflect.core.LexicalUtils import categoryToUPos

    def parse(line: str) -> Forms:
        _, category, forms = LemmaLUCodec.fromString(line)
        return {categoryToUPos(category): forms}

    lemmatizer = Lemmatizer()
    lemmatizer.lemma_dict = _SortedEntries(lemmatizer.lemma_lu_fn, parse, {})
    return lemmatizer


@cache
def _inflector() -> Any:
    from lemminflect import Inflections
    from lemminflect.codecs.InflectionLUCodec import InflectionLUCodec as Codec

    inflector, auxiliaries = Inflections(), Codec.updateForAuxMod({})
    inflector.infl_dict = _SortedEntries(inflector.infl_lu_fn, lambda line: Codec.fromString(line)[2], auxiliaries)
    return inflector


@forgettable_cache(maxsize=20_000)
def lemmas(word: str) -> Mapping[str, tuple[str, ...]]:
    """The word's dictionary forms, by part of speech."""
    return Forms(_lemmatizer().getAllLemmas(word))


def verb_forms(lemma: str) -> Forms:
    """By Penn tag."""
    return Forms(_inflector().getAllInflections(lemma, upos="VERB"))


def noun_plural(noun: str) -> str:
    return str(next(iter(_inflector().getInflection(noun, "NNS")), noun))
