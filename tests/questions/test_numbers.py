"""Names match whatever their punctuation; numbers must not."""

import pytest
from support import FILMS, Chat, names

WINTER = {"Tromso": -4, "London": 4, "Oslo": -3.5, "Paris": 3.5, "Bergen": 0.4, "Lisbon": 11, "Winnipeg": -16}


@pytest.fixture
def chat(engine):
    engine.add([(city, "winter_temperature", degrees) for city, degrees in WINTER.items()])
    return Chat(engine)


def test_a_limit_is_read_with_its_sign_however_it_is_said(chat):
    expected = {
        "below -4": ["Winnipeg"],
        "below \u221210": ["Winnipeg"],
        "below minus 10": ["Winnipeg"],
        "below minus ten": ["Winnipeg"],
        "below zero": ["Oslo", "Tromso", "Winnipeg"],
        "above .5": ["Lisbon", "London", "Paris"],
        "between -5 and zero": ["Oslo", "Tromso"],
        "between three and ten": ["London", "Paris"],
        "of -4": ["Tromso"],
        "of 4": ["London"],
        "of -11": [],
    }
    found = {text: sorted(names(chat(f"which cities have a winter temperature {text}").answers)) for text in expected}
    assert found == expected


def test_a_yes_needs_the_same_number(chat):
    expected = {
        "Tromso -4": True,
        "Tromso 4": False,
        "London -4": False,
        "Winnipeg 16": False,
        "Lisbon -11": False,
        "Paris 35": False,
        "Oslo minus 3.5": True,
    }
    assert {text: chat(f"is the winter temperature of {text}").text.startswith("Yes") for text in expected} == expected


def test_the_verifier_reads_the_sign(engine, chat):
    expected = {"Tromso is -4": True, "Tromso is 4": False, "London is -4": False, "London is 4": True}
    verdicts = {text: engine.check(f"The winter temperature of {text}.", dialogue="new") for text in expected}
    assert {text: verdict.supported for text, verdict in verdicts.items()} == expected


def test_a_superlative_compares_the_relation_that_follows_it(chat):
    assert names(chat("which city has the lowest winter temperature").answers) == ["Winnipeg"]


def test_a_dash_between_years_is_a_range(engine):
    engine.add(FILMS)
    assert sorted(names(Chat(engine)("which films came out in 1978-1983").answers)) == ["Alien", "Blade Runner"]


def test_a_point_in_the_name_of_a_relation_is_no_decimal_point(engine):
    engine.add([("Aluminium", "melting_point", 660), ("Tin", "melting_point", 232)])
    chat = Chat(engine)
    assert names(chat("which metal has melting point 660").answers) == ["Aluminium"]
    assert chat("is Tin's melting point 232").text.startswith("Yes")
    assert chat("is Aluminium's melting point 660").text == "Yes. The melting point of Aluminium is 660."
