import pytest
from support import FILMS, Chat, event, linked, names, office_records, person

AWKWARD = ["Face/Off", "Airplane!", "M*A*S*H", "AND"]


@pytest.fixture
def films(engine):
    titles = [*AWKWARD, "It", "Her", "Yes", "Thank You", "???"]
    engine.add([*FILMS, *((title, "directed_by", f"Director {chr(65 + n)}son") for n, title in enumerate(titles))])
    return engine


def test_names_with_punctuation_link(films):
    for title in AWKWARD:
        assert [fact.subject.name for fact in Chat(films)(f"Who directed {title}?").facts] == [title]


def test_input_without_words_gets_a_polite_reply(films):
    for text in ["???", "", "   ", "🙂🙂", "AND", "\x00", "\ud83d", "Who directed ????"]:
        turn = Chat(films)(text)
        assert turn.outcome in ("not_understood", "unknown") or turn.mentions[0].links, text
    assert Chat(films)("🙂").outcome == "not_understood"


def test_common_words_stay_words(films):
    chat = Chat(films)
    chat("when did Witness come out")
    assert names(chat("who directed it").answers) == ["Peter Weir"]
    for text in ("thank you", "yes"):
        assert (chat(text).outcome, linked(chat(text))) == ("chat", [])
    assert [fact.subject.name for fact in chat("who directed the movie Her").facts] == ["Her"]


def test_spellings_of_one_name(engine):
    engine.load(office_records([person("Robert Nguyen", aliases=["Bobby N"])]))
    for text, name in [
        ("when is the web readiness status update", "web-readiness status update"),
        ("when is the webreadiness status update", "web-readiness status update"),
        ("where is O’Brien's office", "Sean O'Brien"),
        ("what is the phone number of obrien", "Sean O'Brien"),
        ("what is the email of jose alvarez", "José Álvarez"),
        ("where does stefanie sheelds sit", "Stephanie Shields"),
        ("what is fletcher's number", "Andrew Fletcher"),
        ("where is the office of bobby n", "Robert Nguyen"),
        ("whose office is room two seventy", "270"),
        (["where is my real cover's office", "where is Maria Okafor's office"], "Maria Okafor"),
    ]:
        assert linked(Chat(engine)(text))[-1:] == [name], text


def test_any_relation_name_is_stored_unchanged(engine):
    relations = ["co-wrote", "film.film.genre", "a`b", 'it\'s "odd"', "$key", "]->(x) DETACH DELETE x //"]
    engine.add([("Heat", relation, f"value {n}") for n, relation in enumerate(relations)])
    assert sorted(fact.relation for fact in engine.facts("Heat")) == sorted(relations)


def test_markup_in_a_name_stays_text(engine):
    for number, name in enumerate(["{{ 7*7 }}", "<b>x</b>", "=1+1", "[bold]x", "{% raise %}"]):
        engine.add([(f"Gadget {chr(65 + number)}rx", "directed_by", name)])
        turn = Chat(engine)(f"who directed Gadget {chr(65 + number)}rx")
        assert turn.text.endswith(f"was directed by {name}.")
    assert "49" not in Chat(engine)("who is {{ 7*7 }} Smith").text


def test_a_stranger_is_a_mention_without_links(office):
    turn = Chat(office)("what is the phone number of quentin zabrowski")
    assert [(mention.text, mention.links) for mention in turn.mentions] == [("quentin zabrowski", ())]
    assert (turn.outcome, turn.text) == ("unknown", "I can't find quentin zabrowski.")


def test_given_mentions_are_answered_in_order(office):
    heard = office.observe(
        "is Mark at the users workshop", dialogue="d", mentions=["users workshop", "Maria Okafor", "Zed Quux"]
    )
    assert [(one.start, names(link.entity for link in one.links)) for one in heard.mentions] == [
        (15, ["users workshop"]),
        (-1, ["Maria Okafor"]),
        (-1, []),
    ]
    assert office.observe("I am Mark Suarez", dialogue="d", mentions=[]).mentions == ()


def test_a_name_that_ends_in_its_kind_is_found_whole(engine):
    titles = ["robotics seminar", "logistics workshop", "statistics review", "ethics discussion"]
    engine.load(office_records(events=[event(one, one, 8, "10:00", "11:00", "", "Mark Suarez") for one in titles]))
    for title in titles:
        assert linked(engine.observe(f"who runs the {title}", dialogue=title)) == [title]
