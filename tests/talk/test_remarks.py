import pytest
from support import FILMS, Chat, names

from graphturn import Engine
from graphturn.demo import SCRIPT, demo_records


@pytest.fixture
def films(open_engine):
    engine = open_engine(generator=False)
    engine.add(FILMS)
    return engine


def test_the_demo_ends_on_a_film_and_why():
    with Engine.open(":memory:", trust_spoken_names=True) as engine:
        engine.load(demo_records(engine._pipeline.scene("", None).today))
        turn = Chat(engine)(*SCRIPT[: SCRIPT.index("recommend something like it") + 1])
        (film,) = turn.answers
        own, liked = ({(f.relation, f.object) for f in engine.facts(one)} for one in (film, "Alien"))
    assert film.name != "Alien"
    assert film.name in turn.text
    assert any(value.name in turn.text for _, value in own & liked)


def test_without_a_view_of_its_own_it_says_so(films):
    turn = Chat(films)("who directed Witness", "do you like him?")
    assert turn.text == "I have no view of my own on Peter Weir. I know nothing more about Peter Weir."
    turn = Chat(films)("who directed Alien", "do you like him?")
    assert turn.text.startswith("I have no view of my own on Ridley Scott. He directed ")
    assert [(fact.relation, fact.object.name) for fact in turn.facts] == [("directed_by", "Ridley Scott")] * 2


def test_a_stored_view_is_given(films):
    films.add([("agent", "dislikes", "Witness")])
    turn = films.turn("what do you think of Witness?")
    assert turn.text.startswith("I don't care for Witness. It")
    assert {fact.subject.name for fact in turn.facts} == {"Witness", "agent"}


@pytest.mark.parametrize(
    "remark",
    [
        "I have a date with Alien tonight at 8",
        "I'm going to watch Gladiator tomorrow with Ann",
        "we had a meeting about Witness on Monday",
        "I need to set up a movie night on Friday",
    ],
)
def test_a_remark_on_a_graph_without_a_calendar_is_never_a_booking(films, remark):
    turn = films.turn(remark)
    assert turn.awaiting not in ("name", "title", "date", "time", "attendees", "room")
    assert "book" not in [act.name for act in turn.acts]


def test_a_question_amid_talk_gets_its_answer(films):
    chat = Chat(films)
    chat("who directed Witness")
    assert chat("Oh, I've never heard of that. What genre is it?").text == "The genre of Witness is Thriller."
    turn = chat("I love Harrison Ford! Wasn't he also in Blade Runner?")
    assert (turn.text, names(turn.answers)) == ("Yes. Harrison Ford acted in Blade Runner.", ["yes"])
    turn = chat("Nice. I think he also directed Alien, right?")
    assert turn.text == "Not as far as I know. Alien was directed by Ridley Scott."


def test_an_overview_names_its_subject_once(films):
    assert films.turn("tell me about Witness").text == (
        "Witness was directed by Peter Weir and stars Harrison Ford. It came out in 1985. Its genre is Thriller."
    )


def test_a_title_is_said_as_people_say_it_and_can_be_pointed_at(seeker):
    assert seeker("who directed The Mist").text == "The director of The Mist is Frank Darabont."
    seeker("which film has Tim Robbins in it")
    assert names(seeker("what is its rating").answers) == ["9.3"]


def test_what_someone_has_done_is_said_with_its_verb(engine):
    engine.add([("Otters", "matches_lost", "3"), ("Otters", "matches_won", "1"), ("Otters", "city", "Leeds")])
    text = engine.turn("tell me about the Otters").text
    assert "lost 3 matches" in text
    assert "won 1 match" in text
    assert text.count("Otters") == 1


def test_a_view_that_is_asked_for_after_a_claim_is_answered_too(seeker):
    turn = seeker("Groundhog Day stars Bill Murray, do you like him?")
    assert turn.text.startswith("Yes. ")
    assert "I have no view of my own on Bill Murray." in turn.text


def test_a_view_and_a_plot_are_both_answered(seeker):
    text = seeker("Do you like Alien? What is it about?").text
    assert text.startswith("I have no view of my own on Alien. I don't know what Alien is about.")
