"""Builds the thesaurus from WordNet's database files."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from graphturn.core.errors import GraphturnError
from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON
from graphturn.models.thesaurus import Thesaurus, dictionary_forms

_PARTS = {"noun": "n", "verb": "v", "adj": "a"}
# WordNet's marks for: derived from, attribute, pertains to, similar to, verb group, kind of.
_POINTERS = {"+": 0.9, "=": 0.9, "\\": 0.9, "&": 0.6, "$": 0.7, "@": 0.6}
_CHAINS = {("@", "+"), ("+", "@"), ("&", "="), ("&", "+")}
_IN_DEFINITION, _PER_SENSE, _SENSES, _WEAKEST = 0.7, 0.25, 6, 0.3

_forms = cache(dictionary_forms)


class _Sense(NamedTuple):
    words: list[str]
    pointers: list[tuple[str, str]]
    definition: list[str]


def _lines(folder: Path, kind: str) -> Iterator[tuple[str, str]]:
    for name, part in _PARTS.items():
        if not (file := folder / f"{kind}.{name}").is_file():
            raise GraphturnError(f"There is no {file}. Name the folder that holds WordNet 3's database files.")
        lines = file.read_text("utf-8").splitlines()
        yield from ((part, line) for line in lines if not line.startswith(" "))


def _read_sense(line: str) -> _Sense:
    head, gloss = line.split("|", 1)
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    pointers = [fields[end + 1 + 4 * place :][:3] for place in range(int(fields[end]))]
    defining = set(re.findall("[a-z]+", gloss.partition('"')[0].lower())) - LEXICON.function_words
    return _Sense(
        [word.partition("(")[0].lower() for word in fields[4:end:2]],
        [
            (mark, part.replace("s", "a") + offset)
            for mark, offset, part in pointers
            if mark in _POINTERS and part != "r"
        ],
        sorted({form for word in defining for form in _forms(word)}),
    )


def build_thesaurus(folder: Path, out: Path) -> Thesaurus:
    """Keeps the words that the inflection dictionary knows, with their commonest senses."""
    lines = {part + line[:8]: line for part, line in _lines(folder, "data")}
    sense = cache(lambda key: _read_sense(lines[key]))
    neighbours: dict[str, dict[str, float]] = defaultdict(dict)

    def note(word: str, others: Iterable[str], strength: float) -> None:
        for other in others if strength >= _WEAKEST else ():
            neighbours[word][other] = max(strength, neighbours[word].get(other, 0.0))

    for part, line in _lines(folder, "index"):
        word, *fields = line.split()
        for rank, offset in enumerate(fields[-int(fields[1]) :][:_SENSES] if word.isalpha() and lemmas(word) else ()):
            own, strength = sense(part + offset), 1 / (1 + _PER_SENSE * rank)
            note(word, own.words, strength)
            note(word, own.definition, strength * _IN_DEFINITION)
            for mark, key in own.pointers:
                note(word, sense(key).words, strength * _POINTERS[mark])
                for second, further in sense(key).pointers:
                    if (mark, second) in _CHAINS:
                        note(word, sense(further).words, strength * _POINTERS[mark] * _POINTERS[second])
    return Thesaurus.write(neighbours, out)
