"""A made-up film graph of any size, and questions about it whose answers are known."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from linking import make_names
from loading import write_triples

HUB, ORDINARY = "Quentin Vasterling", "Rosalind Thackery"  # two directors
FILMS_OF_ORDINARY = 5
_GENRES = ["Comedy", "Drama", "Horror", "Musical", "Thriller", "Western"]
_WORDINGS = {
    "directed_by": "who directed {}",
    "written_by": "who wrote {}",
    "starring": "who starred in {}",
    "release_year": "when did {} come out",
    "has_genre": "what genre is {}",
}
_ASKED_ABOUT = 2_000


class Question(NamedTuple):
    text: str
    answer: str


@dataclass(frozen=True)
class Films:
    file: Path
    questions: list[Question]
    film_of: dict[str, str]  # for each of the two directors

    def asking(self) -> Iterator[Question]:
        return cycle(self.questions)


def write_films(file: Path, facts: int, hub_edges: int = 0) -> Films:
    """Five facts a film and a person for every two films, in random order. The hub's films have no other fact."""
    count, chance = (facts - hub_edges - FILMS_OF_ORDINARY - 2) // len(_WORDINGS), np.random.default_rng(0)
    directed = {HUB: hub_edges, ORDINARY: FILMS_OF_ORDINARY}
    names = pa.array(make_names(2 * (count + sum(directed.values())), Random(0)))
    titles, people = (names.take(np.arange(start, len(names), 2)) for start in (0, 1))
    values = dict.fromkeys(_WORDINGS, people[: count // 2])
    values |= {"release_year": pa.array(map(str, range(1920, 2026))), "has_genre": pa.array(_GENRES)}
    objects = {relation: own.take(chance.integers(0, len(own), count)) for relation, own in values.items()}

    parts = [_triples(titles[:count], relation, own) for relation, own in objects.items()]
    film_of, start = {}, count
    for director, films in directed.items():
        parts.append(_triples(titles[start : start + films], "directed_by", pa.repeat(director, films)))
        film_of[director], start = titles[start].as_py(), start + films
    parts.append(_triples(pa.array(list(directed)), "birthplace", pa.array(["Bergen", "Porto"])))
    triples = pa.concat_tables(parts)
    write_triples(triples.take(chance.permutation(len(triples))), file)

    asked = zip(chance.integers(0, count, _ASKED_ABOUT).tolist(), cycle(_WORDINGS))
    questions = [Question(_WORDINGS[name].format(titles[film]), objects[name][film].as_py()) for film, name in asked]
    return Films(file, questions, film_of)


def _triples(subjects: pa.Array, relation: str, objects: pa.Array) -> pa.Table:
    return pa.table({"subject": subjects, "relation": pa.repeat(relation, len(subjects)), "object": objects})
