import pytest
from support import at

from graphturn.core.results import Entity, Event, Fact
from graphturn.core.voice import shipped_voice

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
        ("position held", "A has held the position B."),
        ("base.famouspets.pet_owner.pets_owned", "A has owned the pet B."),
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


@pytest.mark.parametrize("relation", ["is-a", "IS_A", "instance of"])
def test_a_kind_takes_its_article(relation):
    assert shipped_voice().state([Fact(A, relation, Entity("x", "Athlete"))]) == "A is an Athlete."


@pytest.mark.parametrize(("name", "said"), [("Ray, Jr.", "Ray, Jr."), ("Help!", "Help!"), ("So.. on", "So.. on.")])
def test_a_name_that_ends_a_sentence_is_kept_and_gets_no_second_stop(name, said):
    assert shipped_voice().state([Fact(A, "part-of", Entity(name, name))]) == f"A is part of {said}"


def test_names_with_commas_are_listed_with_semicolons():
    assert shipped_voice().say("listed", [Entity("x", "Paris, Texas"), A, B]) == "Paris, Texas; A and B"


def test_days_are_counted_for_an_event_that_takes_several():
    fair = Event("fair", "Fair", at(8, 0), at(11, 0))
    assert shipped_voice().say("event_length", fair) == "Fair lasts 3 days."
    assert (
        shipped_voice().say("when", fair.start, fair.end, at(2, 0).date())
        == "from Monday 8 March to Wednesday 10 March"
    )
