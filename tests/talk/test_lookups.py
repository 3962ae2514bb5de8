import pytest
from support import Chat, names


@pytest.fixture
def ships(open_engine):
    engine = open_engine(generator=False)
    engine.add(
        [
            ("Ingrid Solheim", "place_of_birth", "Tromso"),
            ("Fjellstad Line", "founder", "Arne Vikander"),
            ("Ashcombe Garden", "opened_in", "1924"),
        ]
    )
    return engine


@pytest.mark.parametrize(
    "said",
    [
        "When was Ingrid Solheim born?",
        "In what year was Fjellstad Line founded?",
        "What are the opening hours of Ashcombe Garden?",
    ],
)
def test_a_relation_that_only_shares_a_word_with_the_question_is_no_answer(ships, said):
    turn = ships.turn(said)
    assert turn.outcome != "answered"
    assert (list(turn.answers), list(turn.facts)) == ([], [])


def test_two_who_are_said_to_be_in_a_film_are_each_held_against_it(seeker):
    seeker("I loved Sleepless in Seattle")
    turn = seeker("I believe Tom Hanks and Meg Ryan were in that, right?")
    assert names(turn.answers) == ["yes"]
    assert sorted(fact.object.name for fact in turn.facts) == ["Meg Ryan", "Tom Hanks"]


@pytest.mark.parametrize("said", ["what movies is he in?", "any movies you recommend from him?"])
def test_a_wish_for_his_films_is_not_about_where_he_is_from(open_engine, said):
    engine = open_engine(generator=False)
    engine.add([("Bobby", "starred_actors", "Anthony Hopkins"), ("Anthony Hopkins", "Country of nationality", "Wales")])
    assert names(Chat(engine)(f"Hi I like Anthony Hopkins {said}").answers) == ["Bobby"]


def test_it_has_no_favourite_to_name(seeker):
    seeker("I loved Alien")
    assert seeker("Which film do you like?").text == "I have no favourites of my own. Which is yours?"


@pytest.mark.parametrize("role", ["assistant director", "casting director"])
def test_a_narrower_role_is_not_the_role(seeker, role):
    turn = seeker(f"who is the {role} of Hereditary")
    assert turn.outcome != "answered"
    assert "Aster" not in turn.text
