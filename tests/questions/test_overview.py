import pytest
from support import FILMS, Chat, names


@pytest.fixture
def people(engine):
    engine.add(FILMS)
    engine.add(
        [
            ("Harrison Ford", "Archive ID", "nm148"),
            ("Harrison Ford", "Birthplace", "Chicago"),
            ("Harrison Ford", "P1234", "77"),
            ("Harrison Ford", "is-a", "Actor"),
            ("Harrison Ford", "is-a", "Film Producer"),
            ("Bill Murray", "is-a", "Comedian"),
        ]
    )
    return engine


def test_an_overview_says_what_it_is_then_its_works_and_leaves_identifiers_for_later(people):
    chat = Chat(people)
    assert chat("tell me about Harrison Ford").text == (
        "Harrison Ford is an Actor and Film Producer, and acted in Blade Runner and Witness. "
        "Their birthplace is Chicago."
    )
    assert set(names(chat("more").answers)) == {"nm148", "77"}


def test_what_is_offered_has_the_order_of_an_overview(people):
    assert Chat(people)("what is Harrison Ford's shoe size").text.endswith("about: type, films and birthplace.")


def test_a_long_overview_is_short_and_more_gives_all_the_rest(engine):
    titles = [f"The Long Winter of Picture {letter}{letter.lower()}rn" for letter in "ABCDEFGHIJKL"]
    engine.add([(title, "directed_by", "Ada Lund") for title in titles])
    engine.add([("Ada Lund", f"favourite {thing}", f"Blue {thing}") for thing in ("car", "hat", "pen", "tea", "toy")])
    chat = Chat(engine)
    first = chat("tell me about Ada Lund").text
    assert first.startswith("Ada Lund directed") and first.count(". ") == 1
    said = " ".join([first, chat("more").text, chat("more").text])
    assert all(said.count(name) == 1 for name in (*titles, "Blue car", "Blue toy"))


def test_whether_someone_is_of_a_kind(people):
    chat = Chat(people)
    assert chat("is Harrison Ford a film producer?").text == "Yes. Harrison Ford is a Film Producer."
    assert chat("is he an actor").text == "Yes. Harrison Ford is an Actor."
    assert chat("is he a comedian").text.startswith("Not as far as I know.")


def test_the_values_of_an_overview_are_not_taken_for_people(engine):
    engine.add([("Ada Lund", "birthplace", "Bergen"), ("Bergen", "population", 290000)])
    engine.turn("who is Ada Lund")
    assert [row["kind"] for row in engine.query(_KINDS, {"prefix": engine._keys.prefix})] == [None]


_KINDS = "MATCH (m:GtMention) WHERE m.key STARTS WITH $prefix AND m.text = 'Bergen' RETURN m.kind AS kind"


def test_who_was_called_he_stays_the_one_meant(engine):
    engine.add([("Odd Lund", "birthplace", "Bergen"), ("Odd Lund", "employer", "Acme"), ("Bergen", "mayor", "Kim")])
    turn = Chat(engine)("tell me about Odd Lund", "where was he born", "who is his employer")
    assert names(turn.answers) == ["Acme"]


def test_a_long_value_is_cut_after_a_few_sentences(engine):
    plot = " ".join(f"In scene {number} the crew opens another door." for number in range(1, 300))
    engine.add([("Alien", "plot", plot), ("Alien", "year", "1979")])
    turn = Chat(engine)("what is the plot of Alien")
    assert turn.text == f"The plot of Alien is {plot[: plot.index(' In scene 10 ')]} …"
    assert [answer.name for answer in turn.answers] == [plot]
