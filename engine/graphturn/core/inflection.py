"""LemmInflect's dictionary forms and inflections."""

import gzip
from bisect import bisect_left
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

Forms = dict[str, tuple[str, ...]]


class _SortedEntries:
    """Stands in for a dictionary that LemmInflect would parse whole, which takes half a second and 40 MB."""

    def __init__(self, file: str, parse: Callable[[str], Forms], overrides: dict[str, Forms]) -> None:
        self._text = gzip.decompress(Path(file).read_bytes())
        self._parse, self._overrides = parse, overrides

    def get(self, word: str, default: Forms) -> Forms:
        if word in self._overrides:
            return self._overrides[word]
        wanted, forms = word.encode(errors="replace"), Forms()
        start = bisect_left(range(len(self._text)), wanted, key=self._headword)
        while start < len(self._text) and self._headword(start) == wanted:
            end = self._text.index(b"\n", start) + 1
            forms |= self._parse(self._text[start:end].decode())
            start = end
        return forms or default

    def _headword(self, place: int) -> bytes:
        """Of the line that holds this byte."""
        start = self._text.rfind(b"\n", 0, place) + 1
        return self._text[start : self._text.index(b",", start)]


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


def lemmas(word: str) -> Forms:
    """The word's dictionary forms, by part of speech."""
    return Forms(_lemmatizer().getAllLemmas(word))


def verb_forms(lemma: str) -> Forms:
    """By Penn tag."""
    return Forms(_inflector().getAllInflections(lemma, upos="VERB"))


def noun_plural(noun: str) -> str:
    return str(next(iter(_inflector().getInflection(noun, "NNS")), noun))
