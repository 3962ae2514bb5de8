import pytest
from support import FILMS, Chat, names

from graphturn import Subgraph


@pytest.fixture
def films(engine):
    engine.add(FILMS, source="films")
    return engine


@pytest.mark.quick
def test_paths_filters_and_comparisons(films):
    for text, answers in [
        ("who directed Witness", {"Peter Weir"}),
        ("what films did Harrison Ford act in", {"Blade Runner", "Witness"}),
        ("who directed the films starring Sigourney Weaver", {"Ridley Scott", "Ivan Reitman"}),
        ("which films share an actor with Alien", {"Ghostbusters"}),
        ("when did the films that share actors with Witness come out", {"1982"}),
        ("what did Ridley Scott direct before 1990", {"Alien", "Blade Runner"}),
        ("what is Ridley Scott's latest film", {"Matchstick Men"}),
        ("which is older, Gladiator or Witness", {"Witness"}),
        ("what do Blade Runner and Witness have in common", {"Harrison Ford", "Thriller"}),
        ("which films came out between 1980 and 1984", {"Blade Runner", "Ghostbusters"}),
    ]:
        turn = Chat(films)(text)
        assert set(names(turn.answers)) == answers, text
        assert turn.facts


@pytest.mark.quick
def test_follow_ups(films):
    chat = Chat(films)
    assert names(chat("who directed Alien", "his comedies after 2000").answers) == ["Matchstick Men"]
    assert names(chat("who directed Witness", "and Ghostbusters?").answers) == ["Ivan Reitman"]
    assert names(chat("when was it released").answers) == ["1984"]
    assert chat("how do you know").text == "From films: Ghostbusters came out in 1984."
    assert chat("is it a comedy").text.startswith("Yes.")


@pytest.mark.quick
def test_yes_no_and_counts(films):
    for text, start in [
        ("did Ridley Scott direct Alien", "Yes."),
        ("did Peter Weir direct Alien", "Not as far as I know. Alien was directed by Ridley Scott."),
        ("did Sigourney Weaver direct Alien", "Not as far as I know."),
        ("is Ghostbusters a comedy", "Yes."),
        ("was Gladiator released before 1990", "No."),
        ("is Alien older than Witness", "Yes."),
        ("how many films did Ridley Scott direct", "I know of 4 films"),
    ]:
        assert Chat(films)(text).text.startswith(start), text


def test_a_missing_fact_is_not_replaced_by_a_neighbour(films):
    films.add([("Heat", "written_by", "Michael Mann"), ("Heat", "release_year", 1995)])
    for text in (
        "who directed Heat",
        "who wrote Alien",
        "what was the budget of Alien",
        "who composed the music for Alien",
    ):
        turn = Chat(films)(text)
        assert (turn.outcome, turn.answers) == ("unknown", ()), text
    assert "release year" in Chat(films)("who directed Heat").text


@pytest.fixture
def countries(engine):
    rows = """Norway capital Oslo; Norway borders Sweden; Finland borders Norway; Norway currency krone;
        Norway population 5500000; Sweden capital Stockholm; Sweden population 10500000; Finland currency euro;
        Finland member_of Eurozone; Norway member_of Efta; Norway anthem Ja; Norway motto Alt; Norway lakes 450"""
    engine.add([tuple(row.split()) for row in rows.split(";")])
    return engine


def test_a_mutual_relation_holds_both_ways(countries):
    assert names(Chat(countries)("which countries border Norway").answers) == ["Finland", "Sweden"]
    assert Chat(countries)("does Sweden border Norway").text.startswith("Yes.")


def test_two_topics_are_answered_each(countries):
    assert names(Chat(countries)("what is the capital of Norway and Sweden").answers) == ["Oslo", "Stockholm"]


def test_a_fragment_replaces_what_is_of_its_kind(countries):
    chat = Chat(countries)
    assert chat("is Oslo the capital of Norway", "is Stockholm?").text.startswith("Not as far as I know.")
    assert chat("what about Sweden").text == "Yes. The capital of Sweden is Stockholm."
    chat = Chat(countries)
    assert names(chat("what is the population of Norway", "and Sweden?", "which is bigger").answers) == ["Sweden"]
    assert Chat(countries)("which countries border Norway", "how many are there").answers[0].value == 2


def test_a_limit_finds_the_relation_that_it_names(countries):
    assert names(Chat(countries)("which countries have a population over 6 million").answers) == ["Sweden"]
    assert Chat(countries)("how many lakes does Norway have").text == "Norway has 450 lakes."


def test_tell_me_more_goes_on_with_the_rest(countries):
    chat = Chat(countries)
    first, second = chat("tell me about Norway"), chat("tell me more")
    assert set(countries.facts("Norway")) - set(first.facts) <= set(second.facts) != set()
    assert "euro" in Chat(countries)("is Finland a member of Eurozone", "tell me more").text


def test_a_value_in_everyday_words_is_a_topic(films):
    films.add([("Alien", "theme", "space travel"), ("Witness", "theme", "farm life")])
    for text, answers in [
        ("which film has space travel as its theme", ["Alien"]),
        ("list all thrillers", ["Blade Runner", "Witness"]),
        ("who directed the alien cheese", []),
    ]:
        assert names(Chat(films)(text).answers) == answers, text


def test_a_calendar_word_does_not_take_a_question_from_the_graph(engine):
    engine.add([("Power Hour", "day", "Tuesday"), ("Power Hour", "instructor", "Marco Bell")])
    assert names(Chat(engine)("What day is Power Hour?").answers) == ["Tuesday"]


def test_tell_me_about(films):
    turn = Chat(films)("tell me about Witness")
    assert set(names(turn.answers)) == {"1985", "Peter Weir", "Thriller", "Harrison Ford"}


def test_more_goes_through_a_long_list(engine):
    titles = [f"Picture {letter}{letter.lower()}rn" for letter in "ABCDEFGHIJKLMNOPQRST"]
    engine.add(
        [
            (title, relation, value)
            for n, title in enumerate(titles)
            for relation, value in (("directed_by", "Ada Lund"), ("release_year", 1980 + n))
        ]
    )
    chat = Chat(engine)
    first = chat("what did Ada Lund direct")
    assert (names(first.answers), first.text.endswith("and 14 more.")) == (titles, True)
    assert names(chat("more").answers) == titles[6:12]
    assert names(chat("when did the first one come out").answers) == ["1986"]
    assert names(chat("show me more").answers) == titles[12:]
    assert chat("more").text == "That's all I know of."


def test_unseen_relation_names(engine):
    engine.add(
        [
            ("Norway", "hasCapital", "Oslo"),
            ("Norway", "geo.country.official_currency", "Krone"),
            ("Rosenborg", "home ground", "Lerkendal"),
            ("Lerkendal", "seatingCapacity", "21405"),
        ]
    )
    for text, reply in [
        ("what is the capital of Norway", "The capital of Norway is Oslo."),
        ("what money do they use in Norway", "The official currency of Norway is Krone."),
        ("whose home ground is Lerkendal", "Lerkendal is the home ground of Rosenborg."),
    ]:
        assert Chat(engine)(text).text == reply


@pytest.mark.parametrize(
    ("relation", "sentence"),
    [
        ("worksFor", "A works for B."),
        ("built_by", "A was built by B."),
        ("located in", "A is located in B."),
        ("member_of", "A is a member of B."),
        ("film.film.genre", "The genre of A is B."),
        ("http://example.org/ns#birthPlace", "The birth place of A is B."),
        ("co-wrote", "A co-wrote B."),
        ("borders", "A borders B."),
        ("is_a", "A is a B."),
    ],
)
def test_any_relation_reads_as_a_sentence(relation, sentence):
    assert Subgraph.from_triples([("A", relation, "B")]).verbalize() == sentence


def test_open_talk_brings_in_a_new_true_fact(films):
    chat = Chat(films)
    first, second = chat("I loved Witness"), chat("it was really great")
    assert first.outcome == second.outcome == "chat"
    assert first.facts and second.facts and set(first.facts).isdisjoint(second.facts)
    assert {*first.facts, *second.facts} <= set(films.facts("Witness"))
    assert names(Chat(films)("recommend something like Witness").answers) == ["Blade Runner"]
