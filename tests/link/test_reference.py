import pytest
from support import FILMS, Chat, event, linked, names, office_records, person

from graphturn.loaders import EntityRecord, FactRecord


def test_two_people_with_one_name(engine):
    engine.load(office_records([person("Wendy Parker", "Legal", "499")]))
    chat = Chat(engine)
    asked = chat("where is Wendy Parker's office")
    assert (asked.awaiting, len(asked.mentions[0].links)) == ("choice", 2)
    assert sorted(option.label for option in asked.options) == ["Wendy Parker (Design)", "Wendy Parker (Legal)"]
    assert names(chat("the one in legal").answers) == ["499"]
    assert names(chat("what is Wendy Parker's phone number").answers) == ["+47000499"]


def test_two_films_with_one_name(engine):
    for year, director in (("1984", "David Lynch"), ("2021", "Denis Villeneuve")):
        dune = EntityRecord(year, "Dune", "film", scheme="test")
        engine.load([FactRecord(dune, "release_year", year), FactRecord(dune, "directed_by", director)])
    chat = Chat(engine)
    assert chat("who directed Dune").text == "Which do you mean: Dune (1984) or Dune (2021)?"
    assert names(chat("the 2021 one").answers) == ["Denis Villeneuve"]
    assert names(chat("and the other one").answers) == ["David Lynch"]


def test_a_near_number_is_never_linked(office):
    turn = Chat(office)("whose office is room 272")
    assert (linked(turn), turn.answers) == ([], ())


def test_a_first_name_in_the_first_turn(engine):
    engine.load(office_records())
    assert names(Chat(engine)("where is Mark's office").answers) == ["271"]
    engine.load(office_records([person("Mark Webb")]))
    chat = Chat(engine)
    assert names(option.entity for option in chat("where is Mark's office").options) == ["Mark Suarez", "Mark Webb"]
    assert names(chat("webb").answers) == ["500"]


def test_ordinals(office):
    chat = Chat(office)
    assert chat("where is the office of the second one").awaiting == "entity"
    assert names(chat("who is in the statistics group").answers) == [
        "Andrew Fletcher",
        "Maria Okafor",
        "Stephanie Shields",
    ]
    assert names(chat("where is the office of the second one").answers) == ["315"]
    assert names(chat("and the last one").answers) == ["316"]
    assert chat("and the fifth one").text == "I only named 3. Which do you mean?"
    assert names(chat("the first one").answers) == ["318"]


def test_an_id_of_zero(engine):
    engine.load(office_records([person("Nadia Petrov", id=0)]))
    assert (
        Chat(engine)("who is organising the users workshop", "where is my office", user="0").text
        == "Nadia Petrov's office is room 500."
    )
    assert Chat(engine)("where is Nadia's office", "what is her email").mentions[0].links[0].entity.id == "0"


def test_the_same_conversation_twice(office):
    for dialogue in ("first", "second"):
        Chat(office, dialogue=dialogue)("who is organising the users workshop", "where is his office")
    first, second = ([linked(utterance) for utterance in office.history(name)] for name in ("first", "second"))
    assert (
        first
        == second
        == [["users workshop"], ["users workshop", "Mark Suarez"], ["Mark Suarez"], ["Mark Suarez", "271"]]
    )


def test_a_new_dialogue_has_no_referents(office):
    Chat(office)("where is Mark's office")
    chat = Chat(office)
    assert chat("where is his office").text == "Who do you mean?"
    assert names(chat("Andrew Fletcher").answers) == ["318"]


def test_a_name_says_nothing_about_gender(office):
    assert names(Chat(office)("where is Maria's office", "what is his phone number").answers) == ["+47000315"]


def test_plurals_descriptions_and_the_speaker(office):
    chat = Chat(office)
    chat("I'm Wendy Parker", "who is in the legal group")
    assert linked(chat("are both of them free tomorrow at 3")) == ["José Álvarez", "Sean O'Brien"]
    chat("where is the infrastructures discussion", "where is Mark's office")
    assert names(chat("who is organising that meeting").answers) == ["Maria Okafor"]
    assert names(chat("what is my phone number").answers) == ["+47000270"]


def test_the_asked_relation_picks_the_antecedent(engine):
    engine.add(FILMS)
    chat = Chat(engine)
    assert names(chat("what did Peter Weir direct", "when did it come out").answers) == ["1985"]
    assert names(chat("who directed Alien", "what genre is it").answers) == ["Horror"]


@pytest.mark.quick
def test_no_i_meant_repairs_the_last_link(office):
    assert names(Chat(office)("what is Mark's phone number", "no I meant Maria").answers) == ["+47000315"]


def test_a_declined_guess_is_not_used(office):
    chat = Chat(office)
    assert chat("where is Stephanie Jules's office").awaiting == "confirmation"
    assert chat("no").awaiting == "entity"
    assert names(chat("Maria Okafor").answers) == ["315"]


def test_namesake_events_are_told_apart_by_day(engine):
    engine.load(office_records(events=[event("x", "users workshop", 5, "09:00", "10:00", "Beta", "Sean O'Brien")]))
    assert names(Chat(engine)("where is the users workshop on friday").answers) == ["Beta"]
    chat = Chat(engine)
    assert "tomorrow at 10:00" in chat("who is organising the users workshop").text
    assert names(chat("the one tomorrow").answers) == ["Mark Suarez"]


def test_a_misheard_name_is_repaired_and_the_person_invited(open_engine):
    """The repair in Figure 2 of the GraphWOZ paper. Each turn has a new engine, so all state is in the graph."""

    def say(text):
        with open_engine() as engine:
            return engine.turn(text, dialogue="lobby")

    with open_engine() as engine:
        engine.load(office_records())
    assert "Andrew" in say("good morning this is Andrew Fletcher").text
    asked = say("is Stephanie Jules coming to the infrastructures discussion")
    assert asked.text == "I can't find Stephanie Jules. Did you mean Stephanie Shields?"
    assert say("UNK").outcome == "not_understood"
    assert (
        say("yes Stephanie Shields is who I meant").text
        == "No. Stephanie Shields is not attending the infrastructures discussion."
    )
    assert say("please put her on that meeting").awaiting == "confirmation"
    assert say("yes").outcome == "changed"
    assert say("thanks a lot").outcome == say("no that's everything").outcome == "chat"
    facts = open_engine().facts("Stephanie Shields")
    assert [(fact.subject.name, fact.sources) for fact in facts if fact.relation == "attendee"] == [
        ("infrastructures discussion", ("dialogue",))
    ]
