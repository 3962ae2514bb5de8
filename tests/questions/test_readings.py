"""Questions that have a likelier reading than the one that is meant."""

import pytest
from support import FILMS, Chat, names

from graphturn_loaders.records import EntityRecord, FactRecord


@pytest.mark.parametrize(
    ("answer", "director"),
    [("the 1995 one", "Sydney Pollack"), ("the one from 1954", "Billy Wilder"), ("the older one", "Billy Wilder")],
)
def test_a_namesake_is_picked_by_its_year(engine, tmp_path, answer, director):
    table = tmp_path / "movies.csv"
    table.write_text(
        "movieId,released,title,director\n7,1995-12-15,Sabrina,Sydney Pollack\n9,1954-10-01,Sabrina,Billy Wilder\n"
    )
    engine.load(table)
    assert names(Chat(engine)("who directed Sabrina", answer).answers) == [director]


def test_a_year_finds_the_dates_in_it(engine):
    engine.add([("Heat", "released", "1995-12-15"), ("Alien", "released", "1979-05-25")])
    assert names(Chat(engine)("which films were released in 1979").answers) == ["Alien"]


def test_a_role_in_another_film_is_never_given(engine):
    for film, role in (("Blade Runner", "Rick Deckard"), ("Witness", "John Book")):
        ford = "Harrison Ford"
        engine.add([(film, "film.film.starring", ford), (ford, "played", role), (film, "film.film.character", role)])
    assert names(Chat(engine)("who did Harrison Ford play in Blade Runner").answers) in ([], ["Rick Deckard"])


def test_not_every_number_is_a_phone_number(office):
    office.add([("Mark Suarez", "employee number", "5512")])
    assert names(Chat(office)("who is Mark Suarez", "what is his employee number").answers) == ["5512"]
    assert names(Chat(office)("what is Mark's phone number").answers) == ["+47000271"]
    assert names(Chat(office)("what is Mark's number").answers) in ([], ["+47000271"])  # it may ask which


def test_an_alias_beats_a_text_of_the_same_spelling(engine):
    belgium = EntityRecord("Q31", "Belgium", "country", aliases=("BEL",))
    code = EntityRecord("BEL", "BEL", datatype="text")
    engine.load([FactRecord(belgium, "country code", code)], source="atlas")
    (mention,) = engine.observe("tell me about BEL", dialogue="d", mentions=["BEL"]).mentions
    assert [link.entity.name for link in mention.links] == ["Belgium"]


def test_a_pronoun_without_a_film_asks_for_one(engine):
    engine.add(FILMS)
    for before in ("hello", "who is Ridley Scott"):
        chat = Chat(engine)
        assert chat(before, "Does that one also star Bill Murray?").text == "Which film do you mean?"
        assert chat("Ghostbusters").text == "Yes. Ghostbusters stars Bill Murray."
