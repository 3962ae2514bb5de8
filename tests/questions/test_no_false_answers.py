"""Questions whose nearest simple reading has another answer."""

import pytest
from support import FILMS, Chat, names


@pytest.fixture
def chat(engine):
    engine.add(FILMS)
    return Chat(engine)


def assert_yeses(chat, expected):
    turns = {text: chat(text) for text in expected}
    assert {text: turn.text.startswith("Yes") for text, turn in turns.items()} == expected
    return {turn.outcome for turn in turns.values()}


def test_a_yes_holds_for_every_part_of_the_question(chat):
    expected = {
        "did Ridley Scott direct Alien and Gladiator": True,
        "did Ridley Scott direct Alien and Witness": False,
        "did Ridley Scott direct Witness or Alien": True,
        "did Ridley Scott direct Alien and Zorblax": False,
        "did Russell Crowe and Bill Murray star in Gladiator": False,
        "did Ridley Scott direct Alien in 1979": True,
        "did Ridley Scott direct Alien in 1982": False,
        "did Ridley Scott direct Gladiator after 1990": True,
        "did Ridley Scott direct Alien after 1990": False,
    }
    assert "not_understood" not in assert_yeses(chat, expected)


def test_a_negated_question_does_not_get_the_opposite_answer(chat):
    assert names(chat("which films did Ridley Scott not direct").answers) == ["Ghostbusters", "Witness"]
    others = ["Alien", "Ghostbusters", "Gladiator", "Matchstick Men"]
    assert names(chat("which films didn't Harrison Ford star in").answers) == others
    for text in ("I don't know who directed Alien", "who directed Alien if you don't mind"):
        assert names(chat(text).answers) == ["Ridley Scott"]


def test_a_count_is_not_of_a_list_that_the_talk_has_left(chat):
    assert "4" in chat("what did Ridley Scott direct", "how many are there").text
    assert "4" not in chat("who directed Witness", "how many are there").text


def test_more_leaves_out_what_is_no_longer_true(engine):
    films = [f"Reel {letter * 3}" for letter in "ABCDEFGHIJKLM"]
    engine.add(
        [
            (film, relation, value)
            for film in films
            for relation, value in (("directed_by", "Ann Lee"), ("has_genre", "Drama"))
        ]
    )
    chat = Chat(engine)
    chat("what did Ann Lee direct")
    engine.remove([(films[-1], "directed_by", "Ann Lee")])
    turn = chat("more")
    assert films[-2] in turn.text
    assert films[-1] not in turn.text


def test_another_recommendation_is_a_new_one(chat):
    first, second = chat("recommend something like Alien"), chat("another one")
    assert first.answers
    assert second.answers not in ((), first.answers)


def test_one_thing_asked_of_two_names_must_hold_of_both(chat):
    expected = {
        "are Alien and Witness thrillers": False,
        "is Alien or Witness a thriller": True,
        "are Alien and Gladiator horror films": False,
        "are Witness and Blade Runner thriller films": True,
        "did Alien and Gladiator come out before 1990": False,
        "did Alien and Blade Runner come out before 1990": True,
    }
    assert assert_yeses(chat, expected) == {"answered"}


def test_a_possessive_asks_for_one_relation_and_not_an_overview(engine):
    engine.add([("Lake Baikal", "outflow", "Angara"), ("Lake Baikal", "continent", "Asia")])
    for text in ("Lake Baikal's outflow", "tell me about Lake Baikal's outflow"):
        assert names(Chat(engine)(text).answers) == ["Angara"]
