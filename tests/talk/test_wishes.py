import pytest
from support import FILMS, Chat, names

from graphturn import Policy

SHAWSHANK = "Shawshank Redemption, The"


@pytest.mark.parametrize(
    "said",
    [
        "I liked The Shawshank Redemption. Anything like it?",
        "know any movies like The Shawshank Redemption?",
        "Could you recommend something similar to the shawshank redemption",
    ],
)
def test_something_like_a_film_is_another_film_and_says_why(seeker, said):
    turn = seeker(said)
    assert turn.text == (
        "You might try The Green Mile. Like The Shawshank Redemption, it has Frank Darabont as its director."
    )
    assert [(fact.subject.name, fact.object.name) for fact in turn.facts] == [
        (SHAWSHANK, "Frank Darabont"),
        ("Green Mile, The", "Frank Darabont"),
    ]


def test_some_of_his_movies_are_his(seeker):
    turn = seeker("who directed Hereditary", "tell me some of his movies")
    assert "Midsommar" in names(turn.answers)
    assert set(names(turn.answers)) <= {"Hereditary", "Midsommar"}


def test_a_film_meets_all_that_was_said_in_the_visit(seeker):
    assert names(seeker("can you recommend a good comedy?").answers) == ["Big"]
    turn = seeker("I can't stand Tom Hanks, anything without him")
    assert names(turn.answers) == ["When Harry Met Sally"]
    assert turn.text.startswith("No Tom Hanks, then. You might try When Harry Met Sally.")
    assert names(seeker("seen that one, something else?").answers) == ["Groundhog Day"]
    last = seeker("seen that too")
    assert (last.outcome, last.answers, last.facts) == ("unknown", (), ())
    assert last.text == 'I know of nothing else that fits "comedy" without Tom Hanks. What else do you like?'


def test_a_suggestion_is_a_query_that_anyone_can_run(catalogue, seeker):
    turn = seeker("a good horror movie from the last ten years")
    assert names(turn.answers) == ["Hereditary"]
    assert names(row[0] for row in catalogue.run(turn.query).rows) == ["Hereditary", "Midsommar", "Smile"]
    assert {fact.object.name for fact in turn.facts} == {"2018", "Horror"}


@pytest.mark.parametrize(
    ("narrowing", "film"),
    [
        ("nothing from before 2019", "Midsommar"),
        ("something from the 2000s", "Mist, The"),
        ("it should be from 2020 or later", "Smile"),
        ("that's too old", "Hereditary"),
        ("one with Florence Pugh", "Midsommar"),
        ("actually, make it a romance instead", "When Harry Met Sally"),
    ],
)
def test_a_later_wish_narrows_the_search(seeker, narrowing, film):
    assert names(seeker("recommend something scary").answers) == ["Alien"]
    assert names(seeker(narrowing).answers) == [film]


def test_a_question_on_the_suggestion_keeps_the_search(seeker):
    seeker("I'm looking for a horror film made after 2010")
    assert names(seeker("who directed it?").answers) == ["Ari Aster"]
    assert names(seeker("I don't like him, anything else?").answers) == ["Smile"]


def test_a_rating_can_be_asked_for_and_lowered(seeker):
    seeker("recommend a horror movie from the last ten years", "it has to be rated at least 7")
    assert names(seeker("ok, 6 or better is fine too").answers) == ["Smile"]


def test_what_cannot_be_checked_is_named(seeker):
    turn = seeker("recommend a comedy with a twist ending")
    assert turn.text.startswith("I can't tell what fits \"")
    assert "twist ending" in turn.text
    assert names(turn.answers) == ["Big"]


def test_an_earlier_wish_that_gives_way_is_named(seeker):
    turn = seeker("recommend a horror movie", "something with Bill Murray")
    assert turn.text.startswith('I know of nothing else that also fits "horror". You might try Groundhog Day.')


@pytest.mark.parametrize("said", ["recommend something by Zed Quillon", "anything like The Zanthic Orchard?"])
def test_an_unknown_name_gets_no_suggestion(seeker, said):
    turn = seeker(said)
    assert (turn.outcome, turn.answers, turn.facts) == ("unknown", (), ())


def test_a_suggestion_is_of_the_kind_that_was_asked_for(open_engine):
    engine = open_engine(generator=False)
    engine.add([("Harbour Lights", "written_by", "Ines Okafor"), ("Salt Road", "written_by", "Ines Okafor")])
    engine.add([("Salt Road", "directed_by", "Tom Berg")])
    assert names(Chat(engine)("can you recommend a book by Ines Okafor?").answers) == ["Harbour Lights"]
    assert names(Chat(engine)("can you recommend a movie by Ines Okafor?").answers) == ["Salt Road"]


def test_the_same_work_under_another_name_is_not_suggested(open_engine):
    engine = open_engine(generator=False)
    engine.add(
        [*FILMS, ("Alien (1979 film)", "directed_by", "Ridley Scott"), ("Alien (1979 film)", "has_genre", "Horror")]
    )
    chat = Chat(engine)
    turns = [chat(said) for said in ("recommend a movie like Alien", "another one", "another one", "another one")]
    assert sorted(name for turn in turns for name in names(turn.answers)) == [
        "Blade Runner",
        "Ghostbusters",
        "Gladiator",
        "Matchstick Men",
    ]


def test_it_works_on_any_kind_of_thing(open_engine, tmp_path):
    (tmp_path / "wines.csv").write_text(
        "name,country,colour,price\nAltamar,Spain,red,32\nBrisa,Spain,white,11\n"
        "Corvo Alto,Spain,red,14\nDuna,Italy,red,9\n"
    )
    engine = open_engine(generator=False)
    engine.load(tmp_path / "wines.csv")
    turn = engine.turn("can you recommend a red wine from Spain with a price under 20?")
    assert names(turn.answers) == ["Corvo Alto"]


def test_tastes_end_with_the_visit(open_catalogue):
    chat = Chat(open_catalogue(generator=False))
    chat("I hate Tom Hanks", "recommend a romance")
    assert chat("another one").answers == ()
    chat("thanks, goodbye")
    assert names(chat("recommend a good comedy").answers) == ["Big"]


def test_a_hidden_fact_is_no_reason(open_catalogue):
    class NoDirectors(Policy):
        def can_see(self, fact, speaker):
            return fact.relation != "director"

    turn = open_catalogue(generator=False, policy=NoDirectors()).turn("recommend something like Hereditary")
    assert turn.answers
    assert "Aster" not in turn.text
    assert {fact.relation for fact in turn.facts} == {"genres"}


@pytest.mark.parametrize(
    ("said", "film"),
    [
        ("RECOMMEND A HORROR MOVIE FROM THE 70S", "Alien"),
        ("recommend a horror movie with a minimum rating of 8", "Alien"),
        ("recommend a comedy, I've seen big and groundhog day and when harry met sally", "Sleepless in Seattle"),
        ("recommend a horror movie, min 8 on imdb", "Alien"),
        ("recommend a comedy without tom hanks or meg ryan", "Groundhog Day"),
    ],
)
def test_a_wish_is_read_however_it_is_typed(seeker, said, film):
    assert names(seeker(said).answers) == [film]


def test_what_else_he_has_done_keeps_the_search_that_asked_for_him(seeker):
    assert names(seeker("recommend a comedy with Tom Hanks").answers) == ["Big"]
    assert names(seeker("what else has he been in?").answers) == ["Sleepless in Seattle"]


def test_one_more_may_be_asked_for_after_a_suggestion_is_taken(seeker):
    assert names(seeker("recommend a horror movie from the last ten years").answers) == ["Hereditary"]
    assert seeker("sounds good, I'll watch it").text == "I hope you enjoy it!"
    assert names(seeker("and one more for Sunday?").answers) == ["Midsommar"]


def test_a_surname_that_is_wanted_is_the_person_and_not_a_film_of_that_name(open_engine):
    engine = open_engine(generator=False)
    engine.add([("Vertigo", "directed_by", "Alfred Hitchcock"), ("Hitchcock", "directed_by", "Sacha Gervasi")])
    assert names(Chat(engine)("can you recommend a Hitchcock movie?").answers) == ["Vertigo"]


def test_ruling_out_a_blend_keeps_the_genre_that_was_asked_for(seeker):
    assert names(seeker("recommend a horror movie").answers) == ["Alien"]
    (film,) = names(seeker("no horror comedies").answers)
    assert film in ("Hereditary", "Midsommar", "Mist, The")


@pytest.mark.parametrize(
    "said",
    [
        ["something nothing like Hereditary"],
        ["I want a film that is not like Hereditary"],
        ["I hated Hereditary, what should I watch instead?"],
        ["I hated Hereditary", "recommend something"],
    ],
)
def test_no_search_starts_from_what_is_disliked(seeker, said):
    turn = seeker(*said)
    assert not {"Hereditary", "Midsommar"} & set(names(turn.answers))
    assert "Aster" not in turn.text


def test_a_search_starts_from_what_is_disliked_if_that_is_asked_for(seeker):
    assert names(seeker("I hated Hereditary", "still, anything like Hereditary?").answers) == ["Midsommar"]
