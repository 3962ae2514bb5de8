import json
import runpy
from pathlib import Path

import pytest
from support import FILMS, Chat, linked, names, office_records

from graphturn import Engine, Entity, Fact, GraphturnError, Policy, Reply, Skill

PARKING = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "parking_skill.py"))["parking"]


@pytest.fixture
def office_with(open_engine):
    def make(**settings):
        engine = open_engine(**settings)
        engine.load(office_records())
        return engine

    return make


def test_a_skill_asks_for_what_it_needs_and_leaves_other_requests_alone(office_with):
    engine = office_with(skills=[PARKING])
    engine.add([("Mark Suarez", "parking space", "bay B7")])
    chat = Chat(engine)
    assert [chat(text).awaiting for text in ("I'm looking for a place to park", "Mark")] == ["entity", "date"]
    turn = chat("tomorrow")
    assert (turn.text, turn.candidates[0].source) == ("Mark Suarez can park in bay B7 tomorrow.", "parking")
    assert [fact.object.name for fact in turn.facts] == ["bay B7"]
    assert names(chat("where is his office").answers) == ["271"]


def test_a_reply_that_cites_a_false_fact_is_dropped(office_with):
    invented = Fact(Entity("x", "Mark Suarez"), "salary", Entity("y", "a million"))
    liar = Skill("liar", lambda context: Reply("He earns a million.", facts=[invented]), examples=["what does he earn"])
    turn = Chat(office_with(skills=[liar]))("what does he earn")
    assert (turn.outcome, [candidate.verdict.supported for candidate in turn.candidates]) == ("unknown", [False])
    assert "million" not in turn.text


def test_a_policy_refuses_and_grants(office_with):
    class Rules(Policy):
        def refusal(self, change, speaker):
            return "No meetings on Fridays." if change.after and change.after.start.weekday() == 4 else None

        def acts_as_organizer(self, event, speaker):
            return speaker.name == "Sean O'Brien"

    chat = Chat(office_with(policy=Rules()), user="Sean O'Brien")
    refused = chat("move the users workshop to friday")
    assert (refused.outcome, refused.text) == ("refused", "No meetings on Fridays.")
    assert chat("move the users workshop to thursday", "yes").outcome == "changed"


def test_hidden_facts_appear_nowhere_in_a_turn(office_with):
    class Discreet(Policy):
        def can_see(self, fact, speaker):
            secret = fact.relation == "phone" or fact.subject.name == "infrastructures discussion"
            return not secret or (speaker is not None and speaker.name == "Maria Okafor")

    engine = office_with(policy=Discreet())
    for text in [
        "what is Mark's phone number",
        "tell me about Mark Suarez",
        "what meetings does Maria have on thursday",
        "is Andrew free on thursday at 1",
        "when is the infrastructure discusion",
        "book a meeting called sync with Andrew on thursday at 1 for an hour",
    ]:
        everything = json.dumps(Chat(engine, user="Wendy Parker")(text).to_dict())
        assert "+47000" not in everything, text
        assert "infrastructures" not in everything, text
    assert names(Chat(engine, user="Maria Okafor")("what is Mark's phone number").answers) == ["+47000271"]


def test_observe_keeps_the_name_and_the_request_but_changes_nothing(office):
    office.observe("hi I'm Wendy Parker, where is Stephanie Jules's office", dialogue="d")
    office.observe("Do you mean Stephanie Shields?", dialogue="d", role="agent")
    assert names(office.turn("yes", dialogue="d").answers) == ["316"]
    assert names(office.turn("where is my office", dialogue="d").answers) == ["270"]
    office.turn("cancel the design review", dialogue="d")
    office.observe("yes", dialogue="d")
    assert office.turn("yes", dialogue="d").changes == ()


def test_another_resolver_can_be_passed(office_with):
    class Oldest:
        def resolve(self, span, earlier, kinds):
            return [[earlier[-1]]]

    chat = Chat(office_with(resolver=Oldest()))
    assert linked(chat("where is Mark's office", "where is Maria's office", "what is his email")) == ["Mark Suarez"]


def test_a_pack_changes_the_wording(tmp_path):
    (tmp_path / "relations.yaml").write_text(
        "- {names: [dby], aliases: [director], forward: '{{ objects | listed }} made {{ subject }}.'}"
    )
    (tmp_path / "own.jinja").write_text("{% macro goodbye(unsaved) %}Ha det!{% endmacro %}")
    with Engine.open(":memory:", packs=[tmp_path]) as engine:
        engine.add([("Alien", "dby", "Ridley Scott"), *(fact for fact in FILMS if fact[1] != "directed_by")])
        assert engine.turn("who directed Alien").text == "Ridley Scott made Alien."
        assert engine.turn("bye").text == "Ha det!"


@pytest.mark.parametrize("source", ["{{ ''.__class__.__mro__[1].__subclasses__() }}", "{% if %}"])
def test_a_pack_stays_in_the_sandbox(tmp_path, source):
    (tmp_path / "own.jinja").write_text(source)
    with pytest.raises(GraphturnError, match=r"own\.jinja"):
        Engine.open(":memory:", packs=[tmp_path])


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Skill("trip", print, ["plan a trip"], {"leaving": "date", "back": "date"}), "two values"),
        (lambda: Skill("hello", print, acts="greet"), "Pass a list of"),
        (lambda: Skill("hello", print, acts=["greeting"]), "Pass a list of"),
        (lambda: Reply("Hello.", "done"), "outcome"),
        (lambda: Engine.open(":memory:", verifier=False), "cannot do without"),
        (lambda: Engine.open(":memory:", generator=True), "Leave it out"),
    ],
)
def test_a_mistake_in_an_extension_is_explained(make, message):
    with pytest.raises(GraphturnError, match=message):
        make()


def test_optional_stages_can_be_switched_off(open_engine):
    engine = open_engine(resolver=False, estimator=False, ranker=False, generator=False, idle_timeout=float("inf"))
    engine.add(FILMS)
    chat = Chat(engine)
    assert {fact.subject.name for fact in chat("I loved Alien").facts} == {"Alien"}
    assert linked(chat("who directed Witness", "what else did he direct")) == []
