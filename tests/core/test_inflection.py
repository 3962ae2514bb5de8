"""Searching LemmInflect's files gives what its own parsed dictionaries hold."""

from random import Random

import pytest
from lemminflect import Inflections, Lemmatizer
from lemminflect.codecs.InflectionLUCodec import InflectionLUCodec
from lemminflect.codecs.LemmaLUCodec import LemmaLUCodec

from graphturn.core import inflection

NO_ENTRIES = ["", " ", ",", "\n", "zzzzzzzz", "!", "directe", "Ærø", "\ud800"]


@pytest.mark.parametrize(
    ("searched", "parsed"),
    [
        (lambda: inflection._lemmatizer().lemma_dict, lambda: LemmaLUCodec.load(Lemmatizer().lemma_lu_fn)),
        (lambda: inflection._inflector().infl_dict, lambda: InflectionLUCodec.load(Inflections().infl_lu_fn)),
    ],
    ids=["lemmas", "inflections"],
)
def test_a_searched_word_has_the_forms_of_the_parsed_dictionary(searched, parsed):
    entries, expected = searched(), parsed()
    listed = sorted(expected)
    words = [listed[0], listed[-1], "be", "can", "may", *Random(0).sample(listed, 3_000), *NO_ENTRIES]
    assert {word: entries.get(word, {}) for word in words} == {word: expected.get(word, {}) for word in words}


def test_forms():
    assert inflection.lemmas("wrote") == {"VERB": ("write",)}
    assert inflection.verb_forms("write")["VBN"] == ("written",)
    assert inflection.noun_plural("child") == "children"
