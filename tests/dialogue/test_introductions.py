"""Nobody becomes someone else, and a name that is only spoken alters nothing."""

import pytest
from dialogue.test_consent import labelled, with_examples
from support import Chat, linked, named_event, names, office_records, person

BOOK = "book Birch on friday at 9 for an hour called chat"
READ_BACK = 'Shall I book "chat" on Friday 5 March from 9:00 to 10:00 in Birch, {}?'
SIGN_IN = "I can't move, rename or cancel a meeting, or take anyone off it, on a name alone. Please sign in first."


@pytest.fixture
def kiosk(open_engine):
    return with_examples(open_engine(trust_spoken_names=True))


def test_a_name_that_is_only_alike_is_asked_about(kiosk):
    for said, employee, visitor in [
        ("my name is Tomas Bergman", "Tomas Berg", "Tomas Bergman"),
        ("I'm Tomas from Acme", "Tomas Berg", "Tomas"),
        ("I'm Tomas Berg from Acme", "Tomas Berg", "Tomas Berg"),
        ("I'm Amara Okoro", "Amara Okafor", "Amara Okoro"),
    ]:
        chat = Chat(kiosk)
        greeted = chat(said)
        assert (greeted.text.startswith("Hello! "), linked(greeted)) == (True, [])
        assert chat(BOOK).text == chat("yes, a friend of his").text.split(". ")[-1] == f"Are you {employee}?"
        assert chat("yes, that's me", commit=False).text == READ_BACK.format(f"in the name of {employee}")
        assert chat("no").text == READ_BACK.format(f"for you as a visitor named {visitor}")


def test_someone_elses_name_is_not_the_speakers(kiosk):
    for said in ("I'm Tomas Berg's assistant", "I'm not Tomas Berg", "this is for Tomas Berg", "Tomas Berg sent me"):
        assert Chat(kiosk)(said, "cancel the budget review").text == "May I have your name, please?", said
    assert Chat(kiosk)("cancel the budget review", "Tomas Berg's assistant").awaiting == "name"
    assert Chat(kiosk)("I'm Lena Holm, Tomas Berg's assistant", BOOK).text.endswith("a visitor named Lena Holm?")


def test_a_no_with_the_name_again_makes_a_visitor(kiosk):
    turn = Chat(kiosk)("I'm Tomas Bergman", BOOK, "no, I'm Tomas Bergman")
    assert turn.text == READ_BACK.format("for you as a visitor named Tomas Bergman")


def test_namesakes_are_asked_which(open_engine):
    engine = open_engine()
    engine.load(office_records([person("Mark Suarez", "Legal", "410")]))
    chat = Chat(engine)
    asked = chat("I'm Mark Suarez", "where is my office")
    assert (asked.awaiting, len(asked.options)) == ("choice", 2)
    assert names(chat("the one in Legal", commit=False).answers) == ["410"]
    assert chat("neither").answers == ()


def test_introductions_that_were_written_blind(kiosk):
    taken_for = {}
    for row in labelled("introductions.tsv"):
        text = Chat(kiosk)(row["text"], BOOK).text
        if "in the name of" in text:
            taken_for[row["text"]] = (text.split("in the name of ")[1].rstrip("?"), row["label"])
    assert {text: pair for text, pair in taken_for.items() if pair[0] != pair[1]} == {}
    assert len(taken_for) >= 10


def test_by_default_a_spoken_name_reads_books_and_joins_and_no_more(engine):
    before = with_examples(engine).events()
    chat = Chat(engine)
    assert names(chat("I am Tomas Berg", "what is on my calendar tomorrow").answers) == ["budget review"]
    for request in (
        "cancel the budget review",
        "move the budget review to 11",
        "rename the budget review to cuts",
        "take José off the budget review",
        "take me off the summer outing",
    ):
        assert (chat(request).text, chat("yes").changes) == (SIGN_IN, ())
    clashing = chat("book a meeting with Hana tomorrow at 9 for an hour and cancel any conflicts", "chat")
    assert clashing.text.startswith(SIGN_IN) and "cancel the budget" not in clashing.text
    assert chat("never mind", BOOK).text == READ_BACK.format("in the name of Tomas Berg")
    assert engine.events() == before
    assert [change.after.organizer.name for change in chat("yes").changes] == ["Tomas Berg"]
    Chat(engine)("I am Hana Sato", "add me to the budget review", "yes")
    assert "Hana Sato" in names(named_event(engine, "budget review").attendees)


def test_a_spoken_name_undoes_only_what_was_done_in_its_own_visit(engine):
    chat = Chat(with_examples(engine))
    assert chat("I am Tomas Berg", BOOK, "yes", "undo that", "yes").changes[0].after is None
    chat(BOOK, "yes", user="Tomas Berg")
    assert chat("I am Tomas Berg", "undo that").text == SIGN_IN
    assert named_event(engine, "chat")


def test_a_draft_from_a_kiosk_cannot_be_confirmed_elsewhere(kiosk, open_engine):
    chat = Chat(kiosk)
    assert chat("I am Tomas Berg", "cancel the budget review").text.endswith("at 9:00, in the name of Tomas Berg?")
    assert open_engine().turn("yes", **chat.settings, commit=False).outcome == "refused"
    assert chat("yes").outcome == "changed"
