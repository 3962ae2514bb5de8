"""Words, and the forms in which names are compared."""

import pytest

from graphturn.core.text import fold, is_other_number, places_of, sound, split_words, squash, with_digits


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Blade  Runner 2049", "blade runner 2049"),
        ("José Álvarez", "jose alvarez"),
        ("Jose\u0301 A\u0301lvarez", "jose alvarez"),
        ("Straße Ærø Łódź", "strasse aero lodz"),
        ("Москва", "moskva"),
        ("Sean O’Brien’s", "sean o'brien 's"),
        ("MARK`S", "mark 's"),
        ("didn't", "didn't"),
        ("Spider-Man: Far_From Home!", "spider man far from home"),
        ("Face/Off", "face off"),
        ("R&D", "r and d"),
        ("9:30 A.M.", "9:30 am"),
        ("2027-03-12, 3/4", "2027-03-12 3/4"),
        ("1,000,000 or 3.5, or 1,2", "1,000,000 or 3.5 or 1 2"),
        ("a\tb\u00a0c\nd", "a b c d"),
        ("?! 👍", ""),
        ("", ""),
    ],
)
def test_folding(text, words):
    assert fold(text) == [word.text for word in split_words(text)] == words.split()


def test_a_word_keeps_its_place_in_the_unfolded_text():
    text = "👍 Straße, José’s"
    assert [text[word.start : word.end] for word in split_words(text)] == ["Straße", "José", "’s"]


@pytest.mark.parametrize(
    ("text", "letters"),
    [("Spider-Man", "spiderman"), ("spider man", "spiderman"), ("O'Brien", "obrien"), ("R2-D2", "r2d2"), ("!", "")],
)
def test_squashing(text, letters):
    assert squash(fold(text)) == letters


@pytest.mark.parametrize(
    ("said", "written"),
    [
        ("room two oh seven", "room 2 07"),
        ("three hundred and fifteen", "315"),
        ("twenty one grams", "21 grams"),
        ("rocky ii", "rocky 2"),
        ("vi editor", "vi editor"),
        ("oh two", "oh 2"),
        ("alien", "alien"),
        ("", ""),
    ],
)
def test_numbers_become_digits(said, written):
    assert with_digits(said.split()) == written.split()


@pytest.mark.parametrize(
    ("phrase", "text", "places"),
    [
        ("Ann", "Ann, Anna, JoAnn and Ann's", [0, 21]),
        ("C++", "C++ (and C)", [0]),
        ("a.c", "abc", []),
        ("", "anything", []),
    ],
)
def test_a_phrase_is_found_as_whole_words(phrase, text, places):
    assert list(places_of(phrase, text)) == places


@pytest.mark.parametrize(
    ("value", "before", "digits", "differs"),
    [
        (4, "", "4", False),
        (4, "-", "4", True),
        (-4, "it is −", "4", False),
        (-4, "minus ", "4", False),
        (-4, "-$", "4", False),
        (4, "3-", "4", False),
        (35, "", "3.5", True),
        (5, "about .", "5", True),
        (0.5, "about .", "5", False),
        (1000, "", "1,000", False),
        ("4", "-", "4", False),
    ],
)
def test_a_sign_or_a_point_makes_another_number(value, before, digits, differs):
    assert is_other_number(value, before + digits, len(before)) == differs


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        ("stephanie", "stefany", True),
        ("berg", "burke", True),
        ("erik", "aric", True),
        ("mark", "marc", True),
        ("mark", "maria", False),
        ("wendy", "sandy", False),
    ],
)
def test_sounds(one, other, alike):
    assert (sound(one) == sound(other)) == alike
