import pytest

from graphturn.results import Entity, Fact
from graphturn.wording.voice import shipped_voice

A, B, C = (Entity(name, name) for name in "ABC")


@pytest.mark.parametrize(
    ("relation", "sentence"),
    [
        ("capital_of", "A is the capital of B."),
        ("isCapitalOf", "A is the capital of B."),
        ("MEMBER_OF", "A is a member of B."),
        ("CEO_OF", "A is the CEO of B."),
        ("part of", "A is part of B."),
        ("exclave of", "A is an exclave of B."),
        ("alumniOf", "A is among the alumni of B."),
        ("participant in", "A is a participant in B."),
        ("sameAs", "A is the same as B."),
        ("member of political party", "A is a member of the political party B."),
        ("located on terrain feature", "A is located on the terrain feature B."),
        ("book.poem_character.appears_in_poems", "A appears in the poems B."),
        ("position held", "The position held by A is B."),
        ("base.famouspets.pet_owner.pets_owned", "The pets owned by A include B."),
        ("people.person.spouse_s", "The spouse of A is B."),
        ("people.person.children", "The children of A include B."),
        ("Freebase ID", "The Freebase ID of A is B."),
        ("music_by", "A has music by B."),
        ("P9999", "The property P9999 of A is B."),
        ("film.film.starring", "A stars B."),
        ("director", "The director of A is B."),
    ],
)
def test_a_relation_gets_a_grammatical_sentence(relation, sentence):
    assert shipped_voice().state([Fact(A, relation, B)]) == sentence


@pytest.mark.parametrize(
    ("relation", "sentence"),
    [
        ("author_of", "A and C are authors of B."),
        ("member of sports team", "A and C are members of the sports team B."),
        ("position held", "B is the position held by A and C."),
    ],
)
def test_several_subjects_share_a_sentence(relation, sentence):
    assert shipped_voice().state([Fact(A, relation, B), Fact(C, relation, B)], B) == sentence


@pytest.mark.parametrize(
    ("relation", "value", "sentence"),
    [
        ("born", Entity("1964", "1964", datatype="integer"), "A was born in 1964."),
        ("died", Entity("1964", "1964", datatype="integer"), "A died in 1964."),
        ("first_aired", Entity("1964", "1964", datatype="integer"), "A was first aired in 1964."),
        ("founded", B, "A founded B."),
    ],
)
def test_a_participle_before_a_year_tells_when(relation, value, sentence):
    assert shipped_voice().state([Fact(A, relation, value)]) == sentence
