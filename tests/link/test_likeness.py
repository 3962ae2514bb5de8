"""How alike what was said is to a name, with no model and no store."""

import pytest

from graphturn.core.text import fold
from graphturn.store.names.blocking import query_keys, stored_keys
from graphturn.store.names.likeness import likeness, numbers_differ


def score(said, name, **weights):
    return likeness(fold(said), fold(name), weights).likeness


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("jose alvarez", "José Álvarez"),
        ("sean obrien", "Sean O'Brien"),
        ("spiderman", "Spider-Man"),
        ("ghost busters", "Ghostbusters"),
        ("godfather", "The Godfather"),
        ("rocky two", "Rocky II"),
        ("two oh seven", "207"),
        ("fast and furious", "Fast & Furious"),
    ],
)
def test_another_spelling_is_the_same_name(said, name):
    assert score(said, name) == score(name, said) == 1


@pytest.mark.parametrize(
    ("said", "nearer", "further"),
    [
        ("stefany sheilds", "Stephanie Shields", "Stephen Fields"),
        ("mark swarez", "Mark Suarez", "Maria Suarez"),
        ("bill murray", "William Murray", "Phil Murray"),
        ("andrew flet shur", "Andrew Fletcher", "Andrew Fleet"),
        ("okafor", "Maria Okafor", "Wendy Parker"),
        ("aliens", "Alien", "Alien Nation"),
        ("apolo 13", "Apollo 13", "Apollo 18"),
    ],
)
def test_the_name_that_was_meant_is_nearer(said, nearer, further):
    assert 1 > score(said, nearer) > score(said, further) >= 0


def test_a_word_that_many_names_share_counts_for_less():
    assert score("design meeting", "budget meeting", meeting=0.1) < score("design meeting", "budget meeting")
    assert score("design meeting", "design review", meeting=0.1) > score("design meeting", "design review")


@pytest.mark.parametrize(("said", "name"), [("", "Alien"), ("Alien", "?!"), ("", "")])
def test_nothing_is_like_no_words(said, name):
    assert score(said, name) == 0


@pytest.mark.parametrize(
    ("said", "name", "differ"),
    [
        ("room 272", "Room 270", True),
        ("two seven zero", "Room 270", False),
        ("rocky three", "Rocky II", True),
        ("rocky 2", "Rocky II", False),
        ("rocky", "Rocky II", False),
    ],
)
def test_a_number_is_no_misspelling_of_another(said, name, differ):
    assert numbers_differ(fold(said), name) == differ


@pytest.mark.parametrize("name", ["alien", "witness", "gladiator", "ghostbusters"])
def test_a_name_shares_an_index_key_with_each_typing_error(name):
    cuts = [(name[:place], name[place:]) for place in range(len(name))]
    typed = [
        head + mistake
        for head, tail in cuts
        for mistake in (tail[1:], f"x{tail[1:]}", f"x{tail}", tail[1:2] + tail[0] + tail[2:])
    ]
    assert [word for word in typed if query_keys([word]).keys().isdisjoint(stored_keys([name]))] == []
