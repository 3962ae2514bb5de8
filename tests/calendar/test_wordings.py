from support import Chat, at, names


def test_a_bare_name_before_a_request_is_the_speakers(office):
    assert names(Chat(office)("Maria Okafor. Mark's number?").answers) == ["+47000271"]
    assert names(Chat(office)("Sean O'Brien, what meetings do I have today?").answers) == [
        "web-readiness status update"
    ]
    for text in ("Maria Okafor. What's her number?", "Maria Okafor, Sean O'Brien, what are their numbers?"):
        turn = Chat(office)(text)
        assert "+47000315" in names(turn.answers), text
        assert "Hello" not in turn.text


def test_having_an_appointment_looks_it_up(office, wendy):
    assert wendy("I have an appointment with Mark").text == "The design review is today from 14:00 to 15:00, in Alpha."
    assert names(Chat(office)("I've got a meeting with Mark tomorrow", "Maria Okafor").answers) == ["users workshop"]
    turn = wendy("I have a meeting with Andrew at 3")
    assert (turn.outcome, turn.awaiting, "room 318" in turn.text) == ("unknown", None, True)
    assert wendy("can I have a meeting with Mark").outcome == "asked"


def test_what_is_left_of_the_day(wendy):
    for text in ("what's left", "anything else today?", "how does the rest of my day look"):
        assert names(wendy(text, now=at(2, 11)).answers) == ["design review"], text
    assert wendy("what's left", now=at(2, 16)).text == "You have no meetings left today."


def test_set_phrases_for_attributes(office):
    assert Chat(office)("when does the users workshop kick off").answers[0].value == at(3, 10)
    assert names(Chat(office)("what do I dial for Andrew Fletcher").answers) == ["+47000318"]


def test_a_misheard_day_is_mended_or_asked_for(office):
    def maria(*texts):
        return Chat(office, user="Maria Okafor")(*texts)

    for day in ("thirsty", "thurs day", "thurday", "thusday"):
        assert names(maria(f"what meetings do I have on {day}").answers) == ["infrastructures discussion"], day
    assert names(maria(["what do I have on windows", "what do I have on wednesday"]).answers) == ["users workshop"]
    for text in ("is Mark free on blursday", "which rooms are free on the 45th", "what do I have at Easter"):
        assert maria(text).awaiting == "date", text
    assert names(maria("what do I have on blursday", "Wednesday").answers) == ["users workshop"]
    assert maria("what do I have on my calendar").outcome == "answered"
